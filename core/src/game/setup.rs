//! Beginning again, from the start or from any position.

use super::{Engine, Game, Rules, winning};
use crate::base::error::{Error, ErrorKind, Result};
use crate::line::CELLS_PER_TAKE;
use crate::{Outcome, Player, reversi};
use alloc::vec::Vec;

/// What a position that passed its checks begins with.
struct Beginning {
    turn: Player,
    outcome: Option<Outcome>,
    winning_cells: Vec<u32>,
}

impl Game {
    /// Goes back to the rules' own starting position, as a new game, forgetting any set-up.
    pub fn reset(&mut self) {
        match &mut self.engine {
            Engine::Line(line)
                if self.ply > 0
                    && self.ply * CELLS_PER_TAKE < self.rules.shape.cells()
                    && line.pieces().iter().sum::<usize>() == self.ply =>
            {
                while self.undo().is_ok() {}
            }
            Engine::Line(line) => line.clear(),
            Engine::Reversi(position) => {
                position.set_up(reversi::starting_discs(self.rules.shape).into_iter())
            }
        }
        self.begin(Beginning { turn: Player::First, outcome: None, winning_cells: Vec::new() });
    }

    /// Replaces the position with `cells`, row after row from the top, and clears the history.
    ///
    /// The position may be unbalanced, or already over. Floating pieces, and lines for both players,
    /// are refused. Without `to_move`, the piece counts must tell whose turn it is: in a line game,
    /// if they are level or the first player is one ahead; in Reversi, where passes hide the turn,
    /// only at the start.
    ///
    /// ```
    /// use gridrules_core::{Game, Player};
    ///
    /// let mut game = Game::new("tictactoe".parse()?)?;
    /// let mut cells = [None; 9];
    /// cells[4] = Some(Player::First);
    /// game.set_position(&cells, None)?;
    /// assert_eq!(game.to_move(), Some(Player::Second));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn set_position(
        &mut self,
        cells: &[Option<Player>],
        to_move: Option<Player>,
    ) -> Result<()> {
        let shape = self.rules.shape;
        if cells.len() != shape.cells() {
            let template = "the position has # cells, but a board of # by # has #";
            let numbers = [cells.len(), shape.rows, shape.cols, shape.cells()];
            return Err(Error::new(ErrorKind::BadSize, template, numbers));
        }
        // From the bottom up, so that nothing floats on the way.
        let pieces =
            cells.iter().enumerate().rev().filter_map(|(cell, &piece)| Some((cell, piece?)));
        let beginning = match &mut self.engine {
            Engine::Line(line) => {
                let beginning = begin_line_game(&self.rules, cells, to_move)?;
                line.set_up(pieces);
                beginning
            }
            Engine::Reversi(position) => {
                let mut next = position.try_clone()?;
                next.set_up(pieces.clone());
                let is_start = pieces.rev().eq(reversi::starting_discs(shape));
                let outcome = next.outcome();
                let implied = (is_start || outcome.is_some()).then_some(Player::First);
                let template = "no side to move is given, and passes keep the discs from telling";
                let turn = to_move
                    .or(implied)
                    .ok_or_else(|| Error::new(ErrorKind::NoSideToMove, template, []))?;
                *position = next;
                Beginning { turn, outcome, winning_cells: Vec::new() }
            }
        };
        self.begin(beginning);
        Ok(())
    }

    fn begin(&mut self, beginning: Beginning) {
        Beginning { turn: self.turn, outcome: self.outcome, winning_cells: self.settled } =
            beginning;
        self.moves.clear();
        self.ply = 0;
    }
}

fn begin_line_game(
    rules: &Rules,
    cells: &[Option<Player>],
    to_move: Option<Player>,
) -> Result<Beginning> {
    let floats = |(piece, below): (&Option<_>, &Option<_>)| piece.is_some() && below.is_none();
    if rules.gravity()
        && let Some(cell) = cells.iter().zip(&cells[rules.cols()..]).position(floats)
    {
        let template = "the piece at row #, column # floats above an empty cell";
        let (row, col) = rules.shape.locate(cell);
        return Err(Error::new(ErrorKind::Floating, template, [row, col]).at_index(cell));
    }
    let first = winning::anywhere(rules.goal(), cells, Player::First)?;
    let second = winning::anywhere(rules.goal(), cells, Player::Second)?;
    let counts =
        Player::BOTH.map(|player| cells.iter().filter(|&&cell| cell == Some(player)).count());
    let (outcome, winning_cells) = match (first.first(), second.first()) {
        (Some(&one), Some(&other)) => {
            let template = "both players have a winning line, which no game can reach";
            return Err(
                Error::new(ErrorKind::BadPosition, template, []).at_index(one.max(other) as usize)
            );
        }
        (Some(_), None) => (Some(Outcome::Won(Player::First)), first),
        (None, Some(_)) => (Some(Outcome::Won(Player::Second)), second),
        (None, None) => ((counts[0] + counts[1] == cells.len()).then_some(Outcome::Draw), first),
    };
    let turn = match to_move {
        Some(player) => player,
        None if counts[0] == counts[1] + 1 => Player::Second,
        None if counts[0] == counts[1] || outcome.is_some() => Player::First,
        None => {
            let template = "no side to move is given, and # pieces against # do not tell";
            return Err(Error::new(ErrorKind::NoSideToMove, template, counts));
        }
    };
    Ok(Beginning { turn, outcome, winning_cells })
}
