//! Reads the part of a PGN game that follows its tags.

use super::dialect::{Dialect, Seats, cell_without_i};
use super::{OUTCOMES, comment};
use crate::Mark;
use crate::base::{Result, Span};
use crate::records::builder::Variation::Instead;
use crate::records::replay::Replay;
use crate::text::bad_text;
use crate::text::metadata::lookup;

/// The main line's move numbers so far. They count pairs or plies, and a gap shows that moves are missing.
struct Numbers {
    /// The latest number, and how many moves came before it, without and with omitted passes.
    last: Option<(usize, [usize; 2])>,
    count_pairs: bool,
    count_plies: bool,
}

impl Numbers {
    fn check(&mut self, number: usize, replay: &Replay<'_>, at: Span<'_>) -> Result<()> {
        let now = [replay.moves, replay.game.history().len()];
        if let Some((last, before)) = self.last.replace((number, now)) {
            let (step, omitted) = (number.wrapping_sub(last), replay.game.has_implied_pass());
            self.count_pairs &= step <= 1;
            self.count_plies &=
                (now[0] - before[0]..=now[1] - before[1] + usize::from(omitted)).contains(&step);
        }
        if self.count_pairs || self.count_plies {
            return Ok(());
        }
        Err(bad_text!(at, "the move number {at} is out of step, after {} moves", now[0]))
    }
}

pub(super) struct MoveReader<'a> {
    dialect: Dialect,
    numbers: Numbers,
    seats: Seats,
    /// The result after the moves.
    pub(super) result: Option<Span<'a>>,
}

impl<'a> MoveReader<'a> {
    pub(super) fn read(
        replay: &mut Replay<'_>,
        mut text: Span<'a>,
        dialect: Dialect,
    ) -> Result<Self> {
        let numbers = Numbers { last: None, count_pairs: true, count_plies: true };
        let mut reader = Self { dialect, numbers, seats: Seats::default(), result: None };
        let (mut depth, mut variation) = (0usize, text);
        loop {
            while let Some(comment) = comment::take(&mut text)? {
                replay.tree().map_or(Ok(()), |tree| comment::read(tree, comment))?;
            }
            let at = text;
            let length = text.as_str().find(|c: char| c.is_whitespace() || "(){;".contains(c));
            let word = text.take_bytes(length.unwrap_or(text.len()));
            if !word.is_empty() {
                if !replay.is_skipping() {
                    let done = reader.read_word(replay, word);
                    replay.recover(done)?;
                }
                continue;
            }
            match text.next() {
                None if depth == 0 => return Ok(reader),
                None => {
                    return Err(bad_text!(variation, "the variation {variation} is never closed"));
                }
                Some('(') => {
                    (depth, variation) = (depth + 1, if depth == 0 { at } else { variation });
                    replay.open(Instead)?;
                }
                Some(_) if depth > 0 => {
                    depth -= 1;
                    replay.close(Instead)?;
                }
                Some(_) => return Err(bad_text!(at, "this bracket closes no variation")),
            }
        }
    }

    /// Reads a result, or else any of a move number, moves and a mark.
    fn read_word(&mut self, replay: &mut Replay<'_>, mut word: Span<'a>) -> Result<()> {
        if word.take_prefix("$") {
            let row = word.number().and_then(|number| Mark::SYMBOLS.get(number.wrapping_sub(1)));
            return replay.tree().map_or(Ok(()), |tree| tree.mark(row.map(|row| row.0)));
        } else if self.result.is_some() && replay.is_main {
            return Err(bad_text!(
                word,
                "{word} follows the result; a further game must begin with a tag"
            ));
        }
        let mut rest = word;
        let digits = rest.take_digits();
        if word.is("*")
            || lookup(OUTCOMES, word).is_some()
            || (!digits.is_empty() && rest.take_prefix("-") && rest.number().is_some())
        {
            self.result = replay.is_main.then_some(word).or(self.result);
            return Ok(());
        }
        rest = word.after(digits);
        let has_stop = !rest.take_run(|c| c == b'.').is_empty();
        let is_number = has_stop || (rest.is_empty() && !replay.game.rules().names_columns());
        if let Some(number) = digits.number().filter(|_| is_number && replay.is_main) {
            self.numbers.check(number, replay, digits)?;
        }
        word = if is_number { rest } else { word };
        let moves = word.take_bytes(word.as_str().trim_end_matches(['!', '?']).len());
        match self.dialect {
            _ if moves.is_empty() => {}
            Dialect::PenteOrg => replay.play_written(None, cell_without_i(moves)?, moves)?,
            Dialect::PlayOkGomoku if replay.is_main => self.seats.read(replay, moves)?,
            _ => replay.play_word(moves)?,
        }
        match replay.tree() {
            Some(tree) if !word.is_empty() => tree.mark(lookup(Mark::SYMBOLS, word)),
            _ => Ok(()),
        }
    }
}
