//! One thread's search of one position, from start to finish, in slices.

use super::deepening::Deepening;
use super::proving::Proving;
use super::threads::Thread;
use super::{
    Bounds, Budget, Context, Engine, Goal, Host, ProofResult, RootMove, RootMoves, Scale, Score,
    Table, Win, Window,
};
use crate::Move;
use crate::base::Result;
use core::sync::atomic::Ordering::Relaxed;
use core::time::Duration;

/// The [`Plan::multi_pv`] at which every move gets its own value and its own proof.
pub(crate) const EVERY_MOVE: usize = usize::MAX;

/// Once the choice is decided, the search goes on for this many clock checks, to win sooner or lose later.
const CHECKS_WHEN_DECIDED: u64 = 200;
/// The most steps of a driver between clock checks. Skipping a million moves takes time too.
const STEPS_PER_CHECK: usize = 1000;

/// The whole description of a search. It deepens first, and then proves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// How many of the best moves get values of their own.
    pub(crate) multi_pv: usize,
    /// The deepest iteration. At 0 there is no iterative deepening.
    pub(crate) max_depth: i32,
    /// What to prove, if anything.
    pub(crate) goal: Option<Goal>,
    /// When iterative deepening gives way to proving, and when the search ends.
    pub(crate) deepening_budget: Budget,
    pub(crate) budget: Budget,
    /// How many eighths of the work go to the engine's threat solver, until that is done.
    pub(crate) threat_share: u64,
    /// Whether to end soon after the winner is proven, and soon if all moves but one lose.
    pub(crate) ends_when_proven: bool,
    pub(crate) ends_when_forced: bool,
}

/// What a driver wants done next.
pub(super) enum Step {
    Search(Move, Window),
    /// It made progress without a search, and should be asked again.
    Continue,
    Done,
}

#[derive(Clone, Copy)]
enum Driver {
    Deepening(Deepening),
    Proving(Proving),
    Done,
}

pub(crate) struct Worker {
    plan: Plan,
    root: RootMoves,
    driver: Driver,
    /// The window that the engine is searching, if it is searching.
    window: Option<Window>,
    spent: Budget,
    /// The plan's budget, which shrinks once the choice is decided.
    limit: Budget,
    /// Present from the first helper until the search is done.
    thread: Option<Thread>,
    /// The helpers' nodes. They count towards no limit of this worker's.
    helper_nodes: u64,
    /// How many times the clock has been checked.
    checks: u64,
}

impl Worker {
    pub(crate) fn new(root: RootMoves, plan: Plan) -> Self {
        Self {
            plan,
            root,
            driver: Driver::Deepening(Deepening::FIRST),
            window: None,
            spent: Budget::default(),
            limit: plan.budget,
            thread: None,
            helper_nodes: 0,
            checks: 0,
        }
    }

    /// A copy that carries on from here on another thread, with an engine of its own.
    pub(crate) fn helper(&mut self) -> Result<Self> {
        let root = self.root.try_clone()?;
        let main = self.thread.take().map_or_else(Thread::main, Ok)?;
        let thread = Some(self.thread.insert(main).helper());
        Ok(Self { root, window: None, thread, ..*self })
    }

    pub(crate) fn stop_helpers(&mut self) {
        self.thread = None;
    }

