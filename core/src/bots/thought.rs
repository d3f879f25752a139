//! One search from start to finish: its budget, and its slices.

use super::engine::Engine;
use super::options::Options;
use super::root::{Next, Plan, Root};
use super::search::{Candidate, EXACT, Line, PLY, Query, Scale, Table};
use super::{Choice, Host, Limits, Task, four};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::Random;
use crate::{Game, Move, Outcome, Player};
use core::time::Duration;

/// How long full strength thinks when it is given no limit.
const USUAL_TIME: Duration = Duration::from_millis(950);
/// The nodes that go to estimates where a proof is expected: enough for a fair move if none comes.
/// The emptier the board, the less it is expected, and the more of these they get.
const GLANCE: u64 = 10_000;
/// The strides that a choice gets, once it is decided, to win sooner or lose later.
const POLISH: u64 = 200;
/// The stride of a search whose nodes cost what the levels' budgets assume.
const USUAL_STRIDE: u64 = 64;

/// When to stop doing something.
#[derive(Clone, Copy)]
struct Deadline {
    time: Duration,
    nodes: u64,
}

impl Deadline {
    const NEVER: Self = Self { time: Duration::MAX, nodes: u64::MAX };

    fn of(limits: Limits) -> Self {
        Self { time: limits.time.unwrap_or(Duration::MAX), nodes: limits.nodes.unwrap_or(u64::MAX) }
    }

    /// Halfway there. A limit on nodes is halved in preference, so that the clock changes nothing.
    fn half(self) -> Self {
        match self.nodes {
            u64::MAX => Self { time: self.time / 2, ..Self::NEVER },
            nodes => Self { nodes: nodes / 2, ..Self::NEVER },
        }
    }

    fn within(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }
}

pub(super) struct Thought {
    task: Task,
    player: Player,
    scale: Scale,
    engine: Engine,
    root: Root,
    /// The question that the search is working on.
    query: Option<Query>,
    end: Deadline,
    /// When estimates give way to proofs.
    switch: Deadline,
    time: Duration,
    nodes: u64,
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
        let (rules, scale) = (game.rules(), Scale::of(game));
        let level = options.level(&rules).filter(|_| task == Task::Choose);
        let has_solver = Engine::has_solver(game);
        let booked = (task == Task::Choose && level.is_none() && options.book)
            .then(|| four::book_move(game))
            .flatten();
        let estimates = booked.is_none() && !(task == Task::Solve && has_solver);
        let engine = Engine::new(game, estimates, level)?;

        let free = game.free_cells();
        let may_prove = booked.is_none() && level.is_none_or(|level| level.plies as usize >= free);
        let plan = Plan {
            scores_all: task == Task::Hints,
            outcome_first: task == Task::Choose,
            max_depth: if estimates {
                level.filter(|_| !may_prove).map_or(EXACT, |level| level.plies * PLY)
            } else {
                0
            },
            may_prove,
            breadth: if task == Task::Hints { 400 } else { 48 },
            noise: level.map_or(i32::from(task == Task::Choose) * 3, |level| level.noise),
            is_careless: level.is_some_and(|level| random.below(100) < level.careless),
        };
        let plan =
            if plan.is_careless { Plan { max_depth: 0, may_prove: false, ..plan } } else { plan };
        let mut candidates = engine.search(true).candidates(game)?;
        if let Some(booked) = booked {
            booked.apply(&mut candidates);
        }

        let mut end = Deadline::of(limits);
        if let Some(level) = level {
            end = end.within(
                level.nodes * engine.search(true).stride().min(USUAL_STRIDE) / USUAL_STRIDE,
            );
        } else if limits == Limits::default() && task != Task::Solve {
            end.time = USUAL_TIME;
        }
        let switch = match scale {
            _ if level.is_some() => Deadline::NEVER,
            Scale::Line { .. } if task == Task::Solve => {
                end.half().within(GLANCE * if free > 36 { 100 } else { 1 })
            }
            Scale::Line { .. } if has_solver && free <= 30 => end.half().within(GLANCE),
            Scale::Line { .. } if has_solver && free <= 42 => Deadline::NEVER.within(20 * GLANCE),
            Scale::Line { .. } if has_solver || free <= 25 => end.half(),
            _ => Deadline::NEVER,
        };
        Ok(Self {
            task,
            player: game.to_move().unwrap_or(Player::First),
            scale,
            engine,
            root: Root::new(candidates, scale, plan, random)?,
            query: None,
            end,
            switch,
            time: Duration::ZERO,
            nodes: 0,
            is_done: false,
        })
    }

    fn has_reached(&self, deadline: Deadline) -> bool {
        self.time >= deadline.time || self.nodes >= deadline.nodes
    }

    /// Thinks for about `slice`, and says whether the search is done. It works in strides that do not
    /// depend on the slices, and reads the clock only between them.
    pub(super) fn step(
        &mut self,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        let (began, before) = (host.now(), self.time);
        while !self.is_done {
            self.is_done = host.is_cancelled() || self.stride(table)?;
            let spent = host.now().saturating_sub(began);
            self.time = before.saturating_add(spent);
            self.is_done |= self.has_reached(self.end);
            if spent >= slice {
                break;
            }
        }
        Ok(self.is_done)
    }

    /// Does a few dozen microseconds' work, and says whether there is no more.
    fn stride(&mut self, table: &mut Table) -> Result<bool> {
        if self.root.is_estimating() && self.has_reached(self.switch) {
            self.root.stop_estimating();
            self.query = None;
        }
        let stride = self.engine.search(self.root.is_estimating()).stride();
        if self.task == Task::Choose && self.root.is_decided() {
            self.end = self.end.within(self.nodes + POLISH * stride);
        }
        let until = (self.nodes + stride).min(self.end.nodes);
        // Passing over a move is work too, when there are a million.
        for _ in 0..1000 {
            let search = self.engine.search_mut(self.root.is_estimating());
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
            let Some(value) = search.work(table, &mut self.nodes, until)? else { break };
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
        let proven = self.engine.search(false).line(first, table)?;
        if self.result().outcome.is_some() && proven.len() > 1 {
            Ok(proven)
        } else {
            self.engine.search(true).line(first, table)
        }
    }

    fn describe(&self, Candidate { mv, estimate, least, most, .. }: Candidate) -> Choice {
        let (outcome, proven) = match () {
            () if least > 0 => (Some(Outcome::Won(self.player)), least),
            () if most < 0 => (Some(Outcome::Won(self.player.opponent())), most),
            () => ((least == most).then_some(Outcome::Draw), 0),
        };
        let (score, plies) = match self.scale {
            Scale::Line { free } if outcome.is_some() => {
                // The score fixes the winning ply to within two, and the winner its parity.
                let latest = free + 2 - 2 * proven.abs();
                let plies = latest - (latest + i32::from(proven > 0)) % 2;
                (proven, (proven != 0).then_some(plies as usize))
            }
            _ => (self.scale.shown(estimate), None),
        };
        Choice { mv, score, exact: least == most, outcome, plies, nodes: self.nodes }
    }
}
