//! Reading and setting a whole board at once.

use super::Game;
use crate::Player;
use crate::base::{BYTES, ErrorKind, Result, bail, error};
use core::mem::MaybeUninit;

impl Game {
    /// Each player's pieces on a board of up to 64 cells. Bit `i` is cell `i`.
    pub fn bitboards(&self) -> Result<[u64; 2]> {
        self.cells_in_word().map(|_| self.state.piece_bits(0))
    }

    /// [`set_position`](Self::set_position) from each player's [bitboard](Self::bitboards).
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let mut game = Game::new("tictactoe".parse()?)?;
    /// game.set_bitboards([1 << 4, 0], None)?;
    /// game.read_moves("a3")?;
    /// assert_eq!(game.bitboards()?, [1 << 4, 1 << 0]);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn set_bitboards(&mut self, pieces: [u64; 2], to_move: Option<Player>) -> Result<()> {
        let count = self.cells_in_word()?;
        if pieces[0] & pieces[1] != 0 {
            let cell = (pieces[0] & pieces[1]).trailing_zeros() as usize;
            bail!(BadArgument, "cell {cell} is in both bitboards");
        }
        if let Some(bit) = (count..64).find(|bit| (pieces[0] | pieces[1]) >> bit & 1 != 0) {
            bail!(OffBoard, "bit {bit} is set, but the board has {count} cells");
        }
        let cells: [_; 64] = core::array::from_fn(|cell| owner(pieces, cell));
        self.set_position(&cells[..count], to_move)
    }

    /// The number of cells, if they fit in a bitboard.
    fn cells_in_word(&self) -> Result<usize> {
        match self.rules.shape.cells() {
            cells @ ..=64 => Ok(cells),
            cells => Err(error!(
                ErrorKind::BadSize,
                "the board has {cells} cells, but a bitboard holds only 64"
            )),
        }
    }

    /// Every cell, row after row from the top.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Player>> + Clone {
        let (mut word, mut pieces) = (usize::MAX, [0; 2]);
        (0..self.rules.shape.cells()).map(move |cell| {
            if cell / 64 != word {
                (word, pieces) = (cell / 64, self.state.piece_bits(cell / 64));
            }
            owner(pieces, cell % 64)
        })
    }

    /// For the C ABI: writes a byte for each cell, which is 0 if it is empty, the player's number, or 3 for a wall.
    #[doc(hidden)]
    #[inline(always)]
    pub fn write_cell_numbers(&self, out: &mut [MaybeUninit<u8>]) {
        for (word, out) in out.chunks_mut(64).enumerate() {
            // A wall counts as both players' piece.
            let walls = self.rules.walls.0.get(word).unwrap_or(&0);
            let [first, second] = self.state.piece_bits(word).map(|pieces| pieces | walls);
            let numbers = |first: u64, second: u64| {
                let spread = |bits: u64| u64::from_le_bytes(BYTES[usize::from(bits as u8)]);
                (spread(first) + 2 * spread(second)).to_le_bytes().map(MaybeUninit::new)
            };
            let len = out.len();
            for (cell, eight) in
                [0, 8, 16, 24, 32, 40, 48, 56].into_iter().zip(out.as_chunks_mut().0)
            {
                *eight = numbers(first >> cell, second >> cell);
            }
            // The last eight may overlap those before them.
            match out.last_chunk_mut() {
                Some(_) if len % 8 == 0 => {}
                Some(eight) => *eight = numbers(first >> (len - 8), second >> (len - 8)),
                None => out.copy_from_slice(&numbers(first, second)[..len]),
            }
        }
    }
}

#[inline]
fn owner(pieces: [u64; 2], bit: usize) -> Option<Player> {
    Player::BOTH.into_iter().find(|player| pieces[player.index()] >> bit & 1 != 0)
}
