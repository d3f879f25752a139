//! SGF, the Smart Game Format, as Othello and Gomoku programs write it.

use super::builder::{Builder, Time};
use super::format::Record;
use super::opening::progress_before;
use super::properties::{self, main_line};
use super::replay::{Replay, set_once};
use super::result::{self, GameResult, decimal};
use super::rule_names::{self, is_gomoku_like};
use super::tags::{self, Fields};
use super::time;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use crate::game::tree::{Nodes, ROOT, Step};
use crate::rules::names;
use crate::text::bad_text;
use crate::text::coordinates::MoveText;
use crate::text::metadata::{self, lookup, name_of};
use crate::{Game, Kind, Mark, Move, Outcome, Player, Reason, Rules};
use arrayvec::ArrayVec;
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

/// The property and the value for each mark.
const MARKS: &[(Mark, &str, &str)] = &[
    (Mark::Good, "TE", "1"),
    (Mark::Bad, "BM", "1"),
    (Mark::VeryGood, "TE", "2"),
    (Mark::VeryBad, "BM", "2"),
    (Mark::Interesting, "IT", ""),
    (Mark::Dubious, "DO", ""),
];

/// Values of `RU` that do not say which game is played: the rules of Go, which editors made for Go
/// leave in other games, and opening rules that several variants of Gomoku share.
const GO_RULES: &[&str] = &["japanese", "chinese", "korean", "aga", "nz", "goe", "ing"];
const OPENING_RULES: &[&str] = &["swap", "swap2", "pro", "longpro", "long pro"];

/// A point's column and row are each one of these.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The properties that must be known before the first move is played.
#[derive(Default)]
struct RootNode<'a> {
    game: Option<Span<'a>>,
    size: Option<Span<'a>>,
    rules: Option<Span<'a>>,
    result: Option<Span<'a>>,
    to_move: Option<Span<'a>>,
    first_mover: Option<Player>,
    has_stones: bool,
    has_komi: bool,
}

impl<'a> RootNode<'a> {
    fn read(text: Span<'a>) -> Result<Self> {
        let mut root = Self::default();
        main_line(text, true, |name, value| {
            match name.as_str() {
                "GM" => set_once(&mut root.game, name, value.trim())?,
                "SZ" => set_once(&mut root.size, name, value)?,
                "RU" => set_once(&mut root.rules, name, value.trim())?,
                "RE" => set_once(&mut root.result, name, value.trim())?,
                "B" | "W" => root.first_mover = root.first_mover.or(lookup(COLOURS, name)),
                "AB" | "AW" if root.first_mover.is_none() => root.has_stones = true,
                "PL" if root.first_mover.is_none() => root.to_move = Some(value.trim()),
                "KM" => root.has_komi = decimal(value.trim()) != Some(0.0),
                _ => {}
            }
            Ok(())
        })?;
        Ok(root)
    }

    /// Whether this is a game of Go. `GM[1]` says so, but many Gomoku editors write that too.
    fn is_go(&self, given: Option<Rules>) -> bool {
        let has_go_rules = self.has_komi || self.rules.is_some_and(|name| name.is_any(GO_RULES));
        let has_go_size = self.size.map_or(has_go_rules, |it| it.trim().is_any(&["9", "13", "19"]));
        self.game.is_none_or(|game| game.is("1"))
            && has_go_size
            && (has_go_rules || given.is_none())
    }

