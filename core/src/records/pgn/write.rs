//! Writes PGN.

use super::dialect::GAME_TAGS;
use super::{FIELDS, OUTCOMES, RESERVED, TERMINATIONS};
use crate::base::span::Span;
use crate::records::format::Record;
use crate::records::tags;
use crate::rules::names;
use crate::text::metadata::{lookup, name_of};
use crate::text::save;
use crate::{Game, Kind, Move, Player, Reason, Rules};
use core::fmt::{self, Write};

/// The name under which a tag is written, unless it needs a metadata line.
fn name_for<'a>(key: &'a str, value: &str) -> Option<&'a str> {
    let name = Span::new(key);
    let is_free = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
        && !name.is_any(RESERVED)
        && lookup(FIELDS, name).is_none();
    tags::field_for(FIELDS, key, value).or((is_free && tags::is_plain(value)).then_some(key))
}

fn write_tag(out: &mut dyn Write, key: &str, value: &str) -> fmt::Result {
    let Some(name) = name_for(key, value) else { return Ok(()) };
    write!(out, "[{name} \"")?;
    tags::write_escaped(out, value, '"')?;
    out.write_str("\"]\n")
}

fn write_result(out: &mut dyn Write, game: &Game) -> fmt::Result {
    let [first, second] = game.score();
    // A disc count of 1-0 would be read as a plain win.
    let is_counted = game.rules().kind() == Kind::Reversi && first + second > 1;
    match game.outcome() {
        None => out.write_char('*'),
        Some(_) if is_counted && game.reason().is_none() => write!(out, "{first}-{second}"),
        Some(outcome) => out.write_str(name_of(OUTCOMES, outcome)),
    }
}

fn write_fen(out: &mut dyn Write, start: &Game) -> fmt::Result {
    for row in (0..8).rev() {
        let mut col = 0;
        while col < 8 {
            let empty = (col..8).take_while(|&col| start.piece(row, col).is_none()).count();
            match start.piece(row, col) {
                Some(player) => out.write_str(["p", "P"][player.index()])?,
                None => write!(out, "{empty}")?,
            }
            col += empty.max(1);
        }
        out.write_char(if row > 0 { '/' } else { ' ' })?;
    }
    write!(out, "{} - - 0 1", if start.to_move() == Some(Player::Second) { 'w' } else { 'b' })
}

pub(in crate::records) fn write(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (game, rules) = (record.game, record.game.rules());
    for (key, _) in FIELDS {
        game.tag(key).map_or(Ok(()), |value| write_tag(out, key, value))?;
    }
    out.write_str("[Result \"")?;
    write_result(out, game)?;
    out.write_str("\"]\n")?;
    if let Some(reason) = game.reason().filter(|&reason| reason != Reason::Unstated) {
        writeln!(out, "[Termination \"{}\"]", name_of(TERMINATIONS, reason))?;
    }
    let is_othello = rules == Rules::named("reversi");
    // With this tag, no other can be mistaken for the mark of a dialect.
    let is_mark =
        |(key, value)| Span::new(key).is_any(GAME_TAGS) || Span::new(value).is("pente.org");
    if !is_othello || game.tags().any(is_mark) {
        writeln!(out, "[Rules \"{rules}\"]")?;
    }
    if record.is_set_up {
        out.write_str(if is_othello { "[FEN \"" } else { "[Start \"" })?;
        (if is_othello { write_fen } else { save::write_start })(out, &record.start)?;
        out.write_str("\"]\n")?;
    }
    let mut others =
        game.tags().filter(|(key, value)| tags::field_for(FIELDS, key, value).is_none());
    others.try_for_each(|(key, value)| write_tag(out, key, value))?;
    let has_field = |key: &str, value: &str| name_for(key, value).is_some();
    tags::write_others(out, game, has_field, ["[Gridrules \"", "\"]\n"])?;
    out.write_char('\n')?;
    write_moves(out, record)?;
    write_result(out, game)?;
    out.write_str("\n\n")
}

/// Numbers each turn of the first player's, and begins a line at every fifth.
fn write_moves(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (rules, mut number, mut last) = (record.game.rules(), 0, None);
    for (player, mv) in record.moves() {
        if last.is_none() || (player, last) == (Player::First, Some(Player::Second)) {
            let before = if number % 5 == 0 { "\n" } else { " " };
            let stops = if player == Player::First { "." } else { "..." };
            number += 1;
            write!(out, "{}{number}{stops}", last.map_or("", |_| before))?;
        }
        let mut buffer = [0; _];
        let name = if mv == Move::PASS { "--" } else { names::name(&rules, mv, &mut buffer) };
        write!(out, " {name}")?;
        last = Some(player);
    }
    last.map_or(Ok(()), |_| out.write_char(' '))
}
