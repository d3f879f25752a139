//! SGF, the Smart Game Format, as Othello and Gomoku programs write it.

mod root;
mod write;

use super::builder::{Builder, Time};
use super::replay::Replay;
use super::result::{GameResult, decimal};
use super::tags::{self, Fields};
use super::{properties, time};
use crate::base::{Result, Span};
use crate::text::bad_text;
use crate::text::coordinates::MoveText;
use crate::text::metadata::{lookup, name_of};
use crate::{Game, Kind, Mark, Move, Outcome, Player, Reason, Rules};
use arrayvec::ArrayVec;
use root::{RootNode, set_up};
pub(super) use write::{unsupported, write};

const FIELDS: Fields = &[
    ("first", "PB"),
    ("second", "PW"),
    ("first_rating", "BR"),
    ("second_rating", "WR"),
    ("event", "EV"),
    ("round", "RO"),
    ("site", "PC"),
    ("date", "DT"),
    ("name", "GN"),
    ("comment", "GC"),
];

const COLOURS: &[(Player, &str)] =
    &[(Player::First, "B"), (Player::Second, "W"), (Player::First, "1"), (Player::Second, "2")];

const REASONS: &[(Reason, &str)] = &[
    (Reason::Resigned, "R"),
    (Reason::OutOfTime, "T"),
    (Reason::Forfeited, "F"),
    (Reason::Resigned, "Resign"),
    (Reason::OutOfTime, "Time"),
    (Reason::Forfeited, "Forfeit"),
];

/// The property and the value for each mark.
const MARKS: &[(Mark, &str, &str)] = &[
    (Mark::Good, "TE", "1"),
    (Mark::Bad, "BM", "1"),
    (Mark::VeryGood, "TE", "2"),
    (Mark::VeryBad, "BM", "2"),
    (Mark::Interesting, "IT", ""),
    (Mark::Dubious, "DO", ""),
];

/// A point's column and row are each one of these.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The row and column of a point such as `ig`, both from 0 at the top left. Othello has `f5` too.
fn point(name: Span<'_>, rules: &Rules) -> Option<(usize, usize)> {
    let mut rest = name;
    match (name.as_bytes(), MoveText::take_cell(&mut rest)) {
        (_, Some((MoveText::Cell { col, row }, _))) if rules.kind() == Kind::Reversi => {
            rest.is_empty().then_some((row.wrapping_sub(1), col - 1))
        }
        (&[col, row], _) => LETTERS.find(char::from(row)).zip(LETTERS.find(char::from(col))),
        _ => None,
    }
}

fn play(replay: &mut Replay<'_>, player: Player, name: Span<'_>) -> Result<()> {
    let rules = replay.game.rules();
    let is_pass = name.is_any(&["", "pass"])
        || (name.as_str() == "tt" && rules.rows().max(rules.cols()) <= 19)
        || (name.is_any(&["pa"]) && rules.kind() == Kind::Reversi);
    if is_pass {
        return replay.play(Some(player), Move::PASS, name);
    }
    let point =
        point(name, &rules).ok_or_else(|| bad_text!(name, "the move {name} is not a point"))?;
    replay.play_at(Some(player), point, name)
}

/// Refuses a comment or the like that ends in the start of a property, as in `C[good;W[ii]`. Its own
/// bracket is missing, or a bad byte has swallowed it, and the next move or name would be lost.
fn check_closed(name: Span<'_>, value: Span<'_>) -> Result<()> {
    match value.as_str().rsplit_once('[') {
        Some((before, after))
            if before.ends_with(|c: char| c.is_ascii_uppercase()) && !after.contains(']') =>
        {
            Err(bad_text!(
                name,
                "the property {name} has no closing bracket, or a bad byte before it"
            ))
        }
        _ => Ok(()),
    }
}

