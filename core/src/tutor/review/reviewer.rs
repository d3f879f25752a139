//! The searches of a review. They go from the last move to the first, so that proofs are carried back.
//!
//! One search finds the best move of a position. A move's value is then that of the position after it.
//! For the played move, that position has just been searched.

use super::comparison::{Comparison, Effort, RatedMove, Which};
use super::{Explanation, Grade, Review, fault};
use crate::base::{Result, memory};
use crate::bots::Limits;
use crate::bots::analysis::Analysis;
use crate::bots::choice::Chance;
use crate::bots::line_search::LineSearch;
use crate::bots::request::{Proof, Purpose, Request};
use crate::bots::series::{MAX_PV, Pv, Series, SeriesRunner};
use crate::engines::{EngineKind, connect4};
use crate::search::TableBuilder;
use crate::{Game, Move};
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// A default review has a table of its own, so that no earlier search can change it.
const TABLE_BYTES: usize = 8 << 20;
/// A move's limits are shared out in parts: one for each quick search and for each line, and
/// `DEEP_PARTS` for each deep search and for a proof.
const PARTS: u32 = 16;
const DEEP_PARTS: u32 = 4;
/// How many best moves may turn out to lose before the search for one that does not is given up.
const MAX_REFUTED: usize = 3;

/// The default limit for each move.
fn default_nodes(game: &Game) -> u64 {
    match EngineKind::of(&game.rules) {
        EngineKind::Connect4 => 4_000_000,
        #[cfg(feature = "gomoku-weights")]
        EngineKind::Gomoku => 240_000,
        EngineKind::Reversi => 1_600_000,
        EngineKind::Generic => 64_000,
    }
}

/// The search that is under way.
#[allow(clippy::large_enum_variant, reason = "a review has only one")]
enum Stage {
    /// For the best move.
    Position,
    /// Of the position after a move, or else of that move alone.
    Move { which: Which, effort: Effort, is_played_out: bool },
    /// For the play that begins with a move.
    Line(Which, LineSearch),
    /// None: the next must be chosen.
    Between,
}

/// A position's value by a quick search, for the side to move there.
#[derive(Clone, Copy)]
struct Evaluation {
    proof: Proof,
    chance: u32,
}

/// The work on one move.
struct Work {
    ply: usize,
    /// One move, as a list for `Request::search_moves`.
    only_move: [Move; 1],
    played: Move,
    /// Of the positions after the move and before it.
    later: Option<Evaluation>,
    evaluation: Option<Evaluation>,
    comparison: Option<Comparison>,
    /// What is proven of the played move, and of each best move that turned out to lose.
    known: ArrayVec<(Move, Proof), { MAX_REFUTED + 1 }>,
    /// Set once the comparison is done.
    review: Option<Review>,
    played_line: Option<Pv>,
    best_line: Option<Pv>,
}

impl Work {
    fn new(ply: usize, played: Move, later: Option<Evaluation>) -> Self {
        Self {
            ply,
            only_move: [played],
            played,
            later,
            evaluation: None,
            comparison: None,
            known: later.iter().map(|later| (played, later.proof)).collect(),
            review: None,
            played_line: None,
            best_line: None,
        }
    }

    /// Takes in the search for the best move.
    fn record_position(&mut self, analysis: &Analysis) {
        let (position, choice) = (analysis.proof(), analysis.result());
        let rated = |mv| RatedMove {
            mv,
            bounds: analysis.bounds_of(mv),
            estimate: choice.chance,
            effort: Effort::None,
        };
        let mut played = rated(self.played);
        if let Some(earlier) = self.comparison {
            played.bounds.narrow(earlier.played.bounds);
        } else if let Some(later) = self.later.filter(|_| self.played != choice.mv) {
            let is_same_player = later.proof.player == position.player;
            played.estimate = Chance(later.chance).for_mover(is_same_player);
            played.effort = Effort::Quick;
        }
        self.comparison = Some(Comparison { position, played, best: rated(choice.mv) });
        self.evaluation = Some(Evaluation { proof: position, chance: choice.chance });
    }

