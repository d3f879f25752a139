//! 8 × 8 Reversi for alpha-beta: a selective midgame search, and selective and exact endgame searches.

use super::endgame::{self, CORNERS, final_score, mobility, odd_quadrants, stability_cutoff};
use super::evaluation::TRAINED;
use super::network::{Board, DISC};
use super::params::*;
use super::probcut::{endgame_deviation, midgame_deviation};
use crate::base::{Result, hash_pair, memory, ones};
use crate::rules::reversi::{Kernel, Standard};
use crate::search::{
    Bounds, EXACT, Generated, INFINITY, MoveDepth, MoveInfo, MoveList, PLY, Position, ProbCut,
    Table, Value, Window,
};
use crate::simd::Cpu;
use crate::{Game, Move};
use alloc::vec::Vec;

/// A depth from this one up to [`EXACT`] is a search to the end of the game. The greater the depth, the
/// wider ProbCut's margins.
const ENDGAME: i32 = 250;
/// Every cell but the corners and their neighbours.
const AWAY_FROM_CORNERS: u64 = 0x3C3C_FFFF_FFFF_3C3C;

pub(super) struct ReversiPosition<C> {
    kernel: Standard<C>,
    /// The root, and the position after each move since.
    path: Vec<Board>,
    /// A hash of the rules.
    salt: u64,
}

/// Plain recursive alpha-beta, for a few `plies`.
#[inline(always)]
fn shallow_search<C: Cpu>(
    kernel: Standard<C>,
    board: &Board,
    plies: i32,
    (alpha, beta): (Value, Value),
    nodes: &mut u64,
) -> Value {
    kernel.run(
        #[inline(always)]
        move || {
            let mut moves = kernel.placements(board.own, board.other);
            if plies == 0 || (moves == 0 && kernel.placements(board.other, board.own) == 0) {
                return TRAINED.evaluate_on(kernel, board);
            } else if moves == 0 {
                return -shallow_search(kernel, &board.passed(), plies, (-beta, -alpha), nodes);
            }
            let mut best = -INFINITY;
            while moves != 0 && best < beta {
                // Corners first, and the cells beside them last.
                let tiers = [moves & CORNERS, moves & AWAY_FROM_CORNERS];
                let tier = tiers.into_iter().find(|&tier| tier != 0).unwrap_or(moves);
                let cell = tier.trailing_zeros() as usize;
                let child = board.played(cell, kernel.flips(board.own, board.other, cell));
                moves ^= 1 << cell;
                *nodes += 1;
                best = best.max(-if plies == 1 {
                    TRAINED.evaluate_on(kernel, &child)
                } else {
                    shallow_search(kernel, &child, plies - 1, (-beta, -alpha.max(best)), nodes)
                });
            }
            best
        },
    )
}

impl<C: Cpu> ReversiPosition<C> {
    pub(super) fn new(cpu: C, game: &Game) -> Result<Self> {
        let (discs, turn) = (game.state.piece_bits(0), game.state.to_move());
        let mut path = memory::with_capacity(2 * game.free_cells() + 2)?;
        path.push(Board::new(discs[turn.index()], discs[turn.opponent().index()]));
        Ok(Self { kernel: Standard(cpu), path, salt: game.rules.hash_with(0) })
    }

    #[inline(always)]
    fn board(&self) -> &Board {
        &self.path[self.path.len() - 1]
    }

    /// Whether the endgame solver can answer this window in one go.
    #[inline(always)]
    fn is_endgame_leaf(&self, window: Window) -> bool {
        window.depth >= ENDGAME
            && self.board().empties() <= MAX_LEAF_EMPTIES
            && window.beta <= (window.alpha.div_euclid(DISC) + 1) * DISC
    }
}

impl<C: Cpu> Position for ReversiPosition<C> {
    type Cpu = C;

    fn cpu(&self) -> C {
        self.kernel.0
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        hash_pair(self.board().own, self.board().other, self.salt)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        let board = self.board();
        self.path.push(match mv.cell() {
            Some(cell) => board.played(cell, self.kernel.flips(board.own, board.other, cell)),
            None => board.passed(),
        });
    }

    #[inline(always)]
    fn undo(&mut self, _: Move) {
        self.path.pop();
    }

