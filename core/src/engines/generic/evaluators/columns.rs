//! PopOut and misère Connect Four, on Connect Four's bitboards.
//!
//! The evaluation rests on zugzwang, as Allis describes it. If both sides wait, the odd rows fall to the
//! side that moves when an even number of cells is free, and the even rows to the other (claimeven).

use super::super::params::{ColumnFeatures, LOSING_MOVE_PENALTY, MISERE_COLUMNS, POPOUT_COLUMNS};
use super::{Evaluator, Outlook};
use crate::engines::connect4::{Geometry, Narrow};
use crate::rules::state::State;
use crate::search::Value;
use crate::simd::Portable;
use crate::{Game, Move, Player, Rules};

pub(super) struct Columns {
    geometry: Geometry<Narrow<Portable>>,
    pieces: [u64; 2],
    rules: Rules,
}

fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

/// The pieces after a pop from `column`.
fn popped(pieces: u64, column: u64) -> u64 {
    pieces & !column | (pieces & column) >> 1 & column
}

impl Columns {
    pub(super) fn fits(rules: &Rules) -> bool {
        rules.gravity && rules.k == 4 && rules.overlines && (rules.rows() + 1) * rules.cols() <= 64
    }

    pub(super) fn new(game: &Game) -> Self {
        let geometry = Geometry::new(Narrow(Portable), &game.rules);
        let mut columns = Self { geometry, pieces: [0; 2], rules: game.rules };
        for cell in 0..game.rules.shape.cells() {
            columns.update(&*game.state, &[cell]);
        }
        columns
    }

    /// The pieces of `player`, and then the opponent's.
    fn sides(&self, player: Player) -> [u64; 2] {
        [self.pieces[player.index()], self.pieces[player.opponent().index()]]
    }

    /// Whether the first side could win PopOut with one move.
    fn can_win(&self, [own, other]: [u64; 2]) -> bool {
        let geometry = &self.geometry;
        let pop_wins = |column: u64| {
            own & column & geometry.landings(0) != 0 && geometry.has_line(popped(own, column))
        };
        !self.rules.misere
            && (geometry.threats(own, own | other) & geometry.landings(own | other) != 0
                || geometry.columns().any(pop_wins))
    }

    /// The weighted features of a side. Its own threats come first, and the `claimed` cells fall to it.
    fn side_value(
        &self,
        weights: &ColumnFeatures,
        pieces: u64,
        [own, other]: [u64; 2],
        free: u64,
        claimed: u64,
    ) -> Value {
        let geometry = &self.geometry;
        let reachable = free & !geometry.and_above(own & other);
        let lowest = own & !other & !(geometry.and_above(own | other) << 1);
        let mut value = weights.good_threats * count(lowest & claimed)
            + weights.bad_threats * count(lowest & !claimed)
            + weights.playable_threats * count(lowest & geometry.landings(geometry.cells ^ free))
            + weights.stacked_threats * count(own & own >> 1 & reachable)
            + weights.bottom_pieces * count(pieces & geometry.landings(0));
        for axis in 1..4 {
            let [open, ones, twos] = geometry.segments(axis, pieces, reachable);
            let [claimed_open, _, claimed_twos] =
                geometry.segments(axis, pieces, reachable & claimed);
            value += weights.segments[0] * count(open)
                + weights.segments[1] * count(ones)
                + weights.segments[2] * count(twos)
                + weights.claimed_segments[0] * count(claimed_open)
                + weights.claimed_segments[1] * count(claimed_twos);
        }
        value
    }

    /// The evaluation for the first side, which is to move.
    fn evaluation(&self, sides: [u64; 2]) -> Value {
        let (geometry, occupied) = (&self.geometry, sides[0] | sides[1]);
        let weights = if self.rules.misere { &MISERE_COLUMNS } else { &POPOUT_COLUMNS };
        let free = geometry.cells ^ occupied;
        let threats = sides.map(|pieces| geometry.threats(pieces, occupied));
        // 0 if the odd rows fall to the side to move.
        let parity = free.count_ones() as usize % 2;
        let side_value = |side: usize| {
            let claimed = [geometry.odd_rows, !geometry.odd_rows][side ^ parity];
            let threats = [threats[side], threats[1 - side]];
            self.side_value(&weights.sides[side ^ parity], sides[side], threats, free, claimed)
        };
        // 1 if the side to move gets the last cell below these threats, and -1 if the opponent does.
        let last_move = |threats: u64| {
            let is_ours = count(free & !geometry.and_above(threats)) % 2 == 1;
            i32::from(threats != 0) * if is_ours { 1 } else { -1 }
        };
        side_value(0) - side_value(1)
            + weights.tempo
            + [weights.odd_rows, -weights.odd_rows][parity]
            + weights.zugzwang[0] * last_move(threats[0] & threats[1])
            + weights.zugzwang[1] * last_move(threats[0] | threats[1])
    }
}

impl Evaluator for Columns {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        for &cell in changed {
            let (bit, (row, col)) =
                (self.geometry.bit(Move::at(cell)), self.rules.shape.locate(cell));
            self.pieces = self.pieces.map(|pieces| pieces & !bit);
            if let Some(owner) = state.piece(row, col) {
                self.pieces[owner.index()] |= bit;
            }
        }
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        self.evaluation(self.sides(state.to_move()))
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let (geometry, [own, other]) = (&self.geometry, self.sides(state.to_move()));
        let after = match mv.index().checked_sub(self.rules.shape.cells()) {
            None => [other, own | geometry.bit(mv)],
            Some(col) => [other, own].map(|pieces| popped(pieces, geometry.column(col))),
        };
        let loses = geometry.has_line(after[usize::from(self.rules.misere)]) || self.can_win(after);
        if loses { -LOSING_MOVE_PENALTY } else { -self.evaluation(after) }
    }

    fn nodes_per_check(&self) -> u64 {
        128
    }

    fn outlook(&self, state: &mut dyn State, _: usize) -> Outlook {
        let [own, other] = self.sides(state.to_move());
        if self.can_win([own, other]) {
            return Outlook::Win(1);
        }
        Outlook::Open {
            earliest_win: 2,
            earliest_loss: 1,
            is_threatened: self.can_win([other, own]),
        }
    }
}
