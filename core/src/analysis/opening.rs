//! Random openings that leave neither side much ahead.

use super::choice::EVEN;
use super::job::Series;
use super::plan::Question;
use super::thought::Thought;
use super::{Limits, Task};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::Random;
use crate::search::Variation;
use crate::{Game, Kind, Move};

/// How far from even a chance may be, for a move on the way and for the opening's end.
const LOOSE: u32 = 1_500;
const BALANCED: u32 = 700;
/// The nodes that judge the moves at each ply, and the end.
const MOVE_NODES: u64 = 3_000;
const END_NODES: u64 = 60_000;
/// How many cells from the last stone the next may be, if that keeps the game even.
const NEAR: usize = 3;
/// After so many openings, the most even one will do.
const TRIES: usize = 12;

/// Each move is a random one of those that keep the game near even. A deeper search judges the end.
pub(super) struct Opening {
    game: Game,
    /// The lengths of the history before the opening and after it.
    plies: (usize, usize),
    uses_book: bool,
    random: Random,
    thought: Option<Thought>,
    /// How far from even the best opening so far is, and its moves.
    best: Option<(u32, Variation)>,
    tries_left: usize,
}

impl Opening {
    pub(super) fn new(game: &Game, plies: usize, uses_book: bool, random: Random) -> Result<Self> {
        game.check_in_play()?;
        let most = Variation::CAPACITY.min(game.state.plies_left().unwrap_or(usize::MAX) - 1);
        if !(1..=most).contains(&plies) {
            let template = "the opening is to have # plies, but must have from 1 to #";
            return Err(Error::new(ErrorKind::BadArgument, template, [plies, most]));
        }
        let before = game.history().len();
        let (game, plies) = (game.try_clone()?, (before, before + plies));
        Ok(Self { game, plies, uses_book, random, thought: None, best: None, tries_left: TRIES })
    }

    pub(super) fn line(&self) -> Result<Variation> {
        let template = "no opening of # plies has been found that leaves the game in play";
        let missing = || Error::new(ErrorKind::NoSearch, template, [self.plies.1 - self.plies.0]);
        self.best.as_ref().map(|(_, line)| line.clone()).ok_or_else(missing)
    }

    fn is_whole(&self) -> bool {
        self.game.history().len() == self.plies.1
    }

    /// Whether a stone would be out of touch with the one before it, or a first one with the centre.
    fn is_far(&self, mv: Move) -> bool {
        let (rules, shape) = (&self.game.rules, self.game.rules.shape);
        let last = self.game.last_move().and_then(Move::cell).map(|cell| shape.locate(cell));
        let (from, to) = (
            last.unwrap_or((shape.rows / 2, shape.cols / 2)),
            mv.cell().map(|cell| shape.locate(cell)),
        );
        let is_far =
            |(row, col): (usize, usize)| row.abs_diff(from.0).max(col.abs_diff(from.1)) > NEAR;
        rules.kind() == Kind::Connect && !rules.gravity && to.is_some_and(is_far)
    }

    fn pick(&mut self, hints: &Thought) -> Result<Move> {
        let mut best = (u32::MAX, true, 0, Move::PASS);
        for mv in self.game.legal_moves() {
            let hint = hints.hint(mv)?;
            let lead = if hint.depth == 0 { EVEN } else { hint.chance.abs_diff(EVEN) };
            best = best.min((lead.max(LOOSE), self.is_far(mv), self.random.bits(), mv));
        }
        Ok(best.3)
    }

    fn try_another(&mut self) -> Result<()> {
        self.tries_left = self.tries_left.saturating_sub(1);
        (self.plies.0..self.game.history().len()).try_for_each(|_| self.game.undo())
    }
}

impl Series for Opening {
    fn current(&mut self) -> &mut Option<Thought> {
        &mut self.thought
    }

    fn begin(&mut self) -> Result<Option<Thought>> {
        if self.tries_left == 0 {
            return Ok(None);
        }
        let (task, nodes) =
            if self.is_whole() { (Task::Choose, END_NODES) } else { (Task::Hints, MOVE_NODES) };
        let question = Question {
            uses_book: self.uses_book,
            ..Question::new(task, Limits::default().nodes(nodes))
        };
        Thought::new(&self.game, &question, Random::new(0, 0)).map(Some)
    }

    fn finish(&mut self, thought: &Thought) -> Result<()> {
        if !self.is_whole() {
            let mv = self.pick(thought)?;
            return if self.game.play(mv)?.is_some() { self.try_another() } else { Ok(()) };
        }
        let (lead, moves) =
            (thought.result().chance.abs_diff(EVEN), &self.game.history()[self.plies.0..]);
        if self.best.as_ref().is_none_or(|best| lead < best.0) {
            self.best =
                Some((lead, Variation::follow(moves[0], |line| moves.get(line.len()).copied())));
        }
        if lead <= BALANCED {
            self.stop();
        }
        self.try_another()
    }

    fn stop(&mut self) {
        self.tries_left = 0;
    }
}
