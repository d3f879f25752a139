//! The search of one position of a game: an engine, a worker, and the answers in the game's terms.

use super::Choice;
use super::choice::{describe, would_resign};
use super::request::{Proof, Purpose, Request};
use super::series::Pv;
use super::symmetry::SymmetricMoves;
use crate::base::{Result, bail, memory};
use crate::engines::{self, Needs};
use crate::search::{
    Bounds, Engine, Goal, Host, RootList, RootMove, RootMoves, Score, Table, Worker,
};
use crate::{Game, Move};
use alloc::vec::Vec;
use core::time::Duration;

pub(crate) struct Analysis {
    /// A [series](super::series) may play or undo moves here, and must then [restart](Self::restart).
    pub(crate) game: Game,
    pub(crate) engine: Engine,
    pub(super) worker: Worker,
    pub(super) purpose: Purpose,
    needs: Needs,
    symmetric: SymmetricMoves,
}

/// Resolves a request into a worker.
fn prepare(
    game: &Game,
    engine: &mut Engine,
    mut list: RootList,
    request: &Request<'_>,
) -> Result<(Worker, SymmetricMoves)> {
    request.restrict(&mut list, game, engine.scale)?;
    if let (Some(solver), Some(moves)) = (&mut engine.threat_solver, request.search_moves) {
        solver.restrict(moves)?;
    }
    let mut symmetric = SymmetricMoves::default();
    if request.purpose.is_for_every_move() && list.unlisted.is_none() {
        symmetric = SymmetricMoves::new(game, request.search_moves)?;
        symmetric.merge(&mut list.moves);
    }
    let breadth = match request.purpose.skill() {
        Some(skill) => skill.order(game, &mut list.moves).unwrap_or(request.breadth(game)),
        None => request.breadth(game),
    };
    let root = RootMoves::new(list, engine.scale, breadth);
    Ok((Worker::new(root, request.plan(game, engine)?), symmetric))
}

impl Analysis {
    /// This takes time linear in the board.
    pub(crate) fn new(game: Game, request: &Request<'_>) -> Result<Self> {
        request.check()?;
        game.check_in_play()?;
        let needs = request.needs(&game);
        let (mut engine, list) = engines::start(&game, needs)?;
        let (worker, symmetric) = prepare(&game, &mut engine, list, request)?;
        Ok(Self { game, engine, worker, purpose: request.purpose, needs, symmetric })
    }

    /// Begins a new search of the game as it is now. This fits in a slice on any board.
    pub(super) fn restart(&mut self, request: &Request<'_>) -> Result<()> {
        let needs = request.needs(&self.game);
        let list = engines::restart(&mut self.engine, &self.game, needs)?;
        (self.worker, self.symmetric) = prepare(&self.game, &mut self.engine, list, request)?;
        (self.purpose, self.needs) = (request.purpose, needs);
        Ok(())
    }

    /// Takes the game back to a `ply`. A series may then play other moves from there.
    pub(crate) fn rewind(&mut self, ply: usize) -> Result<()> {
        while self.game.history().len() > ply {
            self.game.undo()?;
        }
        engines::follow(&mut self.engine, &self.game)
    }

    /// Plays `mv` unless it would end the game, and returns whether it did.
    pub(crate) fn play_unless_last(&mut self, mv: Move) -> Result<bool> {
        let is_last = self.game.play(mv)?.is_some();
        if is_last {
            self.game.undo()?;
        }
        Ok(!is_last)
    }

    /// Another engine for the same position. Only the first runs the threat solver.
    pub(super) fn new_engine(&self) -> Result<Engine> {
        Ok(engines::start(
            &self.game,
            Needs { every_move: false, threat_solver: false, ..self.needs },
        )?
        .0)
    }

    /// Whether it is a move at a level below the tenth.
    pub(super) fn is_weakened(&self) -> bool {
        self.purpose.skill().is_some_and(|skill| skill.level().is_some())
    }

    pub(super) fn step(
        &mut self,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        self.worker.step(&mut self.engine, table, slice, host)
    }

    fn describe(&self, found: RootMove) -> Choice {
        describe(found, &self.game, &self.engine, self.worker.nodes())
    }

