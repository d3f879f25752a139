//! GGF, the Generic Game Format of Othello servers and of NBoard.

use super::builder::{Builder, Time};
use super::format::Record;
use super::properties::{self, main_line};
use super::replay::{Replay, set_once};
use super::result::{self, GameResult, decimal};
use super::tags::{self, Fields};
use super::time;
use crate::base::{Result, Span, memory};
use crate::game::tree::Nodes;
use crate::rules::names;
use crate::text::bad_text;
use crate::text::metadata::{self, lookup, name_of};
use crate::{Game, Kind, Move, Player, Reason, Rules};
use core::fmt::{self, Write};

const FIELDS: Fields = &[
    ("site", "PC"),
    ("date", "DT"),
    ("first", "PB"),
    ("second", "PW"),
    ("first_rating", "RB"),
    ("second_rating", "RW"),
    ("time_control", "TI"),
    ("first_time_control", "TB"),
    ("second_time_control", "TW"),
];

/// What surrounds a [`metadata`] line. NBoard rejects unknown properties, but skips comments.
const METADATA: [&str; 2] = ["CO[gridrules ", "]"];

const SUFFIXES: &[(Reason, &str)] =
    &[(Reason::Resigned, "r"), (Reason::OutOfTime, "t"), (Reason::Agreed, "s")];

const DISCS: &[(Option<Player>, &str)] =
    &[(None, "-"), (Some(Player::First), "*"), (Some(Player::Second), "O")];

/// Whether the tree that `text` begins with is GGF, which names its game where SGF numbers it.
pub(super) fn is_ggf(text: Span<'_>) -> bool {
    match text.as_str().split_once("GM[") {
        Some((_, game)) => game.trim_start().starts_with(char::is_alphabetic),
        None => text.as_str().contains("BO["),
    }
}

pub(super) fn read(
    text: Span<'_>,
    given: Option<Rules>,
    tree: Option<&mut Builder>,
) -> Result<Game> {
    let [mut board, mut kind, mut result, mut komi] = [None; 4];
    main_line(text, false, |name, value| match name.as_str() {
        "GM" if !value.trim().is_any(&["othello", "reversi"]) => {
            Err(bad_text!(value, "the game is {value}, but we read only Othello from GGF"))
        }
        "BO" => set_once(&mut board, name, value),
        "TY" => set_once(&mut kind, name, value),
        "RE" => set_once(&mut result, name, value),
        "KM" => set_once(&mut komi, name, value),
        _ => Ok(()),
    })?;
    let board = board.ok_or_else(|| bad_text!(text, "the game {text} has no board, BO[…]"))?;
    // In a game's type, such as 8r20 or 8a, an a stands for anti-Othello.
    let is_anti = kind.map(|kind| kind.as_str().contains(['a', 'A']));
    let misere =
        is_anti.unwrap_or(given.is_some_and(|it| it.kind() == Kind::Reversi && it.misere()));
    let mut replay = set_up(board, misere, tree)?;
    properties::replay(&mut replay, text, false, |replay, property| {
        let Some((name, mut value)) = property else { return Ok(()) };
        match (name.as_str(), lookup(FIELDS, name)) {
            ("B", _) => play(replay, Player::First, value),
            ("W", _) => play(replay, Player::Second, value),
            _ if !replay.is_main => properties::skip(replay, name),
            ("GM" | "BO" | "TY" | "RE", _) => Ok(()),
            ("KM", _) => replay.tag("komi", value.as_str(), value),
            ("CO", _) if value.take_prefix("gridrules ") => replay.metadata(value),
            ("CO", _) => replay.tree().map_or(Ok(()), |tree| tree.comment(value.as_str())),
            // Release 1.1 wrote its metadata here.
            ("GR", _) => replay.metadata(value),
            (_, Some(key)) => replay.tag(key, value.as_str(), value),
            (_, None) => properties::skip(replay, name),
        }
    })?;
    let result = result.map_or(Ok(None), read_result)?;
    replay.finish(result.map(|result| GameResult { has_komi: komi.is_some(), ..result }))
}

/// Reads `d3/evaluation/seconds`, of which the last two parts are optional.
fn play(replay: &mut Replay<'_>, player: Player, value: Span<'_>) -> Result<()> {
    let (name, rest) = value.split('/');
    replay.play_named(player, name.trim())?;
    let Some((tree, (evaluation, seconds))) = replay.tree().zip(rest.map(|it| it.split('/')))
    else {
        return Ok(());
    };
    if !evaluation.is("") {
        tree.report.count("evaluation")?;
    }
    seconds.filter(|it| !it.is("")).map_or(Ok(()), |it| tree.time(Time::Spent, time::read(it)))
}

