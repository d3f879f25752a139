//! GGF, the Generic Game Format of Othello servers and of NBoard.

use super::format::Record;
use super::properties::main_line;
use super::replay::{Replay, damaged, once};
use super::tags::{self, Fields};
use super::verdict::{self, Verdict, decimal};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use crate::rules::names;
use crate::text::extra::{self, meaning, word_for};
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
];

/// What begins one of our own [`extra`] lines, and what ends it.
const OURS: [&str; 2] = ["GR[", "]"];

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

pub(super) fn read(text: Span<'_>, given: Option<Rules>) -> Result<Game> {
    let [mut board, mut kind, mut result, mut komi] = [None; 4];
    main_line(text, false, |name, value| match name.as_str() {
        "GM" if !value.trim().is_any(&["othello", "reversi"]) => {
            Err(damaged(value, "the game is @, but we read only Othello from GGF"))
        }
        "BO" => once(&mut board, name, value),
        "TY" => once(&mut kind, name, value),
        "RE" => once(&mut result, name, value),
        "KM" => once(&mut komi, name, value),
        _ => Ok(()),
    })?;
    let board = board.ok_or_else(|| damaged(text, "the game @ has no board, BO[…]"))?;
    // In a game's type, such as 8r20 or 8a, an a stands for anti-Othello.
    let is_anti = kind.map(|kind| kind.as_str().contains(['a', 'A']));
    let misere =
        is_anti.unwrap_or(given.is_some_and(|it| it.kind() == Kind::Reversi && it.misere()));
    let mut replay = set_up(board, misere)?;
    main_line(text, false, |name, value| match name.as_str() {
        "B" => replay.play_named(Player::First, value.split('/').0.trim()),
        "W" => replay.play_named(Player::Second, value.split('/').0.trim()),
        "KM" => replay.tag("komi", value.as_str(), value),
        "GR" => replay.extra(value),
        _ => meaning(FIELDS, name).map_or(Ok(()), |key| replay.tag(key, value.as_str(), value)),
    })?;
    let verdict = result.filter(|it| !it.trim().is_any(&["?", ""])).map(read_result).transpose()?;
    replay.finish(verdict.map(|verdict| Verdict { has_komi: komi.is_some(), ..verdict }))
}

/// Reads `8 -------- … *`.
fn set_up(board: Span<'_>, misere: bool) -> Result<Replay<'_>> {
    let mut rest = board.trim();
    let size = rest.take_digits();
    let rules = Rules { misere, ..Rules::named("reversi") }.resized(size, size)?;
    let mut discs = memory::with_capacity(rest.len())?;
    while !rest.is_empty() {
        rest.skip_spaces();
        let symbol = rest.take_bytes(rest.peek().map_or(0, char::len_utf8));
        let unknown = || damaged(symbol, "the board has @, which is none of *, O and -");
        discs.push(meaning(DISCS, symbol).ok_or_else(unknown)?);
    }
    let to_move = discs.pop().flatten().filter(|_| discs.len() == rules.shape.cells());
    let template = "the board @ must have a symbol for each cell, and then * or O to move";
    let to_move = to_move.ok_or_else(|| damaged(board, template))?;
    let mut replay = Replay::new(rules)?;
    replay.set_up(&discs, Some(to_move), board)?;
    Ok(replay)
}

fn read_result(text: Span<'_>) -> Result<Verdict<'_>> {
    let unreadable = || damaged(text, "the result @ is not a margin, such as +2.00 or -64.00:r");
    let (margin, suffix) = text.trim().split(':');
    let reason = suffix.map(|it| meaning(SUFFIXES, it).ok_or_else(unreadable)).transpose()?;
    Ok(Verdict { reason, ..Verdict::by_margin(text, decimal(margin).ok_or_else(unreadable)?) })
}

pub(super) fn obstacle(record: &Record<'_>) -> Option<&'static str> {
    let rules = record.game.rules();
    let fits = rules.kind() == Kind::Reversi && rules.rows() == rules.cols() && !rules.has_walls();
    (!fits).then_some("GGF holds only Reversi, on a square board without walls")
}

pub(super) fn write(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (game, rules) = (record.game, record.game.rules());
    // GGF has no way to escape a bracket.
    let field_for = |key: &str, value: &str| {
        tags::field_for(FIELDS, key, value).filter(|_| !value.contains(['[', ']', '\\']))
    };
    out.write_str("(;GM[Othello]")?;
    for (key, value) in game.tags() {
        field_for(key, value).map_or(Ok(()), |field| write!(out, "{field}[{value}]"))?;
    }
    tags::write_others(out, game, |key, value| field_for(key, value).is_some(), OURS)?;
    write!(out, "TY[{}{}]", rules.rows(), if rules.misere() { "a" } else { "" })?;
    write_result(out, game)?;
    write!(out, "BO[{}", rules.rows())?;
    for (cell, disc) in record.start.cells().enumerate() {
        write!(
            out,
            "{}{}",
            if cell % rules.cols() == 0 { " " } else { "" },
            word_for(DISCS, disc)
        )?;
    }
    write!(out, " {}]", word_for(DISCS, record.start.to_move().or(Some(Player::First))))?;
    for (player, mv) in record.moves() {
        let mut room = [0; _];
        let name = if mv == Move::PASS { "PA" } else { names::name(&rules, mv, &mut room) };
        write!(out, "{}[{name}]", ["B", "W"][player.index()])?;
    }
    out.write_str(";)\n")
}

fn write_result(out: &mut dyn Write, game: &Game) -> fmt::Result {
    let Some(outcome) = game.outcome() else { return out.write_str("RE[?]") };
    write!(out, "RE[{:+}.00", verdict::margin(game))?;
    match game.reason() {
        None | Some(Reason::Unstated) => {}
        Some(reason @ Reason::Forfeited) => {
            write!(out, "]{}", OURS[0])?;
            extra::write_ending(out, outcome, reason)?;
        }
        Some(reason) => write!(out, ":{}", word_for(SUFFIXES, reason))?,
    }
    out.write_char(']')
}
