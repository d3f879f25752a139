//! One search of one position, from start to finish, in slices.

use super::candidates::{prepare, searched_from, top_up};
use super::choice::Units;
use super::plan::{Proof, Question};
use super::symmetry::Twins;
use super::team::Team;
use super::{Choice, Host, Task};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::memory;
use crate::base::random::Random;
use crate::engines::{self, Estimates, Searches};
use crate::search::root::{Plan, ProofGoal, Request, Root};
use crate::search::{Budget, Candidate, Query, Table, Variation};
use crate::{Game, Move};
use alloc::vec::Vec;
use core::time::Duration;

/// The strides that a choice gets, once it is decided, to win sooner or lose later.
const POLISH: u64 = 200;
/// The noise that picks among moves which are proven equally good.
const NOISE_AMONG_EQUALS: i32 = 10_000;

pub(super) struct Thought {
    task: Task,
    is_at_level: bool,
    game: Game,
    units: Units,
    estimates: Estimates,
    searches: Searches,
    root: Root,
    twins: Twins,
    /// The question that the search is working on.
    query: Option<Query>,
    end: Budget,
    /// When estimates give way to proofs.
    switch: Budget,
    spent: Budget,
    is_done: bool,
    /// From its first helper until it is done.
    team: Option<Team>,
    /// The nodes of its helpers, which count towards no limit of its own.
    helped: u64,
}

impl Thought {
    pub(super) fn new(game: &Game, question: &Question<'_>, mut random: Random) -> Result<Self> {
        question.check()?;
        game.check_in_play()?;
        let has_solver = engines::has_solver(&game.rules);
        let estimates = question.estimates(has_solver);
        let (mut searches, scale) = Searches::new(game, estimates)?;
        let mut candidates = searches.get_mut(true).candidates()?;
        let unlisted = searches.get(true).unlisted();
        let booked = prepare(&mut candidates, unlisted, game, question, scale)?;
        let twins = match question.task {
            Task::Hints => Twins::new(game, question.among)?,
            Task::Choose | Task::Solve => Twins::default(),
        };
        twins.set_aside(&mut candidates);
        let unlisted = match unlisted.filter(|_| question.among.is_none()) {
            Some(bounds) => top_up(&mut candidates, bounds, game, &twins)?,
            None => None,
        };
        let free = game.free_cells();
        let mut plan = question.plan(question.goal(game, scale, booked)?, estimates, free);
        if question.level.is_some_and(|level| random.below(100) < level.careless) {
            plan = Plan { max_depth: 0, may_prove: false, is_careless: true, ..plan };
        } else if booked.is_some() && candidates.iter().all(|it| it.least == it.most) {
            plan = Plan { max_depth: 0, noise: plan.noise.signum() * NOISE_AMONG_EQUALS, ..plan };
        }
        if plan.max_depth == 0 && !plan.may_prove {
            // To go by the look of a move is to see that move.
            candidates.iter_mut().for_each(|candidate| candidate.depth = 1);
        }
        let end = question.budget(searches.get(true).stride());
        let spread = engines::spread(game, estimates);
        Ok(Self {
            task: question.task,
            is_at_level: question.level.is_some(),
            game: game.try_clone()?,
            units: Units { player: game.state.to_move(), scale, spread, free },
            estimates,
            searches,
            root: Root::new(candidates, unlisted, scale, plan, random)?,
            twins,
            query: None,
            end,
            switch: question.estimating_budget(scale, has_solver, end),
            spent: Budget::default(),
            is_done: false,
            team: None,
            helped: 0,
        })
    }

    /// A copy that goes on from here on another thread, unless there is nothing for it to do. The levels
    /// below the tenth are defined by their work, so they take no help.
    pub(super) fn helper(&mut self) -> Result<Option<Self>> {
        if self.is_done || self.is_at_level {
            return Ok(None);
        }
        let mut helper = Self {
            game: self.game.try_clone()?,
            searches: Searches::new(&self.game, self.estimates)?.0,
            root: self.root.try_clone()?,
            twins: self.twins.try_clone()?,
            query: None,
            team: None,
            ..*self
        };
        let team = self.team.take().map_or_else(Team::new, Ok)?;
        helper.team = Some(self.team.insert(team).join());
        Ok(Some(helper))
    }

