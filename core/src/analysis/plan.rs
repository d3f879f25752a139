//! From what a search is asked to how it judges the moves, and for how long.

use super::options::Level;
use super::{Limits, Task};
use crate::base::error::{Error, ErrorKind::BadArgument, Result};
use crate::engines::Estimates;
use crate::search::root::{Plan, ProofGoal};
use crate::search::{Bounds, Budget, EXACT, MOST_DEPTH, PLY, Scale};
use crate::{Game, Move, Player};
use core::time::Duration;

/// How long full strength thinks when it is given no limit.
const USUAL_TIME: Duration = Duration::from_millis(950);
/// The stride of a search whose nodes cost what the levels' budgets assume.
const USUAL_STRIDE: u64 = 64;
/// How many of the best ordered moves are estimated, for hints and otherwise.
pub(super) const HINTS_BREADTH: usize = 400;
const USUAL_BREADTH: usize = 48;
/// The noise of full strength, which only parts moves that it cannot tell apart.
const LEAST_NOISE: i32 = 3;

/// The nodes that go to estimates where a proof is expected: enough for a fair move if none comes.
const GLANCE: u64 = 10_000;
/// The free cells up to which a solver's proof is expected soon, and is likely in a usual search; up to
/// which a solve is thought short; and up to which alpha-beta's own proof is worth half the budget.
const SOLVER_IS_QUICK: i32 = 30;
const SOLVER_IS_LIKELY: i32 = 42;
const SOLVE_IS_SHORT: i32 = 36;
const PROOF_IS_POSSIBLE: i32 = 25;

/// What is proven of the position at one `ply` of a game, for the `player` to move there.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) player: Player,
    pub(super) ply: usize,
    pub(super) scale: Scale,
    pub(super) bounds: Bounds,
}

impl Proof {
    /// The same, for the side to move at another ply of that `game`, which has this `scale`.
    pub(super) fn carried(self, game: &Game, scale: Scale) -> Bounds {
        let later = game.history().len() as i32 - self.ply as i32;
        let [least, most] =
            [self.bounds.0, self.bounds.1].map(|score| self.scale.carried(score, scale, later));
        if game.to_move() == Some(self.player) { (least, most) } else { (-most, -least) }
    }
}

/// All that a search is asked.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) task: Task,
    pub(super) limits: Limits,
    /// Unless it is at full strength.
    pub(super) level: Option<Level>,
    pub(super) uses_book: bool,
    /// Whether a first stone is to go in the middle.
    pub(super) takes_centre: bool,
    /// Whether to block a win even where that saves nothing.
    pub(super) blocks: bool,
    /// The only moves to search: some legal ones, in ascending order.
    pub(super) among: Option<&'a [Move]>,
    /// For a puzzle, its plies.
    pub(super) win_within: Option<usize>,
    /// Moves, and what is proven of the play that begins with them.
    pub(super) known: [Option<(Move, Proof)>; 2],
    /// What is proven of an earlier position. Any move will do that keeps to it.
    pub(super) keeps: Option<Proof>,
}

