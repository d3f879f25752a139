//! PGN, as Othello sites write it. With a tag for the rules, it holds every other game too.

mod dialect;
mod write;

use super::replay::{Replay, set_once};
use super::result::GameResult;
use super::tags::{self, Fields};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use crate::text::metadata::lookup;
use crate::text::signature::{self, Signature};
use crate::text::{bad_text, save};
use crate::{Game, Kind, Move, Outcome, Player, Reason, Rules};
use dialect::{PENTE_ORG_FIELDS, cell_without_i, read_dialect};
pub(super) use write::write;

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

/// The tags that describe the game itself, and are not kept as tags.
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

/// Whether `text` begins with numbered moves, or with comments before a game.
pub(super) fn begins_without_tags(whole: Span<'_>) -> Result<bool> {
    let mut text = whole;
    if whole.peek() != Some('{') {
        return Ok(text.take_prefix("1."));
    }
    skip_comments(&mut text)?;
    if text.is_empty() {
        return Err(bad_text!(
            whole,
            "this looks like a record in braces, which gridrules cannot read"
        ));
    }
    Ok(true)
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
            // A tag with a missing bracket does not start the moves.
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
                // A second opening brace may mean that this comment has swallowed moves.
                let start = *text;
                text.next();
                text.take_run(|c| c != b'{' && c != b'}');
                if !text.take_prefix("}") {
                    return Err(bad_text!(start, "the comment {start} has no closing brace"));
                }
            }
            _ => return Ok(()),
        }
    }
}

/// Takes a `[Name "value"]`, if one is next. People leave quotes unescaped, so a value ends only at a
/// quote that is followed by the bracket.
fn take_tag<'a>(text: &mut Span<'a>) -> Result<Option<(Span<'a>, Span<'a>)>> {
    skip_comments(text)?;
    if text.peek() != Some('[') {
        return Ok(None);
    }
    let whole = *text;
    let unreadable = || {
        let line = whole.split('\n').0;
        bad_text!(line, "{line} is not a tag, such as [Event \"Final\"]")
    };
    let name = signature::take_tag_name(text).ok_or_else(unreadable)?;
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
            set_once(slot, name, value.trim())?;
        }
    }
    let (rules, is_pente_org) = match rules {
        Some(rules) => (save::read_rules(rules)?, false),
        None => read_dialect(whole, given)?,
    };
    let mut replay = Replay::new(rules, given, whole)?;
    match (fen, start) {
        (Some(fen), None) => read_fen(&mut replay, fen)?,
        (None, Some(start)) => save::set_start(&mut replay.game, start)?,
        (Some(_), Some(start)) => return Err(bad_text!(start, "the game has two set-ups")),
        (None, None) => {}
    }
    let reason = termination.and_then(|it| lookup(TERMINATIONS, it));
    text = whole;
    while let Some((name, value)) = take_tag(&mut text)? {
        let is_unknown_reason = name.is("termination") && reason.is_none() && !value.is("normal");
        if name.is("gridrules") {
            replay.metadata(value)?;
        } else if is_unknown_reason || !name.is_any(RESERVED) {
            let key =
                lookup(FIELDS, name).or(lookup(PENTE_ORG_FIELDS, name)).unwrap_or(name.as_str());
            replay.tag(key, &tags::unescaped(value, |c| c == '"' || c == '\\')?, value)?;
        }
    }
    let closing = read_moves(&mut replay, text, is_pente_org)?;
    let [stated, closing] =
        [result, closing].map(|it| it.map_or(Ok(None), |it| read_result(it, &rules)));
    let stated = match (stated?, closing?) {
        (Some(stated), Some(closing)) if stated.outcome != closing.outcome => {
            let text = closing.text;
            return Err(bad_text!(text, "the result {text} is not the one in the Result tag"));
        }
        (stated, closing) => stated.or(closing),
    };
    replay.finish(stated.map(|stated| GameResult { reason, ..stated }))
}

/// Reads `1-0`, or the discs, `47-17`.
fn read_result<'a>(text: Span<'a>, rules: &Rules) -> Result<Option<GameResult<'a>>> {
    if text.is_any(&["*", "?", "", "0-0"]) {
        return Ok(None);
    } else if let Some(outcome) = lookup(OUTCOMES, text) {
        return Ok(Some(GameResult::new(text, outcome)));
    }
    let (first, second) = text.split('-');
    let discs = first.trim().number().zip(second.and_then(|it| it.trim().number()));
    let discs = discs.filter(|_| rules.kind() == Kind::Reversi);
    let (first, second) = discs.ok_or_else(|| {
        bad_text!(
            text,
            "the result {text} is none of 1-0, 0-1, 1/2-1/2, * and Reversi's discs, such as 47-17"
        )
    })?;
    let lead = first as f64 - second as f64;
    Ok(Some(GameResult::by_margin(text, if rules.misere() { -lead } else { lead })))
}

/// Reads Edax's `8/8/8/3pP3/3Pp3/8/8/8 b`, which begins with row 8.
fn read_fen(replay: &mut Replay<'_>, fen: Span<'_>) -> Result<()> {
    let unreadable = || {
        bad_text!(fen, "the FEN {fen} is not this board's rows of p, P and digits, and then b or w")
    };
    let (rules, mut rest) = (replay.game.rules(), fen);
    let mut cells = memory::filled(None, rules.shape.cells())?;
    for row in (0..rules.rows()).rev() {
        let mut col = 0;
        while col < rules.cols() {
            col += match rest.take_digits().number() {
                Some(empty) => empty,
                None => {
                    let player = rest.next().and_then(|c| "pP".find(c));
                    let player = Player::BOTH[player.ok_or_else(unreadable)?];
                    cells[rules.shape.cell(row, col)] = Some(player);
                    1
                }
            };
        }
        if col > rules.cols() || !rest.take_prefix(if row > 0 { "/" } else { " " }) {
            return Err(unreadable());
        }
    }
    let to_move = lookup(&[(Player::First, "b"), (Player::Second, "w")], rest.take_word());
    let to_move = to_move.filter(|_| rules.kind() == Kind::Reversi);
    replay.set_up(&cells, Some(to_move.ok_or_else(unreadable)?), fen)
}

/// The move numbers so far. They count pairs or plies, and a gap shows that moves are missing.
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
            let (step, omitted) = (number.wrapping_sub(last), replay.game.is_legal(Move::PASS));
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

/// Plays the moves that are not in a variation, and gives the result after them, if there is one.
fn read_moves<'a>(
    replay: &mut Replay<'_>,
    mut text: Span<'a>,
    skips_i: bool,
) -> Result<Option<Span<'a>>> {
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
                None => {
                    return Err(bad_text!(variation, "the variation {variation} is never closed"));
                }
                Some('(') => {
                    (depth, variation) = (depth + 1, if depth == 0 { at } else { variation })
                }
                Some(_) if depth > 0 => depth -= 1,
                Some(_) => return Err(bad_text!(at, "this bracket closes no variation")),
            }
            continue;
        } else if depth > 0 || word.peek() == Some('$') {
            continue;
        } else if result.is_some() {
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
        let word = word.take_bytes(word.as_str().trim_end_matches(['!', '?']).len());
        if skips_i && !word.is_empty() {
            replay.play_written(None, cell_without_i(word)?, word)?;
        } else {
            replay.play_word(word)?;
        }
    }
}
