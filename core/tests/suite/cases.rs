//! The cases that define the rules, and the faults that other implementations shipped.

use crate::support::*;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{ErrorKind, Game, Move, Outcome, Player};

fn tally_answers(n: usize, moves: &[(Player, usize, usize)]) -> Vec<Option<Player>> {
    let mut tally = Tally::new(n).unwrap();
    moves.iter().map(|&(player, row, col)| tally.play(row, col, player).unwrap()).collect()
}

const REPEATS_A_CELL: [(Player, usize, usize); 7] =
    [(O, 0, 3), (X, 1, 0), (O, 1, 2), (X, 2, 1), (O, 2, 1), (X, 3, 2), (O, 3, 0)];

#[test]
fn the_tally_names_the_winner_on_the_last_move() {
    let row = [(X, 0, 0), (O, 1, 0), (X, 0, 1), (O, 1, 1), (X, 0, 2)];
    let diagonal = [(X, 0, 0), (O, 0, 1), (X, 1, 1), (O, 0, 2), (X, 2, 2)];
    assert_eq!(tally_answers(3, &row), [None, None, None, None, Some(X)]);
    assert_eq!(tally_answers(3, &diagonal), [None, None, None, None, Some(X)]);
    assert_eq!(tally_answers(4, &REPEATS_A_CELL), [None, None, None, None, None, None, Some(O)]);
}

#[test]
fn the_tally_counts_on_after_a_win_and_takes_moves_back() {
    let mut tally = Tally::new(2).unwrap();
    assert_eq!(tally.undo(0, 0, X).unwrap_err().kind(), ErrorKind::BadCount);
    assert_eq!([tally.play(0, 0, X), tally.play(0, 1, X)], [Ok(None), Ok(Some(X))]);
    assert_eq!(tally.play(0, 1, X).unwrap_err().kind(), ErrorKind::BadCount);
    assert_eq!([tally.play(1, 0, O), tally.play(1, 1, O)], [Ok(None), Ok(Some(O))]);
    tally.undo(0, 0, X).unwrap();
    assert_eq!(tally.play(0, 0, X), Ok(Some(X)));
    tally.reset();
    assert_eq!(tally.play(0, 0, X), Ok(None));
}

#[test]
fn the_checked_game_refuses_the_cell_that_the_tally_let_repeat() {
    let mut game = game("tictactoe:n=4");
    game.set_position(&[None; 16], Some(O)).unwrap();
    let answers =
        REPEATS_A_CELL.map(|(player, row, col)| game.place(row, col, player).map_err(|e| e.kind()));
    assert_eq!(answers[..5], [Ok(None), Ok(None), Ok(None), Ok(None), Err(ErrorKind::Occupied)]);
}

#[test]
fn lines_end_games_where_they_should() {
    const OVERLINE: &str = "a15 a13 b15 c13 c15 e13 e15 g13 f15 i13 d15";
    for (rules, moves, winner, cells) in [
        ("connect", "76655454144", Some(X), 4),
        ("connect", "777171727", Some(X), 4),
        ("connect", "112244553", Some(X), 5),
        ("connect", "275426276454667743573232412373156635541111", Some(O), 4),
        ("connect", "6173122", None, 0),
        ("connect", "211121171", None, 0),
        ("tictactoe", "a3 b3 a2 c3 c2 b2 b1 c1 a1", Some(X), 3),
        ("gomoku", OVERLINE, Some(X), 6),
        ("gomoku:overlines=0", OVERLINE, None, 0),
    ] {
        let game = played(rules, moves);
        assert_eq!(
            (game.outcome(), game.winning_cells().count()),
            (winner.map(Outcome::Won), cells),
            "{moves}"
        );
    }
}

#[test]
fn an_overline_does_not_spoil_an_exact_line_on_another_axis() {
    let mut game = set_up("gomoku:rows=3,cols=5,k=3,overlines=0", "XX.XX/..X../..X.. X");
    assert_eq!(game.play(Move::at(2)), Ok(Some(Outcome::Won(X))));
    assert!(game.winning_cells().eq([2, 7, 12]));
}

fn names(game: &Game) -> Vec<String> {
    game.legal_moves().map(|mv| game.write_move(mv).unwrap().to_string()).collect()
}

#[test]
fn reversi_passes_ends_and_keeps_to_its_edges() {
    let mut game = played("reversi", "d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(names(&game), ["pass"]);
    assert_eq!(game.place(7, 7, X).unwrap_err().kind(), ErrorKind::MustPass);
    game.play(Move::PASS).unwrap();
    assert_eq!(names(&game), ["e3", "f6"]);

    let game = played("reversi", "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(
        (game.outcome(), game.pieces(), game.score()),
        (Some(Outcome::Won(X)), [13, 0], [64, 0])
    );
    assert!(!names(&played("reversi", "d3 c3 b3 b2 c4 a3")).contains(&"h2".to_string()));

    let mut game = played("reversi", "d3");
    game.undo().unwrap();
    assert_eq!(view(&game), view(&played("reversi", "")));
}

#[test]
fn a_reversi_draw_splits_the_empty_cells() {
    let game = set_up("reversi:rows=4,cols=4", "X.../..../..../..O.");
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Draw), [8, 8]));
}

#[test]
fn a_repeated_move_leaves_the_turn_where_it_was() {
    let mut game = played("tictactoe", "a3");
    assert_eq!(game.read_moves("a3").unwrap_err().kind(), ErrorKind::Occupied);
    assert_eq!(game.to_move(), Some(O));
}

#[test]
fn nobody_moves_twice() {
    for (rules, first, second) in
        [("tictactoe", (0, 0), (1, 1)), ("reversi", (2, 3), (2, 2)), ("connect", (5, 0), (5, 1))]
    {
        let mut game = game(rules);
        game.place(first.0, first.1, X).unwrap();
        assert_eq!(game.place(second.0, second.1, X).unwrap_err().kind(), ErrorKind::OutOfTurn);
        game.place(second.0, second.1, O).unwrap();
    }
}
