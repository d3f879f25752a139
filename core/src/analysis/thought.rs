//! One search from start to finish: its budget, and its slices.

use super::options::{Level, Options};
use super::{Choice, Host, Limits, Task};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::Random;
use crate::engines::{self, Estimates, Searches};
use crate::search::root::{Next, Plan, Root};
use crate::search::{Budget, Candidate, EXACT, Line, PLY, Query, Scale, Table};
use crate::{Game, Move, Outcome, Player};
use core::time::Duration;

/// How long full strength thinks when it is given no limit.
const USUAL_TIME: Duration = Duration::from_millis(950);
/// The strides that a choice gets, once it is decided, to win sooner or lose later.
const POLISH: u64 = 200;
/// The stride of a search whose nodes cost what the levels' budgets assume.
const USUAL_STRIDE: u64 = 64;
/// How many of the best ordered moves are estimated, for hints and otherwise.
const HINTS_BREADTH: usize = 400;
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

/// How the moves are to be judged, for a search at a `level` below full strength or at none.
fn plan(task: Task, level: Option<Level>, estimates: Estimates, free: usize) -> Plan {
    let may_prove = level.is_none_or(|level| level.plies as usize >= free);
    Plan {
        scores_all: task == Task::Hints,
        outcome_first: task == Task::Choose,
        max_depth: match level {
            _ if estimates == Estimates::Unwanted => 0,
            Some(level) if !may_prove => level.plies * PLY,
            _ => EXACT,
        },
        may_prove,
        breadth: if task == Task::Hints { HINTS_BREADTH } else { USUAL_BREADTH },
        noise: level
            .map_or(if task == Task::Choose { LEAST_NOISE } else { 0 }, |level| level.noise),
        is_careless: false,
    }
}

/// When the search ends, if its nodes are as costly as this `stride` says.
fn budget(task: Task, limits: Limits, level: Option<Level>, stride: u64) -> Budget {
    let time = limits.time.unwrap_or(Duration::MAX);
    let given = Budget { time, nodes: limits.nodes.unwrap_or(u64::MAX) };
    match level {
        Some(level) => given.within(level.nodes * stride.min(USUAL_STRIDE) / USUAL_STRIDE),
        None if limits == Limits::default() && task != Task::Solve => {
            Budget { time: USUAL_TIME, ..given }
        }
        None => given,
    }
}

/// When a search at full strength goes on to proofs, whether or not its estimates are done. The
/// emptier the board, the less a proof is expected, and the more the estimates get.
fn estimating_budget(task: Task, scale: Scale, has_solver: bool, end: Budget) -> Budget {
    let (Scale::Line { free: left } | Scale::Plies { left, .. }) = scale else {
        return Budget::UNLIMITED;
    };
    match (task, has_solver) {
        (Task::Solve, _) if left > SOLVE_IS_SHORT => end.half().within(100 * GLANCE),
        (Task::Solve, _) => end.half().within(GLANCE),
        (_, true) if left <= SOLVER_IS_QUICK => end.half().within(GLANCE),
        (_, true) if left <= SOLVER_IS_LIKELY => Budget::UNLIMITED.within(20 * GLANCE),
        _ if has_solver || left <= PROOF_IS_POSSIBLE => end.half(),
        _ => Budget::UNLIMITED,
    }
}

pub(super) struct Thought {
    task: Task,
    player: Player,
    searches: Searches,
    root: Root,
    /// The question that the search is working on.
    query: Option<Query>,
    end: Budget,
    /// When estimates give way to proofs.
    switch: Budget,
    spent: Budget,
    is_done: bool,
}