    fn best(&self) -> RootMove {
        let (root, mut best) = (self.worker.root(), self.worker.best());
        if let Some(skill) = self.purpose.skill() {
            best = skill.pick(&self.game, best, root, self.engine.spread);
        } else if self.purpose.is_for_every_move()
            && let Some(unlisted) = self.unlisted_hints().next()
        {
            best = core::cmp::min_by_key(best, unlisted, |it| root.ranking_key(it));
        }
        root.for_position(best)
    }

    pub(crate) fn result(&self) -> Choice {
        let choice = self.describe(self.best());
        Choice { resign: would_resign(choice, &self.game), ..choice }
    }

    /// In a game of points, the value of the position in points.
    #[cfg(feature = "testing")]
    pub(super) fn points(&self) -> f64 {
        f64::from(self.best().value) / f64::from(self.engine.scale.value(Score(1)))
    }

    /// What is proven of the position, by its best move.
    pub(crate) fn proof(&self) -> Proof {
        let (player, ply) = (self.game.seat_to_move(), self.game.history().len());
        Proof { player, ply, scale: self.engine.scale, bounds: self.best().bounds }
    }

    /// What is proven of a legal move.
    pub(crate) fn bounds_of(&self, mv: Move) -> Bounds {
        let (root, upper) = (self.worker.root(), self.best().bounds.upper);
        root.result_of(mv).map_or(Bounds::at_most(upper), |it| it.bounds)
    }

    pub(crate) fn hint(&self, mv: Move) -> Result<Choice> {
        let number = i32::from(mv);
        if !self.game.is_legal(mv) {
            bail!(BadArgument, "move {number} is not legal in the position that was searched");
        }
        let Some(found) =
            self.symmetric.searched(mv).and_then(|mv| self.worker.root().result_of(mv))
        else {
            bail!(BadArgument, "move {number} was not among those that were searched");
        };
        Ok(self.describe(RootMove { mv, ..found }))
    }

    /// The hints of the moves that the root lists, and of their symmetric moves.
    pub(crate) fn listed_hints(&self) -> impl Iterator<Item = Choice> {
        self.worker.root().results().flat_map(|hint| {
            let choice = self.describe(hint);
            self.symmetric.class_of(hint.mv).map(move |mv| Choice { mv, ..choice })
        })
    }

    /// The hints of the other legal moves, which are all alike.
    fn unlisted_hints(&self) -> impl Iterator<Item = RootMove> + Clone {
        let root = self.worker.root();
        let legal = root.has_unlisted().then(|| self.game.legal_moves()).into_iter().flatten();
        let moves = legal.filter(|&mv| root.find(mv).is_none());
        let hint = moves.clone().next().and_then(|mv| root.result_of(mv));
        moves.filter_map(move |mv| Some(RootMove { mv, ..hint? }))
    }

    /// The moves that are proven to score at least `min`, best first.
    pub(super) fn ranking(&self, min: Score) -> Result<Vec<Move>> {
        let root = self.worker.root();
        let hints = root.results().chain(self.unlisted_hints());
        let mut hints = memory::collected(hints.filter(|hint| hint.bounds.lower >= min))?;
        hints.sort_unstable_by_key(|hint| root.ranking_key(hint));
        memory::collected(hints.iter().flat_map(|hint| self.symmetric.class_of(hint.mv)))
    }

    /// The moves that win, in a puzzle soon enough, if a search of every move has decided each.
    pub(crate) fn winning_moves(&self) -> Result<Option<Vec<Move>>> {
        let score = match self.worker.plan().goal {
            Some(Goal::Reach(score)) => score,
            _ => Score(1),
        };
        let is_decided =
            self.worker.root().results().all(|it| Goal::Reach(score).is_met(it.bounds));
        is_decided.then(|| self.ranking(score)).transpose()
    }

    /// The principal variation, as far as the `table` remembers it.
    pub(super) fn principal_variation(&self, table: &Table) -> Result<Pv> {
        let (mut game, mut engine) = (self.game.try_clone()?, self.new_engine()?);
        let (mut line, mut next) = (Pv::new(), Some(self.best().mv));
        while let Some(mv) = next.filter(|&mv| game.is_legal(mv))
            && line.try_push(mv).is_ok()
            && game.play(mv)?.is_none()
        {
            next = engine.searcher.play_and_probe(mv, table);
        }
        Ok(line)
    }
}
