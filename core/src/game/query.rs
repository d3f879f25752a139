//! Questions about the position.

use super::Game;
use crate::base::{Result, check_on_board};
use crate::rules::setup::ExtraState;
use crate::rules::state::{Extra, WinningCells, extra_key};
use crate::rules::{GameId, ultimate};
use crate::{Move, Outcome, Phase, Player, Rules};

impl Game {
    /// The rules that the game was made with.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, until the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Player> {
        self.outcome.is_none().then(|| self.state.to_move())
    }

    /// How the game ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The moves since the start or the set-up, passes included.
    #[inline]
    pub fn history(&self) -> &[Move] {
        &self.moves[..self.ply]
    }

    /// The moves that [`redo`](Self::redo) would play, in that order.
    #[inline]
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.ply..]
    }

    /// The last move of the [`history`](Self::history).
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.history().last().copied()
    }

    /// Whose piece is at (`row`, `col`). A [wall](Rules::is_wall) has none.
    pub fn cell(&self, row: usize, col: usize) -> Result<Option<Player>> {
        check_on_board(row, col, self.rules.rows(), self.rules.cols())?;
        Ok(self.piece(row, col))
    }

    #[inline]
    pub(crate) fn piece(&self, row: usize, col: usize) -> Option<Player> {
        self.state.piece(row, col)
    }

    #[inline]
    pub(crate) fn owner(&self, cell: usize) -> Option<Player> {
        let (row, col) = self.rules.shape.locate(cell);
        self.piece(row, col)
    }

    /// How many pieces each player has on the board.
    #[inline]
    pub fn pieces(&self) -> [usize; 2] {
        self.state.pieces()
    }

    /// Each player's score: discs in Reversi, captured pairs in Pente, captured stones in Keryo, and zero in other games. When a game
    /// of Reversi ends on the board, the winner also gets the empty cells, and a draw splits them. Under
    /// misère rules nobody gets them.
    #[inline]
    pub fn score(&self) -> [usize; 2] {
        self.state.score(self.board_outcome())
    }

    /// How many moves the side to move has left in this turn: 1, or in Connect6 perhaps 2. In an opening it
    /// counts the stones left to place or to offer. It is 0 once the game is over.
    pub fn stones_left(&self) -> usize {
        match self.rules.game {
            GameId::Connect6 => self.state.extra(self.outcome)[0],
            _ if self.outcome.is_some() => 0,
            _ => self.progress().moves_left(),
        }
    }

    /// In ultimate tic-tac-toe, the one of the [`blocks`](Self::blocks) that must be played in, unless
    /// any open one will do.
    pub fn block(&self) -> Option<usize> {
        match self.rules.game {
            GameId::Ultimate => self.state.extra(self.outcome)[0].checked_sub(1),
            _ => None,
        }
    }

    /// In ultimate tic-tac-toe, how each of the nine small games has ended, row after row from the top.
    /// A block that is still open has no outcome. Other games have no blocks.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = Option<Outcome>> + Clone {
        match self.rules.game {
            GameId::Ultimate => ultimate::block_outcomes(&*self.state).into_iter().take(9),
            _ => [None; 9].into_iter().take(0),
        }
    }

    pub(crate) fn extra(&self) -> Extra {
        self.state.extra(self.board_outcome())
    }

    pub(crate) fn extra_state(&self) -> ExtraState {
        let mut state = ExtraState { numbers: self.extra(), ..ExtraState::default() };
        if self.phase() == Phase::Play {
            state.is_swapped = self.is_swapped();
            let ages = Player::BOTH.into_iter().flat_map(|it| self.state.ages(it));
            state.order.extend(ages.map(|&cell| Move::at(cell as usize)));
        } else {
            state.steps.extend(self.history().iter().copied());
        }
        state
    }

    /// The cells whose pieces a legal move would flip, capture or make vanish, in ascending order.
    pub fn flips(&self, mv: Move) -> Result<impl ExactSizeIterator<Item = usize> + Clone + use<>> {
        self.check_move(mv).map(|()| self.state.flips(mv).into_iter())
    }

    /// The cells whose pieces the last move flipped, captured or made vanish, in ascending order.
    pub fn last_flips(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.last_move().map(|last| self.state.last_flips(last)).unwrap_or_default().into_iter()
    }

    /// The cells of every line that won the game, or under misère rules lost it, in ascending order. An
    /// overline counts whole.
    pub fn winning_cells(&self) -> impl Iterator<Item = usize> + Clone {
        let (cells, owner) = match self.board_outcome() {
            Some(Outcome::Won(winner)) => {
                let owner = if self.rules.misere { winner.opponent() } else { winner };
                (self.state.winning_cells(self.last_move()), Some(owner))
            }
            _ => (WinningCells::NONE, None),
        };
        // A pop can make a line for the loser too.
        cells.filter(move |&cell| self.owner(cell) == owner)
    }

    /// A hash of the rules and the position: its cells, its side to move, and any extra state that
    /// [`write_position`](Self::write_position) shows. Neither the order of the moves nor a swap of colours matters. It is the same on every platform and
    /// in every release.
    pub fn position_hash(&self) -> u64 {
        let turn = self.board_turn().map_or(0, Player::number);
        self.state.key() ^ extra_key(self.extra()) ^ self.turn_hashes[turn]
    }

    /// How many cells could take a piece.
    pub(crate) fn free_cells(&self) -> usize {
        self.rules.playable_cells() - self.pieces().iter().sum::<usize>()
    }
}
