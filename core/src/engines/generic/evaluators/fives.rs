//! Renju, Caro, Pente and Keryo. Patterns find the likely wins, and the rules check each, since a five may
//! be forbidden or blocked.

use super::super::patterns::{PatternBoard, Threat};
use super::captures::Captures;
use super::{Evaluator, Outlook, Visit};
use crate::base::{DIRECTIONS, Result};
use crate::rules::GameId;
use crate::rules::pente::Capturing;
use crate::rules::state::{Played, State, wins_at_once};
use crate::search::Value;
use crate::{Game, Move, Player};

pub(super) struct Fives {
    board: PatternBoard,
    captures: Option<Captures>,
}

impl Fives {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let (id, overlines) = (game.rules.game, game.rules.overlines);
        Ok(Self {
            board: PatternBoard::new(game, [overlines && id != GameId::Renju, overlines])?,
            captures: Capturing::of(&game.rules)
                .map(|rule| Captures::new(game, rule))
                .transpose()?,
        })
    }

    fn capturing(&self, player: Player) -> impl Iterator<Item = usize> {
        self.captures.iter().flat_map(move |captures| captures.cells(player))
    }

    fn winning_captures(
        &self,
        state: &dyn State,
        player: Player,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let score = state.score(None)[player.index()];
        self.captures.iter().flat_map(move |captures| captures.winning(player, score))
    }

    /// A cell on which `player` would win at once.
    fn winning_cell(&self, state: &mut dyn State, player: Player) -> Option<usize> {
        let mut cells =
            self.board.cells(player, Threat::Five).chain(self.winning_captures(state, player));
        cells.find(|&cell| wins_at_once(state, Move::at(cell), player))
    }

    /// The fewest stones that `player` needs for a win. Without captures, a segment must be filled.
    fn stones_to_win(&self, player: Player) -> i32 {
        if self.captures.is_some() || self.board.count(player, Threat::Five) > 0 {
            1
        } else if self.board.has_at_least(player, Threat::Four) {
            2
        } else {
            3
        }
    }
}

impl Evaluator for Fives {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        if let Some(captures) = &mut self.captures {
            changed.iter().for_each(|&cell| captures.update(state, cell));
        }
        self.board.update(state, changed);
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        self.board.evaluate(state) + self.captures.as_ref().map_or(0, |it| it.evaluate(state))
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let captures = self.captures.as_ref().map_or(0, |it| it.ordering(mv, state.to_move()));
        self.board.ordering(state, mv) + captures
    }

    fn nodes_per_check(&self) -> u64 {
        self.board.updates_per_check()
    }

    fn outlook(&self, state: &mut dyn State, _: usize) -> Outlook {
        let (own, other) = (state.to_move(), state.to_move().opponent());
        if self.winning_cell(state, own).is_some() {
            return Outlook::Win(1);
        }
        Outlook::Open {
            earliest_win: 2 * self.stones_to_win(own).max(2) - 1,
            earliest_loss: 2 * self.stones_to_win(other),
            is_threatened: self.winning_cell(state, other).is_some(),
        }
    }

    /// A win can be stopped on its cell, or by a capture. In a game without captures, the rules are asked
    /// whether a stone at an end of its run stops it too.
    fn defences(&self, state: &mut dyn State, visit: Visit<'_>) -> bool {
        let (own, other, shape) = (state.to_move(), state.to_move().opponent(), self.board.shape);
        let Some(threat) = self.winning_cell(state, other) else { return false };
        visit(Move::at(threat));
        self.capturing(own).for_each(|cell| visit(Move::at(cell)));
        if self.captures.is_some() {
            return true;
        }
        for direction in DIRECTIONS {
            let mut ray = shape.ray(shape.locate(threat), direction);
            let Some((row, col)) = ray.find(|&(row, col)| state.piece(row, col) != Some(other))
            else {
                continue;
            };
            let end = Move::at(shape.cell(row, col));
            if state.play(end) != Played::Refused {
                let still_wins = wins_at_once(state, Move::at(threat), other);
                state.undo(end);
                if !still_wins {
                    visit(end);
                }
            }
        }
        true
    }

    fn forcing_moves(&self, state: &dyn State, _: Option<Move>, visit: Visit<'_>) {
        for cell in self.board.cells_from(state.to_move(), Threat::FourThree).take(4) {
            visit(Move::at(cell));
        }
    }

    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        let is_selective = self.board.best_moves(state, count, visit);
        if is_selective {
            let captures = Player::BOTH.into_iter().flat_map(|it| self.capturing(it).take(8));
            for cell in self.winning_captures(state, state.to_move()).take(1).chain(captures) {
                visit(Move::at(cell));
            }
        }
        is_selective
    }
}
