//! PopOut and misère Connect Four on a board that fits a word, judged by threats and windows.

use super::evaluator::{Evaluator, Moves};
use crate::engines::four::{Geometry, Narrow};
use crate::rules::state::{CellList, State};
use crate::simd::Portable;
use crate::{Game, Move, Player, Rules};

/// If both sides wait, the free cells of each column go in pairs: the lower falls to the side that
/// moves when an even number are free, and the upper to the other. A threat is a cell that completes a
/// line, so in misère it is a cell to avoid.
struct Weights {
    /// What each of [`Columns::features`] is worth to the side with the lower cells, and with the upper.
    /// 200 is a factor of e in the odds of winning.
    sides: [[i32; 10]; 2],
    /// The lead of the side with the lower cells, and of the side to move.
    lower: i32,
    turn: i32,
    /// Being the last to move under the cells that are a threat of both sides, and of either.
    last_moves: [i32; 2],
}

const MISERE: Weights = Weights {
    sides: [
        [100, -250, -110, -190, -60, -4, -8, -4, -65, -55],
        [-320, -40, -80, -200, 10, -13, -9, -2, -65, 0],
    ],
    lower: -75,
    turn: -55,
    last_moves: [340, 130],
};
const POPOUT: Weights = Weights {
    sides: [[110, 110, -20, 50, 35, 8, 8, 32, 0, -8], [90, 80, -20, 85, 30, 7, 7, 34, 0, -5]],
    lower: -50,
    turn: 60,
    last_moves: [0, 0],
};
/// The ordering score of a move that ends the game.
const DECISIVE: i32 = 10_000;

pub(super) struct Columns {
    geometry: Geometry<Narrow<Portable>>,
    pieces: [u64; 2],
    rules: Rules,
}

impl Columns {
    pub(super) fn fits(rules: &Rules) -> bool {
        rules.gravity && rules.k == 4 && rules.overlines && (rules.rows() + 1) * rules.cols() <= 64
    }

    pub(super) fn new(game: &Game) -> Self {
        let geometry = Geometry::new(Narrow(Portable), game);
        let mut columns = Self { geometry, pieces: [0; 2], rules: game.rules };
        (0..game.rules.shape.cells()).for_each(|cell| columns.read(&*game.state, cell));
        columns
    }

    fn read(&mut self, state: &dyn State, cell: usize) {
        let (bit, (row, col)) = (self.geometry.bit(Move::at(cell)), self.rules.shape.locate(cell));
        self.pieces = self.pieces.map(|pieces| pieces & !bit);
        if let Some(owner) = state.piece(row, col) {
            self.pieces[owner.index()] |= bit;
        }
    }

    /// The pieces of `player`, then the opponent's.
    fn sides(&self, player: Player) -> [u64; 2] {
        [self.pieces[player.index()], self.pieces[player.opponent().index()]]
    }

    fn popped(pieces: u64, column: u64) -> u64 {
        pieces & !column | (pieces & column) >> 1 & column
    }

    /// Whether the first of the sides could win PopOut with one move.
    fn can_win(&self, [own, other]: [u64; 2]) -> bool {
        let geometry = &self.geometry;
        let pop_wins = |column: u64| {
            own & column & geometry.landings(0) != 0 && geometry.has_line(Self::popped(own, column))
        };
        geometry.threats(own, own | other) & geometry.landings(own | other) != 0
            || geometry.columns().any(pop_wins)
    }

    /// What a side has, whose threats come first and to whom the cells of `falling` fall.
    fn features(&self, pieces: u64, threats: [u64; 2], free: u64, falling: u64) -> [i32; 10] {
        let (geometry, [own, other]) = (&self.geometry, threats);
        let reached = free & !geometry.and_above(own & other);
        let lowest = own & !other & !(geometry.and_above(own | other) << 1);
        let mut windows = [0; 5];
        for axis in 1..4 {
            let [open, one, two] = geometry.windows(axis, pieces, reached);
            let [claimed, _, claimed_two] = geometry.windows(axis, pieces, reached & falling);
            for (sum, starts) in windows.iter_mut().zip([open, one, two, claimed_two, claimed]) {
                *sum += starts.count_ones() as i32;
            }
        }
        let [open, with_one, with_two, claimed_with_two, claimed] = windows;
        let [lowest_falling, lowest_other, playable, stacked, on_bottom] = [
            lowest & falling,
            lowest & !falling,
            lowest & geometry.landings(geometry.cells ^ free),
            own & own >> 1 & reached,
            pieces & geometry.landings(0),
        ]
        .map(|cells| cells.count_ones() as i32);
        #[rustfmt::skip]
        return [
            lowest_falling, lowest_other, playable, stacked, on_bottom,
            open, with_one, with_two, claimed_with_two, claimed,
        ];
    }

    /// The value for the first of the `sides`, who is to move.
    fn judge(&self, sides: [u64; 2]) -> i32 {
        let (geometry, occupied) = (&self.geometry, sides[0] | sides[1]);
        let weights = if self.rules.misere { &MISERE } else { &POPOUT };
        let free = geometry.cells ^ occupied;
        let threats = sides.map(|pieces| geometry.threats(pieces, occupied));
        // 0 if the lower cells fall to the side to move.
        let parity = free.count_ones() as usize % 2;
        let prospects = |side: usize| {
            let falling = [geometry.lower_of_pairs, !geometry.lower_of_pairs][side ^ parity];
            let features =
                self.features(sides[side], [threats[side], threats[1 - side]], free, falling);
            features
                .iter()
                .zip(weights.sides[side ^ parity])
                .map(|(count, weight)| count * weight)
                .sum::<i32>()
        };
        let last_move = |stops: u64| {
            let is_ours = (free & !geometry.and_above(stops)).count_ones() % 2 == 1;
            i32::from(stops != 0) * if is_ours { 1 } else { -1 }
        };
        prospects(0) - prospects(1)
            + weights.turn
            + [weights.lower, -weights.lower][parity]
            + weights.last_moves[0] * last_move(threats[0] & threats[1])
            + weights.last_moves[1] * last_move(threats[0] | threats[1])
    }
}

impl Evaluator for Columns {
    fn update(&mut self, state: &dyn State, changed: CellList) {
        changed.into_iter().for_each(|cell| self.read(state, cell));
    }

    fn estimate(&self, state: &dyn State) -> i32 {
        self.judge(self.sides(state.to_move()))
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> [i32; 2] {
        let (geometry, [own, other]) = (&self.geometry, self.sides(state.to_move()));
        let after = match mv.index().checked_sub(self.rules.shape.cells()) {
            None => [other, own | geometry.bit(mv)],
            Some(col) => [other, own].map(|pieces| Self::popped(pieces, geometry.column(col))),
        };
        let loses = match self.rules.misere {
            true => geometry.has_line(after[1]),
            false => geometry.has_line(after[0]) || self.can_win(after),
        };
        if loses { [0, -DECISIVE] } else { [-self.judge(after), 0] }
    }

    fn stride(&self) -> u64 {
        128
    }

    fn win(&self, state: &mut dyn State, _: usize) -> Option<i32> {
        (!self.rules.misere && self.can_win(self.sides(state.to_move()))).then_some(1)
    }

    /// Any move might be a defence, by repeating a position.
    fn defences(&self, state: &mut dyn State, moves: Moves<'_>) -> bool {
        let is_threatened =
            !self.rules.misere && self.can_win(self.sides(state.to_move().opponent()));
        if is_threatened {
            state.moves(0).cells().for_each(|cell| moves(Move::at(cell)));
        }
        is_threatened
    }
}