    fn rules(&self, given: Option<Rules>, text: Span<'_>) -> Result<Rules> {
        let is_othello = self.game.is_some_and(|game| game.is("2"));
        // Gomoku is 4, but its editors also write 1 and 5.
        if let Some(game) = self.game.filter(|game| !game.is_any(&["2", "4", "1", "5"])) {
            return Err(bad_text!(game, "the game {game} is neither Othello, 2, nor Gomoku, 4"));
        }
        let fits = |rules: &Rules| match rules.kind() {
            Kind::Reversi => is_othello || self.game.is_none(),
            _ => !is_othello && is_gomoku_like(rules),
        };
        let given = given.filter(fits);
        let name =
            self.rules.filter(|name| !(name.is_empty() || is_othello && name.is("standard")));
        let named = name.map_or(Ok(None), rule_names::parse)?;
        if named.is_none() && self.is_go(given) {
            return Err(bad_text!(
                text,
                "this looks like a game of Go: a game of Gomoku needs GM[4]"
            ));
        }
        let default = Rules::named(if is_othello { "reversi" } else { "gomoku" });
        let rules = match (name, named) {
            (None, _) => given.unwrap_or(default),
            (_, Some(named)) if fits(&named) => named,
            (Some(name), _) if name.is_any(GO_RULES) || name.is_any(OPENING_RULES) => {
                let unclear = || {
                    bad_text!(
                        name,
                        "the rules {name} do not say which game this is: give its rules"
                    )
                };
                given.or(is_othello.then_some(default)).ok_or_else(unclear)?
            }
            (Some(name), _) => {
                return Err(bad_text!(name, "the rules {name} are not known for this game"));
            }
        };
        let Some((cols, rows)) = self.size.map(|size| size.split(':')) else { return Ok(rules) };
        let rules = rules.resized(rows.unwrap_or(cols), cols)?;
        if rules.rows().max(rules.cols()) > LETTERS.len() {
            return Err(bad_text!(cols, "SGF has no points for a side of more than 52"));
        }
        Ok(rules)
    }
}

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
        corner.ok_or_else(|| bad_text!(name, "{name} is not a point of the board"))
    };
    let (first, last) = points.split(':');
    let (first, last) = (corner(first)?, corner(last.unwrap_or(first))?);
    for row in first.0.min(last.0)..=first.0.max(last.0) {
        for col in first.1.min(last.1)..=first.1.max(last.1) {
            if cells[rules.shape.cell(row, col)].replace(player).is_some() {
                return Err(bad_text!(points, "{points} sets up a point that has a stone already"));
            }
        }
    }
    Ok(())
}

fn set_up(replay: &mut Replay<'_>, text: Span<'_>, root: &RootNode<'_>) -> Result<()> {
    let unknown = |name| bad_text!(name, "the side to move, {name}, is neither B nor W");
    let stated = root.to_move.map(|name| lookup(COLOURS, name).ok_or_else(|| unknown(name)));
    let to_move = stated.transpose()?.or(root.first_mover);
    if !root.has_stones && to_move != Some(Player::Second) {
        return Ok(());
    }
    let rules = replay.game.rules();
    let mut cells = memory::with_capacity(rules.shape.cells())?;
    cells.extend(replay.game.cells().map(|cell| cell.filter(|_| !root.has_stones)));
    let mut has_moved = false;
    main_line(text, true, |name, value| {
        has_moved |= matches!(name.as_str(), "B" | "W");
        match name.as_str() {
            _ if has_moved || value.is_empty() => Ok(()),
            "AB" => add(&mut cells, &rules, Player::First, value),
            "AW" => add(&mut cells, &rules, Player::Second, value),
            _ => Ok(()),
        }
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

/// Why this format cannot hold the game, if it cannot.
pub(super) fn unsupported(record: &Record) -> Result<Option<&'static str>> {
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
    let cause = "SGF cannot set up captures, ages, or a turn that the stones do not show";
    Ok((copy.note() != start.note()).then_some(cause))
}

fn write_point(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    match (mv.cell().map(|cell| rules.shape.locate(cell)), rules.kind()) {
        (None, _) => out.write_str("[]"),
        (_, Kind::Reversi) => write!(out, "[{}]", names::name(rules, mv, &mut [0; _])),
        (Some((row, col)), _) => write!(out, "[{}{}]", &LETTERS[col..=col], &LETTERS[row..=row]),
    }
}

pub(super) fn write(out: &mut dyn Write, record: &Record, nodes: &Nodes) -> fmt::Result {
    let (game, rules) = (&record.game, record.game.rules());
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
            tags::write_escaped(out, value, "]")?;
            out.write_char(']')?;
        }
    }
    let has_field = |key: &str, value: &str| tags::field_for(FIELDS, key, value).is_some();
    write_result(out, game)?;
    // RE has no reason for a draw, and none for an agreed win.
    let needs_ending = game.reason().is_some_and(|reason| {
        reason != Reason::Unstated
            && (reason == Reason::Agreed || game.outcome() == Some(Outcome::Draw))
    });
    // A node has each property once, with all of its values.
    if needs_ending || game.tags().any(|(key, value)| !has_field(key, value)) {
        out.write_str("GR")?;
    }
    tags::write_others(out, game, has_field, ["[", "]"])?;
    if needs_ending {
        metadata::write_ending(out, game, ["[", "]"])?;
    }
    if is_reversi || record.is_set_up {
        write_set_up(out, &record.start)?;
    }
    write_nodes(out, record, nodes)?;
    out.write_str(")\n")
}

