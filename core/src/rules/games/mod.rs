//! The table of games, and a file of rules for each variant. Parsing and canonical text read it.

mod caro;
mod connect6;
mod pente;
mod popout;
pub(crate) mod renju;
pub(crate) mod ultimate;

use super::state::{Note, State};
use super::{Kind, Rules, line, reversi, variant};
use crate::base::error::Result;
use crate::base::shape::MAX_SIDE;
use crate::simd::Path;
use alloc::boxed::Box;
use core::ops::RangeInclusive;

/// A new row goes last: see [`GameId::is_variant`].
pub(super) static GAMES: &[Row] = &[
    Row {
        names: &["tictactoe"],
        kind: Kind::TicTacToe,
        keys: "n, misere",
        board: (3, 3),
        k: 3,
        overlines: false,
        sizes: 2..=MAX_SIDE,
        start: line::start_tictactoe,
        ..GOMOKU
    },
    Row {
        names: &["reversi", "othello"],
        kind: Kind::Reversi,
        keys: "rows, cols, misere, walls",
        board: (8, 8),
        k: 0,
        overlines: false,
        passes: true,
        sizes: 4..=26,
        start: reversi::start,
        ..GOMOKU
    },
    Row { names: &["connect", "connect4"], board: (6, 7), k: 4, gravity: true, ..GOMOKU },
    Row { preset_of: Some("connect"), ..GOMOKU },
    Row {
        names: &["renju"],
        keys: "rows, cols",
        passes: true,
        // Judging a stone is recursive, and this bounds the depth.
        sizes: 1..=26,
        start: variant::start::<renju::Renju>,
        ..GOMOKU
    },
    Row {
        names: &["caro"],
        keys: "rows, cols, overlines",
        overlines: false,
        start: variant::start::<caro::Caro>,
        ..GOMOKU
    },
    Row {
        names: &["connect6"],
        keys: "rows, cols",
        board: (19, 19),
        k: 6,
        note: Some(NoteForm { name: "stones", numbers: 1, most: 2, image: None }),
        start: variant::start::<connect6::Connect6>,
        ..GOMOKU
    },
    Row {
        names: &["pente"],
        keys: "rows, cols, tournament",
        board: (19, 19),
        note: Some(NoteForm { name: "captures", numbers: 2, most: pente::MOST_PAIRS, image: None }),
        start: variant::start::<pente::Pente>,
        ..GOMOKU
    },
    Row {
        names: &["popout"],
        keys: "rows, cols, k",
        board: (6, 7),
        k: 4,
        gravity: true,
        pops: true,
        // A pop moves a whole column, and looks for a line through each of its discs.
        sizes: 1..=64,
        note: Some(NoteForm { name: "outcome", numbers: 1, most: 3, image: None }),
        start: variant::start::<popout::PopOut>,
        ..GOMOKU
    },
    Row {
        names: &["ultimate"],
        kind: Kind::TicTacToe,
        keys: "",
        board: (9, 9),
        k: 3,
        overlines: false,
        note: Some(NoteForm { name: "block", numbers: 1, most: 9, image: Some(ultimate::image) }),
        start: variant::start::<ultimate::Ultimate>,
        ..GOMOKU
    },
];

/// What the other rows differ from.
const GOMOKU: Row = Row {
    names: &["gomoku"],
    preset_of: None,
    kind: Kind::Connect,
    keys: "rows, cols, k, gravity, overlines, misere, walls",
    board: (15, 15),
    k: 5,
    gravity: false,
    overlines: true,
    pops: false,
    passes: false,
    sizes: 1..=MAX_SIDE,
    note: None,
    start: line::start_connect,
};

pub(super) struct Row {
    /// The canonical name comes first.
    pub(super) names: &'static [&'static str],
    /// The game that this row only gives other defaults to.
    preset_of: Option<&'static str>,
    pub(super) kind: Kind,
    /// The keys that the text may give, in canonical order.
    pub(super) keys: &'static str,
    /// The rows and columns. Like the next three, they hold unless a key gives others.
    pub(super) board: (usize, usize),
    pub(super) k: usize,
    pub(super) gravity: bool,
    pub(super) overlines: bool,
    /// Whether the cells under the board are moves too.
    pub(super) pops: bool,
    /// Whether a player can be left with no move but a pass.
    #[cfg_attr(not(feature = "batch"), allow(dead_code))]
    pub(super) passes: bool,
    /// The limits on the sides and on `k`.
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) note: Option<NoteForm>,
    pub(super) start: fn(&Rules, Path) -> Result<Box<dyn State>>,
}

/// How a position's [`Note`] is written: `captures=1+0`, say.
pub(crate) struct NoteForm {
    pub(crate) name: &'static str,
    /// How many numbers it has, and the most that each can be.
    pub(crate) numbers: usize,
    pub(crate) most: usize,
    /// Unless it names no place on the board.
    #[cfg_attr(not(any(feature = "search", feature = "batch")), allow(dead_code))]
    pub(super) image: Option<NoteImage>,
}

/// What a note becomes when the board is turned or mirrored, given what each cell becomes.
type NoteImage = fn(Note, &dyn Fn(usize) -> usize) -> Note;

/// A game's place in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GameId(u8);

impl GameId {
    pub(super) fn of(row: &Row) -> Self {
        let name = row.preset_of.unwrap_or(row.names[0]);
        Self(GAMES.iter().take_while(|row| row.names[0] != name).count() as u8)
    }

    #[inline]
    pub(super) fn row(self) -> &'static Row {
        &GAMES[usize::from(self.0)]
    }

    #[inline]
    pub(crate) fn name(self) -> &'static str {
        self.row().names[0]
    }

    /// Whether it is any but the first three, which their kinds are named after.
    #[inline]
    pub(crate) fn is_variant(self) -> bool {
        self.0 >= 3
    }
}

/// Every game's first name, with commas between them.
pub(super) static NAMES: &str = {
    const JOINED: ([u8; 160], usize) = {
        let (mut text, mut len, mut game) = ([b' '; 160], 0, 0);
        while game < GAMES.len() {
            let name = GAMES[game].names[0].as_bytes();
            text.split_at_mut(len).1.split_at_mut(name.len()).0.copy_from_slice(name);
            text[len + name.len()] = b',';
            (len, game) = (len + name.len() + 2, game + 1);
        }
        (text, len - 2)
    };
    match str::from_utf8(JOINED.0.split_at(JOINED.1).0) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    }
};
