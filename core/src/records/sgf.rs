//! SGF, the Smart Game Format, as Othello and Gomoku programs write it.

use super::format::Record;
use super::properties::main_line;
use super::replay::{Replay, damaged, once};
use super::tags::{self, Fields};
use super::verdict::{self, Verdict, decimal};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use crate::rules::names;
use crate::text::coordinates::Written;
use crate::text::extra::{self, meaning, word_for};
use crate::text::save;
use crate::{Game, Kind, Move, Outcome, Player, Reason, Rules};
use core::fmt::{self, Write};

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

/// Other programs' names for rules. Tournament managers use Gomocup's numbers.
const RULE_NAMES: &[(&str, &str)] = &[
    ("gomoku", "0"),
    ("gomoku", "freestyle"),
    ("gomoku:overlines=0", "1"),
    ("gomoku:overlines=0", "standard"),
    ("renju", "4"),
    ("renju", "RIF"),
    ("caro:overlines=1", "8"),
    ("caro", "9"),
];

/// A point's column and row are each one of these.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn is_gomoku_like(rules: &Rules) -> bool {
    rules.kind() == Kind::Connect && !rules.gravity()
}

/// What must be known before the first move.
#[derive(Default)]
struct RootNode<'a> {
    game: Option<Span<'a>>,
    size: Option<Span<'a>>,
    rules: Option<Span<'a>>,
    result: Option<Span<'a>>,
    to_move: Option<Span<'a>>,
    first_mover: Option<Player>,
    has_stones: bool,
}

impl<'a> RootNode<'a> {
    fn read(text: Span<'a>) -> Result<Self> {
        let mut root = Self::default();
        main_line(text, true, |name, value| {
            match name.as_str() {
                "GM" => once(&mut root.game, name, value.trim())?,
                "SZ" => once(&mut root.size, name, value)?,
                "RU" => once(&mut root.rules, name, value.trim())?,
                "RE" => once(&mut root.result, name, value.trim())?,
                "B" | "W" => root.first_mover = root.first_mover.or(meaning(COLOURS, name)),
                "AB" | "AW" if root.first_mover.is_none() => root.has_stones = true,
                "AB" | "AW" | "AE" => {
                    return Err(damaged(name, "@ edits the board, which no move of a game does"));
                }
                "PL" if root.first_mover.is_none() => root.to_move = Some(value.trim()),
                _ => {}
            }
            Ok(())
        })?;
        Ok(root)
    }

    fn rules(&self, given: Option<Rules>) -> Result<Rules> {
        let named = self.rules.map(|name| match meaning(RULE_NAMES, name) {
            Some(rules) => Ok(Some(Rules::named(rules))),
            // Editors that were made for Go leave a name such as Japanese here.
            None if !name.as_str().contains('=') => Ok(name.as_str().parse().ok()),
            None => save::read_rules(name).map(Some),
        });
        let mut known = named.transpose()?.flatten().into_iter().chain(given);
        let is_reversi = |rules: &Rules| rules.kind() == Kind::Reversi;
        let rules = match self.game {
            Some(game) if game.is("2") => known.find(is_reversi).unwrap_or(Rules::named("reversi")),
            // Gomoku is 4, but its editors write others.
            Some(game) if game.is_any(&["4", "1", "5"]) => {
                known.find(is_gomoku_like).unwrap_or(Rules::named("gomoku"))
            }
            Some(game) => {
                return Err(damaged(game, "the game @ is neither Othello, 2, nor Gomoku, 4"));
            }
            None => known
                .find(|it| is_reversi(it) || is_gomoku_like(it))
                .unwrap_or(Rules::named("gomoku")),
        };
        let Some((cols, rows)) = self.size.map(|size| size.split(':')) else { return Ok(rules) };
        let rules = rules.resized(rows.unwrap_or(cols), cols)?;
        if rules.rows().max(rules.cols()) > LETTERS.len() {
            return Err(damaged(cols, "SGF has no points for a side of more than 52"));
        }
        Ok(rules)
    }
}

/// The row and column of a point such as `ig`, both from 0 at the top left. Othello has `f5` too.
fn point(name: Span<'_>, rules: &Rules) -> Option<(usize, usize)> {
    let mut rest = name;
    match (name.as_bytes(), Written::take_cell(&mut rest)) {
        (_, Some((Written::Cell { col, row }, _))) if rules.kind() == Kind::Reversi => {
            rest.is_empty().then_some((row.wrapping_sub(1), col - 1))
        }
        (&[col, row], _) => LETTERS.find(char::from(row)).zip(LETTERS.find(char::from(col))),
        _ => None,
    }
}