fn write_nodes(out: &mut dyn Write, record: &Record, nodes: &Nodes) -> fmt::Result {
    let (rules, mut count) = (record.game.rules(), 0);
    nodes.walk(Some(record.last), |step| {
        let id = match step {
            Step::Open => {
                count = 1;
                return out.write_str("\n(");
            }
            Step::Close => return out.write_char(')'),
            Step::Node(id) => id,
        };
        let (node, slot) = (nodes.get(id), &nodes[id]);
        let (colour, goes_on) = (name_of(COLOURS, slot.player), slot.first_child().is_some());
        // Edax and Quarry cannot read a pass. The next move implies it.
        let is_implied = rules.kind() == Kind::Reversi
            && slot.mv == Move::PASS
            && goes_on
            && !node.is_annotated()
            && ![id, slot.parent].contains(&record.last);
        let progress = progress_before(nodes, id, &record.start);
        // An opening's choices and offers are not moves to other programs, so they go in our own property.
        let is_choice = id != ROOT && !progress.places_stone();
        if id != ROOT && !is_implied {
            out.write_str(if count % 12 == 0 { "\n;" } else { ";" })?;
            if !is_choice {
                out.write_str(
                    progress.actor().map_or(colour, |_| name_of(COLOURS, progress.colour())),
                )?;
                write_point(out, &rules, slot.mv)?;
            }
        }
        count += usize::from(id != ROOT);
        if let Some((_, name, value)) = MARKS.iter().find(|row| Some(row.0) == node.mark) {
            write!(out, "{name}[{value}]")?;
        }
        if let Some(ms) = node.left_ms {
            write!(out, "{colour}L[{}]", time::seconds(ms))?;
        }
        if is_choice || node.spent_ms.is_some() {
            out.write_str("GR")?;
        }
        if is_choice {
            write!(out, "[move {}]", names::name(&rules, slot.mv, &mut [0; _]))?;
        }
        if let Some(ms) = node.spent_ms {
            write!(out, "[spent {}]", time::seconds(ms))?;
        }
        if !node.comment.is_empty() {
            out.write_str("C[")?;
            tags::write_escaped(out, node.comment, "[]")?;
            out.write_char(']')?;
        }
        // An empty first variation shows that the game stopped here.
        if id == record.last && goes_on { out.write_str("(;)") } else { Ok(()) }
    })
}

fn write_result(out: &mut dyn Write, game: &Game) -> fmt::Result {
    let winner = match game.outcome() {
        None => return Ok(()),
        Some(Outcome::Draw) => return out.write_str("RE[0]"),
        Some(Outcome::Won(winner)) => name_of(COLOURS, winner),
    };
    match game.reason() {
        Some(reason) => write!(out, "RE[{winner}+{}]", name_of(REASONS, reason)),
        None if game.rules().kind() != Kind::Reversi => write!(out, "RE[{winner}+]"),
        None => write!(out, "RE[{winner}+{}]", result::margin(game).abs()),
    }
}

fn write_set_up(out: &mut dyn Write, start: &Game) -> fmt::Result {
    let rules = start.rules();
    for player in Player::BOTH.into_iter().filter(|player| start.pieces()[player.index()] > 0) {
        write!(out, "A{}", name_of(COLOURS, player))?;
        let mut cells = start.cells().enumerate().filter(|&(_, piece)| piece == Some(player));
        cells.try_for_each(|(cell, _)| write_point(out, &rules, Move::at(cell)))?;
    }
    // Without any AB, a reader would set up the usual start.
    if start.pieces() == [0; 2] && rules.kind() == Kind::Reversi {
        out.write_str("AB[]")?;
    }
    start.to_move().map_or(Ok(()), |player| write!(out, "PL[{}]", name_of(COLOURS, player)))
}
