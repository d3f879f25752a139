//! The variants' published counts, and the rules that random games seldom meet.

use crate::refusals::assert_refused;
use crate::shared_data::data;
use crate::support::*;
use gridrules_core::{ErrorKind::*, Game, Move, Outcome, Rules};

const OCTAGON: &str = "reversi:rows=10,cols=10,walls=a1+b1+i1+j1+a2+j2+a9+j9+a10+b10+i10+j10";

fn names(game: &Game, cells: impl Iterator<Item = usize>) -> String {
    let mut names: Vec<_> =
        cells.map(|cell| game.write_move(Move::at(cell)).unwrap().to_string()).collect();
    names.sort_by_key(|name| (name.as_bytes()[0], name.len(), name.clone()));
    names.join(" ")
}

fn check(game: &Game, name: &str) -> Result<(), gridrules_core::Error> {
    game.check_move(game.read_move(name).unwrap())
}

#[test]
fn perft_matches_other_programs() {
    for (rules, moves, counts) in [
        ("connect6:rows=7,cols=7", "a1 a7 b7 b1 c1 c7 d7 d1 g4", &[40, 1560, 59204, 2190548][..]),
        ("pente:rows=7,cols=7", "a1 b1 a2 c1 a3 b2 a4 c2", &[41, 1604, 62724, 2337044]),
        ("pente", "j10 k10 j11 l10", &[357, 127094, 45119090]),
        ("pente:tournament=1", "j10", &[360, 120624, 43183392]),
        ("popout", "", &[7, 49, 392, 3087, 26320, 220626, 1965614, 17029874]),
        ("ultimate", "", &[81, 720, 6336, 55080, 473256, 4020960, 33782544]),
        ("reversi:rows=6,cols=6,walls=a1+f1+a6+f6", "", &[4, 12, 56, 240, 1300, 6920]),
        ("reversi:rows=6,cols=6,walls=b2+e2+b5+e5", "", &[4, 8, 24, 76, 324, 1332]),
        (OCTAGON, "", &[4, 12, 56, 244, 1396, 8200, 55136, 391920]),
    ] {
        let game = played(rules, moves);
        let found: Vec<_> = (1..=counts.len()).map(|depth| game.perft(depth).unwrap()).collect();
        assert_eq!(found, counts, "{rules}");
    }
}

#[test]
fn a_new_key_is_left_out_of_the_canonical_text_at_its_default() {
    for (text, canonical) in [
        ("Renju", "renju:rows=15,cols=15"),
        ("caro", "caro:rows=15,cols=15,overlines=0"),
        ("connect6", "connect6:rows=19,cols=19"),
        ("pente:tournament=0", "pente:rows=19,cols=19"),
        ("pente:tournament=1", "pente:rows=19,cols=19,tournament=1"),
        ("popout", "popout:rows=6,cols=7,k=4"),
        ("ultimate:", "ultimate"),
        ("tictactoe:misere=0", "tictactoe:n=3"),
        ("othello: walls= H8 + a1, misere=1", "reversi:rows=8,cols=8,misere=1,walls=a1+h8"),
        ("gomoku:walls=", "connect:rows=15,cols=15,k=5,gravity=0,overlines=1"),
        ("gomoku:walls=h8+a1", "connect:rows=15,cols=15,k=5,gravity=0,overlines=1,walls=a1+h8"),
        (OCTAGON, OCTAGON),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!((rules.to_string(), Ok(rules)), (canonical.into(), canonical.parse()));
    }
}

#[test]
fn rules_that_make_no_sense_are_refused_with_the_reason() {
    for (text, kind, message) in [
        ("renju:wrap=1", BadRules, "defined only for five in a row"),
        ("ultimate:n=4", BadRules, "always nine ordinary games"),
        ("gomoku:rows=27,walls=a1", BadSize, "at most 26 by 26"),
        ("gomoku:walls=a16", BadRules, "\"a16\" is not a cell"),
        ("gomoku:walls=a1+", BadRules, "\"\" is not a cell"),
        ("gomoku:walls=a1 b2", BadRules, "as in a1+b2"),
        ("gomoku:walls=a1 1", BadRules, "as in a1+b2"),
        ("gomoku:walls=a1+A1", BadRules, "\"A1\" is repeated"),
        ("gomoku:rows=1,cols=2,walls=a1+b1", BadRules, "no cell to play on"),
        ("reversi:walls=d4", BadRules, "starting cells"),
        ("pente:rows=18,tournament=1", BadRules, "odd sides"),
        ("renju:rows=27", BadSize, "from 1 to 26"),
        ("go", BadRules, "gomoku, renju, caro, connect6, pente,"),
    ] {
        assert_refused(text.parse::<Rules>(), kind, message);
    }
}