/// Puts `player`'s stones on a point, or on the rectangle between two.
fn add(
    cells: &mut [Option<Player>],
    rules: &Rules,
    player: Player,
    points: Span<'_>,
) -> Result<()> {
    let corner = |name: Span<'_>| {
        let corner =
            point(name.trim(), rules).filter(|it| it.0 < rules.rows() && it.1 < rules.cols());
        corner.ok_or_else(|| damaged(name, "@ is not a point of the board"))
    };
    let (first, last) = points.split(':');
    let (first, last) = (corner(first)?, corner(last.unwrap_or(first))?);
    for row in first.0.min(last.0)..=first.0.max(last.0) {
        for col in first.1.min(last.1)..=first.1.max(last.1) {
            if cells[rules.shape.cell(row, col)].replace(player).is_some() {
                return Err(damaged(points, "@ sets up a point that has a stone already"));
            }
        }
    }
    Ok(())
}

fn set_up(replay: &mut Replay<'_>, text: Span<'_>, root: &RootNode<'_>) -> Result<()> {
    let unknown = |name| damaged(name, "the side to move, @, is neither B nor W");
    let stated = root.to_move.map(|name| meaning(COLOURS, name).ok_or_else(|| unknown(name)));
    let to_move = stated.transpose()?.or(root.first_mover);
    if !root.has_stones && to_move != Some(Player::Second) {
        return Ok(());
    }
    let rules = replay.game.rules();
    let mut cells = memory::with_capacity(rules.shape.cells())?;
    cells.extend(replay.game.cells().map(|cell| cell.filter(|_| !root.has_stones)));
    main_line(text, true, |name, value| match name.as_str() {
        _ if value.is_empty() => Ok(()),
        "AB" => add(&mut cells, &rules, Player::First, value),
        "AW" => add(&mut cells, &rules, Player::Second, value),
        _ => Ok(()),
    })?;
    replay.set_up(&cells, to_move, text)
}

fn play(replay: &mut Replay<'_>, player: Player, name: Span<'_>) -> Result<()> {
    let rules = replay.game.rules();
    let is_pass = name.is_any(&["", "pass"])
        || (name.as_str() == "tt" && rules.rows().max(rules.cols()) <= 19)
        || (name.is_any(&["pa"]) && rules.kind() == Kind::Reversi);
    if is_pass {
        return replay.play(Some(player), Move::PASS, name);
    }
    let point = point(name, &rules).ok_or_else(|| damaged(name, "the move @ is not a point"))?;
    replay.play_at(Some(player), point, name)
}

pub(super) fn read(text: Span<'_>, given: Option<Rules>) -> Result<Game> {
    let root = RootNode::read(text)?;
    let mut replay = Replay::new(root.rules(given)?)?;
    set_up(&mut replay, text, &root)?;
    main_line(text, true, |name, value| match (name.as_str(), meaning(FIELDS, name)) {
        ("B", _) => play(&mut replay, Player::First, value.trim()),
        ("W", _) => play(&mut replay, Player::Second, value.trim()),
        ("GR", _) => replay.extra(value),
        (_, Some(key)) => replay.tag(key, &tags::unescaped(value, |_| true)?, value),
        (_, None) => Ok(()),
    })?;
    let result = root.result.filter(|result| !result.is_any(&["", "?", "void"]));
    let verdict = result.and_then(read_result);
    // Editors let their users type anything here.
    if let (Some(result), None) = (result, verdict) {
        replay.tag("result", &tags::unescaped(result, |_| true)?, result)?;
    }
    replay.finish(verdict)
}