    pub(crate) fn stop(&mut self) {
        (self.driver, self.thread) = (Driver::Done, None);
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.driver, Driver::Done)
    }

    /// Searches for about `slice`, and returns whether the search is done. The clock is read after fixed
    /// amounts of work, so the slices do not change the search.
    pub(crate) fn step(
        &mut self,
        engine: &mut Engine,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        let (start, time_before) = (host.now(), self.spent.time);
        while !self.is_done() {
            let nodes_before = self.spent.nodes;
            let is_stopped =
                self.thread.as_ref().is_some_and(|it| it.shared.is_stopped.load(Relaxed));
            if is_stopped || host.is_cancelled() {
                self.driver = Driver::Done;
            } else {
                self.run_until_check(engine, table)?;
            }
            if let Some(thread) = &self.thread {
                let is_proving = matches!(self.driver, Driver::Proving(_));
                self.helper_nodes += thread.report(self.spent.nodes - nodes_before, is_proving);
            }
            let elapsed = host.now().saturating_sub(start);
            self.spent.time = time_before.saturating_add(elapsed);
            if self.spent.has_reached(self.limit) {
                self.driver = Driver::Done;
            } else if elapsed >= slice {
                break;
            }
        }
        if self.is_done() {
            self.stop_helpers();
        }
        Ok(self.is_done())
    }

    /// Does the work between two clock checks.
    fn run_until_check(&mut self, engine: &mut Engine, table: &mut Table) -> Result<()> {
        let main_is_proving =
            self.thread.as_ref().is_some_and(|it| it.shared.is_proving.load(Relaxed));
        let may_deepen = self.plan.max_depth > 0
            && !main_is_proving
            && !self.spent.has_reached(self.plan.deepening_budget);
        if matches!(self.driver, Driver::Deepening(_)) && !may_deepen {
            self.next_driver(engine);
        }
        let is_decided = self.root.bounds.is_win() || self.root.bounds.is_loss();
        // In a game of points, the margin still matters.
        if (self.plan.ends_when_proven && is_decided && !self.root.scale.counts_points())
            || (self.plan.ends_when_forced && self.root.is_forced)
        {
            let nodes = self.spent.nodes + CHECKS_WHEN_DECIDED * engine.nodes_per_check;
            self.limit = self.limit.with_max_nodes(nodes);
        }
        let pause_at = (self.spent.nodes + engine.nodes_per_check).min(self.limit.nodes);

        self.checks += 1;
        if let Some(solver) = &mut engine.threat_solver
            && !is_decided
            && self.checks % 8 < self.plan.threat_share
        {
            match solver.resume(Context {
                table,
                claims: None,
                nodes: &mut self.spent.nodes,
                pause_at,
            }) {
                ProofResult::Paused => return Ok(()),
                ProofResult::Win(win) => self.record_win(win),
                ProofResult::NoWin => {}
            }
            engine.threat_solver = None;
        }
        self.run_driver(engine, table, pause_at)
    }

    /// Takes in a win that the threat solver has proven.
    fn record_win(&mut self, win: Win) {
        let rank = self.root.moves.iter().position(|it| it.mv == win.mv);
        let (Some(rank), Scale::Distance { horizon, .. }) = (rank, self.root.scale) else { return };
        self.root.narrow(rank, Bounds::at_least(Score::win_in(horizon, win.plies)));
        if self.plan.multi_pv != EVERY_MOVE {
            self.root.promote(rank, 0);
            self.window = None;
            match &mut self.driver {
                Driver::Deepening(it) => it.restart(),
                Driver::Proving(it) => it.restart(),
                Driver::Done => {}
            }
        }
    }

    fn run_driver(&mut self, engine: &mut Engine, table: &mut Table, pause_at: u64) -> Result<()> {
        for _ in 0..STEPS_PER_CHECK {
            let searcher = match (&mut engine.solver, self.driver) {
                (_, Driver::Done) => break,
                (Some(solver), Driver::Proving(_)) => solver,
                _ => &mut engine.searcher,
            };
            let Some(window) = self.window else {
                let is_proven = self.has_proven_position();
                let step = match &mut self.driver {
                    _ if is_proven => Step::Done,
                    Driver::Deepening(it) => it.next(&mut self.root, &self.plan, &**searcher),
                    Driver::Proving(it) => it.next(&mut self.root, &self.plan),
                    Driver::Done => Step::Done,
                };
                match step {
                    Step::Search(mv, window) => {
                        searcher.start(mv, window);
                        self.window = Some(window);
                    }
                    Step::Continue => {}
                    Step::Done => self.next_driver(engine),
                }
                continue;
            };
            if self.thread.as_ref().is_some_and(|it| !it.is_main && !searcher.is_shareable()) {
                self.driver = Driver::Done;
                break;
            }
            let claims = self.thread.as_ref().map(|it| &it.shared.claims);
            let context = Context { table, claims, nodes: &mut self.spent.nodes, pause_at };
            let Some(value) = searcher.resume(context)? else { break };
            self.window = None;
            match &mut self.driver {
                Driver::Deepening(it) => it.update(&mut self.root, &self.plan, window, value),
                Driver::Proving(it) => it.update(&mut self.root, &self.plan, value),
                Driver::Done => {}
            }
        }
        Ok(())
    }

    fn next_driver(&mut self, engine: &Engine) {
        self.window = None;
        self.driver = match (self.driver, self.plan.goal) {
            (Driver::Deepening(_), Some(goal)) => {
                Driver::Proving(Proving::new(goal, engine.threshold_order))
            }
            _ => Driver::Done,
        };
    }

    /// Whether the search wants one best move, and has proven all that it needs of the position.
    fn has_proven_position(&self) -> bool {
        self.plan.multi_pv != EVERY_MOVE
            && self.plan.goal.unwrap_or(Goal::Score).is_met(self.root.bounds)
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn root(&self) -> &RootMoves {
        &self.root
    }

    /// The nodes that all threads have searched.
    pub(crate) fn nodes(&self) -> u64 {
        self.spent.nodes + self.helper_nodes
    }

    /// The best move so far.
    pub(crate) fn best(&self) -> RootMove {
        if self.plan.multi_pv != EVERY_MOVE {
            return self.root.best(self.has_proven_position());
        }
        self.root.results().min_by_key(|it| self.root.ranking_key(it)).unwrap_or(self.root.moves[0])
    }
}
