//! What every game's search is built from. It knows no game.
//!
//! A search never recurses without bound. It keeps its own stack, so that it can stop after any
//! node and go on later with nothing lost.

mod alphabeta;
mod budget;
mod claims;
mod frame;
mod moves;
mod position;
pub(crate) mod root;
mod scale;
mod table;
mod word;

pub(crate) use alphabeta::AlphaBeta;
pub(crate) use budget::Budget;
pub(crate) use claims::{Claim, Claims};
pub(crate) use moves::{MoveList, Variation};
pub(crate) use position::{Listed, Position, ProbCut, Standing};
pub(crate) use scale::{INFINITY, PER_DISC, Repeats, Scale, WON};
pub(crate) use table::{Entry, Table};

use crate::Move;
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use alloc::vec::Vec;

/// One ply of depth. A likely move may cost less than this, and an unlikely one more.
pub(crate) const PLY: i32 = 4;
/// The depth of a search that leaves nothing out and goes to the end of the game.
pub(crate) const EXACT: i32 = 255;
/// The deepest estimate, which leaves room below [`EXACT`].
pub(crate) const MOST_DEPTH: i32 = 60 * PLY;

/// A ply more than `depth`, or [`EXACT`] once that covers the `plies` that a game can still last.
pub(crate) fn next_depth(depth: i32, plies: i32) -> i32 {
    if depth >= MOST_DEPTH.min(plies * PLY) { EXACT } else { depth + PLY }
}

/// What is asked of a position. A value between `alpha` and `beta` is wanted as it is; outside
/// them, any bound on the same side will do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    pub(crate) depth: i32,
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Query {
    /// Only whether the value is above `alpha`.
    pub(crate) fn above(alpha: i32, depth: i32) -> Self {
        Self { depth, alpha, beta: alpha + 1 }
    }

    /// The same question, as the other side sees it.
    pub(crate) fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.depth == EXACT
    }
}

/// The least and the most that an exact score can be.
pub(crate) type Bounds = (i32, i32);

/// A legal move at the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    /// Its ordering score, or how good it looks before any search: for attack, and for defence.
    pub(crate) ordering: [i32; 2],
    /// Its value at the latest depth.
    pub(crate) estimate: i32,
    /// That depth in plies, or 0 if it has no estimate.
    pub(crate) depth: u8,
    /// What the bot adds to the estimate, to vary its play or to weaken it.
    pub(crate) noise: i16,
    /// The least and the most that its exact score can be, as far as is proven.
    pub(crate) least: i32,
    pub(crate) most: i32,
}

impl Candidate {
    pub(crate) fn new(mv: Move, ordering: [i32; 2], least: i32, most: i32) -> Self {
        Self { mv, ordering, estimate: 0, depth: 0, noise: 0, least, most }
    }

    /// A move that was not worth listing. It comes after all that were.
    pub(crate) fn dull(mv: Move, (least, most): Bounds) -> Self {
        Self::new(mv, [i16::MIN.into(), 0], least, most)
    }

    pub(crate) fn bounds(&self) -> Bounds {
        (self.least, self.most)
    }

    /// Takes in more that is proven of it.
    pub(crate) fn narrow(&mut self, (least, most): Bounds) {
        self.least = least.clamp(self.least, self.most);
        self.most = most.clamp(self.least, self.most);
    }
}

/// A search of the moves of one position, the root.
pub(crate) trait Search: AutoTraits {
    /// Every legal move, in ascending order, but for any that are [`unlisted`](Self::unlisted).
    fn candidates(&mut self) -> Result<Vec<Candidate>>;

    /// The bounds on each move that is left out of the candidates, if any may be. It is called after them.
    fn unlisted(&self) -> Option<Bounds> {
        None
    }

    /// Asks for the value of `mv` to the side that plays it, giving up any earlier question.
    fn ask(&mut self, mv: Move, query: Query);

    /// Works on the question until it has the answer, or `nodes` has reached `until`. There are `claims`
    /// if other threads may be working in the table.
    fn work(
        &mut self,
        table: &mut Table,
        claims: Option<&Claims>,
        nodes: &mut u64,
        until: u64,
    ) -> Result<Option<i32>>;

    /// Whether more than one thread may work on the question.
    fn is_shareable(&self) -> bool {
        true
    }

    /// The play that the table expects after `first`.
    fn line(&self, first: Move, table: &Table) -> Result<Variation>;

    /// How many nodes take a few dozen microseconds.
    fn stride(&self) -> u64;

    /// The depth to search after `depth`, or [`EXACT`] when it is time to prove.
    fn deepen(&self, _depth: i32, _may_prove: bool) -> i32 {
        EXACT
    }

    /// The depth at which the `rank`-th move of the root, with this ordering score, is tried first.
    fn trial_depth(&self, depth: i32, _rank: usize, _ordering: i32) -> i32 {
        depth
    }
}