    pub(super) fn dismiss_helpers(&mut self) {
        self.team = None;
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
            let nodes = self.spent.nodes;
            self.is_done = host.is_cancelled()
                || self.team.as_ref().is_some_and(Team::is_over)
                || self.stride(table)?;
            if let Some(team) = &self.team {
                self.helped += team.report(self.spent.nodes - nodes, !self.root.is_estimating());
            }
            let spent = host.now().saturating_sub(began);
            self.spent.time = before.saturating_add(spent);
            self.is_done |= self.spent.has_reached(self.end);
            if spent >= slice {
                break;
            }
        }
        self.team.take_if(|_| self.is_done);
        Ok(self.is_done)
    }

    /// Does a few dozen microseconds' work, and says whether there is no more.
    fn stride(&mut self, table: &mut Table) -> Result<bool> {
        let team = self.team.as_ref();
        if self.root.is_estimating()
            && (self.spent.has_reached(self.switch) || team.is_some_and(Team::is_proving))
        {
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
                    Request::Ask(mv, query) => {
                        search.ask(mv, query);
                        self.query = Some(query);
                    }
                    Request::Skip => {}
                    Request::Admit => {
                        let next = self.unlisted().nth(1);
                        self.root.admit(next)?;
                    }
                    Request::Done => return Ok(true),
                }
                continue;
            };
            if team.is_some_and(|team| !team.leads() && !search.is_shareable()) {
                return Ok(true);
            }
            let claims = team.map(Team::claims);
            let Some(value) = search.work(table, claims, &mut self.spent.nodes, until)? else {
                break;
            };
            self.root.learn(query, value);
            self.query = None;
        }
        Ok(false)
    }

    /// The moves that are to be searched but are not yet candidates, in ascending order.
    fn unlisted(&self) -> impl Iterator<Item = Move> + Clone {
        let from = |first: Candidate| searched_from(first.mv.index(), &self.game, &self.twins);
        self.root.unlisted().into_iter().flat_map(from).filter(|&mv| !self.root.lists(mv))
    }

    pub(super) fn task(&self) -> Task {
        self.task
    }

    pub(super) fn is_at_level(&self) -> bool {
        self.is_at_level
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// The nodes that take a few dozen microseconds.
    pub(super) fn stride_nodes(&self) -> u64 {
        self.searches.get(true).stride()
    }

    pub(super) fn result(&self) -> Choice {
        self.units.describe(self.root.best(), self.spent.nodes + self.helped)
    }

    /// What is proven of the position, by its best move.
    pub(super) fn proof(&self) -> Proof {
        let (Units { player, scale, .. }, ply) = (self.units, self.game.history().len());
        Proof { player, ply, scale, bounds: self.root.best().bounds() }
    }

    pub(super) fn hint(&self, mv: Move) -> Result<Choice> {
        let template = match self.game.is_legal(mv) {
            true => "move # was not among those that were searched",
            false => "move # is not legal in the position that was searched",
        };
        let searched =
            Some(mv).filter(|&mv| self.game.is_legal(mv)).and_then(|mv| self.twins.searched(mv));
        let found = searched.and_then(|mv| self.root.find(mv));
        let found =
            found.ok_or_else(|| Error::new(ErrorKind::BadArgument, template, [mv.index()]))?;
        Ok(self.units.describe(Candidate { mv, ..found }, self.spent.nodes + self.helped))
    }

    pub(super) fn ranking(&self) -> Result<Vec<Move>> {
        self.ranked(i32::MIN)
    }

    /// The moves that are proven to score at `least` this, best first.
    fn ranked(&self, least: i32) -> Result<Vec<Move>> {
        let rest = self.root.unlisted().and_then(|first| self.root.find(first.mv));
        let others = rest
            .filter(|rest| rest.least >= least)
            .into_iter()
            .flat_map(|rest| self.unlisted().skip(1).map(move |mv| Candidate { mv, ..rest }));
        let mut hints =
            memory::collected(self.root.hints().filter(|hint| hint.least >= least).chain(others))?;
        hints.sort_unstable_by_key(|hint| self.root.rank(hint));
        memory::collected(hints.iter().flat_map(|hint| self.twins.of(hint.mv)))
    }

    /// The moves that solve the puzzle, if this search is for one.
    pub(super) fn solutions(&self) -> Result<Option<Vec<Move>>> {
        let &Plan { goal: goal @ ProofGoal::Reach(score), scores_all: true, .. } = self.root.plan()
        else {
            return Ok(None);
        };
        if !self.root.hints().all(|hint| goal.is_met(hint.bounds())) {
            let template = "the search has not decided every move of the puzzle";
            return Err(Error::new(ErrorKind::NoSearch, template, []));
        }
        self.ranked(score).map(Some)
    }

    /// The play that the `table` remembers.
    pub(super) fn expected_line(&self, table: &Table) -> Result<Variation> {
        self.searches.get(true).line(self.root.best().mv, table)
    }
}
