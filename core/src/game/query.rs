//! Questions about the position.

use super::{Engine, Game, Rules, winning};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::piece_key;
use crate::base::shape::check_on_board;
use crate::reversi::{self, Cells};
use crate::{Move, Outcome, Player, Totals};

const MAX_PERFT_DEPTH: usize = 64;

impl Game {
    /// The rules that the game was made with.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, until the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<Player> {
        self.outcome.is_none().then_some(self.turn)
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

    /// Whose piece is at (`row`, `col`).
    pub fn cell(&self, row: usize, col: usize) -> Result<Option<Player>> {
        check_on_board(row, col, self.rules.rows(), self.rules.cols())?;
        Ok(self.piece(row, col))
    }

    /// Every cell, row after row from the top.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<Player>> + Clone {
        (0..self.rules.shape.cells()).map(|cell| {
            let (row, col) = self.rules.shape.locate(cell);
            self.piece(row, col)
        })
    }

    #[inline]
    pub(crate) fn piece(&self, row: usize, col: usize) -> Option<Player> {
        match &self.engine {
            Engine::Line(line) => line.get(row, col),
            Engine::Reversi(position) => position.board().get(self.rules.shape.cell(row, col)),
        }
    }

    /// How many pieces each player has on the board.
    #[inline]
    pub fn pieces(&self) -> [usize; 2] {
        match &self.engine {
            Engine::Line(line) => line.pieces(),
            Engine::Reversi(position) => position.board().discs(),
        }
    }

    /// In Reversi each player's discs; at the end the winner also gets the empty cells, which a draw
    /// splits. Zero in the line games.
    #[inline]
    pub fn score(&self) -> [usize; 2] {
        match (&self.engine, self.outcome) {
            (Engine::Line(_), _) => [0; 2],
            (Engine::Reversi(_), None) => self.pieces(),
            (Engine::Reversi(_), Some(_)) => {
                reversi::score(self.pieces(), self.rules.shape.cells())
            }
        }
    }

    /// The cells whose discs a legal move would flip, in ascending order. None in the line games.
    pub fn flips(&self, mv: Move) -> Result<impl ExactSizeIterator<Item = usize> + Clone + use<>> {
        self.check_move(mv)?;
        let cells = match (&self.engine, mv.cell()) {
            (Engine::Reversi(position), Some(cell)) => position.board().flips(cell, self.turn),
            _ => Cells::NONE,
        };
        Ok(cells.cells())
    }

    /// The cells whose discs the last move flipped, in ascending order.
    pub fn last_flips(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let cells = match (&self.engine, self.last_move().and_then(Move::cell)) {
            (Engine::Reversi(position), Some(cell)) => position.board().flipped_by(cell),
            _ => Cells::NONE,
        };
        cells.cells()
    }

    /// The cells of every line that won the game, in ascending order. An overline counts whole.
    pub fn winning_cells(&self) -> impl Iterator<Item = usize> + Clone {
        let played = match (&self.engine, self.outcome, self.last_move()) {
            (Engine::Line(line), Some(Outcome::Won(winner)), Some(mv)) => {
                let owned = move |row, col| line.get(row, col) == Some(winner);
                Some(winning::through(self.rules.goal(), mv.index(), owned))
            }
            _ => None,
        };
        played.into_iter().flatten().chain(self.settled.iter().map(|&cell| cell as usize))
    }

    /// A hash of the rules, the cells and the side to move, however they came about. It is the same
    /// on every platform and in every release.
    pub fn position_hash(&self) -> u64 {
        self.pieces_hash() ^ self.rules.hash_with(self.to_move().map_or(0, Player::number))
    }

    pub(crate) fn pieces_hash(&self) -> u64 {
        match &self.engine {
            Engine::Line(line) => line.hash(),
            Engine::Reversi(position) => {
                let board = position.board();
                (0..self.rules.shape.cells())
                    .filter_map(|cell| Some(piece_key(cell, board.get(cell)?)))
                    .fold(0, |hash, key| hash ^ key)
            }
        }
    }

    /// How many cells have no piece.
    #[cfg(feature = "bots")]
    pub(crate) fn free_cells(&self) -> usize {
        self.rules.shape.cells() - self.pieces().iter().sum::<usize>()
    }

    /// The number of move sequences of `depth` plies, from 0 to 64. A pass is a ply. A game that
    /// ends sooner counts 1 in Reversi and 0 in the line games, as their published tables do.
    ///
    /// The time grows exponentially with `depth`.
    pub fn perft(&self, depth: usize) -> Result<u64> {
        if depth > MAX_PERFT_DEPTH {
            let template = "depth is #, but must be from 0 to #";
            return Err(Error::new(ErrorKind::BadArgument, template, [depth, MAX_PERFT_DEPTH]));
        }
        match &self.engine {
            _ if depth == 0 => Ok(1),
            Engine::Line(_) if self.outcome.is_some() => Ok(0),
            Engine::Line(line) => Ok(line.try_clone()?.perft(self.turn, depth)),
            Engine::Reversi(position) => position.perft(self.turn, depth),
        }
    }

    /// Plays `games` games from here with uniformly random moves. A `seed` gives the same totals on
    /// every platform. From a finished game, all of them end as it did.
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let totals = Game::new("tictactoe".parse()?)?.playouts(1000, 7)?;
    /// assert_eq!(totals.wins[0] + totals.wins[1] + totals.draws, 1000);
    /// assert!(totals.wins[0] > totals.wins[1]);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn playouts(&self, games: u64, seed: u64) -> Result<Totals> {
        match (&self.engine, self.outcome) {
            (_, Some(outcome)) => {
                let mut totals = Totals::default();
                totals.add(outcome, games);
                Ok(totals)
            }
            (Engine::Line(line), None) => line.playouts(self.turn, games, seed),
            (Engine::Reversi(position), None) => position.playouts(self.turn, games, seed),
        }
    }
}
