//! What alpha-beta asks of a game.

use super::{Bounds, Candidate, MoveList, PLY, Query, Table, Variation};
use crate::Move;
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::simd::Cpu;
use alloc::vec::Vec;

/// What a game brings to the search. Values are for the side to move.
pub(crate) trait Position: AutoTraits {
    /// The instructions that the search may be compiled for.
    type Cpu: Cpu;

    fn cpu(&self) -> Self::Cpu;
    fn key(&self) -> u64;
    fn play(&mut self, mv: Move);
    fn undo(&mut self, mv: Move);

    /// Whether the side to move also made the last move.
    #[inline(always)]
    fn keeps_turn(&self) -> bool {
        false
    }

    /// Makes room for so many moves from the root.
    fn reserve(&mut self, _plies: usize) -> Result<()> {
        Ok(())
    }

    /// The value, if it can be had without looking at the moves one by one: the game is over, the
    /// depth is used up, or a bound answers the query. It may take a few hundred microseconds.
    fn settle(&mut self, query: Query, nodes: &mut u64) -> Option<i32>;

    /// A shallower search that may stand in for this one.
    fn probcut(&self, _query: Query) -> Option<ProbCut> {
        None
    }

    /// Lists the moves worth trying, `hint` first: at least one, unless it says what the others are worth.
    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        table: &Table,
        nodes: &mut u64,
    ) -> Listed;

    /// The first legal placement on a cell from `from` on, for when a list was [`Listed::Partly`].
    fn placement_from(&self, _from: usize) -> Option<usize> {
        None
    }

    /// The depth below a move: the full one, and the one to try first.
    fn depths(&self, depth: i32, _standing: Standing) -> (i32, i32) {
        (depth - PLY, depth - PLY)
    }

    /// Whether a later move that would be tried at this depth is passed over, with all after it, once
    /// some move is known not to lose.
    #[inline(always)]
    fn is_too_shallow(&self, _trial: i32) -> bool {
        false
    }

    /// How much less deeply the `rank`-th move of the root, with this ordering score, is tried first.
    fn root_reduction(&self, depth: i32, rank: usize, _ordering: i32) -> i32 {
        let (full, trial) = self.depths(depth, Standing { rank: rank / 2, ..Standing::FIRST });
        full - trial
    }

    /// See [`Search::candidates`](super::Search::candidates). It is called at the root.
    fn candidates(&mut self) -> Result<Vec<Candidate>>;
    /// See [`Search::unlisted`](super::Search::unlisted).
    fn unlisted(&self) -> Option<Bounds> {
        None
    }
    /// The play that the table expects after `first`, from the root.
    fn line(&self, first: Move, table: &Table) -> Result<Variation>;
    /// See [`Search::stride`](super::Search::stride).
    fn stride(&self) -> u64;
    /// See [`Search::deepen`](super::Search::deepen).
    fn deepen(&self, depth: i32, may_prove: bool) -> i32;
}

/// How a move stands among those of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) rank: usize,
    pub(crate) count: usize,
    /// As it was listed.
    #[cfg_attr(not(feature = "gomoku-weights"), allow(dead_code))]
    pub(crate) priority: i32,
}

impl Standing {
    /// The first of many moves, which nothing speaks for.
    pub(crate) const FIRST: Self = Self { rank: 0, count: usize::MAX, priority: i16::MIN as i32 };
}

/// How much of a position's moves a list holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Listed {
    /// All that matter.
    Wholly,
    /// The best. The others must be tried too.
    Partly,
    /// The best. The others are not tried, but one might be worth this much.
    Above(i32),
}

/// If a search to `depth` is above the window by `margin`, or below it by a negative one, the full
/// search is taken to be on that side too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProbCut {
    pub(crate) depth: i32,
    pub(crate) margin: i32,
}