    /// The position's value, with all that the comparison has proven.
    fn final_evaluation(&self) -> Option<Evaluation> {
        let (mut evaluation, Comparison { played, best, .. }) =
            (self.evaluation?, self.comparison?);
        let bounds = &mut evaluation.proof.bounds;
        bounds.lower = bounds.clamp(played.bounds.lower.max(best.bounds.lower));
        Some(evaluation)
    }
}

pub(super) struct Reviewer {
    pub(super) plies: usize,
    /// From the last move back.
    pub(super) reviews: Vec<(Review, Explanation)>,
    limits: Limits,
    is_default: bool,
    /// Whether every position is solved, with no limit.
    is_exact: bool,
    /// Whether the game ends with the colours swapped.
    is_swapped: bool,
    book: bool,
    stage: Stage,
    work: Work,
}

impl Reviewer {
    pub(super) fn start(game: &Game, limits: Limits, book: bool) -> Result<SeriesRunner> {
        Request::new(Purpose::Hints, limits, false).check()?;
        let (plies, is_default) = (game.history().len(), !limits.is_limited());
        let played = game.last_move().unwrap_or(Move::PASS);
        let (is_swapped, mut game) = (game.is_swapped(), game.try_clone()?);
        game.reserve(plies + MAX_PV)?;
        game.resume();
        let has_moves = game.undo().is_ok();
        let reviewer = Self {
            plies,
            reviews: memory::with_capacity(plies)?,
            limits: if is_default { limits.nodes(default_nodes(&game)) } else { limits },
            is_default,
            is_swapped,
            is_exact: is_default && book && connect4::has_book(&game),
            book,
            stage: Stage::Position,
            work: Work::new(plies.saturating_sub(1), played, None),
        };
        let table = is_default.then(|| TableBuilder::empty(TABLE_BYTES)).transpose()?;
        SeriesRunner::new(reviewer, has_moves.then_some(game), table)
    }

    fn share(&self, effort: Effort) -> Limits {
        let parts = if effort >= Effort::Deep { DEEP_PARTS } else { 1 };
        let time = self.limits.time.map(|time| time / PARTS * parts);
        let nodes = self.limits.nodes.map(|nodes| nodes / u64::from(PARTS) * u64::from(parts));
        Limits { time, nodes, ..self.limits }
    }

