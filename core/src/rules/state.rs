//! The one interface to a game's rules, which `Game`, the general search, perft and playouts all use.

use super::Rules;
use super::line::Runs;
use super::setup::Setup;
use crate::base::bits::{Ascending, Page};
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::base::random::mix;
use crate::base::stop::Stop;
use crate::{Move, Outcome, Player, Totals};
use alloc::boxed::Box;
use core::any::Any;
use core::ops::Range;

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    /// For a reason that all games share, which the board shows: the cell is taken, say.
    NotOpen,
    FlipsNothing,
    /// By a variant's own rule, which this names.
    Forbidden(&'static str),
}

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    /// Nothing has changed.
    Refused,
    /// It is made, and this is the outcome after it.
    Legal(Option<Outcome>),
}

/// What a position has beyond its cells and its side to move, such as Pente's captures. The table of
/// games names it. All zeros is nothing to note.
pub(crate) type Note = [usize; 2];

/// What a note adds to a position's hash, by exclusive or.
pub(crate) fn note_key(note: Note) -> u64 {
    // The leading ones keep this number apart from those of the pieces and of the rules.
    if note == [0; 2] { 0 } else { mix(3 << 62 | (note[0] as u64) << 31 | note[1] as u64) }
}

/// A position, and what it takes to undo the moves that led to it. Whoever holds one keeps its
/// outcome, and once there is one asks nothing about further moves.
pub(crate) trait State: Any + AutoTraits {
    fn try_clone(&self) -> Result<Box<dyn State>>;

    /// Becomes a copy of `other`, which has the same rules and path, and no more moves than this has room for.
    fn copy_from(&mut self, other: &dyn State) -> Result<()>;

    /// Goes to the starting position, and gives its outcome.
    fn reset(&mut self) -> Option<Outcome>;

    /// Goes to any position and gives its outcome, or refuses it and changes nothing.
    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>>;

    /// Makes room for `plies` moves since the set-up, so that none of them allocates.
    fn reserve(&mut self, _plies: usize) -> Result<()> {
        Ok(())
    }

    /// Whose turn it is, or would be if the game went on. It may be the same player's again.
    fn to_move(&self) -> Player;

    /// A null move: makes it `player`'s turn, until this gives it back.
    #[cfg(feature = "search")]
    fn set_turn(&mut self, player: Player);

    /// Whether `mv`, which may be any number, is legal.
    fn check(&self, mv: Move) -> core::result::Result<(), Illegal>;

    /// The legal moves from `page * Page::CELLS` on. A player with none on any page must pass.
    fn moves(&self, page: usize) -> Page;

    /// The same in one word, if the board is that small and this is quicker, and else 0.
    fn few_moves(&self) -> u64 {
        0
    }

    /// Makes `mv` if it is legal. It may remove or move pieces.
    fn play(&mut self, mv: Move) -> Played;

    /// Takes back `mv`, the latest move.
    fn undo(&mut self, mv: Move);

    /// A hash of the pieces.
    fn key(&self) -> u64;

    fn piece(&self, row: usize, col: usize) -> Option<Player>;

    fn pieces(&self) -> [usize; 2];

    /// The most moves that the game can still last, unless positions can repeat.
    #[cfg_attr(not(feature = "search"), allow(dead_code))]
    fn plies_left(&self) -> Option<usize>;

    /// The move sequences of `depth` plies, at least one.
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64>;

    fn playouts(&self, rules: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals>;

    /// In a game with gravity, the row in which a piece dropped in `col` would land.
    fn landing_row(&self, _col: usize) -> Option<usize> {
        None
    }

    /// The cells of the lines that decided a game that is won, by the `last` move or in its set-up.
    fn winning_cells(&self, _last: Option<Move>) -> WinningCells<'_> {
        WinningCells::NONE
    }

    fn score(&self, _outcome: Option<Outcome>) -> [usize; 2] {
        [0; 2]
    }

    fn note(&self, _outcome: Option<Outcome>) -> Note {
        [0; 2]
    }

    /// The pieces that a legal move would flip or capture.
    fn flips(&self, _mv: Move) -> CellList {
        CellList::NONE
    }

    /// The pieces that the `last` move flipped or captured.
    fn last_flips(&self, _last: Move) -> CellList {
        CellList::NONE
    }

    /// Every cell that the `last` move changed.
    #[cfg(feature = "search")]
    fn last_changes(&self, last: Move) -> CellList {
        self.last_flips(last).chain(last.cell()).collect()
    }

    /// How the small game in a block of the board has ended, in a game that has such blocks.
    fn block_outcome(&self, _block: usize) -> Option<Outcome> {
        None
    }

    /// Whether some position may have stood twice since the set-up.
    #[cfg(feature = "search")]
    fn may_have_repeated(&self) -> bool {
        false
    }

    /// Stops counting repetitions, so that a position's value no longer depends on the way to it from
    /// here. Those that have stood twice remain draws, and this gives a hash of them.
    #[cfg(feature = "search")]
    fn freeze_repetitions(&mut self) -> u64 {
        0
    }

    /// Each player's pieces on the 64 cells from `64 * word` on, as bits.
    #[cfg(feature = "batch")]
    fn piece_bits(&self, word: usize) -> [u64; 2];

    /// How many planes an observation needs for what the pieces do not show.
    #[cfg(feature = "batch")]
    fn planes(&self) -> usize {
        0
    }

    /// One of those as `player` sees it, on the same 64 cells. Bits beyond the board mean nothing.
    #[cfg(feature = "batch")]
    fn plane_bits(&self, _plane: usize, _player: Player, _word: usize) -> u64 {
        0
    }

