//! Building a game from what a parser finds in its record.

use super::verdict::Verdict;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::span::Span;
use crate::text::coordinates::{Written, illegal, not_a_move};
use crate::text::extra;
use crate::{Game, Move, Player, Rules};

/// The error for a record that is damaged `at` this stretch, which the template's `@` quotes.
pub(super) fn damaged(at: Span<'_>, template: &'static str) -> Error {
    at.error(ErrorKind::BadText, template, [])
}

/// Keeps the `value` of something called `name`, which a record may give only once.
pub(super) fn once<'a>(slot: &mut Option<Span<'a>>, name: Span<'_>, value: Span<'a>) -> Result<()> {
    slot.replace(value).map_or(Ok(()), |_| Err(damaged(name, "@ is given twice")))
}

/// Plays a move, after any forced pass that the record has left out.
pub(super) fn play_after_pass(game: &mut Game, mv: Move) -> Result<()> {
    if !game.is_legal(mv) && game.is_legal(Move::PASS) {
        game.play(Move::PASS)?;
    }
    game.play(mv).map(drop)
}

pub(super) struct Replay<'a> {
    pub(super) game: Game,
    /// How many moves the record has had.
    pub(super) moves: usize,
    /// Our own line for an ending, which must wait for the last move.
    ending: Option<Span<'a>>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(rules: Rules) -> Result<Self> {
        Ok(Self { game: Game::new(rules)?, moves: 0, ending: None })
    }

    /// Sets up the `cells` that stand `at` this stretch.
    pub(super) fn set_up(
        &mut self,
        cells: &[Option<Player>],
        to_move: Option<Player>,
        at: Span<'_>,
    ) -> Result<()> {
        self.game.set_position(cells, to_move).map_err(|error| at.locate(error))
    }

    /// Plays the moves that run together in `word`, in the game's own notation.
    pub(super) fn play_word(&mut self, mut word: Span<'_>) -> Result<()> {
        let rules = self.game.rules();
        while !word.is_empty() {
            let taken = Written::take(&mut word, &rules);
            let (written, at) = taken.ok_or_else(|| not_a_move(&rules, self.moves + 1, word))?;
            self.play_written(None, written, at)?;
        }
        Ok(())
    }

    /// Plays the one move of `player`'s that `name` is, in the game's own notation.
    pub(super) fn play_named(&mut self, player: Player, name: Span<'_>) -> Result<()> {
        let (rules, mut rest) = (self.game.rules(), name);
        match Written::take(&mut rest, &rules).filter(|_| rest.is_empty()) {
            Some((written, at)) => self.play_written(Some(player), written, at),
            None => Err(not_a_move(&rules, self.moves + 1, name)),
        }
    }

    fn play_written(
        &mut self,
        player: Option<Player>,
        written: Written,
        at: Span<'_>,
    ) -> Result<()> {
        self.play(player, written.resolve(&self.game, self.moves + 1, at)?, at)
    }

    /// Plays at a row and a column, both from 0 at the top left.
    pub(super) fn play_at(
        &mut self,
        player: Option<Player>,
        (row, col): (usize, usize),
        at: Span<'_>,
    ) -> Result<()> {
        let shape = self.game.rules().shape;
        if row >= shape.rows || col >= shape.cols {
            let template = "move #, @, is off the board, which has # columns and # rows";
            let numbers = [self.moves + 1, shape.cols, shape.rows];
            return Err(at.error(ErrorKind::OffBoard, template, numbers));
        }
        self.play(player, Move::at(shape.cell(row, col)), at)
    }

    /// Plays the move that stands `at` this stretch, which must be `player`'s if the record says whose.
    pub(super) fn play(&mut self, player: Option<Player>, mv: Move, at: Span<'_>) -> Result<()> {
        self.moves += 1;
        let Some(turn) = self.game.to_move() else {
            // Some programs show that a game is over by passing.
            let refusal = self.game.check_in_play().err().filter(|_| mv != Move::PASS);
            return refusal.map_or(Ok(()), |over| Err(illegal(&over, self.moves, at)));
        };
        if let Some(player) = player {
            let passes = mv != Move::PASS && self.game.is_legal(Move::PASS);
            if player != turn && !passes {
                let template = "move #, @, is out of turn: $ is to move";
                let error = Error::new(ErrorKind::OutOfTurn, template, [self.moves]);
                return Err(at.blame(error.naming(colour(turn))));
            } else if player == turn && passes {
                return self.game.check_move(mv).map_err(|why| illegal(&why, self.moves, at));
            }
        }
        play_after_pass(&mut self.game, mv).map_err(|why| match why.kind() {
            ErrorKind::OutOfMemory => why,
            _ => illegal(&why, self.moves, at),
        })
    }

    /// Sets a tag whose value stands `at` this stretch, unless that is blank.
    pub(super) fn tag(&mut self, key: &str, value: &str, at: Span<'_>) -> Result<()> {
        if value.trim().is_empty() {
            return Ok(());
        }
        self.game.set_tag(key, value).map_err(|error| at.locate(error))
    }

    /// Takes in one of our own [`extra`] lines.
    pub(super) fn extra(&mut self, line: Span<'a>) -> Result<()> {
        if { line }.take_prefix("end ") {
            return once(&mut self.ending, line, line);
        }
        extra::read(&mut self.game, line, ErrorKind::BadText)
    }

    /// The game, with the result that the record gives it.
    pub(super) fn finish(mut self, verdict: Option<Verdict<'_>>) -> Result<Game> {
        if let Some(line) = self.ending {
            extra::read(&mut self.game, line, ErrorKind::BadText)?;
        }
        if let Some(verdict) = verdict {
            verdict.apply(&mut self.game)?;
        }
        Ok(self.game)
    }
}

fn colour(player: Player) -> &'static str {
    ["Black", "White"][player.index()]
}
