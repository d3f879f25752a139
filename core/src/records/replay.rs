//! Takes the events that a parser finds in a record, and builds its game and perhaps its tree.

use super::builder::{Builder, Variation};
use super::opening::exchange_tags_if_swapped;
use super::result::GameResult;
use crate::base::{Error, ErrorKind, Result, Span, error};
use crate::rules::{GameId, names};
use crate::text::coordinates::{MoveText, illegal, not_a_move};
use crate::text::{bad_text, metadata};
use crate::{Game, Move, Outcome, Phase, Player, Reason, Rules};
use core::fmt::Display;

/// The largest board that a file may ask for by itself. A few bytes could otherwise cost megabytes.
const MAX_CELLS: usize = 10_000;

/// Refuses a very large board, unless the rules `given` by the caller have one as large.
pub(super) fn check_size(rules: Rules, given: Option<Rules>, at: Span<'_>) -> Result<()> {
    if rules.shape.cells() <= given.map_or(0, |given| given.shape.cells()).max(MAX_CELLS) {
        return Ok(());
    }
    let (rows, cols) = (rules.rows(), rules.cols());
    Err(error!(
        ErrorKind::BadSize,
        "the board is {rows} by {cols}: to open one of over {MAX_CELLS} cells, give rules of its size"
    )
    .at(at))
}

/// Stores the `value` of a property or tag that a record may have only once.
pub(super) fn set_once<'a>(
    slot: &mut Option<Span<'a>>,
    name: Span<'_>,
    value: Span<'a>,
) -> Result<()> {
    slot.replace(value).map_or(Ok(()), |_| Err(bad_text!(name, "{name} is given twice")))
}

