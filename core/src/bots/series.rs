//! Searches that follow one another along a game, such as those of a review, run in slices as one.

use super::analysis::Analysis;
use super::request::Request;
use crate::base::{AutoTraits, Result, boxed};
use crate::search::{Host, Table, TableBuilder};
use crate::{Game, Move};
use alloc::boxed::Box;
use arrayvec::ArrayVec;
use core::any::Any;
use core::time::Duration;

/// A principal variation, or any other short line of play.
pub(crate) type Pv = ArrayVec<Move, MAX_PV>;
pub(crate) const MAX_PV: usize = 128;

pub(crate) trait Series: Any + AutoTraits {
    /// The next search, which is of `game`.
    fn request(&self, game: &Game) -> Request<'_>;

    /// Takes in a finished search, and may [rewind](Analysis::rewind) its game and then play moves.
    /// Returns whether there is more to do. If it fails, it has changed nothing.
    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool>;

    /// Does any further work before the next search, and returns whether there is one. After a failure
    /// it is called again.
    fn prepare(&mut self, _analysis: &mut Analysis) -> Result<bool> {
        Ok(true)
    }

    /// The line that it has found, if it is for finding one.
    fn line(&self, _progress: Progress) -> Option<Result<Pv>> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    BuildingTable,
    Starting,
    Searching,
    BetweenSearches,
    Done,
    Cancelled,
}

pub(crate) struct SeriesRunner {
    pub(crate) series: Box<dyn Series>,
    pub(super) progress: Progress,
    /// Absent if there was nothing to search.
    analysis: Option<Analysis>,
    /// A table to use in place of the bot's.
    own_table: Option<TableBuilder>,
}

impl SeriesRunner {
    /// Sets up the first search, of `game`. The later ones reuse its engine.
    pub(crate) fn new(
        series: impl Series,
        game: Option<Game>,
        own_table: Option<TableBuilder>,
    ) -> Result<Self> {
        let start = |game: Game| {
            let request = series.request(&game);
            Analysis::new(game, &request)
        };
        let analysis = game.map(start).transpose()?;
        let progress = if analysis.is_some() { Progress::BuildingTable } else { Progress::Done };
        Ok(Self { series: boxed(series)?, progress, analysis, own_table })
    }

    /// Works for about `slice`, and returns whether it is done. After a failure it can be called again.
    pub(super) fn step(
        &mut self,
        table: &mut Table,
        slice: Duration,
        host: &dyn Host,
    ) -> Result<bool> {
        let Some(analysis) = &mut self.analysis else { return Ok(true) };
        let (start, mut time_left) = (host.now(), slice);
        loop {
            let table = self.own_table.as_mut().map_or(&mut *table, |own| &mut own.table);
            match self.progress {
                Progress::Done | Progress::Cancelled => return Ok(true),
                _ if host.is_cancelled() => self.progress = Progress::Cancelled,
                Progress::BuildingTable => match &mut self.own_table {
                    Some(own) if !own.is_complete() => own.add_piece(),
                    _ => self.progress = Progress::Starting,
                },
                Progress::BetweenSearches => {
                    self.progress = if self.series.prepare(analysis)? {
                        analysis.restart(&self.series.request(&analysis.game))?;
                        Progress::Starting
                    } else {
                        Progress::Done
                    };
                }
                Progress::Starting => {
                    table.new_search(analysis.engine.compact_format);
                    self.progress = Progress::Searching;
                }
                Progress::Searching => {
                    if analysis.step(table, time_left, host)? && !host.is_cancelled() {
                        let has_more = self.series.advance(analysis)?;
                        self.progress =
                            if has_more { Progress::BetweenSearches } else { Progress::Done };
                    }
                }
            }
            time_left = slice.saturating_sub(host.now().saturating_sub(start));
            if time_left.is_zero() {
                return Ok(matches!(self.progress, Progress::Done | Progress::Cancelled));
            }
        }
    }
}