/// Gives the latest move a comment, a mark or a time.
fn annotate(tree: &mut Builder, name: Span<'_>, mut value: Span<'_>) -> Result<()> {
    match name.as_str() {
        "C" => tree.comment(&tags::unescaped(value, |_| true)?),
        "GR" => {
            tree.time(Time::Spent, value.take_prefix("spent ").then(|| time::read(value)).flatten())
        }
        "BL" | "WL" => {
            let is_movers = name.as_str().starts_with(name_of(COLOURS, tree.mover()));
            tree.time(Time::Left, time::read(value).filter(|_| is_movers))
        }
        name => {
            let row = MARKS.iter().rfind(|row| row.1 == name && (row.2 != "2" || value.is("2")));
            tree.mark(row.map(|row| row.0))
        }
    }
}

pub(super) fn read(
    text: Span<'_>,
    given: Option<Rules>,
    tree: Option<&mut Builder>,
) -> Result<Game> {
    let root = RootNode::read(text)?;
    let mut replay = Replay::new(root.rules(given, text)?, given, text, tree)?;
    set_up(&mut replay, text, &root)?;
    // A node's annotations may come before its move, so they wait for the node's end.
    let mut annotations = ArrayVec::<_, 8>::new();
    // The depth of the variation that set up the board, and whether the parser has since left it.
    let (mut set_up_depth, mut has_left) = (0, false);
    properties::replay(&mut replay, text, true, |replay, property| {
        has_left |= replay.depth < set_up_depth;
        let Some((name, value)) = property else {
            let mut waiting = annotations.drain(..);
            let Some(tree) = replay.tree() else { return Ok(()) };
            return waiting.try_for_each(|(name, value)| annotate(tree, name, value));
        };
        let is_time = name.as_str() == "GR" && value.as_str().starts_with("spent ");
        let mut choice = value;
        match (name.as_str(), lookup(FIELDS, name)) {
            _ if has_left => Err(bad_text!(name, "this variation begins before the set-up")),
            ("B", _) => play(replay, Player::First, value.trim()),
            ("W", _) => play(replay, Player::Second, value.trim()),
            ("GR", _) if choice.take_prefix("move ") => replay.play_word(choice),
            ("AB" | "AW", _) if replay.is_main && replay.moves == 0 => {
                set_up_depth = replay.depth;
                Ok(())
            }
            ("AB" | "AW" | "AE", _) => {
                Err(bad_text!(name, "{name} edits the board during the game"))
            }
            ("GR", _) if replay.is_main && !is_time => replay.metadata(value),
            ("C" | "TE" | "BM" | "IT" | "DO" | "BL" | "WL" | "GR", _) => {
                check_closed(name, value)?;
                annotations.try_push((name, value)).or_else(|_| properties::skip(replay, name))
            }
            (_, Some(key)) if replay.is_main => {
                replay.tag(key, &tags::unescaped(value, |_| true)?, value)
            }
            // These have been read, or describe only the file.
            ("GM" | "SZ" | "RU" | "RE" | "PL" | "FF" | "CA" | "AP" | "ST", _) if replay.is_main => {
                check_closed(name, value)
            }
            _ => check_closed(name, value).and_then(|()| properties::skip(replay, name)),
        }
    })?;
    let result = root.result.filter(|result| !result.is_any(&["", "?", "*", "void"]));
    let stated = result.and_then(read_result);
    // Editors let their users type anything here.
    if let (Some(result), None) = (result, stated) {
        replay.tag("result", &tags::unescaped(result, |_| true)?, result)?;
    }
    replay.finish(stated)
}

fn read_result(text: Span<'_>) -> Option<GameResult<'_>> {
    if text.is_any(&["0", "draw"]) {
        return Some(GameResult::new(text, Outcome::Draw));
    }
    let (winner, how) = text.split('+');
    let (winner, how) = (lookup(&COLOURS[..2], winner.trim())?, how?.trim());
    let margin = decimal(how).map(|lead| if winner == Player::First { lead } else { -lead });
    Some(GameResult {
        reason: lookup(REASONS, how),
        margin,
        ..GameResult::new(text, Outcome::Won(winner))
    })
}