#[test]
fn a_refusal_names_the_rule() {
    for (rules, moves, name, message) in [
        ("renju", "f9 a1 g9 a3 h8 a5 h7 a7", "h9", "h9 is forbidden: it makes two threes"),
        ("renju", "e8 a1 g8 a3 i8 a5 k8 a7", "h8", "h8 is forbidden: it makes two fours"),
        ("renju", "e8 a1 f8 a3 i8 a5 k8 a7 l8 a9", "h8", "it makes two fours"),
        ("renju", "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", "h8", "it makes an overline"),
        ("pente:tournament=1", "", "a1", "goes on the centre"),
        ("pente:tournament=1", "j10 a1", "l12", "outside the central 5 by 5"),
        ("popout", "4", "p4", "p4 is forbidden: the bottom disc is the opponent's"),
        ("popout", "4", "p5", "the column is empty"),
        ("ultimate", "e5", "a1", "names another block"),
    ] {
        let mut game = played(rules, moves);
        assert_refused(check(&game, name), Forbidden, message);
        assert_refused(game.read_moves(name), Forbidden, message.rsplit(": ").next().unwrap());
    }
    let mut walled = game("gomoku:walls=h8");
    assert_refused(check(&walled, "h8"), OffBoard, "it is a wall");
    assert_refused(walled.read_moves("h8"), OffBoard, "it is a wall");
    assert_refused(game("popout").play(Move::at(49)), OffBoard, "cells and pops are 0 to 48");
}

#[test]
fn in_renju_a_five_wins_beside_an_overline_and_black_may_have_to_pass() {
    let black = "d8 e8 f8 g8 h5 h6 h7 h9 h10".split(' ');
    let white = "a1 c1 e1 g1 i1 k1 m1 o1 a3".split(' ');
    let moves: Vec<_> = black.zip(white).flat_map(<[_; 2]>::from).collect();
    let game = played("renju", &(moves.join(" ") + " h8"));
    assert_eq!(names(&game, game.winning_cells()), "d8 e8 f8 g8 h8");
    let mut stuck = set_up("renju:rows=1,cols=6", "XXX.XX X");
    assert!(stuck.legal_moves().eq([Move::PASS]));
    assert_eq!((stuck.perft(2), stuck.play(Move::PASS)), (Ok(1), Ok(None)));
    assert_eq!(stuck.play(Move::at(3)), Ok(Some(Outcome::Draw)));
}

/// Renju with Black to move, and black stones where `is_black` says.
fn renju(side: usize, is_black: impl Fn(usize, usize) -> bool) -> Game {
    let mut game = game(&format!("renju:rows={side},cols={side}"));
    let cells: Vec<_> =
        (0..side * side).map(|at| is_black(at / side, at % side).then_some(X)).collect();
    game.set_position(&cells, Some(X)).unwrap();
    game
}

/// On these patterns, whether a three is true depends on a long chain of other threes. The expected
/// numbers are from release 1.1, which evaluated every chain in full.
#[test]
fn renju_judges_long_chains_of_threes() {
    let legal = |game: Game| {
        let cells: Vec<_> = game.legal_moves().filter_map(Move::cell).collect();
        (cells.len(), cells.iter().sum::<usize>())
    };
    assert_eq!(legal(renju(26, |row, col| matches!((row + col) % 6, 0 | 5))), (137, 46413));
    assert_eq!(legal(renju(26, |_, col| matches!(col % 6, 3 | 4))), (260, 87750));
    assert_eq!(legal(renju(26, |_, col| col % 3 == 1)), (414, 139636));
}