fn read_result(text: Span<'_>) -> Option<Verdict<'_>> {
    if text.is_any(&["0", "draw"]) {
        return Some(Verdict::new(text, Outcome::Draw));
    }
    let (winner, how) = text.split('+');
    let (winner, how) = (meaning(&COLOURS[..2], winner.trim())?, how?.trim());
    let margin = decimal(how).map(|lead| if winner == Player::First { lead } else { -lead });
    Some(Verdict {
        reason: meaning(REASONS, how),
        margin,
        ..Verdict::new(text, Outcome::Won(winner))
    })
}

pub(super) fn obstacle(record: &Record<'_>) -> Result<Option<&'static str>> {
    let (start, rules) = (&record.start, record.game.rules());
    if rules.kind() != Kind::Reversi && !is_gomoku_like(&rules) {
        return Ok(Some("SGF holds only Reversi and the Gomoku family"));
    } else if rules.rows().max(rules.cols()) > LETTERS.len() {
        return Ok(Some("SGF holds no board with a side of more than 52"));
    } else if !record.is_set_up {
        return Ok(None);
    }
    let mut copy = Game::new(rules)?;
    copy.set_position(&memory::collected(start.cells())?, start.to_move())?;
    let template = "SGF cannot set up captures, or a turn that the stones do not show";
    Ok((copy.note() != start.note()).then_some(template))
}

fn write_point(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    match (mv.cell().map(|cell| rules.shape.locate(cell)), rules.kind()) {
        (None, Kind::Reversi) => out.write_str("[PA]"),
        (None, _) => out.write_str("[]"),
        (_, Kind::Reversi) => write!(out, "[{}]", names::name(rules, mv, &mut [0; _])),
        (Some((row, col)), _) => write!(out, "[{}{}]", &LETTERS[col..=col], &LETTERS[row..=row]),
    }
}

pub(super) fn write(out: &mut dyn Write, record: &Record<'_>) -> fmt::Result {
    let (game, rules) = (record.game, record.game.rules());
    let is_reversi = rules.kind() == Kind::Reversi;
    write!(out, "(;GM[{}]FF[4]CA[UTF-8]SZ[{}", if is_reversi { 2 } else { 4 }, rules.cols())?;
    if rules.rows() != rules.cols() {
        write!(out, ":{}", rules.rows())?;
    }
    // Other programs know a game's name, but not our keys.
    match ["gomoku", rules.name()].into_iter().find(|name| rules.is_named(name)) {
        Some(name) => write!(out, "]RU[{name}]")?,
        None => write!(out, "]RU[{rules}]")?,
    }
    for (key, value) in game.tags() {
        if let Some(field) = tags::field_for(FIELDS, key, value) {
            write!(out, "{field}[")?;
            tags::write_escaped(out, value, ']')?;
            out.write_char(']')?;
        }
    }
    let is_placed = |key: &str, value: &str| tags::field_for(FIELDS, key, value).is_some();
    let unsaid = write_result(out, game)?;
    // A node has each property once, with all of its values.
    if unsaid.is_some() || game.tags().any(|(key, value)| !is_placed(key, value)) {
        out.write_str("GR")?;
    }
    tags::write_others(out, game, is_placed, ["[", "]"])?;
    if let Some((outcome, reason)) = game.outcome().zip(unsaid) {
        out.write_char('[')?;
        extra::write_ending(out, outcome, reason)?;
        out.write_char(']')?;
    }
    if is_reversi || record.is_set_up {
        write_set_up(out, &record.start)?;
    }
    for (ply, (player, mv)) in record.moves().enumerate() {
        write!(out, "{};{}", if ply % 12 == 0 { "\n" } else { "" }, word_for(COLOURS, player))?;
        write_point(out, &rules, mv)?;
    }
    out.write_str(")\n")
}

/// Writes the result, and gives the reason for it if SGF has no way to.
fn write_result(
    out: &mut dyn Write,
    game: &Game,
) -> core::result::Result<Option<Reason>, fmt::Error> {
    let reason = game.reason().filter(|&reason| reason != Reason::Unstated);
    let how = reason.map_or("", |reason| word_for(REASONS, reason));
    match game.outcome() {
        None => {}
        Some(Outcome::Draw) => return out.write_str("RE[0]").map(|()| reason),
        Some(Outcome::Won(winner)) => {
            write!(out, "RE[{}+{how}", word_for(COLOURS, winner))?;
            if game.rules().kind() == Kind::Reversi && game.reason().is_none() {
                write!(out, "{}", verdict::margin(game).abs())?;
            }
            out.write_char(']')?;
        }
    }
    Ok(reason.filter(|_| how.is_empty()))
}

fn write_set_up(out: &mut dyn Write, start: &Game) -> fmt::Result {
    let rules = start.rules();
    for player in Player::BOTH.into_iter().filter(|player| start.pieces()[player.index()] > 0) {
        write!(out, "A{}", word_for(COLOURS, player))?;
        let mut cells = start.cells().enumerate().filter(|&(_, piece)| piece == Some(player));
        cells.try_for_each(|(cell, _)| write_point(out, &rules, Move::at(cell)))?;
    }
    // An empty list tells an empty board from the usual start.
    if start.pieces() == [0; 2] && rules.kind() == Kind::Reversi {
        out.write_str("AB[]")?;
    }
    start.to_move().map_or(Ok(()), |player| write!(out, "PL[{}]", word_for(COLOURS, player)))
}
