//! The one interface to a game's rules, which `Game`, the general search, perft and playouts all use.

mod cells;
mod moves;

pub(crate) use cells::{CellList, Marking, WinningCells};
pub(crate) use moves::LegalMoves;
#[cfg(feature = "search")]
pub(crate) use moves::move_from;

use super::Rules;
use super::setup::Setup;
use crate::base::bits::Page;
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::base::random::mix;
use crate::base::stop::Stop;
use crate::{Move, Outcome, Player, Totals};
use alloc::boxed::Box;
use core::any::Any;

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
