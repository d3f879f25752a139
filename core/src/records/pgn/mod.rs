//! PGN, as Othello sites write it. With a tag for the rules, it holds every other game too.

mod comment;
mod dialect;
mod moves;
mod write;

use super::builder::Builder;
use super::replay::{Replay, set_once};
use super::result::GameResult;
use super::tags::{self, Fields};
use crate::base::{Result, Span, memory};
use crate::text::metadata::lookup;
use crate::text::signature::{self, Signature};
use crate::text::{bad_text, save};
use crate::{Game, Kind, Outcome, Player, Reason, Rules};
use dialect::{Dialect, PENTE_ORG_FIELDS, read_dialect};
use moves::MoveReader;
pub(super) use write::{move_numbers, write};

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
    while comment::take(text)?.is_some() {}
    Ok(())
}

/// Takes a `[Name "value"]`, if one is next. People leave quotes unescaped, so a value ends only at a
/// quote that is followed by the bracket.
fn take_tag<'a>(text: &mut Span<'a>) -> Result<Option<(Span<'a>, Span<'a>)>> {
    let mut whole = *text;
    skip_comments(&mut whole)?;
    if whole.peek() != Some('[') {
        return Ok(None);
    }
    *text = whole;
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

pub(super) fn read(
    whole: Span<'_>,
    given: Option<Rules>,
    tree: Option<&mut Builder>,
) -> Result<Game> {
    let (mut text, [mut rules, mut fen, mut start, mut result, mut termination]) =
        (whole, [None; 5]);
    while let Some((name, value)) = take_tag(&mut text)? {
        let slots = [&mut result, &mut termination, &mut rules, &mut fen, &mut start];
        if let Some((slot, _)) = slots.into_iter().zip(RESERVED).find(|it| name.is_any(&[it.1])) {
            set_once(slot, name, value.trim())?;
        }
    }
    let (rules, dialect) = match rules {
        Some(rules) => (save::read_rules(rules)?, Dialect::Plain),
        None => read_dialect(whole, given)?,
    };
    let mut replay = Replay::new(rules, given, whole, tree)?;
    match (fen, start) {
        (Some(fen), None) => read_fen(&mut replay, fen)?,
        (None, Some(start)) => save::set_start(&mut replay.game, start)?,
        (Some(_), Some(start)) => return Err(bad_text!(start, "the game has two set-ups")),
        (None, None) => {}
    }
    let reason = termination.and_then(|it| lookup(TERMINATIONS, it));
    text = whole;
    loop {
        // A comment before the first move is on the starting position.
        while let Some(comment) = comment::take(&mut text)? {
            replay.tree().map_or(Ok(()), |tree| comment::read(tree, comment))?;
        }
        let Some((name, value)) = take_tag(&mut text)? else { break };
        let is_unknown_reason = name.is("termination") && reason.is_none() && !value.is("normal");
        if name.is("gridrules") {
            replay.metadata(value)?;
        } else if is_unknown_reason || !name.is_any(RESERVED) {
            let key =
                lookup(FIELDS, name).or(lookup(PENTE_ORG_FIELDS, name)).unwrap_or(name.as_str());
            replay.tag(key, &tags::unescaped(value, |c| c == '"' || c == '\\')?, value)?;
        }
    }
    let closing = MoveReader::read(&mut replay, text, dialect)?.result;
    let [stated, closing] =
        [result, closing].map(|it| it.map_or(Ok(None), |it| read_result(it, &rules)));
    let stated = match (stated?, closing?) {
        (Some(stated), Some(closing)) if stated.outcome != closing.outcome => {
            let text = closing.text;
            return Err(bad_text!(text, "the result {text} is not the one in the Result tag"));
        }
        (stated, closing) => stated.or(closing),
    };
    let result = stated.map(|it| GameResult { reason, ..it });
    if matches!(dialect, Dialect::PlayOkGomoku) {
        let is_swapped = replay.game.is_swapped();
        let by_colour =
            result.map(|it| GameResult { outcome: it.outcome.reversed_if(is_swapped), ..it });
        return replay.finish_by_seats(by_colour);
    }
    replay.finish(result)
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
