//! CSV with a heading, and in each row a game whose moves are in one column.

use super::list;
use super::replay::Replay;
use super::result::GameResult;
use crate::base::{Result, Span, memory};
use crate::text::bad_text;
use crate::text::metadata::lookup;
use crate::{Game, Outcome, Player, Rules};
use alloc::string::String;
use alloc::vec::Vec;
use csv_core::{ReadFieldResult, ReaderBuilder};

/// Headings of the column of moves, in lower case and with nothing between their words.
const MOVES: &[&str] = &["moves", "gamemoves", "movelist", "movesequence", "transcript"];

/// A game has no room for more tags.
const MAX_COLUMNS: usize = 1024;

const PLAYERS: &[(&str, &str)] = &[("first", "black"), ("second", "white")];

const WINNERS: &[(Outcome, &[&str])] = &[
    (Outcome::Won(Player::First), &["1", "+1", "1.0", "1-0", "black", "first"]),
    (Outcome::Won(Player::Second), &["-1", "-1.0", "2", "0-1", "white", "second"]),
    (Outcome::Draw, &["0", "0.0", "1/2-1/2", "draw"]),
];

/// Takes a row off `text`, and calls `visit` with each field's value and the span that it came from.
fn take_row<'a>(
    text: &mut Span<'a>,
    delimiter: u8,
    mut visit: impl FnMut(&str, Span<'a>) -> Result<()>,
) -> Result<()> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut value, mut chunk, mut read) = (Vec::new(), [0; 256], 0);
    loop {
        let (result, consumed, written) = reader.read_field(&text.as_bytes()[read..], &mut chunk);
        read += consumed;
        let length = value.len() + written;
        memory::reserve(&mut value, length)?;
        value.extend_from_slice(&chunk[..written]);
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end } => {
                let at = text.take_bytes(core::mem::take(&mut read));
                visit(str::from_utf8(&value).unwrap_or_default().trim(), at)?;
                value.clear();
                if record_end {
                    return Ok(());
                }
            }
            ReadFieldResult::End => {
                text.take_bytes(read);
                return Ok(());
            }
        }
    }
}

fn is_moves(name: &str) -> bool {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    MOVES.iter().any(|known| letters.clone().eq(known.chars()))
}

fn is_winner(name: &str) -> bool {
    name.eq_ignore_ascii_case("winner")
}

/// Takes the lines that have no value in any field.
fn skip_blank_rows(text: &mut Span<'_>) {
    let is_blank = |line: Span<'_>| line.trim().all(|c| ",;\t\" `".contains(c));
    let mut rest = *text;
    while rest.take_line().is_some_and(is_blank) {
        *text = rest;
    }
}

pub(super) struct Table {
    rules: Rules,
    delimiter: u8,
    columns: Vec<String>,
}

impl Table {
    /// If the first line of `text` is the heading of a table of games, takes it.
    pub(super) fn take_heading(text: &mut Span<'_>, given: Option<Rules>) -> Result<Option<Self>> {
        let line = text.split('\n').0;
        let names_moves =
            |delimiter: &u8| line.as_str().split(char::from(*delimiter)).any(is_moves);
        let is_comment = line.peek() == Some('#') && line.as_bytes().get(1) == Some(&b' ');
        let delimiter =
            b",;\t".iter().copied().find(|it| line.as_bytes().contains(it) && names_moves(it));
        let Some(delimiter) = delimiter.filter(|_| !is_comment) else { return Ok(None) };
        let mut columns = Vec::new();
        take_row(&mut { line }, delimiter, |name, _| {
            memory::push(&mut columns, memory::joined(name, "")?)
        })?;
        if columns.len() > MAX_COLUMNS {
            return Err(bad_text!(line, "the heading has more than {MAX_COLUMNS} columns"));
        }
        // Moves alone, or with a score, are a list.
        let mut others = columns.iter().skip(1).filter(|name| !name.is_empty());
        if is_moves(&columns[0]) && others.clone().count() <= 1 && !others.any(|it| is_winner(it)) {
            return Ok(None);
        } else if columns.iter().filter(|name| is_moves(name)).count() != 1 {
            return Err(bad_text!(line, "the heading {line} must name one column of moves"));
        }
        let mentions = |game: &[u8]| {
            line.as_bytes().windows(game.len()).any(|it| it.eq_ignore_ascii_case(game))
        };
        let rules = given.or(mentions(b"othello").then(|| Rules::named("reversi")));
        let rules = rules.ok_or_else(|| {
            bad_text!(line, "this CSV file does not name its game: give its rules")
        })?;
        text.take_line();
        skip_blank_rows(text);
        Ok(Some(Self { rules, delimiter, columns }))
    }

    pub(super) fn skip_game(&self, text: &mut Span<'_>) -> Result<()> {
        take_row(text, self.delimiter, |_, _| Ok(()))?;
        skip_blank_rows(text);
        Ok(())
    }

    pub(super) fn read(&self, row: Span<'_>) -> Result<Game> {
        let mut replay = Replay::new(self.rules, Some(self.rules), row, None)?;
        let (mut columns, mut result) = (self.columns.iter(), None);
        take_row(&mut { row }, self.delimiter, |value, at| {
            let name = columns.next().map_or("", String::as_str);
            let winner = WINNERS.iter().find(|it| is_winner(name) && Span::new(value).is_any(it.1));
            if value.contains('\n') && at.as_str().matches('"').count() % 2 == 1 {
                Err(bad_text!(at, "the field {at} has no closing quote"))
            } else if is_moves(name) {
                let mut rest = at;
                let lines = core::iter::from_fn(|| rest.take_line());
                lines
                    .flat_map(|line| list::fields(line.trim()))
                    .try_for_each(|it| replay.play_word(it))
            } else if let Some(&(outcome, _)) = winner {
                let text = list::fields(at.trim()).next().unwrap_or(at);
                result = Some(GameResult::new(text, outcome));
                Ok(())
            } else if is_winner(name)
                && !value.starts_with(char::is_alphabetic)
                && value.contains(char::is_numeric)
            {
                Err(bad_text!(at, "the winner {at} is none of 1, -1 and 0"))
            } else if name.is_empty() && !value.is_empty() && columns.len() == 0 {
                Err(bad_text!(
                    at,
                    "the field {at} has no heading: put a field with a comma in quotes"
                ))
            } else {
                let key = lookup(PLAYERS, Span::new(name)).unwrap_or(name);
                replay.tag(if key.is_empty() { "index" } else { key }, value, at)
            }
        })?;
        if let Some(name) = columns.find(|name| is_moves(name) || is_winner(name)) {
            let name = Span::new(name);
            return Err(bad_text!(row, "the row {row} is cut short before its column {name}"));
        }
        if replay.moves == 0 {
            return Err(bad_text!(row, "the row {row} has no moves"));
        }
        replay.finish(result)
    }
}
