//! The line of a proven result. The table forgets, and a static proof never had a line. So each move is
//! found by a search of its own, for one that keeps the result.

use super::Limits;
use super::analysis::Analysis;
use super::request::{Proof, Purpose, Request};
use super::series::{Line, Progress, Series, SeriesRunner};
use crate::Game;
use crate::base::error::Result;
use crate::search::{Budget, Host, Table};
use core::time::Duration;

/// The line is found in a copy of the table, so that asking for it changes no later search.
const MAX_TABLE_BYTES: usize = 16 << 20;
/// Work is counted in clock checks, which take about this long.
const CHECK_TIME: Duration = Duration::from_micros(40);
/// A line may always take this many checks, and never more than this many beyond twice its search's nodes.
const MIN_CHECKS: u64 = 2_500;
const MAX_CHECKS: u64 = 40_000;
/// The checks in which a loser looks for the longest defence, where any move keeps the result.
const DEFENCE_CHECKS: u64 = 100;
/// Beginning each search counts as this many checks.
const START_CHECKS: u64 = 4;

struct LineSearch {
    proof: Proof,
    book: bool,
    line: Line,
    nodes_per_check: u64,
    nodes_left: u64,
}

impl LineSearch {
    /// Whether the side to move has to keep the result. A loser need not, unless it is exact.
    fn must_keep(&self, game: &Game) -> bool {
        let is_loser = (game.to_move() == Some(self.proof.player)) == self.proof.bounds.is_loss();
        self.proof.bounds.is_exact() || !is_loser
    }
}

impl Series for LineSearch {
    fn request(&self, game: &Game) -> Request<'_> {
        let (purpose, nodes) = if self.must_keep(game) {
            (Purpose::Keep(self.proof), self.nodes_left)
        } else {
            (Purpose::BestMove, DEFENCE_CHECKS * self.nodes_per_check)
        };
        Request::new(purpose, Limits::default().nodes(nodes), self.book)
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let (found, choice) = (analysis.proof(), analysis.result());
        let wanted = self.proof.rebased(&analysis.game, found.scale);
        if self.must_keep(&analysis.game) && found.bounds.lower < wanted.lower {
            return Ok(false);
        }
        let goes_on = analysis.game.play(choice.mv)?.is_none();
        self.line.push(choice.mv);
        let spent = choice.nodes + START_CHECKS * self.nodes_per_check;
        self.nodes_left = self.nodes_left.saturating_sub(spent);
        Ok(goes_on && self.nodes_left > 0 && !self.line.is_full())
    }

    fn line(&self, _: Progress) -> Option<Result<Line>> {
        Some(Ok(self.line.clone()))
    }
}

pub(super) struct ProvenLine {
    pub(super) runner: SeriesRunner,
    table: Table,
}

impl ProvenLine {
    /// For an `analysis` whose result is proven, which worked in `table`. The line gets about as much
    /// work as the `budget` allows.
    pub(super) fn new(
        analysis: &Analysis,
        table: &Table,
        book: bool,
        budget: Budget,
    ) -> Result<Self> {
        let (result, nodes_per_check) = (analysis.result(), analysis.engine.nodes_per_check);
        let checks = (budget.time.as_micros() / CHECK_TIME.as_micros()).min(u32::MAX.into()) as u64;
        let allowed = budget.nodes.min(checks * nodes_per_check).max(MIN_CHECKS * nodes_per_check);
        let nodes_left = allowed.min(2 * result.nodes + MAX_CHECKS * nodes_per_check);

        let mut game = analysis.game.try_clone()?;
        let goes_on = game.play(result.mv)?.is_none();
        let (proof, line) = (analysis.proof(), Line::from_iter([result.mv]));
        let search = LineSearch { proof, book, line, nodes_per_check, nodes_left };
        Ok(Self {
            runner: SeriesRunner::new(search, goes_on.then_some(game))?,
            table: table.shrunk_copy(MAX_TABLE_BYTES)?,
        })
    }

    pub(super) fn step(&mut self, slice: Duration, host: &dyn Host) -> Result<bool> {
        self.runner.step(&mut self.table, slice, host)
    }
}
