//! PGN, as Othello sites write it. With a tag for the rules, it holds every other game too.

use super::format::Record;
use super::replay::{Replay, damaged, once};
use super::tags::{self, Fields};
use super::verdict::Verdict;
use crate::base::error::{ErrorKind, Result};
use crate::base::memory;
use crate::base::span::Span;
use crate::rules::names;
use crate::text::extra::{meaning, word_for};
use crate::text::save;
use crate::text::signature::{self, Signature};
use crate::{Game, Kind, Move, Outcome, Player, Reason, Rules};
use core::fmt::{self, Write};

/// In the order in which they are written.
const FIELDS: Fields = &[
    ("event", "Event"),
    ("site", "Site"),
    ("date", "Date"),
    ("round", "Round"),
    ("first", "Black"),
    ("second", "White"),
    ("first_rating", "BlackElo"),
    ("second_rating", "WhiteElo"),
    ("time_control", "TimeControl"),
];

/// The tags that are part of the game itself.
const RESERVED: &[&str] = &["Result", "Termination", "Rules", "FEN", "Start", "SetUp", "Gridrules"];

const OUTCOMES: &[(Outcome, &str)] = &[
    (Outcome::Won(Player::First), "1-0"),
    (Outcome::Won(Player::Second), "0-1"),
    (Outcome::Draw, "1/2-1/2"),
    (Outcome::Draw, "½-½"),
    (Outcome::Draw, "0.5-0.5"),
];

const TERMINATIONS: &[(Reason, &str)] = &[
    (Reason::Resigned, "resignation"),
    (Reason::OutOfTime, "time forfeit"),
    (Reason::Agreed, "agreement"),
    (Reason::Forfeited, "rules infraction"),
    (Reason::Forfeited, "abandoned"),
];

/// Whether `line` begins a game's moves, or a comment on them.
pub(super) fn begins_without_tags(mut line: Span<'_>) -> bool {
    line.take_prefix("1.") || line.take_prefix("{")
}

/// Takes lines until a tag follows the moves, or the first tag comes again.
pub(super) fn skip_game(text: &mut Span<'_>) {
    let (mut first_name, mut has_moves) = (None, false);
    loop {
        text.skip_spaces();
        let mut rest = *text;
        let Some(line) = rest.take_line().map(Span::trim) else { return };
        if signature::of(line) == Some(Signature::Pgn) {
            let name = line.split('"').0.as_str();
            if has_moves || first_name == Some(name) {
                return;
            }
            first_name = first_name.or(Some(name));
        } else {
            // A tag that has lost a bracket is still no move.
            let line = line.as_str();
            has_moves |= !(line.starts_with(['[', ';', '%']) || line.ends_with([']', '}']));
        }
        *text = rest;
    }
}

/// Takes spaces and comments.
fn skip_comments(text: &mut Span<'_>) -> Result<()> {
    loop {
        text.skip_spaces();
        match text.peek() {
            Some(';' | '%') => _ = text.take_line(),
            Some('{') => {
                let unclosed = || damaged(*text, "the comment @ has no closing brace");
                *text = text.split('}').1.ok_or_else(unclosed)?;
            }
            _ => return Ok(()),
        }
    }
}

/// Takes a `[Name "value"]`, if one is next. People leave a value's quotes unescaped, so only one before
/// the bracket ends it.
fn take_tag<'a>(text: &mut Span<'a>) -> Result<Option<(Span<'a>, Span<'a>)>> {
    skip_comments(text)?;
    let whole = *text;
    if !text.take_prefix("[") {
        return Ok(None);
    }
    let unreadable = || damaged(whole.split('\n').0, "@ is not a tag, such as [Event \"Final\"]");
    let name = text.take_word();
    text.skip_spaces();
    if name.is_empty() || !text.take_prefix("\"") {
        return Err(unreadable());
    }
    let start = *text;
    loop {
        text.take_run(|c| !b"\"\\\n".contains(&c));
        let value = start.until(*text);
        match text.next() {
            Some('\\') => _ = text.take_prefix("\"") || text.take_prefix("\\"),
            Some('"') => {
                text.take_run(|c| c == b' ');
                if text.take_prefix("]") {
                    return Ok(Some((name, value)));
                }
            }
            _ => return Err(unreadable()),
        }
    }
}

