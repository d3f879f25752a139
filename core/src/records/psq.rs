//! PSQ, the format of Piskvork and Gomocup.

use super::builder::{Builder, Time};
use super::format::Record;
use super::opening::progress_before;
use super::replay::Replay;
use super::result::GameResult;
use super::rule_names::{self, is_gomoku_like};
use super::tags;
use crate::base::{Result, Span};
use crate::game::tree::Nodes;
use crate::rules::names;
use crate::text::token::words;
use crate::text::{bad_text, metadata};
use crate::{Game, Move, Outcome, Rules};
use core::fmt::{self, Write};

/// The rules that Piskvork plays. The first is the default.
const RULES: [&str; 5] = ["gomoku", "gomoku:overlines=0", "renju", "caro", "caro:overlines=1"];

/// What surrounds a [`metadata`] line. These follow all of Piskvork's lines.
const METADATA: [&str; 2] = ["gridrules ", "\n"];

/// What begins a person's name. Piskvork takes any other name for the path of an engine.
const HUMAN: &str = "homo-";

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

fn milliseconds(line: Span<'_>) -> Option<Span<'_>> {
    line.split(',').1?.split(',').1.map(Span::trim).filter(|time| !time.is_empty())
}

/// The winner's number and the tournament's name in Gomocup's last line, such as `1,Renju`.
fn gomocup_result(line: Span<'_>) -> Option<(usize, Span<'_>)> {
    let (winner, name) = line.split(',');
    winner.number().zip(name.filter(|&name| has_letter(name)).map(Span::trim))
}

/// The rules that the lines after the error code name, or else those `given`.
fn read_rules(text: Span<'_>, given: Option<Rules>) -> Result<Rules> {
    let name = lines(text).skip_while(|&line| !is_code(line)).find_map(|line| {
        after("gridrules rules ", line).or(gomocup_result(line).map(|(_, name)| name))
    });
    let given = given.filter(is_gomoku_like);
    let Some(name) = name else { return Ok(given.unwrap_or(Rules::named(RULES[0]))) };
    // A tournament may be called anything, so the caller's rules serve if its name is unknown.
    let rules = rule_names::parse(name)?.or(given).filter(is_gomoku_like);
    rules.ok_or_else(|| bad_text!(name, "{name} is no known kind of Gomoku: give the rules"))
}

pub(super) fn read(
    mut text: Span<'_>,
    given: Option<Rules>,
    tree: Option<&mut Builder>,
) -> Result<Game> {
    // `Piskvorky 20x20, 0:11, 1` has the size, the players' levels, and the index of Black.
    let header = text.take_line().unwrap_or(text);
    let (size, settings) = after("piskvorky ", header).unwrap_or(header).split(',');
    let (cols, Some(rows)) = size.split('x') else {
        return Err(bad_text!(header, "{header} does not give the board's size, such as 15x15"));
    };
    let (levels, black) = settings.unwrap_or(size).split(',');
    let mut replay =
        Replay::new(read_rules(text, given)?.resized(rows, cols)?, given, header, tree)?;

    let choices = lines(text).find_map(|line| after("gridrules choices ", line));
    let mut choices = choices.into_iter().flat_map(words);
    let mut lines = lines(text).peekable();
    loop {
        while !replay.game.progress().places_stone()
            && let Some(choice) = choices.next()
        {
            replay.play_word(choice)?;
        }
        let Some(line) = lines.next_if(|&line| is_move(line)) else { break };
        let unreadable =
            || bad_text!(line, "{line} is not a move: x,y,milliseconds, with x and y from 1");
        replay.play_at(None, point(line).ok_or_else(unreadable)?, line)?;
        // An unknown time is written as 0.
        if let Some((tree, time)) =
            replay.tree().zip(milliseconds(line).filter(|it| it.number() != Some(0)))
        {
            tree.time(Time::Spent, time.number().map(|ms| ms as u32))?;
        }
    }
    if let Some(choice) = choices.next() {
        return Err(bad_text!(choice, "the choice {choice} has no place in the opening"));
    }
    let is_name =
        |&line: &Span<'_>| !is_code(line) && !is_move(line) && after(METADATA[0], line).is_none();
    let names = [lines.next_if(is_name), lines.next_if(is_name)];
    let keys = match names[1] {
        // A lone engine played against a person, and the file does not say on which side.
        None => ["engine", ""],
        Some(_) if black.is_some_and(|black| black.is("1")) => ["second", "first"],
        Some(_) => ["first", "second"],
    };
    let mut levels = levels.as_str().split(':');
    for (key, name) in keys.into_iter().zip(names.into_iter().flatten()) {
        let is_human = levels.next().is_some_and(|level| level.trim() == "0");
        match after(HUMAN, name).filter(|_| is_human) {
            Some(person) if person.is_any(&["1", "2"]) => {}
            person => replay.tag(key, person.unwrap_or(name).as_str(), name)?,
        }
    }
    let (has_code, mut result) = (lines.next_if(|&line| is_code(line)).is_some(), None);
    for line in lines {
        if let Some(rest) = after(METADATA[0], line).filter(|_| has_code) {
            let is_read = after("rules ", rest).or(after("choices ", rest));
            is_read.map_or_else(|| replay.metadata(rest), |_| Ok(()))?;
        } else if !has_code || !has_letter(line) {
            return Err(bad_text!(line, "{line} follows the moves: a line above is damaged"));
        } else if let Some((winner, _)) = gomocup_result(line) {
            // The number is 0 for a draw, and otherwise gives no colour. But Gomocup stops a game
            // early only when the side to move loses: on time, by a crash or by a forbidden move.
            let outcome = replay.game.to_move().map(|loser| match winner {
                0 => Outcome::Draw,
                _ => Outcome::Won(loser.opponent()),
            });
            result = outcome.map(|outcome| GameResult::new(line, outcome));
        }
    }
    replay.finish(result)
}

/// Which of Piskvork's rules these are, whatever their size and their opening.
fn piskvork_rules(rules: Rules) -> Option<&'static str> {
    let rules = Rules { opening: None, passes: false, ..rules };
    RULES.into_iter().find(|name| rules.is_named(name))
}

