//! The trait that a variant of k in a row implements, and the `State` that is built from it.

mod ages;
mod board;
mod state;

pub(super) use board::Board;
pub(super) use state::start;

use super::setup::{self, Setup};
use super::state::{CellList, Extra};
use crate::base::{AutoTraits, Bitset, Result};
use crate::{Move, Outcome, Player, Rules};

/// What follows a move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Turn(Player),
    Over(Outcome),
}

impl Next {
    pub(super) fn won(player: Player) -> Self {
        Self::Over(Outcome::Won(player))
    }

    /// The usual sequel to a move by `player`: a win, a draw on a full board, or the opponent's turn.
    pub(super) fn after(player: Player, wins: bool, board: &Board) -> Self {
        if wins {
            Self::won(player)
        } else if board.free() == 0 {
            Self::Over(Outcome::Draw)
        } else {
            Self::Turn(player.opponent())
        }
    }

    /// Stores the next player in `turn`, or returns the outcome if the game is over.
    fn take_turn(self, turn: &mut Player) -> Option<Outcome> {
        match self {
            Self::Turn(player) => *turn = player,
            Self::Over(outcome) => return Some(outcome),
        }
        None
    }

    /// For a set-up: its `outcome` if it has one, or else the turn that the counts of `placed` pieces imply.
    pub(super) fn by_counts(
        setup: &Setup<'_>,
        placed: [usize; 2],
        outcome: Option<Outcome>,
    ) -> Result<Self> {
        match outcome {
            Some(outcome) => Ok(Self::Over(outcome)),
            None => setup.side_by_counts(placed).map(Self::Turn),
        }
    }
}

/// k in a row and nothing else, for the boards and keys that no tuned board has.
#[derive(Clone, Copy, Default)]
pub(super) struct InARow;

impl Variant for InARow {}

/// A variant's rules. The defaults are Gomoku's. The keys `misere`, `walls`, `wrap` and `keep` need nothing from it.
///
/// The implementing type holds any state that the variant needs beside the board. It is copied before
/// each move, and the board logs its changes, so a variant has no undo code.
pub(super) trait Variant: Copy + Default + AutoTraits {
    /// Whether positions can repeat. If so, the third occurrence is a draw.
    const REPEATS: bool = false;

    /// Whether the piece on `cell` is part of a winning line.
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        board.runs(cell).any(|run| board.goal.is_met_by(run.len))
    }

    /// The rule that forbids `mv`, which is an open cell or a pop, if one does.
    fn forbids(&self, _board: &Board, _mv: Move, _player: Player) -> Option<&'static str> {
        None
    }

    /// One chunk of the legal moves. Override it if they can be found faster than one by one.
    fn moves(&self, board: &Board, player: Player, chunk: usize) -> Bitset {
        self.allowed(board, player, chunk, board.open(chunk))
    }

    /// The open moves in a chunk, without the forbidden ones. Only the `suspects` are tested.
    fn allowed(&self, board: &Board, player: Player, chunk: usize, suspects: Bitset) -> Bitset {
        let mut moves = board.open(chunk);
        for at in suspects.cells() {
            if self.forbids(board, Move::at(chunk * Bitset::CAPACITY + at), player).is_some() {
                moves.remove(at);
            }
        }
        moves
    }

    /// Makes a legal move other than a pass.
    fn play(&mut self, board: &mut Board, mv: Move, player: Player) -> Next {
        board.set(mv.index(), Some(player));
        Next::after(player, self.is_winning(board, mv.index()), board)
    }

    /// Initialises the variant's own state from a position that was set up on `board`, or refuses it.
    fn set_up(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        Next::by_counts(setup, board.counts, setup::outcome(self.lines(board), board.free() == 0)?)
    }

    /// For each player who has a winning line, a cell of it.
    fn lines(&self, board: &Board) -> [Option<usize>; 2] {
        Player::BOTH.map(|player| board.cells_of(player).find(|&cell| self.is_winning(board, cell)))
    }

    /// An upper bound on the cell changes that `plies` moves make. It sizes the undo log.
    fn max_changes(_rules: &Rules, plies: usize) -> usize {
        plies
    }

    /// See [`State::plies_left`](super::state::State::plies_left).
    fn plies_left(&self, board: &Board) -> usize {
        board.free()
    }

    /// The pieces that a legal move would capture, in ascending order.
    fn captures(&self, _board: &Board, _mv: Move, _player: Player) -> CellList {
        CellList::new()
    }

    /// See [`State::score`](super::state::State::score).
    fn score(&self) -> [usize; 2] {
        [0; 2]
    }

    /// See [`State::extra`](super::state::State::extra).
    fn extra(&self, _outcome: Option<Outcome>) -> Extra {
        [0; 2]
    }
}