    #[cfg(feature = "testing")]
    fn type_name(&self) -> &'static str {
        core::any::type_name::<Self>()
    }
}

/// The position that [`State::copy_from`] is given.
pub(super) fn of_same_type<S: State>(state: &dyn State) -> &S {
    (state as &dyn Any).downcast_ref().expect("the same rules and path")
}

/// [`State::piece_bits`] for a board of so many `cells`, one `piece` at a time.
#[cfg(feature = "batch")]
pub(super) fn gather_bits(
    cells: usize,
    word: usize,
    piece: impl Fn(usize) -> Option<Player>,
) -> [u64; 2] {
    let mut bits = [0; 2];
    for cell in 64 * word..cells.min(64 * word + 64) {
        if let Some(owner) = piece(cell) {
            bits[owner.index()] |= 1 << (cell % 64);
        }
    }
    bits
}

/// Whether `player` would win at once with `mv`, if it were their turn.
#[cfg(feature = "search")]
pub(crate) fn wins_at_once(state: &mut dyn State, mv: Move, player: Player) -> bool {
    let turn = state.to_move();
    state.set_turn(player);
    let played = state.play(mv);
    if played != Played::Refused {
        state.undo(mv);
    }
    state.set_turn(turn);
    played == Played::Legal(Some(Outcome::Won(player)))
}

/// The least legal move from `from` on, of those that take so many `pages`.
#[cfg(feature = "search")]
pub(crate) fn move_from(state: &dyn State, pages: usize, from: usize) -> Option<usize> {
    (from / Page::CELLS..pages).find_map(|page| {
        let first = page * Page::CELLS;
        Some(first + state.moves(page).first_from(from.saturating_sub(first))?)
    })
}

/// The legal moves of a game in play, in ascending order.
#[derive(Clone)]
pub(crate) struct LegalMoves<'a> {
    state: &'a dyn State,
    /// What is left of one page, whose first move is `offset`.
    cells: Ascending<[u64; 11]>,
    offset: usize,
    later_pages: Range<usize>,
    must_pass: bool,
}

impl<'a> LegalMoves<'a> {
    /// The moves on so many `pages`, which is none for a game that is over.
    #[inline]
    pub(crate) fn new(state: &'a dyn State, pages: usize) -> Self {
        let (mut later_pages, mut offset, mut cells) = (0..pages, 0, Page::NONE);
        while cells.is_empty()
            && let Some(page) = later_pages.next()
        {
            (offset, cells) = (page * Page::CELLS, state.moves(page));
        }
        let must_pass = pages > 0 && cells.is_empty();
        Self { state, cells: cells.cells(), offset, later_pages, must_pass }
    }

    /// The first move of the next page that has one, or else a pass that is due.
    #[inline(never)]
    fn turn_page(&mut self) -> Option<Move> {
        for page in &mut self.later_pages {
            (self.offset, self.cells) = (page * Page::CELLS, self.state.moves(page).cells());
            if let Some(cell) = self.cells.next() {
                return Some(Move::at(self.offset + cell));
            }
        }
        core::mem::take(&mut self.must_pass).then_some(Move::PASS)
    }
}

impl Iterator for LegalMoves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match self.cells.next() {
            Some(cell) => Some(Move::from((self.offset + cell) as i32)),
            None if self.later_pages.is_empty() && !self.must_pass => None,
            None => self.turn_page(),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let least = self.cells.len() + usize::from(self.must_pass);
        (least, Some(least + self.later_pages.len() * Page::CELLS))
    }

    #[inline]
    fn count(self) -> usize {
        let least = self.size_hint().0;
        least + self.later_pages.map(|page| self.state.moves(page).len()).sum::<usize>()
    }
}

/// The few cells that one move changes. The most are Reversi's: 23 on each axis of the largest board.
#[derive(Clone)]
pub(crate) struct CellList {
    cells: [u32; 96],
    left: Range<usize>,
}

impl CellList {
    pub(crate) const NONE: Self = Self { cells: [0; _], left: 0..0 };

    fn push(&mut self, cell: usize) {
        self.cells[self.left.end] = cell as u32;
        self.left.end += 1;
    }

    /// Adds a cell to an ascending list.
    pub(crate) fn insert(&mut self, cell: usize) {
        let place = self.cells[..self.left.end].partition_point(|&other| other < cell as u32);
        self.push(cell);
        self.cells[place..self.left.end].rotate_right(1);
    }
}

impl FromIterator<usize> for CellList {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut list = Self::NONE;
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}

impl Iterator for CellList {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.left.next().map(|index| self.cells[index] as usize)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for CellList {}

/// A position that can say of any cell whether its piece is in a winning line.
pub(crate) trait Marking: AutoTraits {
    fn is_winning(&self, cell: usize) -> bool;
}

/// The cells of winning lines in ascending order, however a position knows them.
#[derive(Clone)]
pub(crate) enum WinningCells<'a> {
    Runs(Runs),
    Listed(core::slice::Iter<'a, u32>),
    Marked(&'a dyn Marking, Range<usize>),
}

impl WinningCells<'_> {
    pub(crate) const NONE: Self = Self::Runs(Runs::NONE);
}

impl Iterator for WinningCells<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        match self {
            Self::Runs(runs) => runs.next(),
            Self::Listed(cells) => cells.next().map(|&cell| cell as usize),
            Self::Marked(position, cells) => cells.find(|&cell| position.is_winning(cell)),
        }
    }
}
