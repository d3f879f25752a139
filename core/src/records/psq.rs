//! PSQ, the format of Piskvork and Gomocup.

use super::format::Record;
use super::replay::{Replay, damaged};
use super::tags;
use crate::base::error::Result;
use crate::base::span::Span;
use crate::text::{extra, save, signature};
use crate::{Game, Kind, Move, Rules};
use core::fmt::{self, Write};

/// The rules that Piskvork plays. The first goes without saying.
const RULES: [&str; 5] = ["gomoku", "gomoku:overlines=0", "renju", "caro", "caro:overlines=1"];

/// What begins each of our own lines, which stand after all of Piskvork's.
const OURS: &str = "gridrules ";

fn lines(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    core::iter::from_fn(move || text.take_line()).map(Span::trim).filter(|line| !line.is_empty())
}

/// What follows `prefix` in `line`.
fn after<'a>(prefix: &str, mut line: Span<'a>) -> Option<Span<'a>> {
    line.take_prefix(prefix).then_some(line)
}

fn is_code(line: Span<'_>) -> bool {
    after("-", line).unwrap_or(line).number().is_some()
}

fn has_letter(line: Span<'_>) -> bool {
    line.as_str().contains(char::is_alphabetic)
}

/// Whether `line` was meant as a move, and not as an engine's name or an error code.
fn is_move(line: Span<'_>) -> bool {
    let (first, rest) = line.split(',');
    !is_code(line) && (!has_letter(line) || (first.number().is_some() && rest.is_some()))
}

/// The row and column, from 0, in `x,y` or `x,y,milliseconds`.
fn point(line: Span<'_>) -> Option<(usize, usize)> {
    let (x, rest) = line.split(',');
    let (y, time) = rest?.split(',');
    let [row, col] = [y, x].map(|it| Some(it.trim().number()?.wrapping_sub(1)));
    row.zip(col).filter(|_| time.is_none_or(|time| time.is("") || is_code(time.trim())))
}

pub(super) fn read(mut text: Span<'_>, given: Option<Rules>) -> Result<Game> {
    let header = text.take_line().unwrap_or(text);
    let size = after("piskvorky ", header).map(|rest| rest.split(',').0.split('x'));
    let Some((cols, Some(rows))) = size else {
        return Err(damaged(header, "@ does not give the board's size, such as 15x15"));
    };
    let named = lines(text).find_map(|line| after("rules ", after(OURS, line)?));
    let mut known = named.map(save::read_rules).transpose()?.into_iter().chain(given);
    let rules = known.find(|rules| rules.kind() == Kind::Connect && !rules.gravity());
    let mut replay = Replay::new(rules.unwrap_or(Rules::named(RULES[0])).resized(rows, cols)?)?;

    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next_if(|&line| is_move(line)) {
        let template = "@ is not a move: x,y,milliseconds, with x and y from 1";
        replay.play_at(None, point(line).ok_or_else(|| damaged(line, template))?, line)?;
    }
    let is_name =
        |&line: &Span<'_>| !is_code(line) && !is_move(line) && after(OURS, line).is_none();
    let names = [lines.next_if(is_name), lines.next_if(is_name)];
    // A lone engine played against a person, and the file does not say on which side.
    let keys = if names[1].is_some() { ["first", "second"] } else { ["engine", ""] };
    for (key, name) in keys.into_iter().zip(names.into_iter().flatten()) {
        replay.tag(key, name.as_str(), name)?;
    }
    let has_code = lines.next_if(|&line| is_code(line)).is_some();
    for line in lines {
        match after(OURS, line) {
            Some(ours) if after("rules ", ours).is_none() => replay.extra(ours)?,
            None if !has_code || !has_letter(line) => {
                return Err(damaged(
                    line,
                    "@ stands after the end of the moves: a line above is damaged",
                ));
            }
            _ => {}
        }
    }
    replay.finish(None)
}

/// Which of Piskvork's rules these are, whatever their size.
fn name_of(rules: Rules) -> Option<&'static str> {
    RULES.into_iter().find(|name| rules.is_named(name))
}

pub(super) fn obstacle(record: &Record<'_>) -> Option<&'static str> {
    if name_of(record.game.rules()).is_none() {
        return Some("PSQ holds only Gomoku, Renju and Caro, with k=5 and no walls or misere");
    }
    let is_plain = !record.is_set_up && !record.game.history().contains(&Move::PASS);
    (!is_plain).then_some("PSQ holds neither a set-up nor a pass")
}

pub(super) fn write(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (game, shape) = (record.game, record.game.rules().shape);
    let (cols, rows) = (shape.cols, shape.rows);
    writeln!(out, "Piskvorky {cols}x{rows}, {}:{}, 0", cols / 2 + 1, rows / 2 + 1)?;
    for (row, col) in game.history().iter().map(|mv| shape.locate(mv.index())) {
        writeln!(out, "{},{},0", col + 1, row + 1)?;
    }
    let name = |key| {
        game.tag(key).filter(|&name| {
            let line = Span::new(name);
            tags::is_plain(name)
                && name.starts_with(char::is_alphabetic)
                && line.trim().len() == name.len()
                && after(OURS, line).is_none()
                && signature::of(line).is_none()
                && !name.contains(',')
        })
    };
    let names = name("first").zip(name("second"));
    names.map_or(Ok(()), |(first, second)| writeln!(out, "{first}\n{second}"))?;
    out.write_str("-1\n")?;
    if let Some(name) = name_of(game.rules()).filter(|&name| name != RULES[0]) {
        writeln!(out, "{OURS}rules {name}")?;
    }
    if let Some((outcome, reason)) = game.outcome().zip(game.reason()) {
        out.write_str(OURS)?;
        extra::write_ending(out, outcome, reason)?;
        out.write_char('\n')?;
    }
    let is_placed =
        |key: &str, _: &str| names.is_some() && Span::new(key).is_any(&["first", "second"]);
    tags::write_others(out, game, is_placed, [OURS, "\n"])
}