#[test]
fn in_caro_only_enemy_stones_block_and_never_an_overline() {
    for (keys, position, wins) in [
        ("", "OXXXXXO.", false),
        ("", "XXXXXO..", true),
        ("", "OXXXXX.O", true),
        ("", "XXXXXX..", false),
        (",overlines=1", "OXXXXXO.", false),
        (",overlines=1", "OXXXXXXO", true),
    ] {
        let game = set_up(&format!("caro:rows=1,cols=8{keys}"), &format!("{position} O"));
        assert_eq!(game.outcome() == Some(Outcome::Won(X)), wins, "{position}");
    }
}

#[test]
fn in_popout_the_poppers_line_comes_first_and_the_third_time_is_a_draw() {
    for (position, winner) in [("X../OXX/XOO X", X), ("O../XOO/XOX X", O)] {
        let mut game = set_up("popout:rows=3,cols=3,k=3", position);
        game.read_moves("p1").unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won(winner)), "{position}");
    }
    let mut game = played("popout", "1 2 p1 p2 1 2 p1");
    assert_eq!((game.outcome(), game.read_move("p2")), (None, Ok(Move::at(43))));
    assert_eq!(game.play(Move::at(43)), Ok(Some(Outcome::Draw)));
    assert_eq!(game.write_moves().to_string(), "1 2 p1 p2 1 2 p1 p2");
}

#[test]
fn a_pop_is_played_by_its_column() {
    let mut game = played("popout", "44");
    assert_refused(game.pop_piece(0), Forbidden, "the column is empty");
    assert_refused(game.pop_piece(7), OffBoard, "column 7 is off the board: columns are 0 to 6");
    assert_refused(game.pop_piece(usize::MAX), OffBoard, "column -1 is off the board");
    assert_eq!((game.pop_piece(3), game.last_move()), (Ok(None), Some(Move::at(45))));
    assert_refused(played("connect4", "44").pop_piece(3), OffBoard, "this game has no pops");
}

#[test]
fn a_position_shows_the_extra_state_of_a_variant() {
    for (rules, moves, written) in [
        ("pente:rows=1,cols=6", "a1 b1 f1 c1 d1", "X..X.X O captures=1+0"),
        ("connect6:rows=1,cols=6", "a1 b1", "XO.... O stones=1"),
        ("popout:rows=2,cols=2", "1 2 p1 p2 1 2 p1 p2", "../.. outcome=3"),
        ("gomoku:rows=1,cols=4,walls=b1", "a1", "X#.. O"),
    ] {
        assert_eq!(played(rules, moves).write_position().to_string(), written);
    }
    let sent = played("ultimate", "a9");
    assert!(sent.write_diagram().to_string().ends_with("O to move\nblock=1\n"));
    assert_eq!(set_up("pente:rows=1,cols=6", "X..X.X\nCaptures = 1 + 0").to_move(), Some(O));
    assert_eq!(set_up("connect6:rows=1,cols=6", "XOO...").stones_left(), 2);
    for (rules, text, kind, message) in [
        ("pente:rows=1,cols=4", "X..X O captures=1", BadText, "captures=N+N"),
        ("pente:rows=1,cols=4", "X..X O captures=13+0", BadText, "from 0 to 12"),
        ("pente:rows=1,cols=4", "X..X captures=5+5", BadPosition, "both players have won"),
        ("popout:rows=1,cols=4", "X..O outcome=1", BadPosition, "does not agree"),
        ("gomoku:rows=1,cols=4,walls=b1", "XO.. X", BadPosition, "on a wall"),
        ("gomoku:rows=1,cols=4,walls=b1", "X.#. O", BadText, "wall"),
    ] {
        assert_refused(game(rules).read_position(text, None), kind, message);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn renju_forbids_the_cells_that_two_other_programs_do() {
    let table = data("renju/forbidden.tsv");
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 200);
    for (moves, forbidden) in rows {
        let game = played("renju", moves);
        let legal: Vec<_> = game.legal_moves().collect();
        let free =
            || game.cells().enumerate().filter_map(|(cell, it)| it.is_none().then_some(cell));
        assert_eq!(
            names(&game, free().filter(|&it| !legal.contains(&Move::at(it)))),
            forbidden.trim()
        );
        assert_eq!(
            names(&game, free().filter(|&it| !game.is_legal(Move::at(it)))),
            forbidden.trim()
        );
    }
}
