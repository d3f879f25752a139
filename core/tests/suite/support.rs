//! What several test modules share.

pub(crate) use crate::common::*;
use crate::model::VARIANTS;
use gridrules_core::{Game, Move, Outcome, Reason};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn game(rules: &str) -> Game {
    Game::new(rules.parse().unwrap()).unwrap()
}

pub(crate) fn played(rules: &str, moves: &str) -> Game {
    let mut game = game(rules);
    game.read_moves(moves).unwrap();
    game
}

pub(crate) fn set_up(rules: &str, position: &str) -> Game {
    let mut game = game(rules);
    game.read_position(position, None).unwrap();
    game
}

pub(crate) fn ended(mut game: Game, outcome: Outcome, reason: Reason) -> Game {
    game.end(outcome, reason).unwrap();
    game
}

pub(crate) fn free_cells(game: &Game) -> usize {
    let is_free = |&(cell, piece): &(_, Option<_>)| piece.is_none() && !game.rules().is_wall(cell);
    game.cells().enumerate().filter(is_free).count()
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Numbers for [`pick`], enough for up to `most` moves.
pub(crate) fn picks(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..1usize << 20, 0..=most)
}

/// One of the legal moves, unless the game is over.
pub(crate) fn pick(game: &Game, number: usize) -> Option<Move> {
    game.legal_moves().nth(number % game.legal_moves().count().max(1))
}

pub(crate) fn play_picks(game: &mut Game, picks: &[usize]) {
    for &number in picks {
        if let Some(mv) = pick(game, number) {
            game.play(mv).unwrap();
        }
    }
}

impl Dice {
    /// A game after up to `plies` random moves.
    pub(crate) fn game(&mut self, rules: &str, plies: usize) -> Game {
        let mut game = game(rules);
        play_picks(&mut game, &(0..plies).map(|_| self.below(1 << 20)).collect::<Vec<_>>());
        game
    }
}

/// Everything that can be asked of a game.
pub(crate) fn snapshot(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let flips: Vec<_> = game.last_flips().collect();
    let moves = (game.history().to_vec(), game.undone().to_vec());
    let tags: Vec<_> =
        game.tags().map(|(key, value)| (key.to_lowercase(), value.to_owned())).collect();
    (game.rules(), view(game), game.position_hash(), moves, flips, game.reason(), tags)
}

/// Rules of many shapes, with part of the name of the board that each must take when it is tuned.
pub(crate) const SHAPES: &[(&str, &str)] = &[
    ("tictactoe:n=2", "u64>"),
    ("tictactoe", "u64>"),
    ("tictactoe:n=4", "u64>"),
    ("tictactoe:n=5", "u64>"),
    ("tictactoe:n=7", "u64>"),
    ("tictactoe:n=8", "Tally"),
    ("reversi:rows=4,cols=4", "u64>"),
    ("reversi:rows=6,cols=6", "u64>"),
    ("reversi", "Standard"),
    ("reversi:rows=4,cols=16", "u64>"),
    ("reversi:rows=16,cols=4", "u64>"),
    ("reversi:rows=4,cols=18", "u128>"),
    ("reversi:rows=10,cols=10", "u128>"),
    ("reversi:rows=8,cols=16", "u128>"),
    ("reversi:rows=6,cols=22", "Plain"),
    ("reversi:rows=26,cols=6", "Plain"),
    ("connect", "u64>"),
    ("connect:rows=1,cols=1,k=1", "u64>"),
    ("connect:rows=1,cols=63,k=3", "u64>"),
    ("connect:rows=1,cols=64,k=3", "u128>"),
    ("connect:rows=32,cols=1,k=2,gravity=0", "u64>"),
    ("connect:rows=2,cols=31,k=3,overlines=0", "u64>"),
    ("connect:rows=8,cols=7", "u64>"),
    ("connect:rows=5,cols=12", "u128>"),
    ("connect:rows=3,cols=3,k=9", "u64>"),
    ("connect:rows=5,cols=5,k=1,overlines=0", "u64>"),
    ("connect:rows=8,cols=15,k=5", "u128>"),
    ("connect:rows=1,cols=127,k=3,overlines=0", "u128>"),
    ("connect:rows=3,cols=42", "Strips"),
    ("connect:rows=42,cols=3,k=3", "Strips"),
    ("connect:rows=1,cols=130,k=3", "Strips"),
    ("connect:rows=70,cols=1,k=4,gravity=0", "Strips"),
    ("gomoku", "Strips"),
    ("gomoku:rows=7,cols=7,k=3,overlines=0", "u64>"),
    ("gomoku:rows=9,cols=9,overlines=0", "u128>"),
    ("gomoku:rows=10,cols=10,k=6", "u128>"),
    ("gomoku:rows=12,cols=11,k=3,overlines=0", "Strips"),
    ("gomoku:rows=12,cols=13,k=7", "Strips"),
    ("gomoku:rows=5,cols=30,k=2", "Strips"),
];

/// Every shape, and every variant.
pub(crate) fn all_rules() -> impl Iterator<Item = &'static str> {
    SHAPES.iter().map(|&(rules, _)| rules).chain(VARIANTS.iter().copied())
}

pub(crate) fn any_rules() -> impl Strategy<Value = &'static str> {
    prop::sample::select(all_rules().collect::<Vec<_>>())
}

/// A text as each common editor saves it.
pub(crate) fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{windows}").encode_utf16().flat_map(unit).collect()
    };
    vec![
        text.into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{windows}\r\n").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ]
}
