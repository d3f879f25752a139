//! The search that every engine shares. It knows no game.
//!
//! A [`Worker`] holds the [root moves](RootMoves) of one position and one of two drivers: iterative
//! deepening, or proving. The driver picks a root move and a [`Window`], and the engine's [`Searcher`]
//! finds the move's value. Most searchers are [`AlphaBeta`] over the engine's [`Position`].
//!
//! A searcher keeps its own stack, so it can stop after any node and resume later with no work lost.

mod abdada;
mod alphabeta;
mod budget;
mod deepening;
mod dfpn;
mod frame;
mod move_list;
mod position;
mod proving;
mod root;
mod score;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod worker;

pub(crate) use abdada::{Claim, Claims};
pub(crate) use alphabeta::AlphaBeta;
pub(crate) use budget::Budget;
pub use budget::Host;
pub(crate) use dfpn::{Dfpn, Expansion, ProofResult, ProofTree, UNIT, Win, WinSearcher};
pub(crate) use move_list::MoveList;
pub(crate) use position::{Generated, MoveDepth, MoveInfo, Position, ProbCut};
pub(crate) use proving::{Goal, ThresholdOrder};
pub(crate) use root::{RootList, RootMove, RootMoves};
pub(crate) use score::{Bounds, INFINITY, MAX_EVALUATION, Scale, Score, Value, WIN, win_in};
pub(crate) use table::{COMPACT_TAG, Entry, Table, TableBuilder};
pub(crate) use worker::{EVERY_MOVE, Plan, Worker};

use crate::Move;
use crate::base::{AutoTraits, Result};
use alloc::boxed::Box;
use core::any::Any;

/// One ply of depth. Depth is fractional: a forced move may cost less than this, and a late one more.
pub(crate) const PLY: i32 = 4;
/// The deepest iteration, in plies.
pub(crate) const MAX_PLIES: i32 = 60;
/// The depth of a search that leaves nothing out and goes to the end of the game.
pub(crate) const EXACT: i32 = 255;

/// The alpha-beta window and the depth of a search. A result between `alpha` and `beta` is the value.
/// A result outside them is only a bound on it (fail-soft).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) alpha: Value,
    pub(crate) beta: Value,
    pub(crate) depth: i32,
}

impl Window {
    /// A null window, which only asks whether the value is above `alpha`.
    pub(crate) fn null(alpha: Value, depth: i32) -> Self {
        Self { alpha, beta: alpha + 1, depth }
    }

    /// The same window for the other side.
    pub(crate) fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    pub(crate) fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(crate) fn is_exact(self) -> bool {
        self.depth == EXACT
    }
}

/// What an engine supplies for the search of one position.
pub(crate) struct Engine {
    pub(crate) searcher: Box<dyn Searcher>,
    /// A searcher for exact scores only. Without one, `searcher` finds those too.
    pub(crate) solver: Option<Box<dyn Searcher>>,
    /// A search for a forced win, which runs beside the drivers until it is done.
    pub(crate) threat_solver: Option<Box<dyn WinSearcher>>,
    pub(crate) scale: Scale,
    pub(crate) threshold_order: ThresholdOrder,
    /// The evaluation at which a side expects 85% of the point.
    pub(crate) spread: Value,
    /// The deepest iteration that is worth searching.
    pub(crate) max_depth: i32,
    /// The nodes between two looks at the clock. They should take a few dozen microseconds.
    pub(crate) nodes_per_check: u64,
    /// Names the format of its [compact entries](Table), if it writes any.
    pub(crate) compact_format: Option<u64>,
}

impl Engine {
    /// The `nodes` of a default limit. A slow engine gets fewer, so that it takes about as long.
    pub(crate) fn adapted(&self, nodes: u64) -> u64 {
        const USUAL_NODES_PER_CHECK: u64 = 64;
        nodes.saturating_mul(self.nodes_per_check.min(USUAL_NODES_PER_CHECK))
            / USUAL_NODES_PER_CHECK
    }
}

/// What a searcher works with until the next look at the clock.
pub(crate) struct Context<'a> {
    pub(crate) table: &'a mut Table,
    /// Present while other threads may be searching the same position.
    pub(crate) claims: Option<&'a Claims>,
    /// The nodes searched so far, and the count at which to pause.
    pub(crate) nodes: &'a mut u64,
    pub(crate) pause_at: u64,
}

/// A search of one root move at a time, which can be paused.
pub(crate) trait Searcher: Any + AutoTraits {
    /// Begins to search `mv`, and abandons any earlier search. The window is for the side that plays it.
    fn start(&mut self, mv: Move, window: Window);

    /// Searches on until it has the value, or must pause.
    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>>;

    /// Whether other threads can help with the present search.
    fn is_shareable(&self) -> bool {
        true
    }

    /// Makes `mv` the new root, and returns the TT move there. This reads a principal variation.
    fn play_and_probe(&mut self, _mv: Move, _table: &Table) -> Option<Move> {
        None
    }

    /// See [`Position::next_depth`].
    fn next_depth(&self, depth: i32, _will_prove: bool) -> i32 {
        depth + PLY
    }

    /// See [`Position::root_reduction`].
    fn root_reduction(&self, _depth: i32, _rank: usize, _ordering: i32) -> i32 {
        0
    }
}