pub(super) struct Replay<'a> {
    pub(super) game: Game,
    /// The number of moves read so far, without omitted passes.
    pub(super) moves: usize,
    /// A [`metadata`] line with the ending, which is applied after the last move.
    ending: Option<Span<'a>>,
    /// A forbidden move in Renju and its error. If it is the last move, it loses the game.
    forbidden: Option<(Move, Error)>,
    /// Without one, only the main line is read.
    builder: Option<&'a mut Builder>,
    pub(super) is_main: bool,
    /// How many variations are open.
    pub(super) depth: usize,
    /// The depth of the damaged variation whose rest is being skipped.
    damaged: Option<usize>,
    /// Whether any choice of an opening rule has been read.
    has_choices: bool,
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        rules: Rules,
        given: Option<Rules>,
        record: Span<'_>,
        builder: Option<&'a mut Builder>,
    ) -> Result<Self> {
        check_size(rules, given, record)?;
        Ok(Self {
            game: Game::new(rules)?,
            moves: 0,
            ending: None,
            forbidden: None,
            builder,
            is_main: true,
            depth: 0,
            damaged: None,
            has_choices: false,
        })
    }

    /// Whether the parser should send no events but `open` and `close` for now.
    pub(super) fn is_skipping(&self) -> bool {
        self.damaged.is_some() || (!self.is_main && self.builder.is_none())
    }

    /// The builder that takes annotations, if they are wanted here.
    pub(super) fn tree(&mut self) -> Option<&mut Builder> {
        self.builder.as_deref_mut().filter(|_| self.damaged.is_none())
    }

    /// Counts something that no tree holds.
    pub(super) fn skip(&mut self, what: impl Display) -> Result<()> {
        self.tree().map_or(Ok(()), |tree| tree.report.count(what))
    }

    pub(super) fn open(&mut self, kind: Variation) -> Result<()> {
        self.depth += 1;
        self.is_main &= kind == Variation::After;
        match &mut self.builder {
            Some(tree) if self.damaged.is_none() => {
                tree.open(kind, &mut self.game, &mut self.moves)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn close(&mut self, kind: Variation) -> Result<()> {
        self.damaged = self.damaged.filter(|&depth| depth < self.depth);
        self.depth -= 1;
        self.is_main = kind == Variation::Instead && self.depth == 0;
        match &mut self.builder {
            Some(tree) if self.damaged.is_none() => {
                tree.close(kind, &mut self.game, &mut self.moves)
            }
            _ => Ok(()),
        }
    }

    /// Takes the outcome of an event. In a variation of a tree, an error costs only the rest of that
    /// variation, and is reported.
    pub(super) fn recover(&mut self, done: Result<()>) -> Result<()> {
        let Err(error) = done else { return Ok(()) };
        let is_fatal = matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::TooLarge);
        match &mut self.builder {
            Some(tree) if self.depth > 0 && !is_fatal => {
                tree.is_cut |= self.is_main;
                self.damaged.get_or_insert(self.depth);
                tree.report.damaged_variation(error)
            }
            _ => Err(error),
        }
    }

    /// Sets up `cells`. Here and below, an error points `at` a span.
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
            let taken = MoveText::take(&mut word, &rules);
            let (written, at) = taken.ok_or_else(|| not_a_move(&rules, self.moves + 1, word))?;
            self.play_written(None, written, at)?;
        }
        Ok(())
    }

    /// Plays the one move of `player`'s that `name` is, in the game's own notation.
    pub(super) fn play_named(&mut self, player: Player, name: Span<'_>) -> Result<()> {
        let (rules, mut rest) = (self.game.rules(), name);
        match MoveText::take(&mut rest, &rules).filter(|_| rest.is_empty()) {
            Some((written, at)) => self.play_written(Some(player), written, at),
            None => Err(not_a_move(&rules, self.moves + 1, name)),
        }
    }

    pub(super) fn play_written(
        &mut self,
        player: Option<Player>,
        written: MoveText,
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
        let (count, rows, cols) = (self.moves + 1, shape.rows, shape.cols);
        if row >= rows || col >= cols {
            return Err(error!(
                ErrorKind::OffBoard,
                "move {count}, {at}, is off the board, which has {cols} columns and {rows} rows"
            )
            .at(at));
        }
        self.play(player, Move::at(shape.cell(row, col)), at)
    }

    /// Changes the rules to those that a move shows the record to have. A record may name an opening rule
    /// and hold only the stones, and a record of Renju may have passes.
    fn adapt_rules(&mut self, mv: Move) -> Result<()> {
        let (rules, is_choice_due) =
            (self.game.rules, matches!(self.game.phase(), Phase::Choose | Phase::Declare));
        self.has_choices |= rules.choices().contains(mv);
        if is_choice_due && !self.has_choices && self.is_main {
            self.game = self.game.under(Rules { opening: None, ..rules })?;
            self.game.set_tag("opening_rule", rules.opening.map_or("", |it| it.name()))?;
            if let Some(tree) = self.tree() {
                tree.alternate_players();
            }
        } else if mv == Move::PASS
            && rules.game == GameId::Renju
            && !rules.passes
            && !self.game.is_legal(mv)
        {
            self.game = self.game.under(Rules { passes: true, ..rules })?;
        }
        Ok(())
    }

    /// Plays a move. If the record gives its stone's colour as `player`, that must be the next.
    pub(super) fn play(&mut self, player: Option<Player>, mv: Move, at: Span<'_>) -> Result<()> {
        self.moves += 1;
        if let Some(tree) = self.tree() {
            tree.has_move = false;
        }
        if let Some((_, error)) = self.forbidden.as_ref().filter(|_| self.is_main) {
            return if mv == Move::PASS { Ok(()) } else { Err(error.clone()) };
        }
        if self.game.outcome().is_none() {
            self.adapt_rules(mv)?;
        }
        let Some(mut turn) = self.game.to_move() else {
            // Some programs show that a game is over by passing.
            let refusal = self.game.check_in_play().err().filter(|_| mv != Move::PASS);
            return refusal.map_or(Ok(()), |over| Err(illegal(&over, self.moves, at)));
        };
        if let Some(player) = player {
            let (passes, turn) =
                (mv != Move::PASS && self.game.has_implied_pass(), self.game.stones().to_move());
            if player != turn && !passes {
                let (count, colour) = (self.moves, turn.colour());
                return Err(error!(
                    ErrorKind::OutOfTurn,
                    "move {count}, {at}, is out of turn: {colour} is to move"
                )
                .at(at));
            } else if player == turn && passes {
                return self.game.check_move(mv).map_err(|why| illegal(&why, self.moves, at));
            }
        }
        let mut played = self.game.play(mv);
        if played.is_err() && self.game.has_implied_pass() {
            // The record has left out a forced pass.
            self.game.play(Move::PASS)?;
            self.tree().map_or(Ok(()), |tree| tree.add(turn, Move::PASS))?;
            (turn, played) = (turn.opponent(), self.game.play(mv));
        }
        let Err(why) = played else { return self.tree().map_or(Ok(()), |tree| tree.add(turn, mv)) };
        let error = illegal(&why, self.moves, at);
        if why.kind() == ErrorKind::Forbidden
            && self.game.foul(mv.index()).is_some()
            && self.is_main
        {
            self.forbidden = Some((mv, error));
            return Ok(());
        }
        Err(error)
    }

    /// Sets a tag, unless its value is blank.
    pub(super) fn tag(&mut self, key: &str, value: &str, at: Span<'_>) -> Result<()> {
        if value.trim().is_empty() {
            return Ok(());
        }
        self.game.set_tag(key, value).map_err(|error| at.locate(error))
    }

    /// Reads a [`metadata`] line.
    pub(super) fn metadata(&mut self, line: Span<'a>) -> Result<()> {
        if line.as_str().starts_with("end ") {
            return set_once(&mut self.ending, line, line);
        }
        metadata::read(&mut self.game, line, ErrorKind::BadText)
    }

    /// Returns the game, ended with the record's `result`.
    pub(super) fn finish(self, result: Option<GameResult<'_>>) -> Result<Game> {
        let mut game = self.finish_by_seats(result)?;
        exchange_tags_if_swapped(&mut game).map(|()| game)
    }

    /// The same, for a record whose tags name who began as Black, and not who ended so.
    pub(super) fn finish_by_seats(mut self, result: Option<GameResult<'_>>) -> Result<Game> {
        if let Some(tree) = &mut self.builder {
            tree.return_to_main_line(&mut self.game)?;
            // The result belongs to moves that are lost, so only its words are kept.
            if tree.is_cut {
                result.map_or(Ok(()), |it| self.tag("result", it.text.as_str(), it.text))?;
                return Ok(self.game);
            }
        }
        if let Some((mv, error)) = self.forbidden {
            let white_wins = Outcome::Won(Player::Second);
            // Any other result shows that the game was not played under these rules.
            if result.is_some_and(|result| result.outcome != white_wins) {
                return Err(error);
            }
            let rules = self.game.rules();
            self.game.set_tag("forbidden_move", &names::name(&rules, mv))?;
            self.game.end(white_wins, Reason::Forfeited)?;
        }
        if let Some(line) = self.ending {
            metadata::read(&mut self.game, line, ErrorKind::BadText)?;
        }
        // Edax names the wrong winner after an odd number of moves, so the board decides.
        let is_edax = self.game.tag("site").is_some_and(|site| site.eq_ignore_ascii_case("edax"));
        if let Some(result) = result.filter(|_| !is_edax || self.game.outcome().is_none()) {
            result.apply(&mut self.game)?;
        }
        Ok(self.game)
    }
}