    fn search(&self, effort: Effort) -> Request<'_> {
        let (purpose, limits) = match effort {
            _ if self.is_exact => (Purpose::Solve, Limits::default()),
            Effort::Proof => (Purpose::Solve, self.share(effort).outcome_only()),
            _ => (Purpose::Evaluate, self.share(effort)),
        };
        Request { adapts_nodes: self.is_default, ..Request::new(purpose, limits, self.book) }
    }

    /// Sets up the next search for this move, with the game at the position before it. If the move
    /// needs no more, the stage stays as it is.
    fn choose_stage(&mut self, analysis: &mut Analysis, mut pair: Comparison) -> Result<()> {
        let line_limits = self.share(if self.is_exact { Effort::Deep } else { Effort::Quick });
        let work = &mut self.work;
        let Some(review) = work.review else {
            let is_inexact = self.is_exact
                && !pair.played.bounds.is_exact()
                && pair.played.effort == Effort::None;
            let exact_search = is_inexact.then_some((Which::Played, Effort::Quick));
            if let Some((which, effort)) = exact_search.or_else(|| pair.next_search()) {
                work.only_move = [pair.get_mut(which).mv];
                // The threat solver works for the side to move, so a win is proven before the move.
                let seeks_win = effort == Effort::Proof && pair.best.bounds.is_win();
                let is_played_out = !seeks_win && analysis.play_unless_last(work.only_move[0])?;
                self.stage = Stage::Move { which, effort, is_played_out };
            } else if pair.needs_another_move() && !work.known.is_full() {
                work.known
                    .push((pair.best.mv, Proof { bounds: pair.best.bounds, ..pair.position }));
                self.stage = Stage::Position;
            } else {
                work.review = Some(fault::insist_on_block(&analysis.game, &mut pair)?);
                work.comparison = Some(pair);
                return self.choose_stage(analysis, pair);
            }
            return Ok(());
        };
        for (which, line) in
            [(Which::Played, &mut work.played_line), (Which::Best, &mut work.best_line)]
        {
            let rated = *pair.get_mut(which);
            if line.is_some() || review.grade < Grade::Inaccuracy {
                continue;
            } else if analysis.play_unless_last(rated.mv)? {
                let proof = Proof { bounds: rated.bounds, ..pair.position };
                let proof = rated.is_proven().then_some(proof);
                let search = LineSearch::new(analysis, rated.mv, proof, line_limits, self.book);
                self.stage = Stage::Line(which, search);
                break;
            }
            *line = Some(Pv::from_iter([rated.mv]));
        }
        Ok(())
    }

    fn finish_move(&mut self, game: &Game, pair: &Comparison, mut review: Review) -> Result<()> {
        let mut explanation = Explanation::default();
        if let (Some(played), Some(best)) = (&self.work.played_line, &self.work.best_line) {
            explanation.refutation = memory::copied(&played[1..])?;
            explanation.better_line = memory::copied(best)?;
            if let Some(found) = fault::find(game, pair, &explanation)? {
                (review.reason, review.count) = (Some(found.fault), found.count);
                explanation.cells = found.cells;
            }
        }
        review.player = if self.is_swapped { review.player.opponent() } else { review.player };
        self.reviews.push((review, explanation));
        Ok(())
    }
}

impl Series for Reviewer {
    fn request(&self, game: &Game) -> Request<'_> {
        match &self.stage {
            Stage::Line(_, search) => search.request(game),
            Stage::Move { effort, is_played_out: true, .. } => self.search(*effort),
            Stage::Move { effort, .. } => {
                Request { search_moves: Some(&self.work.only_move), ..self.search(*effort) }
            }
            Stage::Position | Stage::Between => {
                Request { known: &self.work.known, ..self.search(Effort::Quick) }
            }
        }
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let work = &mut self.work;
        match (&mut self.stage, &mut work.comparison) {
            (Stage::Line(which, search), _) => {
                if search.advance(analysis)? {
                    return Ok(true);
                }
                let is_played = *which == Which::Played;
                let line = if is_played { &mut work.played_line } else { &mut work.best_line };
                *line = Some(search.line.clone());
            }
            (&mut Stage::Move { which, effort, .. }, Some(pair)) => {
                let (position, found) = (pair.position, analysis.proof());
                let rated = pair.get_mut(which);
                rated.bounds.narrow(found.rebased_like(position));
                rated.effort = effort;
                if effort < Effort::Proof {
                    let chance = Chance(analysis.result().chance);
                    rated.estimate = chance.for_mover(found.player == position.player);
                }
            }
            _ => work.record_position(analysis),
        }
        self.stage = Stage::Between;
        Ok(true)
    }

    fn prepare(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let (Stage::Between, Some(pair)) = (&self.stage, self.work.comparison) else {
            return Ok(true);
        };
        analysis.rewind(self.work.ply)?;
        self.choose_stage(analysis, pair)?;
        let (Stage::Between, Some(pair), Some(review)) =
            (&self.stage, self.work.comparison, self.work.review)
        else {
            return Ok(true);
        };
        self.finish_move(&analysis.game, &pair, review)?;
        let Some(earlier) = analysis.game.last_move() else { return Ok(false) };
        self.work = Work::new(self.work.ply - 1, earlier, self.work.final_evaluation());
        self.stage = Stage::Position;
        analysis.rewind(self.work.ply).map(|()| true)
    }
}
