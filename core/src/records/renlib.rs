//! RenLib's libraries of Renju openings: a binary tree of moves, in preorder.

use super::builder::{Builder, Variation::After};
use super::charset;
use super::replay::Replay;
use super::rule_names::is_gomoku_like;
use crate::base::{ErrorKind, Result, Span, error, memory};
use crate::rules::names;
use crate::text::decode::{Location, Text};
use crate::{Game, Move, Rules};
use alloc::vec::Vec;
use encoding_rs::Encoding;

const HEADER: usize = 20;
const SIDE: usize = 15;

// A node's flags.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_HIGHLIGHTED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;

struct Entry<'a> {
    offset: usize,
    /// 16 times the row from 0, plus the column from 1. 0 is the root or a pass.
    point: u8,
    flags: u8,
    comment: &'a [u8],
    has_label: bool,
}

/// Takes a text, with the byte that `is_last` and the padding to an even length.
fn take_text<'a>(bytes: &mut &'a [u8], is_last: fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = bytes.iter().position(is_last)? + 1;
    bytes.split_off(..length.next_multiple_of(2)).map(|text| &text[..length])
}

/// The file's nodes, up to any that is cut short.
fn entries(file: &[u8]) -> impl Iterator<Item = Entry<'_>> {
    let mut rest = file.get(HEADER..).unwrap_or_default();
    core::iter::from_fn(move || {
        let offset = file.len() - rest.len();
        let &[point, flags] = rest.split_off(..2)? else { return None };
        let has_label = flags & IS_EXTENDED != 0 && rest.split_off(..2)?[1] & 1 != 0;
        let comment = match flags {
            _ if flags & HAS_OLD_COMMENT != 0 => take_text(&mut rest, |&c| c >= 0x80)?,
            _ if flags & HAS_COMMENT != 0 => take_text(&mut rest, |&c| c == 0)?,
            _ => &[],
        };
        if has_label {
            take_text(&mut rest, |&c| c == 0)?;
        }
        Some(Entry { offset, point, flags, comment, has_label })
    })
}

impl Entry<'_> {
    /// The comment's bytes. An old one is ASCII, and a backspace ends the title of either kind.
    fn text(&self) -> impl Iterator<Item = u8> + Clone {
        let mask = if self.flags & HAS_OLD_COMMENT == 0 { 0xFF } else { 0x7F };
        let bytes = self.comment.iter().map(move |c| c & mask).filter(|&c| c != 0);
        bytes.map(|c| if c == 8 { b'\n' } else { c })
    }

    fn replay(&self, replay: &mut Replay<'_>, encoding: &'static Encoding) -> Result<()> {
        // RenLib makes a leaf without a move to put a label on its point.
        let is_label =
            self.flags & IS_NO_MOVE != 0 && (self.flags & IS_LEAF != 0 || self.point == 0);
        if !is_label && (self.offset, self.point) != (HEADER, 0) {
            self.play(replay).map_err(|error| match error.position() {
                Some(_) => error.at_offset(self.offset),
                None => error,
            })?;
        }
        let Some(tree) = replay.tree() else { return Ok(()) };
        for (is_there, what) in
            [(self.has_label, "label"), (self.flags & IS_HIGHLIGHTED != 0, "highlight")]
        {
            if is_there {
                tree.report.count(what)?;
            }
        }
        // A comment belongs to its own node, even if that is the root.
        tree.place_introduction()?;
        let bytes = memory::collected(self.text())?;
        let text = Text::new(&bytes, encoding, false)?;
        text.parse(Location::default(), |text| tree.comment(text.trim().as_str()))
    }

    fn play(&self, replay: &mut Replay<'_>) -> Result<()> {
        let (row, col) = (usize::from(self.point / 16), usize::from(self.point % 16));
        let mv = match (row, col) {
            (0, 0) => Move::PASS,
            (..SIDE, 1..) => Move::at(row * SIDE + col - 1),
            _ => {
                let (count, code) = (replay.moves + 1, self.point);
                let error = error!(
                    ErrorKind::OffBoard,
                    "move {count}, which has the code {code}, is off the board"
                );
                return Err(error.at_offset(self.offset));
            }
        };
        replay.play(None, mv, Span::new(&names::name(&replay.game.rules(), mv)))
    }
}

pub(super) fn read(file: &[u8], given: Option<Rules>, tree: Option<&mut Builder>) -> Result<Game> {
    let mut comments = Vec::new();
    for entry in entries(file).filter(|entry| !entry.comment.is_ascii()) {
        entry.text().chain([b' ']).try_for_each(|c| memory::push(&mut comments, c))?;
    }
    let encoding = charset::choose(&comments, None, charset::guess(&comments));
    let fits =
        |rules: &Rules| is_gomoku_like(rules) && (rules.rows(), rules.cols()) == (SIDE, SIDE);
    let rules = given.filter(fits).unwrap_or(Rules::named("renju"));
    let mut replay = Replay::new(rules, given, Span::new(""), tree)?;

    // The whole library counts as a variation, so that damage anywhere costs only what follows from it.
    replay.open(After)?;
    let (mut depth, mut entries) = (1, entries(file));
    while depth > 0 && file.len() != HEADER {
        let Some(entry) = entries.next() else {
            let error = error!(ErrorKind::BadText, "the RenLib library is cut short");
            replay.recover(Err(error.at_offset(file.len())))?;
            break;
        };
        if entry.flags & HAS_SIBLING != 0 {
            depth += 1;
            replay.open(After)?;
        }
        if !replay.is_skipping() {
            let played = entry.replay(&mut replay, encoding);
            replay.recover(played)?;
        }
        if entry.flags & IS_LEAF != 0 {
            depth -= 1;
            replay.close(After)?;
        }
    }
    if let Some(entry) = entries.next() {
        let error = error!(ErrorKind::BadText, "the RenLib library goes on after its last move");
        return Err(error.at_offset(entry.offset));
    }
    replay.finish(None)
}
