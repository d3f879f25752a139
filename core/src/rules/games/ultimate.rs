//! Ultimate tic-tac-toe: nine small games, in which a move names the block to play in next.
//!
//! ```text
//! 0 1 2      The blocks of the board, and the places within a block, are numbered alike.
//! 3 4 5      A set of either is nine bits.
//! 6 7 8
//! ```

use crate::base::{Bitset, Result, bail, ones};
use crate::rules::setup::{self, Setup};
use crate::rules::state::{Extra, State};
use crate::rules::variant::{Board, Next, Variant};
use crate::{Move, Outcome, Player};

const ALL: u16 = 0o777;
/// The rows, the columns and the diagonals.
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Default)]
pub(super) struct Ultimate {
    /// Each player's places in each block.
    places: [[u16; 9]; 2],
    /// The blocks that each player has won, and those that are won or full.
    won: [u16; 2],
    closed: u16,
    /// The block to play in, unless any open one will do.
    target: Option<u8>,
}

impl Ultimate {
    #[inline]
    fn free_places(&self, block: usize) -> u16 {
        ALL & !(self.places[0][block] | self.places[1][block])
    }

    /// The blocks that may be played in.
    #[inline]
    fn playable(&self) -> u16 {
        self.target.map_or(ALL & !self.closed, |block| 1 << block)
    }

    /// Records a mark, and sends the other player to the block that it names.
    #[inline]
    fn mark(&mut self, cell: usize, player: Player) {
        let (block, place) = locate(cell);
        let own = &mut self.places[player.index()][block];
        *own |= 1 << place;
        let wins = IN_LINE[usize::from(*own)] != 0;
        self.won[player.index()] |= u16::from(wins) << block;
        self.closed |= u16::from(wins || self.free_places(block) == 0) << block;
        self.target = (self.closed >> place & 1 == 0).then_some(place as u8);
    }
}

impl Variant for Ultimate {
    /// A cell wins if it is in a line within its block, and that block is in a line of won blocks.
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        let (block, place) = locate(cell);
        let in_line = |set: u16, member: usize| IN_LINE[usize::from(set)] >> member & 1 == 1;
        board.get(cell).map(Player::index).is_some_and(|owner| {
            in_line(self.won[owner], block) && in_line(self.places[owner][block], place)
        })
    }

    fn forbids(&self, _: &Board, mv: Move, _: Player) -> Option<&'static str> {
        let block = 1 << locate(mv.index()).0;
        if block & self.closed != 0 {
            return Some("its block is closed");
        }
        (block & self.playable() == 0).then_some("the last move names another block")
    }

    fn moves(&self, _: &Board, _: Player, _: usize) -> Bitset {
        let blocks = ones(self.playable());
        Bitset::from_word(blocks.fold(0, |all, block| all | cells(block, self.free_places(block))))
    }

    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        board.set(mv.index(), Some(player));
        self.mark(mv.index(), player);
        if IN_LINE[usize::from(self.won[player.index()])] != 0 {
            Next::won(player)
        } else if self.closed == ALL {
            Next::Over(Outcome::Draw)
        } else {
            Next::Turn(player.opponent())
        }
    }

    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        setup.pieces().for_each(|(cell, player)| self.mark(cell, player));
        self.target = setup.extra.numbers[0].checked_sub(1).map(|block| block as u8);
        if let Some(block) =
            (1..=9).find(|block| (self.won[0] & self.won[1]) >> (block - 1) & 1 == 1)
        {
            bail!(BadPosition, "both players have a line in block {block}, from 1");
        }
        if self.playable() & self.closed != 0 {
            let block = setup.extra.numbers[0];
            bail!(BadPosition, "block={block} is closed, so it cannot be played in");
        }
        Next::by_counts(setup, board.counts, setup::outcome(self.lines(board), self.closed == ALL)?)
    }

    /// The block to play in, from 1.
    fn extra(&self, outcome: Option<Outcome>) -> Extra {
        [self.target.filter(|_| outcome.is_none()).map_or(0, |block| usize::from(block) + 1), 0]
    }
}

/// For each set, those of its members that are in a line within it.
pub(crate) static IN_LINE: [u16; 512] = {
    let (mut table, mut at) = ([0; 512], 0);
    while at < 512 * LINES.len() {
        let (set, line) = (at / LINES.len(), LINES[at % LINES.len()]);
        table[set] |= if set as u16 & line == line { line } else { 0 };
        at += 1;
    }
    table
};

/// A cell's block, and its place there.
#[inline]
pub(crate) fn locate(cell: usize) -> (usize, usize) {
    let (row, col) = (cell / 9, cell % 9);
    (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
}

/// The extra state after a symmetry that maps each cell by `of_cell`.
pub(crate) fn image([target, _]: Extra, of_cell: impl Fn(usize) -> usize) -> Extra {
    [target.checked_sub(1).map_or(0, |block| locate(of_cell(corner(block))).0 + 1), 0]
}

/// The top left cell of a block.
#[inline]
fn corner(block: usize) -> usize {
    block / 3 * 27 + block % 3 * 3
}

/// The result of each block of a position, or `None` for a block that is still open.
pub(crate) fn block_outcomes(state: &dyn State) -> [Option<Outcome>; 9] {
    let (low, high) = (state.piece_bits(0), state.piece_bits(1));
    let pieces = [0, 1].map(|side| u128::from(high[side]) << 64 | u128::from(low[side]));
    core::array::from_fn(|block| {
        let places = pieces.map(|cells| {
            let rows = (cells >> corner(block)) as usize;
            rows & 0o7 | rows >> 6 & 0o70 | rows >> 12 & 0o700
        });
        let winner = Player::BOTH.into_iter().find(|player| IN_LINE[places[player.index()]] != 0);
        winner.map(Outcome::Won).or((places[0] | places[1] == ALL.into()).then_some(Outcome::Draw))
    })
}

/// The cells of the blocks that may be played in.
pub(crate) fn playable_cells(state: &dyn State) -> u128 {
    if let Some(target) = state.extra(None)[0].checked_sub(1) {
        return cells(target, ALL);
    }
    let outcomes = block_outcomes(state);
    (0..9).filter(|&block| outcomes[block].is_none()).fold(0, |all, block| all | cells(block, ALL))
}

/// The cells at some `places` of a block.
#[inline]
fn cells(block: usize, places: u16) -> u128 {
    let places = u128::from(places);
    (places & 0o7 | (places & 0o70) << 6 | (places & 0o700) << 12) << corner(block)
}
