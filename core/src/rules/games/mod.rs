//! The table of games, and one file of rules for each variant.

mod caro;
mod connect6;
pub(crate) mod pente;
mod popout;
pub(crate) mod renju;
pub(crate) mod ultimate;

use super::opening::Referee;
use super::state::State;
use super::{Kind, Rules, line, reversi, variant};
use crate::base::{Bitset, MAX_SIDE, Result, Shape};
use crate::simd::Backend;
use alloc::boxed::Box;
use core::ops::RangeInclusive;

/// Which game the rules are for. Gomoku is `Connect` with other defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameId {
    TicTacToe,
    Reversi,
    Connect,
    Renju,
    Caro,
    Connect6,
    Pente,
    Keryo,
    PopOut,
    Ultimate,
    Qubic,
    ScoreFour,
}

impl GameId {
    /// The first entry for this game in [`GAMES`].
    pub(super) fn spec(self) -> &'static Spec {
        GAMES.iter().find(|spec| spec.id == self).expect("every game is in the table")
    }

    #[inline]
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::TicTacToe | Self::Ultimate | Self::Qubic => Kind::TicTacToe,
            Self::Reversi => Kind::Reversi,
            Self::Connect
            | Self::Renju
            | Self::Caro
            | Self::Connect6
            | Self::Pente
            | Self::Keryo
            | Self::ScoreFour
            | Self::PopOut => Kind::Connect,
        }
    }

    /// Whether it is a variant of one of the three basic games.
    #[inline]
    pub(crate) fn is_variant(self) -> bool {
        !matches!(self, Self::TicTacToe | Self::Reversi | Self::Connect)
    }

    /// Allocates a position of this game. It must be reset or set up before use.
    pub(crate) fn new_state(self, rules: &Rules, backend: Backend) -> Result<Box<dyn State>> {
        let stones = match self {
            Self::TicTacToe if rules.has_plain_lines() => line::start_tictactoe(rules, backend),
            Self::Connect if rules.has_plain_lines() => line::start_connect(rules, backend),
            Self::Reversi => reversi::start(rules, backend),
            Self::TicTacToe | Self::Connect | Self::Qubic | Self::ScoreFour => {
                variant::start::<variant::InARow>(rules)
            }
            Self::Renju => variant::start::<renju::Renju>(rules),
            Self::Caro => variant::start::<caro::Caro>(rules),
            Self::Connect6 => variant::start::<connect6::Connect6>(rules),
            Self::Pente | Self::Keryo => variant::start::<pente::Pente>(rules),
            Self::PopOut => variant::start::<popout::PopOut>(rules),
            Self::Ultimate => variant::start::<ultimate::Ultimate>(rules),
        }?;
        if rules.has_referee() { Referee::start(rules, stones) } else { Ok(stones) }
    }
}

/// How a game is written as text: its names, keys, defaults and limits.
pub(super) struct Spec {
    pub(super) id: GameId,
    /// The canonical name comes first.
    pub(super) names: &'static [&'static str],
    /// The keys that the canonical text has even at their defaults.
    pub(super) keys: &'static str,
    /// The default rows and columns. The next three fields are defaults too.
    pub(super) board: (usize, usize),
    pub(super) k: usize,
    pub(super) gravity: bool,
    pub(super) overlines: bool,
    /// The limits on the sides and on `k`.
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) extra: Option<ExtraFormat>,
}

impl Spec {
    /// The rules with every key at its default.
    pub(super) fn rules(&self) -> Rules {
        Rules {
            game: self.id,
            shape: Shape::new(self.board.0, self.board.1),
            k: self.k,
            gravity: self.gravity,
            overlines: self.overlines,
            misere: false,
            tournament: false,
            wrap: false,
            keep: 0,
            opening: None,
            passes: false,
            walls: Bitset::EMPTY,
        }
    }
}

/// How a position's [extra state](super::state::Extra) is written, such as `captures=1+0`.
pub(crate) struct ExtraFormat {
    pub(crate) name: &'static str,
    /// How many numbers follow the name.
    pub(crate) numbers: usize,
    /// The largest value of each.
    pub(crate) max: usize,
}

/// The other entries list only how they differ from this one.
const GOMOKU: Spec = Spec {
    id: GameId::Connect,
    names: &["gomoku"],
    keys: "rows, cols, k, gravity, overlines",
    board: (15, 15),
    k: 5,
    gravity: false,
    overlines: true,
    sizes: 1..=MAX_SIDE,
    extra: None,
};

const QUBIC: Spec = Spec {
    id: GameId::Qubic,
    names: &["qubic"],
    keys: "n",
    board: (16, 4),
    k: 4,
    sizes: 2..=16,
    ..GOMOKU
};

pub(super) static GAMES: &[Spec] = &[
    Spec {
        id: GameId::TicTacToe,
        names: &["tictactoe"],
        keys: "n",
        board: (3, 3),
        k: 3,
        overlines: false,
        sizes: 2..=MAX_SIDE,
        ..GOMOKU
    },
    Spec {
        id: GameId::Reversi,
        names: &["reversi", "othello"],
        keys: "rows, cols",
        board: (8, 8),
        k: 0,
        overlines: false,
        sizes: 4..=26,
        ..GOMOKU
    },
    Spec { names: &["connect", "connect4"], board: (6, 7), k: 4, gravity: true, ..GOMOKU },
    GOMOKU,
    Spec { id: GameId::Renju, names: &["renju"], keys: "rows, cols", sizes: 1..=26, ..GOMOKU },
    Spec {
        id: GameId::Caro,
        names: &["caro"],
        keys: "rows, cols, overlines",
        overlines: false,
        ..GOMOKU
    },
    Spec {
        id: GameId::Connect6,
        names: &["connect6"],
        keys: "rows, cols",
        board: (19, 19),
        k: 6,
        extra: Some(ExtraFormat { name: "stones", numbers: 1, max: 2 }),
        ..GOMOKU
    },
    Spec {
        id: GameId::Pente,
        names: &["pente"],
        keys: "rows, cols",
        board: (19, 19),
        extra: Some(ExtraFormat { name: "captures", numbers: 2, max: pente::PENTE.max_score() }),
        ..GOMOKU
    },
    Spec {
        id: GameId::Keryo,
        names: &["keryo"],
        keys: "rows, cols",
        board: (19, 19),
        extra: Some(ExtraFormat { name: "captures", numbers: 2, max: pente::KERYO.max_score() }),
        ..GOMOKU
    },
    Spec {
        id: GameId::PopOut,
        names: &["popout"],
        keys: "rows, cols, k",
        board: (6, 7),
        k: 4,
        gravity: true,
        // A pop moves a whole column, and looks for a line through each of its discs.
        sizes: 1..=64,
        extra: Some(ExtraFormat { name: "outcome", numbers: 1, max: 3 }),
        ..GOMOKU
    },
    Spec {
        id: GameId::Ultimate,
        names: &["ultimate"],
        keys: "",
        board: (9, 9),
        k: 3,
        overlines: false,
        extra: Some(ExtraFormat { name: "block", numbers: 1, max: 9 }),
        ..GOMOKU
    },
    QUBIC,
    Spec { id: GameId::ScoreFour, names: &["scorefour"], gravity: true, ..QUBIC },
];