    /// The searches at a leaf make these tests themselves.
    #[inline(always)]
    fn bounds(&mut self, window: Window) -> Bounds<Value> {
        let Board { own, other, .. } = *self.board();
        if window.depth <= SHALLOW_DEPTH || self.is_endgame_leaf(window) {
            Bounds::UNKNOWN
        } else if window.depth >= ENDGAME
            && let Some(upper) = stability_cutoff(own, other, window.alpha.div_euclid(DISC))
        {
            Bounds { upper: upper * DISC, ..Bounds::UNKNOWN }
        } else if self.kernel.placements(own, other) == 0 && self.kernel.placements(other, own) == 0
        {
            Bounds::exact(final_score(own, other) * DISC)
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    fn leaf_value(&mut self, window: Window, nodes: &mut u64) -> Option<Value> {
        let (kernel, board, Window { alpha, beta, depth }) = (self.kernel, self.board(), window);
        if depth <= SHALLOW_DEPTH {
            Some(shallow_search(kernel, board, depth.max(0) / PLY, (alpha, beta), nodes))
        } else if self.is_endgame_leaf(window) {
            let threshold = alpha.div_euclid(DISC);
            Some(endgame::solve(kernel, board.own, board.other, threshold, nodes) * DISC)
        } else {
            None
        }
    }

    /// Multi-ProbCut. Only the side of the window that the static evaluation lies on is tried.
    #[inline(always)]
    fn probcut(&self, window: Window) -> Option<ProbCut> {
        let (empties, is_endgame) = (self.board().empties(), window.depth >= ENDGAME);
        if window.is_exact() || !window.is_null() || (is_endgame && empties < MIN_EVALUATED_EMPTIES)
        {
            return None;
        }
        let (plies, deviation, selectivity) = if is_endgame {
            let plies = endgame_probcut_plies(empties);
            (plies, endgame_deviation(plies, empties), window.depth - ENDGAME)
        } else {
            let plies = midgame_probcut_plies(window.depth / PLY);
            (plies, midgame_deviation(window.depth / PLY, plies, empties), 0)
        };
        let margin = deviation * (PROBCUT_CONFIDENCE + PROBCUT_CONFIDENCE_STEP * selectivity) / 10;
        let evaluation = TRAINED.evaluate_on(self.kernel, self.board());
        if evaluation >= window.beta + margin / PROBCUT_GATE {
            Some(ProbCut { depth: plies * PLY, margin })
        } else if evaluation <= window.alpha - margin / PROBCUT_GATE {
            Some(ProbCut { depth: plies * PLY, margin: -margin })
        } else {
            None
        }
    }

    #[inline(always)]
    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        table: &Table,
        nodes: &mut u64,
    ) -> Generated {
        let (kernel, board) = (self.kernel, self.board());
        let (placements, empties) = (kernel.placements(board.own, board.other), board.empties());
        if placements == 0 {
            moves.push(Move::PASS, 0);
            return Generated::All;
        }
        let key_after = |cell: usize, flips| {
            hash_pair(board.other ^ flips, board.own ^ flips ^ 1 << cell, self.salt)
        };
        let mut flips = [0; 64];
        for cell in ones(placements) {
            flips[cell] = kernel.flips(board.own, board.other, cell);
            table.prefetch(key_after(cell, flips[cell]));
        }

        // Enhanced transposition cutoff: the table may already show that one move is good enough.
        let depth = self.move_depth(window.depth, MoveInfo::ROOT).full;
        if depth > ETC_DEPTH && empties > MAX_LEAF_EMPTIES + 2 {
            let child_window = Window { alpha: -window.beta, beta: INFINITY, depth };
            for cell in ones(placements) {
                if let Some(entry) = table.probe(key_after(cell, flips[cell]))
                    && entry.cuts_off(child_window)
                {
                    return Generated::Selected { rest: -entry.value };
                }
            }
        }

        // Move ordering: by the opponent's mobility, and by a shallow search or else by parity.
        let (penalty, plies) = if window.depth < ENDGAME {
            (MIDGAME_MOBILITY_PENALTY, Some(midgame_ordering_plies(window.depth)))
        } else {
            let is_evaluated = empties >= MIN_EVALUATED_EMPTIES;
            (ENDGAME_MOBILITY_PENALTY, is_evaluated.then_some(endgame_ordering_plies(empties)))
        };
        let odd = odd_quadrants(!(board.own | board.other));
        for cell in ones(placements) {
            let flips = flips[cell];
            let replies = kernel.placements(board.other ^ flips, board.own ^ flips ^ 1 << cell);
            let mut priority = -penalty * mobility(replies);
            *nodes += 1;
            if tt_move == Some(Move::at(cell)) {
                priority = i32::MAX;
            } else if let Some(plies) = plies {
                let window = (-INFINITY, ORDERING_MARGIN - window.alpha.max(-64 * DISC));
                priority -=
                    shallow_search(kernel, &board.played(cell, flips), plies, window, nodes);
            } else {
                priority += PARITY_BONUS * (odd >> cell & 1) as i32
                    + CORNER_BONUS * (CORNERS >> cell & 1) as i32;
            }
            moves.push(Move::at(cell), priority);
        }
        Generated::All
    }

    #[inline(always)]
    fn move_depth(&self, depth: i32, _: MoveInfo) -> MoveDepth {
        let below = if depth >= ENDGAME { depth } else { depth - PLY };
        MoveDepth { full: below, reduced: below }
    }

    fn next_depth(&self, depth: i32, will_prove: bool) -> i32 {
        let empties = self.path[0].empties();
        match depth {
            _ if !will_prove => depth + PLY,
            ..ENDGAME if depth / PLY + ENDGAME_GAP < empties => depth + PLY,
            ..ENDGAME if empties > SELECTIVE_EMPTIES[0] => ENDGAME,
            ENDGAME if empties > SELECTIVE_EMPTIES[1] => ENDGAME + 2,
            _ => EXACT,
        }
    }
}