pub(super) fn read(whole: Span<'_>, given: Option<Rules>) -> Result<Game> {
    let (mut text, [mut rules, mut fen, mut start, mut result, mut termination]) =
        (whole, [None; 5]);
    while let Some((name, value)) = take_tag(&mut text)? {
        let slots = [&mut result, &mut termination, &mut rules, &mut fen, &mut start];
        if let Some((slot, _)) = slots.into_iter().zip(RESERVED).find(|it| name.is_any(&[it.1])) {
            once(slot, name, value.trim())?;
        }
    }
    let rules = rules.map(save::read_rules).transpose()?.or(given);
    let mut replay = Replay::new(rules.unwrap_or(Rules::named("reversi")))?;
    match (fen, start) {
        (Some(fen), None) => read_fen(&mut replay, fen)?,
        (None, Some(start)) => save::set_start(&mut replay.game, start)?,
        (Some(_), Some(start)) => return Err(damaged(start, "the game has two set-ups")),
        (None, None) => {}
    }
    let reason = termination.and_then(|it| meaning(TERMINATIONS, it));
    text = whole;
    while let Some((name, value)) = take_tag(&mut text)? {
        let is_news = name.is("termination") && reason.is_none() && !value.is("normal");
        if name.is("gridrules") {
            replay.extra(value)?;
        } else if is_news || !name.is_any(RESERVED) {
            let key = meaning(FIELDS, name).unwrap_or(name.as_str());
            replay.tag(key, &tags::unescaped(value, |c| c == '"' || c == '\\')?, value)?;
        }
    }
    let closing = read_moves(&mut replay, text)?;
    let rules = replay.game.rules();
    let [stated, closing] =
        [result, closing].map(|it| it.map_or(Ok(None), |it| read_result(it, &rules)));
    let verdict = match (stated?, closing?) {
        (Some(stated), Some(closing)) if stated.outcome != closing.outcome => {
            return Err(damaged(closing.text, "the result @ is not the one in the Result tag"));
        }
        (stated, closing) => stated.or(closing),
    };
    replay.finish(verdict.map(|verdict| Verdict { reason, ..verdict }))
}

/// Reads `1-0`, or the discs, `47-17`.
fn read_result<'a>(text: Span<'a>, rules: &Rules) -> Result<Option<Verdict<'a>>> {
    if text.is_any(&["*", "?", "", "0-0"]) {
        return Ok(None);
    } else if let Some(outcome) = meaning(OUTCOMES, text) {
        return Ok(Some(Verdict::new(text, outcome)));
    }
    let (first, second) = text.split('-');
    let discs = first.trim().number().zip(second.and_then(|it| it.trim().number()));
    let discs = discs.filter(|_| rules.kind() == Kind::Reversi);
    let template =
        "the result @ is none of 1-0, 0-1, 1/2-1/2, * and Reversi's discs, such as 47-17";
    let (first, second) = discs.ok_or_else(|| damaged(text, template))?;
    let lead = first as f64 - second as f64;
    Ok(Some(Verdict::by_margin(text, if rules.misere() { -lead } else { lead })))
}

/// Reads Edax's `8/8/8/3pP3/3Pp3/8/8/8 b`, whose first row is the last.
fn read_fen(replay: &mut Replay<'_>, fen: Span<'_>) -> Result<()> {
    let template = "the FEN @ is not this board's rows of p, P and digits, and then b or w";
    let (rules, mut rest) = (replay.game.rules(), fen);
    let mut cells = memory::filled(None, rules.shape.cells())?;
    for row in (0..rules.rows()).rev() {
        let mut col = 0;
        while col < rules.cols() {
            col += match rest.take_digits().number() {
                Some(empty) => empty,
                None => {
                    let player = rest.next().and_then(|c| "pP".find(c));
                    let player = Player::BOTH[player.ok_or_else(|| damaged(fen, template))?];
                    cells[rules.shape.cell(row, col)] = Some(player);
                    1
                }
            };
        }
        if col > rules.cols() || !rest.take_prefix(if row > 0 { "/" } else { " " }) {
            return Err(damaged(fen, template));
        }
    }
    let to_move = meaning(&[(Player::First, "b"), (Player::Second, "w")], rest.take_word());
    let to_move = to_move.filter(|_| rules.kind() == Kind::Reversi);
    replay.set_up(&cells, Some(to_move.ok_or_else(|| damaged(fen, template))?), fen)
}

/// The move numbers so far. They count pairs or plies, and one out of step shows that moves are lost.
struct Numbers {
    /// The latest, and how many moves had been written and played before it.
    last: Option<(usize, [usize; 2])>,
    count_pairs: bool,
    count_plies: bool,
}