/// Reads `8 -------- … *`.
fn set_up<'a>(board: Span<'_>, misere: bool, tree: Option<&'a mut Builder>) -> Result<Replay<'a>> {
    let mut rest = board.trim();
    let size = rest.take_digits();
    let rules = Rules { misere, ..Rules::named("reversi") }.resized(size, size)?;
    let mut discs = memory::with_capacity(rest.len())?;
    while !rest.is_empty() {
        rest.skip_spaces();
        let symbol = rest.take_bytes(rest.peek().map_or(0, char::len_utf8));
        let unknown = || bad_text!(symbol, "the board has {symbol}, which is none of *, O and -");
        discs.push(lookup(DISCS, symbol).ok_or_else(unknown)?);
    }
    let to_move = discs.pop().flatten().filter(|_| discs.len() == rules.shape.cells());
    let to_move = to_move.ok_or_else(|| {
        bad_text!(
            board,
            "the board {board} must have a symbol for each cell, and then * or O to move"
        )
    })?;
    let mut replay = Replay::new(rules, None, board, tree)?;
    replay.set_up(&discs, Some(to_move), board)?;
    Ok(replay)
}

fn read_result(text: Span<'_>) -> Result<Option<GameResult<'_>>> {
    let unreadable =
        || bad_text!(text, "the result {text} is not a margin, such as +2.00 or -64.00:r");
    let (margin, suffix) = text.trim().split(':');
    // Edax marks an unfinished game with -127, and `:l` means adjourned.
    if margin.is_any(&["?", "", "-127.000"]) || suffix.is_some_and(|it| it.is("l")) {
        return Ok(None);
    }
    let reason = suffix.map(|it| lookup(SUFFIXES, it).ok_or_else(unreadable)).transpose()?;
    let margin = decimal(margin).ok_or_else(unreadable)?;
    Ok(Some(GameResult { reason, ..GameResult::by_margin(text, margin) }))
}

/// Why this format cannot hold the game, if it cannot.
pub(super) fn unsupported(record: &Record) -> Option<&'static str> {
    let rules = record.game.rules();
    let fits = rules.kind() == Kind::Reversi && rules.rows() == rules.cols() && !rules.has_walls();
    (!fits).then_some("GGF holds only Reversi, on a square board without walls")
}

/// The field for a tag. GGF cannot escape a bracket. NBoard parses ratings and clocks, and rejects
/// characters beyond Latin-1.
fn field_for(key: &str, value: &str) -> Option<&'static str> {
    let is_number_with = |marks: &str| {
        value.starts_with(|c: char| c.is_ascii_digit())
            && value
                .split(|c| marks.contains(c))
                .all(|it| it.len() < 8 && it.bytes().all(|c| c.is_ascii_digit()))
    };
    tags::field_for(FIELDS, key, value).filter(|&field| match field {
        "RB" | "RW" => is_number_with(".") && value.parse::<f64>().is_ok(),
        "TI" | "TB" | "TW" => is_number_with(":/"),
        _ => value.chars().all(|c| c <= '\u{FF}' && !matches!(c, '[' | ']' | '\\')),
    })
}

pub(super) fn write(out: &mut dyn Write, record: &Record, nodes: &Nodes) -> fmt::Result {
    let (game, rules) = (&record.game, record.game.rules());
    out.write_str("(;GM[Othello]")?;
    // TI sets both clocks, so it must come before TB and TW.
    for (key, _) in FIELDS {
        if let Some(value) = game.tag(key)
            && let Some(field) = field_for(key, value)
        {
            write!(out, "{field}[{value}]")?;
        }
    }
    write!(out, "TY[{}{}]", rules.rows(), if rules.misere() { "a" } else { "" })?;
    // NBoard rejects the suffix for an agreed result.
    let suffix = match game.reason() {
        Some(Reason::Resigned) => ":r",
        Some(Reason::OutOfTime) => ":t",
        _ => "",
    };
    match game.outcome() {
        Some(_) => write!(out, "RE[{:+}.00{suffix}]", result::margin(game))?,
        None => out.write_str("RE[?]")?,
    }
    write!(out, "BO[{}", rules.rows())?;
    for (cell, disc) in record.start.cells().enumerate() {
        let space = if cell % rules.cols() == 0 { " " } else { "" };
        write!(out, "{space}{}", name_of(DISCS, disc))?;
    }
    write!(out, " {}]", name_of(DISCS, record.start.to_move().or(Some(Player::First))))?;
    for node in record.played(nodes) {
        let (player, mv) = (nodes[node].player, nodes[node].mv);
        let name = if mv == Move::PASS { "PA" } else { &names::name(&rules, mv) };
        write!(out, "{}[{name}", ["B", "W"][player.index()])?;
        if let Some(ms) = nodes.get(node).spent_ms {
            write!(out, "//{}", time::seconds(ms))?;
        }
        out.write_char(']')?;
    }
    // These come last, because Edax as an engine stops reading at a long value.
    if matches!(game.reason(), Some(Reason::Agreed | Reason::Forfeited)) {
        metadata::write_ending(out, game, METADATA)?;
    }
    tags::write_others(out, game, |key, value| field_for(key, value).is_some(), METADATA)?;
    out.write_str(";)\n")
}