impl Question<'_> {
    pub(super) fn new(task: Task, limits: Limits) -> Self {
        Self {
            task,
            limits,
            level: None,
            uses_book: false,
            takes_centre: false,
            blocks: task == Task::Choose,
            among: None,
            win_within: None,
            known: [None; 2],
            keeps: None,
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        let most = (MOST_DEPTH / PLY) as usize;
        match [self.limits.depth, self.win_within]
            .into_iter()
            .flatten()
            .find(|plies| !(1..=most).contains(plies))
        {
            Some(plies) => Err(Error::new(
                BadArgument,
                "the depth is # plies, but must be from 1 to #",
                [plies, most],
            )),
            None => Ok(()),
        }
    }

    /// How far it may look, unless that is to the end.
    pub(super) fn plies(&self) -> Option<usize> {
        self.level.map(|level| level.plies as usize).into_iter().chain(self.limits.depth).min()
    }

    pub(super) fn estimates(&self, has_solver: bool) -> Estimates {
        match self.level {
            Some(level) => Estimates::Plain { sees_threats: level.sees_threats },
            None if self.task == Task::Solve && has_solver && self.plies().is_none() => {
                Estimates::Unwanted
            }
            None => Estimates::Best,
        }
    }

    /// What is to be proven, of a position whose score the book may know.
    pub(super) fn goal(&self, game: &Game, scale: Scale, booked: Option<i32>) -> Result<ProofGoal> {
        if let Some(plies) = self.win_within {
            let refusal = || {
                Error::new(BadArgument, "this game is won on points, so it has no such puzzles", [])
            };
            return scale.win_within(plies as i32).map(ProofGoal::Reach).ok_or_else(refusal);
        }
        Ok(match (self.keeps, booked, self.task) {
            (Some(proof), ..) => ProofGoal::Reach(proof.carried(game, scale).0),
            _ if self.limits.outcome_only => ProofGoal::Outcome,
            (_, Some(score), Task::Choose | Task::Solve) => ProofGoal::Reach(score),
            (.., Task::Choose) => ProofGoal::OutcomeThenScore,
            _ => ProofGoal::Score,
        })
    }

    pub(super) fn plan(&self, goal: ProofGoal, estimates: Estimates, free: usize) -> Plan {
        let may_prove = self.plies().is_none_or(|plies| plies >= free);
        let is_play = self.task == Task::Choose;
        Plan {
            scores_all: self.task == Task::Hints,
            goal,
            max_depth: match self.plies() {
                _ if estimates == Estimates::Unwanted => 0,
                _ if self.win_within.is_some() => PLY,
                Some(plies) if !may_prove => plies as i32 * PLY,
                _ => EXACT,
            },
            may_prove: may_prove || self.win_within.is_some(),
            breadth: if self.task == Task::Hints { HINTS_BREADTH } else { USUAL_BREADTH },
            noise: self.level.map_or(if is_play { LEAST_NOISE } else { 0 }, |level| level.noise),
            is_careless: false,
        }
    }

    /// When the search ends, if its nodes are as costly as this `stride` says.
    pub(super) fn budget(&self, stride: u64) -> Budget {
        let Limits { time, nodes, .. } = self.limits;
        let given =
            Budget { time: time.unwrap_or(Duration::MAX), nodes: nodes.unwrap_or(u64::MAX) };
        let runs_to_its_end = self.task == Task::Solve || self.win_within.is_some();
        match self.level {
            Some(level) => given.within(level.nodes * stride.min(USUAL_STRIDE) / USUAL_STRIDE),
            None if self.limits.has_bound() || runs_to_its_end => given,
            None => Budget { time: USUAL_TIME, ..given },
        }
    }

    /// When the search goes on to proofs, whether or not its estimates are done. The emptier the board,
    /// the less a proof is expected, and the more the estimates get.
    pub(super) fn estimating_budget(&self, scale: Scale, has_solver: bool, end: Budget) -> Budget {
        let (Scale::Line { free: left } | Scale::Plies { left, .. }) = scale else {
            return Budget::UNLIMITED;
        };
        match (self.task, has_solver) {
            _ if self.plies().is_some() => Budget::UNLIMITED,
            // A win that estimates have shown may be far beyond any exact search.
            _ if self.keeps.is_some_and(|proof| proof.bounds.0 < proof.bounds.1) => end.half(),
            _ if self.keeps.is_some() => end.half().within(GLANCE),
            (Task::Solve, _) if left > SOLVE_IS_SHORT => end.half().within(100 * GLANCE),
            (Task::Solve, _) => end.half().within(GLANCE),
            (_, true) if left <= SOLVER_IS_QUICK => end.half().within(GLANCE),
            (_, true) if left <= SOLVER_IS_LIKELY => Budget::UNLIMITED.within(20 * GLANCE),
            _ if has_solver || left <= PROOF_IS_POSSIBLE => end.half(),
            _ => Budget::UNLIMITED,
        }
    }
}
