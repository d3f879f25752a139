//! Writes PGN.

use super::dialect::GAME_TAGS;
use super::{FIELDS, OUTCOMES, RESERVED, TERMINATIONS, comment};
use crate::base::{Result, Span, memory};
use crate::game::tree::{Nodes, ROOT};
use crate::records::format::Record;
use crate::records::tags;
use crate::rules::names;
use crate::text::metadata::{lookup, name_of};
use crate::text::save;
use crate::{Game, Kind, Mark, Move, Player, Reason, Rules};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::mem::{replace, take};

/// The name under which a tag is written, unless it needs a metadata line.
fn name_for<'a>(key: &'a str, value: &str) -> Option<&'a str> {
    let name = Span::new(key);
    let is_free = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
        && !name.is_any(RESERVED)
        && lookup(FIELDS, name).is_none();
    tags::field_for(FIELDS, key, value).or((is_free && tags::is_plain(value)).then_some(key))
}

fn write_tag(out: &mut dyn Write, key: &str, value: &str) -> fmt::Result {
    let Some(name) = name_for(key, value) else { return Ok(()) };
    write!(out, "[{name} \"")?;
    tags::write_escaped(out, value, "\"")?;
    out.write_str("\"]\n")
}

fn write_result(out: &mut dyn Write, game: &Game) -> fmt::Result {
    let [first, second] = game.score();
    // A disc count of 1-0 would be read as a plain win.
    let is_counted = game.rules().kind() == Kind::Reversi && first + second > 1;
    match game.outcome() {
        None => out.write_char('*'),
        Some(_) if is_counted && game.reason().is_none() => write!(out, "{first}-{second}"),
        Some(outcome) => out.write_str(name_of(OUTCOMES, outcome)),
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

pub(in crate::records) fn write(
    out: &mut dyn Write,
    record: &Record,
    nodes: &Nodes,
    numbers: &[u32],
) -> fmt::Result {
    let (game, rules) = (&record.game, record.game.rules());
    for (key, _) in FIELDS {
        game.tag(key).map_or(Ok(()), |value| write_tag(out, key, value))?;
    }
    out.write_str("[Result \"")?;
    write_result(out, game)?;
    out.write_str("\"]\n")?;
    if let Some(reason) = game.reason().filter(|&reason| reason != Reason::Unstated) {
        writeln!(out, "[Termination \"{}\"]", name_of(TERMINATIONS, reason))?;
    }
    let is_othello = rules == Rules::named("reversi");
    // With this tag, no other can be mistaken for the mark of a dialect.
    let is_mark =
        |(key, value)| Span::new(key).is_any(GAME_TAGS) || Span::new(value).is("pente.org");
    if !is_othello || game.tags().any(is_mark) {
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
    let has_field = |key: &str, value: &str| name_for(key, value).is_some();
    tags::write_others(out, game, has_field, ["[Gridrules \"", "\"]\n"])?;
    out.write_char('\n')?;
    let mut writer = MoveWriter { out, rules, nodes, numbers, gap: "", needs_number: true };
    writer.write_tree(record.last)?;
    let gap = writer.gap;
    out.write_str(gap)?;
    write_result(out, game)?;
    out.write_str("\n\n")
}

/// Each node's move number. The number goes up with each turn of the first player's.
pub(in crate::records) fn move_numbers(nodes: &Nodes) -> Result<Vec<u32>> {
    let mut numbers = memory::filled(0, nodes.len())?;
    for node in 1..nodes.len() as u32 {
        let parent = nodes[node].parent;
        let is_turn = (nodes[parent].player, nodes[node].player) == (Player::Second, Player::First);
        numbers[node as usize] = numbers[parent as usize] + u32::from(parent == ROOT || is_turn);
    }
    Ok(numbers)
}

struct MoveWriter<'a> {
    out: &'a mut dyn Write,
    rules: Rules,
    nodes: &'a Nodes,
    numbers: &'a [u32],
    /// What separates the next word from the one before.
    gap: &'static str,
    /// Whether a comment or a bracket has interrupted the moves.
    needs_number: bool,
}

impl MoveWriter<'_> {
    /// Writes each move, then the variations that replace it, and then the moves that follow it.
    fn write_tree(&mut self, last: u32) -> fmt::Result {
        let (nodes, mut node) = (self.nodes, ROOT);
        self.write_comment(ROOT)?;
        loop {
            // What follows the game's last move is a variation that repeats that move.
            if node == last && nodes[last].first_child().is_some() {
                self.open()?;
                (last != ROOT).then(|| self.write_move(last)).transpose()?;
            }
            if let Some(child) = nodes[node].first_child() {
                self.write_node(child)?;
                node = child;
            } else {
                while node != ROOT && nodes.is_first_child(node) {
                    node = nodes[node].parent;
                }
                if node == ROOT {
                    return nodes[last].first_child().map_or(Ok(()), |_| self.close());
                }
                self.close()?;
            }
            node = match nodes[node].next_sibling() {
                Some(sibling) => {
                    self.open()?;
                    self.write_node(sibling)?;
                    sibling
                }
                None => nodes[nodes[node].parent].first_child().unwrap_or(node),
            };
        }
    }

    fn open(&mut self) -> fmt::Result {
        self.needs_number = true;
        write!(self.out, "{}(", take(&mut self.gap))
    }

    fn close(&mut self) -> fmt::Result {
        self.needs_number = true;
        self.out.write_char(')')
    }

    fn write_node(&mut self, node: u32) -> fmt::Result {
        self.write_move(node)?;
        if let Some(mark) = self.nodes[node].mark {
            self.out.write_str(name_of(Mark::SYMBOLS, mark))?;
        }
        self.write_comment(node)
    }

    /// Writes a move, after its number if it needs one. A line begins at every fifth number.
    fn write_move(&mut self, node: u32) -> fmt::Result {
        let (slot, mut gap) = (&self.nodes[node], replace(&mut self.gap, " "));
        let number = self.numbers[node as usize];
        let is_new = number != self.numbers[slot.parent as usize];
        if take(&mut self.needs_number) || is_new {
            let before = if is_new && number % 5 == 1 && !gap.is_empty() { "\n" } else { gap };
            let stops = if slot.player == Player::First { "." } else { "..." };
            write!(self.out, "{before}{number}{stops}")?;
            gap = " ";
        }
        let name = names::name(&self.rules, slot.mv);
        write!(self.out, "{gap}{}", if slot.mv == Move::PASS { "--" } else { &name })
    }

    fn write_comment(&mut self, node: u32) -> fmt::Result {
        let node = self.nodes.get(node);
        if node.comment.is_empty() && node.left_ms.or(node.spent_ms).is_none() {
            return Ok(());
        }
        self.needs_number = true;
        self.out.write_str(replace(&mut self.gap, " "))?;
        comment::write(self.out, &node)
    }
}