impl Thought {
    pub(super) fn new(
        task: Task,
        game: &Game,
        limits: Limits,
        options: &Options,
        mut random: Random,
    ) -> Result<Self> {
        let level = options.level(&game.rules).filter(|_| task == Task::Choose);
        let has_solver = engines::has_solver(&game.rules);
        let uses_book = task == Task::Choose && level.is_none() && options.book;
        let booked = uses_book.then(|| engines::book_move(game)).flatten();
        let estimates = match level {
            Some(level) => Estimates::Plain { sees_threats: level.sees_threats },
            None if booked.is_some() || (task == Task::Solve && has_solver) => Estimates::Unwanted,
            None => Estimates::Best,
        };
        let (mut searches, scale) = Searches::new(game, estimates)?;
        let mut candidates = searches.get_mut(true).candidates()?;
        let mut plan = plan(task, level, estimates, game.free_cells());
        if let Some(booked) = booked {
            booked.apply(&mut candidates);
            plan.may_prove = false;
        } else if level.is_some_and(|level| random.below(100) < level.careless) {
            plan = Plan { max_depth: 0, may_prove: false, is_careless: true, ..plan };
        }
        let end = budget(task, limits, level, searches.get(true).stride());
        Ok(Self {
            task,
            player: game.state.to_move(),
            searches,
            root: Root::new(candidates, scale, plan, random)?,
            query: None,
            end,
            switch: match level {
                Some(_) => Budget::UNLIMITED,
                None => estimating_budget(task, scale, has_solver, end),
            },
            spent: Budget::default(),
            is_done: false,
        })
    }

    /// Thinks for about `slice`, and says whether the search is done. It works in strides that do not
    /// depend on the slices, and reads the clock only between them.
    pub(super) fn step(
        &mut self,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        let (began, before) = (host.now(), self.spent.time);
        while !self.is_done {
            self.is_done = host.is_cancelled() || self.stride(table)?;
            let spent = host.now().saturating_sub(began);
            self.spent.time = before.saturating_add(spent);
            self.is_done |= self.spent.has_reached(self.end);
            if spent >= slice {
                break;
            }
        }
        Ok(self.is_done)
    }

    /// Does a few dozen microseconds' work, and says whether there is no more.
    fn stride(&mut self, table: &mut Table) -> Result<bool> {
        if self.root.is_estimating() && self.spent.has_reached(self.switch) {
            self.root.stop_estimating();
            self.query = None;
        }
        let stride = self.searches.get(self.root.is_estimating()).stride();
        if self.task == Task::Choose && self.root.is_decided() {
            self.end = self.end.within(self.spent.nodes + POLISH * stride);
        }
        let until = (self.spent.nodes + stride).min(self.end.nodes);
        // Passing over a move is work too, when there are a million.
        for _ in 0..1000 {
            let search = self.searches.get_mut(self.root.is_estimating());
            let Some(query) = self.query else {
                match self.root.next(search) {
                    Next::Ask(mv, query) => {
                        search.ask(mv, query);
                        self.query = Some(query);
                    }
                    Next::Skip => {}
                    Next::Done => return Ok(true),
                }
                continue;
            };
            let Some(value) = search.work(table, &mut self.spent.nodes, until)? else { break };
            self.root.learn(query, value);
            self.query = None;
        }
        Ok(false)
    }

    pub(super) fn result(&self) -> Choice {
        self.describe(self.root.best())
    }

    pub(super) fn hint(&self, mv: Move) -> Result<Choice> {
        if self.task != Task::Hints {
            return Err(Error::new(
                ErrorKind::NoSearch,
                "the bot's latest search was not for hints",
                [],
            ));
        }
        let template = "move # is not legal in the position that was searched";
        let found = self
            .root
            .find(mv)
            .ok_or_else(|| Error::new(ErrorKind::BadArgument, template, [mv.index()]))?;
        Ok(self.describe(found))
    }

    pub(super) fn line(&self, table: &Table) -> Result<Line> {
        let first = self.root.best().mv;
        let proven = self.searches.get(false).line(first, table)?;
        if self.result().outcome.is_some() && proven.len() > 1 {
            Ok(proven)
        } else {
            self.searches.get(true).line(first, table)
        }
    }

    fn describe(&self, Candidate { mv, estimate, least, most, .. }: Candidate) -> Choice {
        let (outcome, proven) = match () {
            () if least > 0 => (Some(Outcome::Won(self.player)), least),
            () if most < 0 => (Some(Outcome::Won(self.player.opponent())), most),
            () => ((least == most).then_some(Outcome::Draw), 0),
        };
        let (scale, is_race) = (self.root.scale(), self.root.scale() != Scale::Discs);
        let score = if is_race && outcome.is_some() {
            scale.shown_score(proven)
        } else {
            scale.shown(estimate)
        };
        let plies = scale.plies(proven).map(|plies| plies as usize);
        Choice { mv, score, exact: least == most, outcome, plies, nodes: self.spent.nodes }
    }
}
