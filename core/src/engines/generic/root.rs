//! The root moves, and what is proven of each before the search begins.

use super::params::{BLOCK_BONUS, MAX_LISTED_MOVES, MIDDLE_RADIUS, ROOT_CHECKS};
use super::position::GenericPosition;
use crate::base::{Result, memory};
use crate::search::{Bounds, Position, RootList, RootMove, Value};
use crate::{Game, Move, Rules};
use alloc::vec::Vec;

impl GenericPosition {
    /// Each likely move is played, so that a bot takes a win and avoids a loss even with no search. The
    /// other moves share one pair of bounds. On a large board they are listed only if `every_move` must be.
    pub(super) fn root_moves(&mut self, game: &Game, every_move: bool) -> Result<RootList> {
        let (likely, defences) = (self.likely_moves(game)?, self.defences());
        let unlikely = || game.legal_moves().filter(|mv| likely.binary_search(mv).is_err());

        let (root, _) = self.static_bounds();
        let mut shared = Bounds { lower: -self.win(1), upper: root.upper };
        let first_unlikely = unlikely().next();
        if let Some(mv) = first_unlikely.filter(|_| defences.is_some() && root.lower <= 0) {
            // No unlikely move answers the threat, so if one of them loses, they all do.
            shared = Some(self.move_bounds(mv)).filter(|it| it.upper < 0).unwrap_or(shared);
        }

        let lists_all = every_move || game.legal_moves().nth(MAX_LISTED_MOVES).is_none();
        let mut moves = memory::with_capacity(if lists_all {
            game.legal_moves().count()
        } else {
            likely.len()
        })?;
        for &mv in &likely {
            let bounds = self.move_bounds(mv);
            let is_block = defences.as_ref().is_some_and(|it| it.moves.contains(&mv));
            let bonus = if is_block && bounds.upper < 0 { BLOCK_BONUS } else { 0 };
            let ordering = self.ordering(mv) + bonus - centre_distance(&game.rules, mv);
            moves.push(RootMove::new(mv, ordering, bounds.to_scores()));
        }
        if !lists_all {
            return Ok(RootList { moves, unlisted: first_unlikely.map(|_| shared.to_scores()) });
        }
        for mv in unlikely() {
            let ordering = self.ordering(mv) - centre_distance(&game.rules, mv);
            moves.push(RootMove::new(mv, ordering, shared.to_scores()));
        }
        moves.sort_unstable_by_key(|it| it.mv);
        Ok(RootList { moves, unlisted: None })
    }

    /// The legal moves, if they are few. Otherwise the evaluator's best, the defences, and the middle of
    /// the board. They are in ascending order.
    fn likely_moves(&mut self, game: &Game) -> Result<Vec<Move>> {
        let (shape, count) = (game.rules.shape, ROOT_CHECKS.div_ceil(game.rules.k));
        let (mut moves, mut pushed) = (Vec::new(), Ok(()));
        let mut add = |mv| {
            if let Err(error) = memory::push(&mut moves, mv) {
                pushed = Err(error);
            }
        };
        let has_many = game.legal_moves().nth(count).is_some();
        let mut room = 2 * count;
        let mut add_best = |mv| {
            if room > 0 {
                room -= 1;
                add(mv);
            }
        };
        if !(has_many && self.evaluator.best_moves(&*self.state, count, &mut add_best)) {
            return memory::collected(game.legal_moves());
        }
        self.evaluator.defences(&mut *self.state, &mut add);
        let radius = MIDDLE_RADIUS.min(count.isqrt() / 2);
        let middle =
            |side: usize| (side / 2).saturating_sub(radius)..side.min(side / 2 + radius + 1);
        for col in middle(shape.cols) {
            if !game.rules.gravity {
                middle(shape.rows).for_each(|row| add(Move::at(shape.cell(row, col))));
            } else if let Some(row) = self.state.landing_row(col) {
                add(Move::at(shape.cell(row, col)));
            }
        }
        game.legal_moves().take(1).for_each(&mut add);
        pushed?;
        moves.retain(|&mv| game.is_legal(mv));
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    /// What is proven of a move once the opponent has their turn.
    fn move_bounds(&mut self, mv: Move) -> Bounds<Value> {
        self.play(mv);
        let (mut bounds, is_threatened) = self.static_bounds();
        if !self.keeps_turn() {
            bounds = bounds.negated();
        } else if is_threatened && let Some(mut defences) = self.defences() {
            // The turn goes on, and it is lost if every defence loses.
            defences.moves.retain(|&mut mv| self.state.check(mv).is_ok());
            let best = defences.moves.iter().map(|&mv| self.move_bounds(mv).upper).max();
            bounds = best.filter(|&upper| upper < 0).map_or(bounds, Bounds::exact);
        }
        self.undo(mv);
        bounds
    }
}

/// The ordering penalty for being far from the middle, where there is most room. It only breaks ties.
fn centre_distance(rules: &Rules, mv: Move) -> i32 {
    let shape = rules.shape;
    let Some(cell) = mv.cell().filter(|_| !rules.misere && !rules.wrap && rules.layers() == 1)
    else {
        return 0;
    };
    let (row, col) = shape.locate(cell);
    let rows = if rules.gravity { 0 } else { (2 * row + 1).abs_diff(shape.rows) };
    let distance = rows + (2 * col + 1).abs_diff(shape.cols);
    (8 * distance).isqrt() as i32 / (1 + shape.rows.max(shape.cols).isqrt() as i32 / 4)
}
