//! A Connect Four position in bitboards, and what can be proven of it without a search.
//!
//! ```text
//!  .  .  .      Each column runs up the word, with at least one spare bit on top. Adding the
//!  2 10 18      bottom row to the occupied cells carries into the lowest free cell of each
//!  1  9 17      column. Where the board allows, a column takes a byte, so that swapping bytes
//!  0  8 16      gives the mirror image.
//! ```

use super::kernel::{Gaps, Kernel, RunCells, Starts, Steps};
use super::word::ColumnWord;
use crate::base::bits::Word;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::{folded_product, hash_pair};
use crate::base::shape::Shape;
use crate::search::{Candidate, Scale};
use crate::simd::Cpu;
use crate::{Game, Move};
use alloc::vec::Vec;

/// A position, for the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<W> {
    pub(super) own: W,
    pub(super) other: W,
    /// The free cells on which each would complete a line.
    pub(super) own_threats: W,
    pub(super) other_threats: W,
    pub(super) free: i32,
}

/// A board's size, as masks.
pub(in crate::engines) struct Geometry<K: Kernel> {
    pub(super) kernel: K,
    shape: Shape,
    /// The bits from one column to the next.
    height: usize,
    steps: Steps,
    bottom: K::Word,
    pub(in crate::engines) cells: K::Word,
    column: K::Word,
    /// The second row from the top, the fourth, and so on.
    pub(in crate::engines) lower_of_pairs: K::Word,
    salt: u64,
    /// A key's high bits choose its bucket. A search near the end is so short that waiting for memory
    /// would be most of it, so it keeps to a corner of the table that stays in the cache.
    key_shift: u32,
}

/// Positions with no more free cells than this are near the end.
const CACHED_FREE: usize = 16;
/// Positions with no more pieces than this share a key with their mirror images on any board.
const MIRRORED_PIECES: usize = 12;

impl<K: Kernel> Geometry<K> {
    pub(in crate::engines) fn new(kernel: K, game: &Game) -> Self {
        let (shape, zero, one) = (game.rules().shape, K::Word::ZERO, K::Word::ONE);
        let height = if K::Word::BITS == 64 && shape.rows < 8 && shape.cols <= 8 {
            8
        } else {
            shape.rows + 1
        };
        let bottom = (0..shape.cols).fold(zero, |row, col| row | one << (col * height));
        let rows = |first: usize, step| {
            (first..shape.rows).step_by(step).fold(zero, |all, row| all | bottom << row)
        };
        // The top bit is spare, so a shift to it clears the word as any longer one would.
        let steps = [1, 2].map(|cells| {
            [1, height - 1, height, height + 1]
                .map(|step| (cells * step).min(K::Word::BITS - 1) as u64)
        });
        let (cells, lower_of_pairs) = (rows(0, 1), rows(shape.rows % 2, 2));
        let column = (one << shape.rows).minus(one);
        Self {
            kernel,
            shape,
            height,
            steps,
            bottom,
            cells,
            column,
            lower_of_pairs,
            salt: game.rules().hash_with(0),
            key_shift: if game.free_cells() <= CACHED_FREE { 8 } else { 0 },
        }
    }

    pub(super) fn board(&self, game: &Game) -> Node<K::Word> {
        let (mut own, mut other, mover) = (K::Word::ZERO, K::Word::ZERO, game.to_move());
        for col in 0..self.shape.cols {
            let mut bit = K::Word::bit(col * self.height);
            for owner in (0..self.shape.rows).rev().map_while(|row| game.piece(row, col)) {
                let is_own = if Some(owner) == mover { bit } else { K::Word::ZERO };
                (own, other, bit) = (own | is_own, other | (bit ^ is_own), bit << 1);
            }
        }
        let free = game.free_cells() as i32;
        let threats = |pieces| {
            self.kernel.cpu().run(
                #[inline(always)]
                || self.threats(pieces, own | other),
            )
        };
        Node { own, other, own_threats: threats(own), other_threats: threats(other), free }
    }

    pub(in crate::engines) fn bit(&self, mv: Move) -> K::Word {
        let (row, col) = self.shape.locate(mv.index());
        K::Word::bit(col * self.height + self.shape.rows - 1 - row)
    }

    pub(super) fn mv(&self, bit: K::Word) -> Move {
        let (col, level) = (bit.first() / self.height, bit.first() % self.height);
        Move::at(self.shape.cell(self.shape.rows - 1 - level, col))
    }

