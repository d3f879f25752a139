//! What alpha-beta needs from an engine.

use super::{Bounds, MoveList, PLY, Table, Value, Window};
use crate::Move;
use crate::base::{AutoTraits, Result};
use crate::simd::Cpu;

/// An engine's board. At each node, alpha-beta calls the methods from [`bounds`](Self::bounds) to
/// [`generate`](Self::generate) in order, until one of them decides the value.
pub(crate) trait Position: AutoTraits {
    /// The instruction set that the search is compiled for.
    type Cpu: Cpu;

    /// Late move pruning: once some move is known not to lose, the node ends at the first move whose
    /// reduced depth is below this.
    const MIN_REDUCED_DEPTH: i32 = i32::MIN;

    fn cpu(&self) -> Self::Cpu;
    /// The hash under which the table keeps this position.
    fn key(&self) -> u64;
    fn play(&mut self, mv: Move);
    fn undo(&mut self, mv: Move);

    /// Whether the side to move also made the last move.
    #[inline(always)]
    fn keeps_turn(&self) -> bool {
        false
    }

    /// Makes room for a path of this many plies from the root.
    fn reserve(&mut self, _plies: usize) -> Result<()> {
        Ok(())
    }

    /// The terminal test and mate distance pruning: what is proven of the value without a search.
    fn bounds(&mut self, window: Window) -> Bounds<Value>;

    /// The value, if this is a leaf: the static evaluation, or a small search done in one go. It may
    /// take a few hundred microseconds.
    fn leaf_value(&mut self, window: Window, nodes: &mut u64) -> Option<Value>;

    /// Forward pruning: a value that stands in for searching the moves.
    #[inline(always)]
    fn prune(&mut self, _window: Window, _nodes: &mut u64) -> Option<Value> {
        None
    }

    /// A shallower search that may stand in for this one.
    #[inline(always)]
    fn probcut(&self, _window: Window) -> Option<ProbCut> {
        None
    }

    /// Move generation and ordering. The TT move, if it is among the moves, should come first.
    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        table: &Table,
        nodes: &mut u64,
    ) -> Generated;

    /// The first legal move numbered `from` or more. This follows [`Generated::FirstStage`].
    fn legal_move_from(&self, _from: usize) -> Option<usize> {
        None
    }

    /// Extensions and late move reductions: the depth that is left below a move.
    #[inline(always)]
    fn move_depth(&self, depth: i32, _info: MoveInfo) -> MoveDepth {
        MoveDepth { full: depth - PLY, reduced: depth - PLY }
    }

    /// The late move reduction of the root's `rank`-th move, which has this ordering score.
    fn root_reduction(&self, depth: i32, rank: usize, _ordering: i32) -> i32 {
        let below = self.move_depth(depth, MoveInfo { rank: rank / 2, ..MoveInfo::ROOT });
        below.full - below.reduced
    }

    /// The depth of the iteration after `depth`. If a proof is to follow, it may skip to depths that
    /// prepare for one.
    fn next_depth(&self, depth: i32, _will_prove: bool) -> i32 {
        depth + PLY
    }
}

/// Which of a position's moves were generated.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Generated {
    /// All that matter, and at least one.
    All,
    /// The most promising. Every other legal move is searched after them.
    FirstStage,
    /// Only these are searched, and there may be none. The best of the others counts as `rest`.
    Selected { rest: Value },
}

/// A move's place among those of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveInfo {
    /// How many moves were searched before it.
    pub(crate) rank: usize,
    /// How many moves were generated.
    pub(crate) count: usize,
    pub(crate) priority: i32,
}

impl MoveInfo {
    /// A root move: the first of many, with no claim to an extension.
    pub(crate) const ROOT: Self = Self { rank: 0, count: usize::MAX, priority: i16::MIN as i32 };
}

/// A late move is first searched to the `reduced` depth, and to the `full` one only if it beats alpha.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveDepth {
    pub(crate) full: i32,
    pub(crate) reduced: i32,
}

/// A search to `depth`, with a null window at alpha + `margin`. If the margin is positive and that search
/// fails high, the node fails high. If the margin is negative and it fails low, the node fails low.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProbCut {
    pub(crate) depth: i32,
    pub(crate) margin: Value,
}
