//! What a variant of k in a row has to say, and the position that does the rest for it.

mod board;
mod repetition;
mod state;

pub(super) use board::Board;
pub(super) use state::start;

use super::setup::{self, Setup};
use super::state::{CellList, Note};
use crate::base::bits::Page;
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::{Move, Outcome, Player, Rules};

/// How a move leaves the game.
#[derive(Clone, Copy)]
pub(super) enum Next {
    Turn(Player),
    Over(Outcome),
}

impl Next {
    pub(super) fn won(player: Player) -> Self {
        Self::Over(Outcome::Won(player))
    }

    /// After a move of `player`'s, which `wins` or else leaves the `board` to the other.
    pub(super) fn after(player: Player, wins: bool, board: &Board) -> Self {
        match () {
            () if wins => Self::won(player),
            () if board.free() == 0 => Self::Over(Outcome::Draw),
            () => Self::Turn(player.opponent()),
        }
    }

    /// Hands `turn` to the player who is to move, or else gives the outcome.
    fn take_turn(self, turn: &mut Player) -> Option<Outcome> {
        match self {
            Self::Turn(player) => *turn = player,
            Self::Over(outcome) => return Some(outcome),
        }
        None
    }

    /// Where a set-up stands, if its players have `placed` so many pieces, one a turn.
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

/// The bits of a plane that says one thing of the whole position.
#[cfg(feature = "batch")]
pub(super) fn everywhere(holds: bool) -> u64 {
    if holds { !0 } else { 0 }
}

/// A variant's rules, and whatever they keep beside the board. That is copied before each move, and
/// the board keeps a journal, so a variant has nothing to undo. The defaults are Gomoku's rules.
pub(super) trait Variant: Copy + Default + AutoTraits {
    /// Whether positions can repeat. The third time that one stands is then a draw.
    const REPEATS: bool = false;

    /// How many planes an observation needs for what the pieces do not show.
    #[cfg(feature = "batch")]
    const PLANES: usize = 0;

    /// See [`State::plane_bits`](super::state::State::plane_bits).
    #[cfg(feature = "batch")]
    fn plane_bits(&self, _plane: usize, _player: Player, _word: usize) -> u64 {
        0
    }

    /// Whether the piece on `cell` is part of a winning line.
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        board.runs(cell).any(|run| board.goal.is_met_by(run.len))
    }

    /// The rule that forbids `mv`, which is an open cell or a pop, if one does.
    fn forbids(&self, _board: &Board, _mv: Move, _player: Player) -> Option<&'static str> {
        None
    }

    /// The legal moves on a page. A variant may find them more quickly than one by one.
    fn moves(&self, board: &Board, player: Player, page: usize) -> Page {
        self.allowed(board, player, page, board.open(page))
    }

    /// The open moves on a page, less those of the `suspects` that are forbidden.
    fn allowed(&self, board: &Board, player: Player, page: usize, suspects: Page) -> Page {
        let mut moves = board.open(page);
        for at in suspects.cells() {
            if self.forbids(board, Move::at(page * Page::CELLS + at), player).is_some() {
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

    /// Takes over from a position that is set up on `board`, or refuses it.
    fn resume(&mut self, board: &Board, setup: &Setup<'_>) -> Result<Next> {
        Next::by_counts(setup, board.counts, setup::outcome(self.lines(board), board.free() == 0)?)
    }

    /// For each player who has a winning line, a cell of it.
    fn lines(&self, board: &Board) -> [Option<usize>; 2] {
        Player::BOTH.map(|player| board.cells_of(player).find(|&cell| self.is_winning(board, cell)))
    }

    /// The most cells that so many moves can change, counting each time.
    fn most_changes(_rules: &Rules, plies: usize) -> usize {
        plies
    }

    /// See [`State::plies_left`](super::state::State::plies_left).
    fn plies_left(&self, board: &Board) -> usize {
        board.free()
    }

    /// The pieces that a legal move would capture, in ascending order.
    fn captures(&self, _board: &Board, _mv: Move, _player: Player) -> CellList {
        CellList::NONE
    }

    fn score(&self) -> [usize; 2] {
        [0; 2]
    }

    fn note(&self, _outcome: Option<Outcome>) -> Note {
        [0; 2]
    }

    /// See [`State::block_outcome`](super::state::State::block_outcome).
    fn block_outcome(&self, _block: usize) -> Option<Outcome> {
        None
    }
}