    pub(in crate::engines) fn column(&self, col: usize) -> K::Word {
        self.column << (self.height * col)
    }

    /// The cells of each column, from the middle outwards.
    pub(in crate::engines) fn columns(&self) -> impl Iterator<Item = K::Word> {
        let middle = self.shape.cols / 2;
        let col = move |i: usize| {
            if i.is_multiple_of(2) { middle + i / 2 } else { middle - i.div_ceil(2) }
        };
        (0..self.shape.cols).map(move |i| self.column(col(i)))
    }

    #[inline(always)]
    pub(in crate::engines) fn has_line(&self, pieces: K::Word) -> bool {
        self.kernel.all::<Starts>(pieces, &self.steps) != K::Word::ZERO
    }

    /// Where the windows of an `axis` start that hold only `pieces` and `free` cells: all of them, and
    /// those with at least one piece, and two.
    #[inline(always)]
    pub(in crate::engines) fn windows(
        &self,
        axis: usize,
        pieces: K::Word,
        free: K::Word,
    ) -> [K::Word; 3] {
        let [one, two] = [self.steps[0][axis] as usize, self.steps[1][axis] as usize];
        let pairs = (pieces | free) & (pieces | free) >> one;
        let (open, either, both) =
            (pairs & pairs >> two, pieces | pieces >> one, pieces & pieces >> one);
        [
            open,
            open & (either | either >> two),
            open & (both | both >> two | (either & either >> two)),
        ]
    }

    #[inline(always)]
    pub(in crate::engines) fn threats(&self, pieces: K::Word, occupied: K::Word) -> K::Word {
        self.kernel.all::<Gaps>(pieces, &self.steps) & self.cells & !occupied
    }

    #[inline(always)]
    pub(super) fn playable(&self, board: &Node<K::Word>) -> K::Word {
        self.landings(board.own | board.other)
    }

