//! What every game's search is built from.
//!
//! A search never recurses without bound. It keeps its own stack, so that it can stop after any
//! node and go on later with nothing lost.

mod alphabeta;
mod moves;
mod scale;
mod table;

pub(super) use alphabeta::{AlphaBeta, Listed, Position, Shortcut};
pub(super) use moves::{Line, MoveList};
pub(super) use scale::{INFINITY, PER_DISC, Scale, WON};
pub(super) use table::Table;

use crate::base::error::Result;
use crate::{Game, Move};
use alloc::vec::Vec;

/// One ply of depth. A likely move may cost less than this, and an unlikely one more.
pub(super) const PLY: i32 = 4;
/// The depth of a search that leaves nothing out and goes to the end of the game.
pub(super) const EXACT: i32 = 255;

/// What is asked of a position. A value between `alpha` and `beta` is wanted as it is; outside
/// them, any bound on the same side will do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Query {
    /// Only whether the value is above `alpha`.
    pub(super) fn above(alpha: i32, depth: i32) -> Self {
        Self { depth, alpha, beta: alpha + 1 }
    }

    /// The same question, as the other side sees it.
    pub(super) fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    pub(super) fn is_exact(self) -> bool {
        self.depth == EXACT
    }
}

/// A legal move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How good it looks before any search: for attack, and for defence.
    pub(super) appeal: [i32; 2],
    /// Its value at the latest depth.
    pub(super) estimate: i32,
    /// What the bot adds to the estimate, to vary its play or to weaken it.
    pub(super) whim: i32,
    /// The least and the most that its exact score can be, as far as is proven.
    pub(super) least: i32,
    pub(super) most: i32,
}

impl Candidate {
    pub(super) fn new(mv: Move, appeal: [i32; 2], least: i32, most: i32) -> Self {
        Self { mv, appeal, estimate: 0, whim: 0, least, most }
    }
}

/// A search of the moves of one position, the root.
pub(super) trait Search {
    /// Every legal move of `game`, which is the root, in ascending order.
    fn candidates(&self, game: &Game) -> Result<Vec<Candidate>>;

    /// Asks for the value of `mv` to the side that plays it, giving up any earlier question.
    fn ask(&mut self, mv: Move, query: Query);

    /// Works on the question until it has the answer, or `nodes` has reached `until`.
    fn work(&mut self, table: &mut Table, nodes: &mut u64, until: u64) -> Result<Option<i32>>;

    /// The play that the table expects after `first`.
    fn line(&self, first: Move, table: &Table) -> Result<Line>;

    /// How many nodes take a few dozen microseconds.
    fn stride(&self) -> u64;

    /// The depth to search after `depth`, or [`EXACT`] when it is time to prove.
    fn deepen(&self, _depth: i32, _may_prove: bool) -> i32 {
        EXACT
    }

    /// The depth at which the `rank`-th move of the root is tried first.
    fn trial_depth(&self, depth: i32, _rank: usize) -> i32 {
        depth
    }
}
