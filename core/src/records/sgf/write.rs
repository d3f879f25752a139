//! Writes SGF.

use super::{COLOURS, FIELDS, LETTERS, MARKS, REASONS};
use crate::base::{Result, memory};
use crate::game::tree::{Nodes, ROOT, Step};
use crate::records::format::Record;
use crate::records::opening::progress_before;
use crate::records::rule_names::is_gomoku_like;
use crate::records::{result, tags, time};
use crate::rules::names;
use crate::text::metadata::{self, name_of};
use crate::{Game, Kind, Move, Outcome, Player, Reason, Rules};
use core::fmt::{self, Write};

/// Why this format cannot hold the game, if it cannot.
pub(in crate::records) fn unsupported(record: &Record) -> Result<Option<&'static str>> {
    let (start, rules) = (&record.start, record.game.rules());
    if rules.kind() != Kind::Reversi && !is_gomoku_like(&rules) {
        return Ok(Some("SGF holds only Reversi and the Gomoku family"));
    } else if rules.rows().max(rules.cols()) > LETTERS.len() {
        return Ok(Some("SGF holds no board with a side of more than 52"));
    } else if !record.is_set_up {
        return Ok(None);
    }
    let cause =
        "SGF cannot set up captures, ages, swapped colours, or a turn that the stones do not show";
    if rules.keep > 0 {
        return Ok(Some(cause));
    }
    let mut copy = Game::new(rules)?;
    copy.set_position(&memory::collected(start.cells())?, start.to_move())?;
    Ok((copy.extra_state() != start.extra_state()).then_some(cause))
}

fn write_point(out: &mut dyn Write, rules: &Rules, mv: Move) -> fmt::Result {
    match (mv.cell().map(|cell| rules.shape.locate(cell)), rules.kind()) {
        (None, _) => out.write_str("[]"),
        (_, Kind::Reversi) => write!(out, "[{}]", names::name(rules, mv)),
        (Some((row, col)), _) => write!(out, "[{}{}]", &LETTERS[col..=col], &LETTERS[row..=row]),
    }
}

pub(in crate::records) fn write(
    out: &mut dyn Write,
    record: &Record,
    nodes: &Nodes,
) -> fmt::Result {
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
            write!(out, "[move {}]", names::name(&rules, slot.mv))?;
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