    #[inline(always)]
    pub(in crate::engines) fn landings(&self, occupied: K::Word) -> K::Word {
        occupied.plus(self.bottom) & self.cells
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn safe(&self, board: &Node<K::Word>) -> K::Word {
        let playable = self.playable(board);
        let blocks = playable & board.other_threats;
        let allowed = match blocks {
            _ if blocks == K::Word::ZERO => playable,
            _ if blocks.is_single() => blocks,
            _ => K::Word::ZERO,
        };
        allowed & !(board.other_threats >> 1)
    }

    #[inline(always)]
    pub(super) fn play(&self, board: &Node<K::Word>, bit: K::Word) -> Node<K::Word> {
        let mover = board.own | bit;
        Node {
            own: board.other,
            other: mover,
            own_threats: board.other_threats & !bit,
            other_threats: self.threats(mover, mover | board.other),
            free: board.free - 1,
        }
    }

    /// The `marked` cells and all above them in their columns.
    #[inline(always)]
    pub(in crate::engines) fn and_above(&self, marked: K::Word) -> K::Word {
        // Subtracting the bottom row changes each column's bits up to its lowest mark, or up to the
        // spare bit if it has none.
        let stopped = marked | self.cells.plus(self.bottom);
        (marked | !(stopped ^ stopped.minus(self.bottom))) & self.cells
    }

    /// The most that the side to move can score if the opponent answers each move on top of it.
    ///
    /// The free cells of each column fall into pairs, the mover getting the lower and the opponent the
    /// upper. If the columns with a cell left over are even in number, the opponent answers in one of
    /// those with another. If they are odd, a threat of the opponent's on a lower cell makes them even
    /// by ending its column there. The mover who cannot make a line of all such cells cannot win.
    #[inline(always)]
    pub(super) fn most_against_pairing(&self, board: &Node<K::Word>) -> Option<i32> {
        let zero = K::Word::ZERO;
        let (mut free, mut lower, mut most) =
            (self.cells & !(board.own | board.other), self.lower_of_pairs, 0);
        if board.free % 2 == 1 {
            let threat = (board.other_threats & lower).lowest();
            if threat == zero {
                return None;
            }
            // Under the threat the pairs shift by one, and the cell just below it is the mover's.
            let column = self.column << (threat.first() / self.height * self.height);
            let beyond = column & !threat.minus(K::Word::ONE);
            (free, lower) = (free & !beyond, lower ^ column);
            most = -Scale::win(beyond.count() as i32, 1);
        }
        let for_mover = free & (lower | self.playable(board));
        let for_other = free & !for_mover;
        // Nor does the mover reach what is above a cell with which the opponent wins.
        let reached = for_mover & !self.and_above(board.other_threats & for_other);
        if self.has_line(board.own | reached) {
            return None;
        }
        let loses = self.has_line(board.other | for_other);
        Some(most.min(-i32::from(loses)))
    }

    /// A key for the table, whether it is that of the mirror image, and the cells of the lines that
    /// each side can still make. Pieces that can be in no line count only for the room that they take.
    #[inline(always)]
    pub(super) fn key(&self, board: &Node<K::Word>) -> (u64, bool, [K::Word; 2]) {
        let free = self.cells & !(board.own | board.other);
        let own = self.kernel.all::<RunCells>(board.own | free, &self.steps);
        let other = self.kernel.all::<RunCells>(board.other | free, &self.steps);
        let tops = (board.own | board.other).plus(self.bottom);
        let plain = (tops | (own & board.own), other & board.other);
        let mirrored = (self.mirror(plain.0, board), self.mirror(plain.1, board));
        let is_mirrored = mirrored.0 < plain.0 || (mirrored.0 == plain.0 && mirrored.1 < plain.1);
        let (a, b) = if is_mirrored { mirrored } else { plain };
        let key = hash(a, b, self.salt) >> self.key_shift;
        (key, is_mirrored, [own, other])
    }

    /// The mirror image of `word`, or `word` itself where that is not worth the time.
    #[inline(always)]
    pub(super) fn mirror(&self, word: K::Word, board: &Node<K::Word>) -> K::Word {
        if K::Word::BITS == 64 && self.height == 8 {
            return word.swap_bytes() >> (64 - 8 * self.shape.cols);
        }
        if self.shape.cells() - board.free as usize > MIRRORED_PIECES {
            return word;
        }
        let with_spare = self.column << 1 | K::Word::ONE;
        let moved = |col: usize| {
            (word >> (col * self.height) & with_spare)
                << ((self.shape.cols - 1 - col) * self.height)
        };
        (0..self.shape.cols).fold(K::Word::ZERO, |image, col| image | moved(col))
    }

    /// A key for the position just as it stands, unlike any that [`key`](Self::key) gives.
    #[inline(always)]
    pub(super) fn plain_key(&self, board: &Node<K::Word>) -> u64 {
        hash(board.own, board.other, !self.salt)
    }

    /// Every legal move, in ascending order, with what is known of it before any search.
    pub(super) fn candidates(&self, root: &Node<K::Word>) -> Result<Vec<Candidate>> {
        let (playable, safe) = (self.playable(root), self.safe(root));
        let win = |ply| Scale::win(root.free, ply);
        let mut candidates = memory::with_capacity(playable.count())?;
        for (index, bit) in self
            .columns()
            .map(|column| column & playable)
            .enumerate()
            .filter(|&(_, bit)| bit != K::Word::ZERO)
        {
            let (least, most) = match () {
                () if bit & root.own_threats != K::Word::ZERO => (win(1), win(1)),
                () if bit & safe == K::Word::ZERO => (-win(2), -win(2)),
                () => (-win(4), win(3)),
            };
            let ordering = self.kernel.cpu().run(
                #[inline(always)]
                || self.ordering(root, bit, &self.play(root, bit)),
            );
            candidates.push(Candidate::new(
                self.mv(bit),
                [ordering - index as i32, 0],
                least,
                most,
            ));
        }
        candidates.sort_unstable_by_key(|candidate| candidate.mv);
        Ok(candidates)
    }

    /// The ordering score of the move to `after`: by the threats that it leaves the mover with.
    #[inline(always)]
    pub(super) fn ordering(
        &self,
        before: &Node<K::Word>,
        bit: K::Word,
        after: &Node<K::Word>,
    ) -> i32 {
        let threats = after.other_threats & !(after.own_threats << 1);
        let spoils = (bit << 1) & before.own_threats != K::Word::ZERO;
        8 * threats.count() as i32 - 16 * i32::from(spoils)
    }
}

#[inline(always)]
fn hash<W: Word>(a: W, b: W, salt: u64) -> u64 {
    let narrow = |word: W| {
        word.into() as u64 ^ folded_product((word.into() >> 64) as u64, 0xD6E8_FEB8_6659_FD93)
    };
    hash_pair(narrow(a), narrow(b), salt)
}
