//! The symbols for cells, and which of them may stand on one board.

use crate::Player::{self, First, Second};
use crate::base::{Result, Span};
use crate::text::bad_text;
use Family::{Colours, Digits, Letters, Signs};

/// The pieces of a board are all of one family.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Signs,
    Digits,
    Letters,
    Colours,
}

/// A symbol's name in a message, its cell and its family.
type Symbol = (&'static str, Option<Player>, Family);

/// The symbol that is all of `item`, in either case. A number may be written as `1.0`.
pub(super) fn symbol(item: &[u8]) -> Option<Symbol> {
    let is_whole = |fraction: &[u8]| matches!(fraction, b"" | b"." | b".0" | b".00");
    Some(match item {
        b"." => (".", None, Signs),
        b"-" => ("-", None, Signs),
        b"_" => ("_", None, Signs),
        b"#" => ("#", None, Signs),
        b"X" | b"x" => ("X", Some(First), Letters),
        b"B" | b"b" => ("B", Some(First), Letters),
        b"*" => ("*", Some(First), Letters),
        b"O" | b"o" => ("O", Some(Second), Letters),
        b"W" | b"w" => ("W", Some(Second), Letters),
        b"R" | b"r" => ("R", Some(First), Colours),
        b"Y" | b"y" => ("Y", Some(Second), Colours),
        [b'0', rest @ ..] if is_whole(rest) => ("0", None, Digits),
        [b'1', rest @ ..] if is_whole(rest) => ("1", Some(First), Digits),
        [b'2', rest @ ..] if is_whole(rest) => ("2", Some(Second), Digits),
        [b'-', b'1', rest @ ..] if is_whole(rest) => ("-1", Some(Second), Digits),
        b"" | b"null" | b"Null" | b"NULL" | b"none" | b"None" | b"NONE" => (" ", None, Signs),
        _ => return None,
    })
}

/// Whether `word` is a cell, or cells that run together.
pub(super) fn is_cells(word: &[u8]) -> bool {
    word.chunks(1).all(|c| symbol(c).is_some()) || symbol(word).is_some()
}

/// The symbol that `item` is, or an error.
pub(super) fn require(item: Span<'_>) -> Result<Symbol> {
    symbol(item.as_bytes()).ok_or_else(|| {
        bad_text!(
            item,
            "unknown symbol {item}: empty is . - _ or 0, player 1 is X B * R or 1, player 2 is \
             O W Y 2 or -1"
        )
    })
}

/// The symbols that a board has used so far.
#[derive(Default)]
pub(super) struct Alphabet<'a> {
    pieces: [Option<&'static str>; 2],
    /// The family of the pieces, and one of them.
    pub(super) family: Option<(Family, &'static str)>,
    sign: Option<&'static str>,
    zero: Option<Span<'a>>,
}

impl<'a> Alphabet<'a> {
    /// The cell that `item` stands for. It is refused if it is not in the alphabet of the earlier cells.
    pub(super) fn cell(&mut self, item: Span<'a>) -> Result<Option<Player>> {
        let (name, piece, family) = require(item)?;
        let (mut own, mut other) = (None, None);
        match piece {
            Some(side) => {
                own = self.pieces[side.index()].replace(name).filter(|&own| own != name);
                other = self.family.replace((family, name)).filter(|other| other.0 != family);
            }
            None if name == "#" => {}
            None if family == Digits => self.zero = self.zero.or(Some(item)),
            None => self.sign = Some(name),
        }
        // Among letters, and beside another sign for empty, a 0 may well be an O.
        let zero = self.family.filter(|pieces| pieces.0 != Digits).and(self.zero).zip(self.sign);
        let clash = own.or(other.map(|other| other.1)).map(|earlier| (item, earlier));
        let Some((item, earlier)) = clash.or(zero) else { return Ok(piece) };
        Err(bad_text!(
            item,
            "{item} stands beside \"{earlier}\", and may mean something else: write the board in \
             one alphabet, with one symbol for each player and one for empty"
        ))
    }
}
