//! Openings: random starts that leave neither side much ahead.
//!
//! Each move is a random one of those that keep the game near even. A deeper search then checks the end.
//! Reversi's first eight plies need no search, as its book knows them.

use crate::base::{ErrorKind, Random, Result, bail, error};
use crate::bots::analysis::Analysis;
use crate::bots::choice::Chance;
use crate::bots::request::{Purpose, Request};
use crate::bots::series::{MAX_PV, Progress, Pv, Series, SeriesRunner};
use crate::bots::{Bot, Choice, Limits};
use crate::engines::reversi::book;
use crate::{Game, Kind, Move};

/// How far from even the chance may be: after a move on the way, and at the end.
const MAX_MOVE_LEAD: u32 = 1_500;
const MAX_FINAL_LEAD: u32 = 700;
/// The nodes of the search at each ply, and at the end.
const MOVE_NODES: u64 = 3_000;
const FINAL_NODES: u64 = 60_000;
/// A stone goes within this many cells of the last, if that keeps the game even.
const NEAR: usize = 3;
/// After this many tries, the most even one will do.
const TRIES: usize = 40;

struct RandomStart {
    /// The length of the history before the opening.
    first_ply: usize,
    plies: usize,
    book: bool,
    random: Random,
    /// The most even opening so far, and its lead.
    best: Option<(u32, Pv)>,
    tries_left: usize,
}

impl Bot {
    /// Starts to make an opening: `plies` random moves from `game`, from 1 to 128, after which neither
    /// side is much ahead. The seed decides them. They are then the [`line`](Self::line).
    pub fn start_opening(&mut self, game: &Game, plies: usize) -> Result<()> {
        game.check_in_play()?;
        let max = MAX_PV.min(game.state.plies_left().unwrap_or(usize::MAX) - 1);
        if !(1..=max).contains(&plies) {
            let plies = plies as isize;
            bail!(
                BadArgument,
                "the opening is to have {plies} plies, but must have from 1 to {max}"
            );
        }
        let mut opening = RandomStart {
            first_ply: game.history().len(),
            plies,
            book: self.options.book,
            random: Random::new(!self.options.seed, self.openings_made),
            best: None,
            tries_left: TRIES,
        };
        let from_book =
            opening.book.then(|| book::balanced_start(game, plies, &mut opening.random));
        opening.best = from_book.flatten().map(|moves| (0, moves.into_iter().collect()));
        let game = opening.best.is_none().then(|| game.try_clone()).transpose()?;
        self.start_series(SeriesRunner::new(opening, game, None)?);
        self.openings_made += 1;
        Ok(())
    }
}

/// How far from even a move's chance is. One that was not searched counts as lost.
fn lead(choice: Choice) -> u32 {
    if choice.depth == 0 { Chance::EVEN.0 } else { choice.chance.abs_diff(Chance::EVEN.0) }
}

/// Whether a stone would be far from the one before it, or a first stone from the centre.
fn is_far(game: &Game, mv: Move) -> bool {
    let (rules, shape) = (&game.rules, game.rules.shape);
    let Some(cell) = mv.cell().filter(|_| rules.kind() == Kind::Connect && !rules.gravity) else {
        return false;
    };
    shape.distance(game.last_move().and_then(Move::cell).unwrap_or(shape.centre()), cell) > NEAR
}

impl RandomStart {
    fn is_complete(&self, game: &Game) -> bool {
        game.history().len() == self.first_ply + self.plies
    }
}

impl Series for RandomStart {
    fn request(&self, game: &Game) -> Request<'_> {
        let (purpose, nodes) = if self.is_complete(game) {
            (Purpose::BestMove, FINAL_NODES)
        } else {
            (Purpose::Hints, MOVE_NODES)
        };
        Request::new(purpose, Limits::default().nodes(nodes), self.book)
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        if self.is_complete(&analysis.game) {
            let lead = lead(analysis.result());
            if self.best.as_ref().is_none_or(|(best, _)| lead < *best) {
                let moves = analysis.game.history()[self.first_ply..].iter().copied();
                self.best = Some((lead, moves.collect()));
            }
            if lead <= MAX_FINAL_LEAD {
                return Ok(false);
            }
        } else {
            let (mut random, game) = (self.random, &analysis.game);
            let order =
                |it: &Choice| (lead(*it).max(MAX_MOVE_LEAD), is_far(game, it.mv), random.bits());
            let mv = analysis.listed_hints().min_by_key(order).map_or(Move::PASS, |it| it.mv);
            let goes_on = analysis.game.play(mv)?.is_none();
            self.random = random;
            if goes_on {
                return Ok(true);
            }
        }
        analysis.rewind(self.first_ply)?;
        self.tries_left -= 1;
        Ok(self.tries_left > 0)
    }

    fn line(&self, progress: Progress) -> Option<Result<Pv>> {
        let cause = match progress {
            Progress::Done => "every try ended the game",
            Progress::Cancelled => "the search was cancelled first",
            _ => "the search is not done",
        };
        let plies = self.plies;
        let missing =
            || error!(ErrorKind::NoSearch, "no opening of {plies} plies was found: {cause}");
        Some(self.best.as_ref().map(|(_, line)| line.clone()).ok_or_else(missing))
    }
}