impl Numbers {
    fn check(&mut self, number: usize, replay: &Replay<'_>, at: Span<'_>) -> Result<()> {
        let now = [replay.moves, replay.game.history().len()];
        if let Some((last, before)) = self.last.replace((number, now)) {
            let (step, omitted) = (number.wrapping_sub(last), replay.game.is_legal(Move::PASS));
            self.count_pairs &= step <= 1;
            self.count_plies &=
                (now[0] - before[0]..=now[1] - before[1] + usize::from(omitted)).contains(&step);
        }
        if self.count_pairs || self.count_plies {
            return Ok(());
        }
        Err(at.error(
            ErrorKind::BadText,
            "the move number @ is out of step, after # moves",
            [now[0]],
        ))
    }
}

/// Plays the moves that are not in a variation, and gives the result after them, if there is one.
fn read_moves<'a>(replay: &mut Replay<'_>, mut text: Span<'a>) -> Result<Option<Span<'a>>> {
    let mut numbers = Numbers { last: None, count_pairs: true, count_plies: true };
    let (mut depth, mut variation, mut result) = (0usize, text, None);
    let has_gravity = replay.game.rules().gravity();
    loop {
        skip_comments(&mut text)?;
        let at = text;
        let length = text.as_str().find(|c: char| c.is_whitespace() || "(){;".contains(c));
        let mut word = text.take_bytes(length.unwrap_or(text.len()));
        if word.is_empty() {
            match text.next() {
                None if depth == 0 => return Ok(result),
                None => return Err(damaged(variation, "the variation @ is never closed")),
                Some('(') => {
                    (depth, variation) = (depth + 1, if depth == 0 { at } else { variation })
                }
                Some(_) if depth > 0 => depth -= 1,
                Some(_) => return Err(damaged(at.until(text), "@ closes no variation")),
            }
            continue;
        } else if depth > 0 || word.peek() == Some('$') {
            continue;
        } else if result.is_some() {
            return Err(damaged(
                word,
                "@ follows the result; a further game must begin with a tag",
            ));
        }
        let mut rest = word;
        let digits = rest.take_digits();
        if word.is("*")
            || meaning(OUTCOMES, word).is_some()
            || (!digits.is_empty() && rest.take_prefix("-") && rest.number().is_some())
        {
            result = Some(word);
            continue;
        }
        rest = word.after(digits);
        let has_stop = !rest.take_run(|c| c == b'.').is_empty();
        if let Some(number) =
            digits.number().filter(|_| has_stop || (rest.is_empty() && !has_gravity))
        {
            numbers.check(number, replay, digits)?;
            word = rest;
        } else if has_stop && digits.is_empty() {
            word = rest;
        }
        replay.play_word(word.take_bytes(word.as_str().trim_end_matches(['!', '?']).len()))?;
    }
}

/// The name under which a tag is written, unless it needs one of our own lines.
fn name_for<'a>(key: &'a str, value: &str) -> Option<&'a str> {
    let name = Span::new(key);
    let is_free = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && { name }.take_word().len() == key.len()
        && !name.is_any(RESERVED)
        && meaning(FIELDS, name).is_none();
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
    // One disc against none would read as a win.
    let is_counted = game.rules().kind() == Kind::Reversi && first + second > 1;
    match game.outcome() {
        None => out.write_char('*'),
        Some(_) if is_counted && game.reason().is_none() => write!(out, "{first}-{second}"),
        Some(outcome) => out.write_str(word_for(OUTCOMES, outcome)),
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

pub(super) fn write(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (game, rules) = (record.game, record.game.rules());
    for (key, _) in FIELDS {
        game.tag(key).map_or(Ok(()), |value| write_tag(out, key, value))?;
    }
    out.write_str("[Result \"")?;
    write_result(out, game)?;
    out.write_str("\"]\n")?;
    if let Some(reason) = game.reason().filter(|&reason| reason != Reason::Unstated) {
        writeln!(out, "[Termination \"{}\"]", word_for(TERMINATIONS, reason))?;
    }
    let is_othello = rules == Rules::named("reversi");
    if !is_othello {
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
    let is_placed = |key: &str, value: &str| name_for(key, value).is_some();
    tags::write_others(out, game, is_placed, ["[Gridrules \"", "\"]\n"])?;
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
        let mut room = [0; _];
        write!(
            out,
            " {}",
            if mv == Move::PASS { "--" } else { names::name(&rules, mv, &mut room) }
        )?;
        last = Some(player);
    }
    last.map_or(Ok(()), |_| out.write_char(' '))
}
