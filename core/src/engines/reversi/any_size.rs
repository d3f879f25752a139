//! Reversi on any board and under any rules, evaluated by corners and mobility.

use super::network::DISC;
use super::params::{MISERE_WEIGHTS, USUAL_WEIGHTS, Weights};
use crate::base::{AXES, Bitset, DIRECTIONS, Result, memory, piece_key};
use crate::rules::reversi::margin;
use crate::rules::state::{Played, State};
use crate::search::{Bounds, Generated, MoveList, PLY, Position, Table, Value, Window};
use crate::simd::Portable;
use crate::{Game, Move, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;

const TURN_KEY: u64 = 0x2545_F491_4F6C_DD1D;
/// The rules keep a board of up to this many cells in bitboards. A larger one is far slower.
const MAX_BITBOARD_CELLS: usize = 128;

fn weights(rules: &Rules) -> &'static Weights {
    if rules.misere { &MISERE_WEIGHTS } else { &USUAL_WEIGHTS }
}

/// A row and a column.
type At = (usize, usize);

/// A cell whose weight may depend on a corner. A corner is any cell that edges and walls keep from
/// ever being flipped.
#[derive(Clone, Copy)]
struct WeightedCell {
    cell: At,
    corner: At,
    /// While the corner is empty, and once it is taken.
    weight: [Value; 2],
}

pub(super) struct AnySizePosition {
    state: Box<dyn State>,
    rules: Rules,
    weighted_cells: Vec<WeightedCell>,
    is_over: bool,
    /// A Zobrist hash.
    key: u64,
}

/// What `mv`, the last move, added to a key: its disc, its flips, and the change of turn.
fn move_key(state: &dyn State, mv: Move) -> u64 {
    let Some(cell) = mv.cell() else { return TURN_KEY };
    let turned = |cell| piece_key(cell, Player::First) ^ piece_key(cell, Player::Second);
    let placed = TURN_KEY ^ piece_key(cell, state.to_move().opponent());
    state.last_flips(mv).into_iter().fold(placed, |key, cell| key ^ turned(cell))
}

fn weighted_cells(rules: &Rules) -> Result<Vec<WeightedCell>> {
    let (shape, mut found) = (rules.shape, Vec::new());
    let is_cell = |&(row, col): &At| !rules.is_wall(shape.cell(row, col));
    let next = |at, direction| shape.ray(at, direction).next().filter(is_cell);
    let flipping_axes = |at: At| {
        let can_flip =
            |&&(down, right): &&_| next(at, (down, right)).and(next(at, (-down, -right))).is_some();
        AXES.iter().filter(can_flip).count()
    };
    let weights = weights(rules);
    for corner in (0..shape.cells()).map(|cell| shape.locate(cell)).filter(is_cell) {
        let mut add =
            |cell, weight| memory::push(&mut found, WeightedCell { cell, corner, weight });
        match flipping_axes(corner) {
            0 => add(corner, [weights.corner; 2])?,
            1 if weights.edge != 0 => {
                add(corner, [weights.edge; 2])?;
                continue;
            }
            _ => continue,
        }
        for (down, right) in DIRECTIONS {
            if let Some(cell) = next(corner, (down, right)) {
                add(cell, if down * right == 0 { weights.c_square } else { weights.x_square })?;
            }
        }
    }
    Ok(found)
}

impl AnySizePosition {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let (rules, turn) = (game.rules, game.state.to_move());
        Ok(Self {
            state: game.state.try_clone()?,
            rules,
            weighted_cells: weighted_cells(&rules)?,
            is_over: false,
            key: game.state.key() ^ rules.hash_with(0) ^ (TURN_KEY * turn.index() as u64),
        })
    }

    /// Walls make many corners, and each slows the evaluation.
    pub(super) fn nodes_per_check(&self) -> u64 {
        let usual = if self.rules.shape.cells() <= MAX_BITBOARD_CELLS { 128 } else { 8 };
        (usual / (1 + self.weighted_cells.len() as u64 / 32)).max(1)
    }

    /// The sum of the cells' weights, each times its `sign`: 1, 0 or -1.
    fn cell_weights(&self, sign: impl Fn(At) -> i32) -> Value {
        let weight = |&WeightedCell { cell, corner: (row, col), weight }| match sign(cell) {
            0 => 0,
            sign => sign * weight[usize::from(self.state.piece(row, col).is_some())],
        };
        self.weighted_cells.iter().map(weight).sum()
    }

    fn placements(&self) -> Bitset {
        self.state.moves(0)
    }

    fn evaluate(&mut self) -> Value {
        let (turn, weights) = (self.state.to_move(), weights(&self.rules));
        self.state.set_turn(turn.opponent());
        let replies = self.placements().len() as i32;
        self.state.set_turn(turn);
        let mobility = weights.mobility * (self.placements().len() as i32 - replies);

        let cells = self.rules.playable_cells() as i32;
        let discs = self.state.pieces().map(|count| count as i32);
        let (placed, [early, last]) = (discs[0] + discs[1], weights.disc);
        let progress = (4 * placed - 3 * cells).max(0);
        let lead = discs[turn.index()] - discs[turn.opponent().index()];
        let material = lead * early + lead * (last - early) * progress / cells;
        let parity = if (cells - placed) % 2 == 1 { weights.parity } else { -weights.parity };

        let sign =
            |(row, col)| self.state.piece(row, col).map_or(0, |it| if it == turn { 1 } else { -1 });
        let value = self.cell_weights(sign) + mobility + material + parity;
        value.clamp(1 - cells * DISC, cells * DISC - 1)
    }
}

impl Position for AnySizePosition {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn play(&mut self, mv: Move) {
        self.is_over = self.state.play(mv) != Played::Legal(None);
        self.key ^= move_key(&*self.state, mv);
    }

    fn undo(&mut self, mv: Move) {
        self.key ^= move_key(&*self.state, mv);
        self.state.undo(mv);
        self.is_over = false;
    }

    fn bounds(&mut self, _: Window) -> Bounds<Value> {
        if !self.is_over {
            return Bounds::UNKNOWN;
        }
        Bounds::exact(margin(&self.rules, self.state.pieces(), self.state.to_move()) * DISC)
    }

    fn leaf_value(&mut self, window: Window, _: &mut u64) -> Option<Value> {
        (window.depth <= 0).then(|| self.evaluate())
    }

    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        _: &Table,
        nodes: &mut u64,
    ) -> Generated {
        let (placements, shape) = (self.placements(), self.rules.shape);
        // Fastest first: leaving few replies makes for good moves and small trees, but counting takes time.
        let counts_replies = window.depth > 2 * PLY && shape.cells() <= MAX_BITBOARD_CELLS;
        for cell in placements.cells() {
            let (mv, at) = (Move::at(cell), shape.locate(cell));
            let mut priority = self.cell_weights(|other| (other == at).into());
            if counts_replies {
                *nodes += 1;
                self.state.play(mv);
                priority -= 2 * weights(&self.rules).mobility * self.placements().len() as i32;
                self.state.undo(mv);
            }
            moves.push(mv, if tt_move == Some(mv) { i32::MAX } else { priority });
        }
        if moves.is_empty() {
            moves.push(Move::PASS, 0);
        }
        if placements.len() > MoveList::CAPACITY { Generated::FirstStage } else { Generated::All }
    }

    fn legal_move_from(&self, from: usize) -> Option<usize> {
        self.placements().first_from(from)
    }
}
