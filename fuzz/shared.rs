//! What the fuzz targets share.

use gridrules_core::{Error, Game};

const RULES: &[&str] = &[
    "tictactoe",
    "reversi",
    "reversi:rows=4,cols=4",
    "connect",
    "connect:rows=1,cols=2,k=2",
    "connect:rows=3,cols=12,k=3",
    "gomoku:rows=2,cols=1",
    "gomoku:rows=11,cols=28,k=3,overlines=0",
    "renju:rows=7,cols=7",
    "caro:rows=2,cols=8",
    "connect6:rows=2,cols=7",
    "pente:rows=2,cols=6",
    "pente:rows=7,cols=7,tournament=1",
    "popout:rows=3,cols=3,k=3",
    "popout:rows=2,cols=17",
    "ultimate",
    "tictactoe:misere=1",
    "connect:rows=3,cols=4,k=3,misere=1",
    "reversi:rows=4,cols=4,misere=1,walls=a1+d3",
    "gomoku:rows=3,cols=3,k=3,walls=a3+b2",
    "gomoku:rows=3,cols=1,walls=a3",
];

/// Reads `data` into a game that its first byte chooses. A refusal must change nothing, and a
/// success must give a game that is written and read back whole.
pub fn read_into_game(data: &[u8], read: impl Fn(&mut Game, &[u8]) -> Result<(), Error>) {
    let [choice, text @ ..] = data else { return };
    let mut game = Game::new(RULES[usize::from(*choice) % RULES.len()].parse().unwrap()).unwrap();
    let first = game.legal_moves().next().unwrap();
    game.play(first).unwrap();
    game.undo().unwrap();
    let before = game.save().unwrap().to_string();
    match read(&mut game, text) {
        Ok(()) => check_round_trips(&game),
        Err(error) => {
            check_error(&error, text);
            assert_eq!(game.save().unwrap().to_string(), before);
        }
    }
}

/// An error points into its text, and its message fits the C ABI's.
pub fn check_error(error: &Error, text: &[u8]) {
    assert!(error.position().is_none_or(|at| at <= text.len()));
    assert!((1..248).contains(&error.to_string().len()));
}

/// Each way of writing `game` reads back as the same position.
pub fn check_round_trips(game: &Game) {
    let mut copy = Game::load(game.save().unwrap().to_string()).unwrap();
    assert_eq!((copy.history(), copy.undone()), (game.history(), game.undone()));
    while copy.undo().is_ok() {}
    copy.read_moves(game.write_moves().to_string()).unwrap();
    assert_eq!(copy.position_hash(), game.position_hash());
    for text in [game.write_diagram().to_string(), game.write_position().to_string()] {
        copy.read_position(text, None).unwrap();
        assert_eq!(copy.position_hash(), game.position_hash());
    }
}