/// Why this format cannot hold the game, if it cannot.
pub(super) fn unsupported(record: &Record) -> Option<&'static str> {
    if piskvork_rules(record.game.rules()).is_none() {
        return Some("PSQ holds only Gomoku, Renju and Caro, with k=5 and their usual lines");
    }
    let is_plain = !record.is_set_up && !record.game.history().contains(&Move::PASS);
    (!is_plain).then_some("PSQ holds neither a set-up nor a pass")
}

pub(super) fn write(out: &mut dyn Write, record: &Record, nodes: &Nodes) -> fmt::Result {
    let (game, shape) = (&record.game, record.game.rules().shape);
    // Level 0 is a person. With any other, Piskvork would start an engine to continue the game.
    writeln!(out, "Piskvorky {}x{}, 0:0, 0", shape.cols, shape.rows)?;
    let is_stone = |&node: &u32| progress_before(nodes, node, &record.start).places_stone();
    for node in record.played(nodes).filter(is_stone) {
        let (row, col) = shape.locate(nodes[node].mv.index());
        writeln!(out, "{},{},{}", col + 1, row + 1, nodes.get(node).spent_ms.unwrap_or(0))?;
    }
    // Piskvork always reads two names, each into a buffer of a path's length.
    let fits = |name: &str| {
        let is_trimmed = Span::new(name).trim().len() == name.len();
        tags::is_plain(name) && is_trimmed && name.len() < 200 && !matches!(name, "1" | "2")
    };
    for (key, nameless) in [("first", "1"), ("second", "2")] {
        writeln!(out, "{HUMAN}{}", game.tag(key).filter(|name| fits(name)).unwrap_or(nameless))?;
    }
    out.write_str("-1\n")?;
    if game.rules.has_referee() {
        writeln!(out, "gridrules rules {}", game.rules)?;
    } else if let Some(name) = piskvork_rules(game.rules()).filter(|&name| name != RULES[0]) {
        writeln!(out, "gridrules rules {name}")?;
    }
    let mut choices = record.played(nodes).filter(|node| !is_stone(node)).peekable();
    if choices.peek().is_some() {
        out.write_str("gridrules choices")?;
        choices.try_for_each(|it| write!(out, " {}", names::name(&game.rules, nodes[it].mv)))?;
        out.write_char('\n')?;
    }
    metadata::write_ending(out, game, METADATA)?;
    let has_field =
        |key: &str, value: &str| Span::new(key).is_any(&["first", "second"]) && fits(value);
    tags::write_others(out, game, has_field, METADATA)
}
