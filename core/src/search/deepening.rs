//! Iterative deepening, with MultiPV and aspiration windows.

use super::worker::Step;
use super::{Bounds, INFINITY, PLY, Plan, RootMoves, Score, Searcher, Value, WIN, Window};

/// The first aspiration window reaches this far to either side of the last value. After each failure
/// it doubles, and past the maximum the full window is used.
const ASPIRATION_DELTA: Value = 200;
const MAX_ASPIRATION_DELTA: Value = 1600;
/// Shallower iterations are too cheap, and their values too unsteady, for aspiration windows.
const MIN_ASPIRATION_DEPTH: i32 = 5 * PLY;

/// The searches that one move may go through in one iteration.
#[derive(Clone, Copy, Debug)]
enum Stage {
    /// A null window, with a late move reduction.
    Reduced,
    /// A null window, at the full depth.
    NullWindow,
    Aspiration {
        centre: Value,
        delta: Value,
    },
    FullWindow,
}

/// Each iteration gives the best `multi_pv` moves their values, and keeps them sorted at the front.
/// A later move only has to be shown to be no better than the last of those.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deepening {
    depth: i32,
    /// The move being searched.
    rank: usize,
    stage: Stage,
}

impl Deepening {
    pub(super) const FIRST: Self = Self { depth: PLY, rank: 0, stage: Stage::FullWindow };

    /// Begins the iteration again, after the order of the root moves has changed.
    pub(super) fn restart(&mut self) {
        *self = Self { depth: self.depth, ..Self::FIRST };
    }

    pub(super) fn next(&mut self, root: &mut RootMoves, plan: &Plan, by: &dyn Searcher) -> Step {
        if self.rank == root.breadth {
            return self.end_iteration(root, plan, by);
        }
        let (current, depth) = (root.moves[self.rank], self.depth);
        let alpha = self.alpha(root, plan);
        let upper = root.scale.value(current.bounds.upper);
        if current.bounds.is_exact() || upper <= alpha {
            self.end_move(root, plan, upper);
            return Step::Continue;
        }
        let window = match self.stage {
            Stage::Reduced => {
                Window::null(alpha, depth - by.root_reduction(depth, self.rank, current.ordering))
            }
            Stage::NullWindow => Window::null(alpha, depth),
            Stage::Aspiration { centre, delta } => {
                Window { alpha: centre - delta, beta: centre + delta, depth }
            }
            Stage::FullWindow => Window { alpha, beta: INFINITY, depth },
        };
        Step::Search(current.mv, window)
    }

    /// The value that the current move must beat to be among the best.
    fn alpha(&self, root: &RootMoves, plan: &Plan) -> Value {
        if self.rank < plan.multi_pv {
            return -INFINITY;
        }
        let last = root.moves[plan.multi_pv - 1];
        root.clamp(last.new_value, last.bounds)
    }

    /// Takes in the value of the search that [`next`](Self::next) asked for.
    pub(super) fn update(
        &mut self,
        root: &mut RootMoves,
        plan: &Plan,
        window: Window,
        value: Value,
    ) {
        // A win or a loss by distance is a proof, whatever depth found it.
        let score = Score::of_distance(value);
        if score > Score::DRAW && value > window.alpha {
            root.narrow(self.rank, Bounds::at_least(score));
        } else if score < Score::DRAW && value < window.beta {
            root.narrow(self.rank, Bounds::at_most(score));
        }

        let beats_alpha = value > window.alpha;
        self.stage = match self.stage {
            Stage::Reduced if beats_alpha && window.depth < self.depth => Stage::NullWindow,
            Stage::Reduced | Stage::NullWindow if beats_alpha => Stage::FullWindow,
            Stage::Aspiration { delta, .. } if !beats_alpha || value >= window.beta => {
                if plan.multi_pv == 1 {
                    root.moves[self.rank].value = value;
                }
                if score == Score::DRAW && delta < MAX_ASPIRATION_DELTA {
                    Stage::Aspiration { centre: value, delta: 2 * delta }
                } else {
                    Stage::FullWindow
                }
            }
            _ => return self.end_move(root, plan, value),
        };
    }

    /// Records the current move's value, and goes on to the next move.
    fn end_move(&mut self, root: &mut RootMoves, plan: &Plan, value: Value) {
        root.moves[self.rank].new_value = value;
        let value = root.clamp(value, root.moves[self.rank].bounds);
        let is_among_best = value > self.alpha(root, plan);

        // Values of different depths do not compare, so MultiPV shows those of a whole iteration at once.
        // The first iteration has no older values to mix with.
        if plan.multi_pv == 1 || (self.depth == PLY && is_among_best) {
            self.publish(root, self.rank);
        }
        if is_among_best {
            let best = &root.moves[..self.rank.min(plan.multi_pv)];
            let place = best.partition_point(|it| root.clamp(it.new_value, it.bounds) >= value);
            root.promote(self.rank, place);
        }
        self.rank += 1;
        self.stage = if self.rank < plan.multi_pv { Stage::FullWindow } else { Stage::Reduced };
    }

    fn publish(&self, root: &mut RootMoves, rank: usize) {
        let it = &mut root.moves[rank];
        (it.value, it.depth) = (it.new_value, (self.depth / PLY) as u8);
    }

    fn end_iteration(&mut self, root: &mut RootMoves, plan: &Plan, by: &dyn Searcher) -> Step {
        for rank in 0..plan.multi_pv.min(root.breadth) {
            self.publish(root, rank);
        }
        let bounds = root.moves[..root.breadth].iter().map(|it| it.bounds);
        let all_decided = bounds.clone().all(|it| it.is_win() || it.is_loss());
        let upper = bounds.map(|it| it.upper).fold(root.upper_beyond_breadth, Score::max);
        root.bounds.narrow(Bounds::at_most(upper));

        let depth = by.next_depth(self.depth, plan.goal.is_some());
        if depth > plan.max_depth || (all_decided && !root.scale.counts_points()) {
            return Step::Done;
        }
        let centre = root.clamp(root.moves[0].value, root.moves[0].bounds);
        let stage = if depth >= MIN_ASPIRATION_DEPTH && centre.abs() < WIN {
            Stage::Aspiration { centre, delta: ASPIRATION_DELTA }
        } else {
            Stage::FullWindow
        };
        *self = Self { depth, rank: 0, stage };
        Step::Continue
    }
}
