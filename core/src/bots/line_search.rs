//! A line of play, with each move found by a search of its own. The table forgets, and a static proof
//! never had a line.

use super::Limits;
use super::analysis::Analysis;
use super::request::{Proof, Purpose, Request};
use super::series::{Progress, Pv, Series, SeriesRunner};
use crate::base::Result;
use crate::search::{Budget, Table, TableBuilder};
use crate::{Game, Move};
use core::time::Duration;

/// A search's line is found in a copy of the table, so that asking for it changes no later search.
const MAX_TABLE_BYTES: usize = 16 << 20;
/// Work is counted in clock checks, which take about this long.
const CHECK_TIME: Duration = Duration::from_micros(40);
/// A search's line may always take this many checks, and never more than this many beyond twice its nodes.
const MIN_CHECKS: u64 = 2_500;
const MAX_CHECKS: u64 = 40_000;
/// The most checks in which a loser looks for the longest defence, where any move keeps the result.
const DEFENCE_CHECKS: u64 = 100;
/// Beginning each search counts as this many checks.
const START_CHECKS: u64 = 4;
/// The length of a line whose result is not proven.
const ESTIMATED_PLIES: usize = 7;

pub(crate) struct LineSearch {
    pub(crate) line: Pv,
    /// The result that the line must keep. With one, it runs to the end of the game.
    proof: Option<Proof>,
    book: bool,
    nodes_per_check: u64,
    nodes_left: u64,
}

/// The nodes that fit in a `budget`.
fn nodes_in(budget: Budget, nodes_per_check: u64) -> u64 {
    let checks = (budget.time.as_micros() / CHECK_TIME.as_micros()).min(u32::MAX.into()) as u64;
    budget.nodes.min(checks * nodes_per_check)
}

impl LineSearch {
    /// For a series whose game has just had the `first` move played.
    pub(crate) fn new(
        analysis: &Analysis,
        first: Move,
        proof: Option<Proof>,
        limits: Limits,
        book: bool,
    ) -> Self {
        let nodes_per_check = analysis.engine.nodes_per_check;
        let nodes_left =
            nodes_in(limits.budget(), nodes_per_check).min(MAX_CHECKS * nodes_per_check);
        Self { line: Pv::from_iter([first]), proof, book, nodes_per_check, nodes_left }
    }

    /// The line of an `analysis` whose result is proven, and which worked in `table`. It gets about as
    /// much work as the `budget` allows.
    pub(super) fn start(
        analysis: &Analysis,
        table: &Table,
        book: bool,
        budget: Budget,
    ) -> Result<SeriesRunner> {
        let (result, nodes_per_check) = (analysis.result(), analysis.engine.nodes_per_check);
        let allowed = nodes_in(budget, nodes_per_check).max(MIN_CHECKS * nodes_per_check);
        let nodes_left = allowed.min(2 * result.nodes + MAX_CHECKS * nodes_per_check);

        let mut game = analysis.game.try_clone()?;
        let goes_on = game.play(result.mv)?.is_none();
        let (proof, line) = (Some(analysis.proof()), Pv::from_iter([result.mv]));
        let search = Self { line, proof, book, nodes_per_check, nodes_left };
        SeriesRunner::new(
            search,
            goes_on.then_some(game),
            Some(TableBuilder::shrunk_copy(table, MAX_TABLE_BYTES)?),
        )
    }

    /// The result that the side to move has to keep. A loser need not, unless it is exact.
    fn to_keep(&self, game: &Game) -> Option<Proof> {
        self.proof.filter(|proof| {
            let is_loser = (game.seat_to_move() == proof.player) == proof.bounds.is_loss();
            proof.bounds.is_exact() || !is_loser
        })
    }
}

impl Series for LineSearch {
    fn request(&self, game: &Game) -> Request<'_> {
        let (purpose, nodes) = match self.to_keep(game) {
            Some(proof) => (Purpose::Keep(proof), self.nodes_left),
            None => {
                let share = self.nodes_left / ESTIMATED_PLIES as u64;
                (Purpose::BestMove, share.min(DEFENCE_CHECKS * self.nodes_per_check))
            }
        };
        Request::new(purpose, Limits::default().nodes(nodes), self.book)
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let (found, choice) = (analysis.proof(), analysis.result());
        let wanted = self.to_keep(&analysis.game).map(|proof| proof.rebased_like(found));
        if wanted.is_some_and(|wanted| found.bounds.lower < wanted.lower) {
            return Ok(false);
        }
        let goes_on = analysis.game.play(choice.mv)?.is_none();
        self.line.push(choice.mv);
        let spent = choice.nodes + START_CHECKS * self.nodes_per_check;
        self.nodes_left = self.nodes_left.saturating_sub(spent);
        let is_long =
            self.line.is_full() || (self.proof.is_none() && self.line.len() == ESTIMATED_PLIES);
        Ok(goes_on && self.nodes_left > 0 && !is_long)
    }

    fn line(&self, _: Progress) -> Option<Result<Pv>> {
        Some(Ok(self.line.clone()))
    }
}
