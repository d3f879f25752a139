//! Boards of a million cells.

use crate::support::*;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Game, Move, Outcome};

/// Every cell of 1,000 × 1,000, bottom row first, in an order that never makes three in a row.
fn drawn_game() -> impl Iterator<Item = Move> {
    (0..1000).rev().flat_map(|row| {
        let order = if row % 2 == 0 { [0, 2, 1, 3] } else { [2, 0, 3, 1] };
        (0..1000).map(move |i| Move::at(row * 1000 + i / 4 * 4 + order[i % 4]))
    })
}

#[test]
fn a_million_moves_are_played_undone_saved_and_loaded() {
    for rules in ["tictactoe:n=1000", "connect:rows=1000,cols=1000", "gomoku:rows=1000,cols=1000"] {
        let mut game = game(rules);
        let empty = game.position_hash();
        for (index, mv) in drawn_game().enumerate() {
            assert_eq!(game.play(mv), Ok((index == 999_999).then_some(Outcome::Draw)));
        }
        assert_eq!(game.pieces(), [500_000; 2]);
        let loaded = Game::load(game.save().unwrap().to_string()).unwrap();
        assert!(loaded.history() == game.history());
        while game.undo().is_ok() {}
        assert_eq!((game.position_hash(), game.pieces()), (empty, [0; 2]));
    }
}

#[test]
fn the_tally_reports_each_line_of_a_million_moves() {
    let mut tally = Tally::new(1000).unwrap();
    for (row, col) in (0..1000).flat_map(|row| (0..1000).map(move |col| (row, col))) {
        assert_eq!(tally.play(row, col, X), Ok((row == 999 || col == 999).then_some(X)));
    }
}

#[test]
fn a_board_that_is_one_great_overline_is_set_up_in_linear_time() {
    let mut game = game("gomoku:rows=1000,cols=1000,k=1000");
    game.set_position(&vec![Some(O); 1_000_000], None).unwrap();
    assert_eq!((game.outcome(), game.winning_cells().count()), (Some(Outcome::Won(O)), 1_000_000));
}
