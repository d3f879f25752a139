//! Each refusal has its own kind, and a message that names the cause.

use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Error, ErrorKind, Grid, Layout, Move, Rules, connect, reversi};

#[track_caller]
pub(crate) fn assert_refused<T>(result: Result<T, Error>, kind: ErrorKind, message: &str) {
    let error = result.err().unwrap_or_else(|| panic!("accepted, instead of {message:?}"));
    assert!(
        error.kind() == kind && error.to_string().contains(message),
        "{error:?}, instead of {message:?}"
    );
}

#[test]
fn rules_text_is_read_whatever_its_case_and_spaces() {
    for (text, canonical) in [
        ("Tic Tac Toe", "tictactoe:n=3"),
        ("\u{FEFF}OTHELLO : Cols = 10 ,\r\n", "reversi:rows=8,cols=10"),
        ("connect\u{A0}4", "connect:rows=6,cols=7,k=4,gravity=1,overlines=1"),
        ("gomoku:gravity=1,k=06", "connect:rows=15,cols=15,k=6,gravity=1,overlines=1"),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string(), canonical);
        assert_eq!(canonical.parse(), Ok(rules));
    }
}

#[test]
fn bad_rules_text_is_pointed_at() {
    for (text, kind, position, message) in [
        ("", BadRules, 0, "unknown game \"\""),
        (" chess", BadRules, 1, "unknown game \"chess\"; the games are tictactoe"),
        ("reversi:m=6", BadRules, 8, "unknown key \"m\"; the keys are n, rows, cols"),
        ("connect:k=3, K=3", BadRules, 13, "\"K\" is repeated; the keys are n, rows, cols, k"),
        ("connect:k", BadRules, 8, "expected key=value but found \"k\""),
        ("connect:k=", BadRules, 10, "not a whole number"),
        ("connect:k=6 7", BadRules, 10, "\"6 7\" is not a whole number"),
        ("connect:k=four", BadRules, 10, "\"four\" is not a whole number"),
        ("connect:gravity=2", BadRules, 16, "gravity is \"2\", but must be from 0 to 1"),
        ("connect:k=-1", BadSize, 10, "k is \"-1\", but must be from 1 to 4096"),
        ("connect:k=99999999999999999999999", BadSize, 10, "but must be from 1 to 4096"),
        ("connect:rows=4097", BadSize, 13, "rows is \"4097\", but must be from 1 to 4096"),
        ("tictactoe:n=1", BadSize, 12, "from 2 to 4096"),
        ("reversi:rows=28", BadSize, 13, "from 4 to 26"),
        ("reversi:cols=7", BadSize, 13, "even sides"),
    ] {
        assert_refused(text.parse::<Rules>(), kind, message);
        assert_eq!(text.parse::<Rules>().unwrap_err().position(), Some(position), "{text}");
    }
}

#[test]
fn illegal_moves_say_why() {
    let mut four = played("connect", "111111");
    assert_refused(four.drop_piece(0), ColumnFull, "column 0 is full");
    assert_refused(four.drop_piece(7), OffBoard, "column 7 is off the board: columns are 0 to 6");
    assert_refused(four.play(Move::at(42)), OffBoard, "move 42 is off the board");
    assert_refused(four.play(Move::from(-1)), OffBoard, "move -1 is off the board");
    assert_refused(four.place(0, 7, X), OffBoard, "row 0, column 7 is off the board");
    assert_refused(four.place(5, 0, X), Occupied, "row 5, column 0 is occupied by player 1");
    assert_refused(four.place(2, 3, X), Floating, "it lands in row 5");
    assert_refused(four.place(5, 3, O), OutOfTurn, "player 2 is out of turn");
    assert_refused(four.play(Move::PASS), CannotPass, "cannot pass");
    assert_refused(four.redo(), NothingToRedo, "no move to redo");
    assert_refused(four.perft(65), BadArgument, "depth is 65");
    assert_refused(four.write_move(Move::at(42)), OffBoard, "move 42");
    assert_refused(played("connect", "1212121").drop_piece(3), GameOver, "player 1 won");
    let mut reversi = game("reversi");
    assert_refused(reversi.play(Move::at(0)), FlipsNothing, "a1 at row 0, column 0 flips nothing");
    assert_refused(played("renju", "f8").play(Move::at(110)), Occupied, "f8 at row 7, column 5 is");
    assert_refused(reversi.drop_piece(0), NoGravity, "no gravity");
    assert_refused(reversi.undo(), NothingToUndo, "no move to undo");
}

#[test]
fn impossible_positions_are_refused() {
    let mut game = played("connect:rows=2,cols=2,k=2", "1");
    let before = snapshot(&game);
    let (x, o) = (Some(X), Some(O));
    assert_refused(
        game.set_position(&[None; 3], x),
        BadSize,
        "has 3 cells, but a board of 2 by 2 has 4",
    );
    assert_refused(game.set_position(&[None, x, o, None], x), Floating, "row 0, column 1 floats");
    assert_refused(game.set_position(&[x, o, x, o], x), BadPosition, "both players");
    assert_refused(
        game.set_position(&[None, None, o, None], None),
        NoSideToMove,
        "0 pieces against 1",
    );
    assert_eq!(snapshot(&game), before);
}

#[test]
fn bad_tallies_and_grids_are_refused() {
    assert_refused(Tally::new(1), BadSize, "n is 1, but must be from 2 to 1000000");
    assert_refused(Tally::new(1_000_001), BadSize, "n is 1000001");
    assert_refused(Tally::new(3).unwrap().play(3, 0, X), OffBoard, "row 3");
    let layout = Layout { rows: 2, cols: 2, ..Layout::default() };
    let grid = |layout| Grid::with_layout(b"..#.", layout, b'.'.into());
    assert_refused(grid(Layout { rows: 0, ..layout }), BadSize, "rows is 0");
    assert_refused(
        grid(Layout { cols: 3, ..layout }),
        BadGrid,
        "need 6 bytes in this layout, but len is 4",
    );
    assert_refused(grid(Layout { cell_size: 3, ..layout }), BadGrid, "cell_size is 3");
    assert_refused(grid(Layout { row_stride: usize::MAX, ..layout }), BadGrid, "row_stride is -1");
    let grid = grid(layout).unwrap();
    assert_refused(connect::check_win(&grid, 1, 0, b'X', 2), Occupied, "symbol 35");
    assert_refused(connect::check_win(&grid, 0, 0, b'X', 0), BadSize, "k is 0");
    assert_refused(connect::check_win(&grid, 0, 2, b'X', 2), OffBoard, "column 2");
    assert_refused(connect::check_win(&grid, 0, 0, b'.', 2), BadGrid, "player and empty");
    assert_refused(
        reversi::check_move(&grid, 0, 0, 1, 257),
        BadGrid,
        "(1 and 257) are the same in a 1-byte cell",
    );
}
