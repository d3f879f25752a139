//! The one interface to a game's rules. `Game`, the generic search, perft and playouts all use it.

mod cells;
mod moves;

pub(crate) use cells::{CellList, WinningCells};
pub(crate) use moves::{LegalMoves, move_from};

use super::counting::Counting;
use super::repetition::Repetition;
use super::setup::Setup;
use crate::base::{AutoTraits, Bitset, Choices, Result, Shape, mix, ones};
use crate::{Move, Outcome, Player};
use alloc::boxed::Box;
use core::any::Any;

/// A position under some rules, with what it needs to undo its moves.
///
/// The caller keeps track of the outcome, and asks about no further moves once there is one. Turns need
/// not alternate, and pieces may move or disappear.
pub(crate) trait State: Repetition + Counting + Any + AutoTraits {
    fn try_clone(&self) -> Result<Box<dyn State>>;

    /// Becomes a copy of `other`, which has the same rules and backend. Its moves must fit in the capacity
    /// that was [reserved](Self::reserve).
    fn copy_from(&mut self, other: &dyn State) -> Result<()>;

    /// Goes to the starting position, and returns its outcome.
    fn reset(&mut self) -> Option<Outcome>;

    /// Goes to any position and returns its outcome, or refuses it and changes nothing.
    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>>;

    /// Reserves memory for `plies` moves since the set-up, so that playing them does not allocate.
    fn reserve(&mut self, _plies: usize) -> Result<()> {
        Ok(())
    }

    /// Whose turn it is, or would be if the game went on.
    fn to_move(&self) -> Player;

    /// A null move: gives the turn to `player`. Call it again to take that back.
    fn set_turn(&mut self, player: Player);

    /// Whether `mv`, which may be any number, is legal.
    fn check(&self, mv: Move) -> core::result::Result<(), Illegal>;

    /// One chunk of the legal moves: bit `i` is move `chunk * Bitset::CAPACITY + i`. A player with no
    /// move in any chunk, and no choice, must pass.
    fn moves(&self, chunk: usize) -> Bitset;

    /// The legal moves that are not cells, apart from a pass that is the only move.
    fn choices(&self) -> Choices {
        Choices::NONE
    }

    /// A fast path: the legal moves as a bitboard if the board fits in 64 bits, or 0 to decline.
    fn few_moves(&self) -> u64 {
        0
    }

    /// Makes `mv` if it is legal.
    fn play(&mut self, mv: Move) -> Played;

    /// Takes back `mv`, the latest move.
    fn undo(&mut self, mv: Move);

    /// The Zobrist hash of the pieces, combined with the [`history_key`](Self::history_key).
    fn key(&self) -> u64;

    /// A hash of the pieces' ages and of the opening's progress, with their cells mapped by `image`.
    fn history_key(&self, _image: &dyn Fn(usize) -> usize) -> u64 {
        0
    }

    /// Where pieces vanish, the cells of a player's, oldest first.
    fn ages(&self, _player: Player) -> &[u32] {
        &[]
    }

    fn piece(&self, row: usize, col: usize) -> Option<Player>;

    /// Each player's pieces on the 64 cells from `64 * word` on, as bitboards.
    fn piece_bits(&self, word: usize) -> [u64; 2];

    /// How many pieces each player has on the board.
    fn pieces(&self) -> [usize; 2];

    /// The state that the cells and the side to move do not show.
    fn extra(&self, _outcome: Option<Outcome>) -> Extra {
        [0; 2]
    }

    /// See [`Game::score`](crate::Game::score).
    fn score(&self, _outcome: Option<Outcome>) -> [usize; 2] {
        [0; 2]
    }

    /// An upper bound on the moves left in the game, or `None` if positions can repeat.
    fn plies_left(&self) -> Option<usize>;

    /// In a game with gravity, the row of the [stacks](crate::Rules::stacks) in which a piece dropped in `col` would land.
    fn landing_row(&self, _col: usize) -> Option<usize> {
        None
    }

    /// The cells of the lines that decided a won game. `last` is `None` if it was set up already won.
    fn winning_cells(&self, _last: Option<Move>) -> WinningCells<'_> {
        WinningCells::NONE
    }

    /// For [`WinningCells::Tested`]: whether the piece on a cell is part of a winning line.
    fn is_winning(&self, _cell: usize) -> bool {
        false
    }

    /// The pieces that a move on a free cell would flip or capture.
    fn flips(&self, _mv: Move) -> CellList {
        CellList::new()
    }

    /// The pieces that the `last` move flipped or captured.
    fn last_flips(&self, _last: Move) -> CellList {
        CellList::new()
    }

    /// Every cell that the `last` move changed.
    fn last_changes(&self, last: Move) -> CellList {
        let mut cells = self.last_flips(last);
        cells.extend(last.cell());
        cells
    }

    /// The implementing type, by which tests check that the expected board is in use.
    fn type_name(&self) -> &'static str {
        core::any::type_name::<Self>()
    }
}

impl dyn State {
    /// Each piece's cell and owner.
    pub(crate) fn occupied(&self, shape: Shape) -> impl Iterator<Item = (usize, Player)> {
        (0..shape.cells().div_ceil(64)).flat_map(|word| {
            self.piece_bits(word)
                .into_iter()
                .zip(Player::BOTH)
                .flat_map(move |(bits, owner)| ones(bits).map(move |at| (64 * word + at, owner)))
        })
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    /// The cell is taken, is off the board or has a gap under it, or the player may not pass.
    NotOpen,
    FlipsNothing,
    /// A variant's own rule forbids it. The text says which.
    Forbidden(&'static str),
}

/// The result of [`State::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    /// The move is illegal, and nothing has changed.
    Refused,
    /// The move is made, and this is the outcome after it.
    Legal(Option<Outcome>),
}

/// Extra state: what a position holds beyond its cells and its side to move, such as Pente's captures.
/// Each number is below 2³¹. A game with no extra state has zeros.
pub(crate) type Extra = [usize; 2];

/// The Zobrist key of the extra state.
pub(crate) fn extra_key(extra: Extra) -> u64 {
    // The leading ones keep this number apart from those of the pieces and of the rules.
    if extra == [0; 2] { 0 } else { mix(3 << 62 | (extra[0] as u64) << 31 | extra[1] as u64) }
}

/// Downcasts the argument of [`State::copy_from`].
pub(super) fn of_same_type<S: State>(state: &dyn State) -> &S {
    (state as &dyn Any).downcast_ref().expect("the same rules and backend")
}

/// A plain [`State::piece_bits`] for a board of `cells` cells, which reads one `piece` at a time.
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
