//! Texts that invite a wrong reading. Each is read rightly or refused.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::{Error, ErrorKind::*};

fn position(rules: &str, text: impl AsRef<[u8]>) -> Result<String, Error> {
    let mut game = game(rules);
    game.read_position(text, None).map(|()| game.write_position().to_string())
}

fn moves(rules: &str, text: &str) -> Result<String, Error> {
    let mut game = game(rules);
    game.read_moves(text).map(|()| game.write_moves().to_string())
}

#[test]
fn a_doubtful_position_is_read_rightly_or_refused() {
    for (rules, text, right) in [
        ("tictactoe", "x|-|-\n-|0|-\n-|-|-\n", Some("X../.O./... X")),
        ("tictactoe", "x,x,x,o,o,b,b,b,b", None),
        ("tictactoe", "X | 2 | O\nO | X | X\nX | O | O", None),
        (
            "reversi",
            ". . . . . . . .\n. . . . . . . .\n. . . * . . . .\n. . * O X . . .\n. . . X O * . .\n. . . . * . . .\n. . . . . . . .\n. . . . . . . .\nX to move",
            None,
        ),
        ("tictactoe", "After X plays b2, O to move\nX.O\n.X.\n..O", Some("X.O/.X./..O O")),
        ("tictactoe", "Find the next 2 moves. X to play.\nX.O\n.X.\n..O", Some("X.O/.X./..O X")),
        ("tictactoe", "O goes first\nX.O\n.X.\n..O", Some("X.O/.X./..O O")),
        ("tictactoe", "Last turn: O\nX.O\n.X.\n..O", Some("X.O/.X./..O X")),
    ] {
        let read = position(rules, text).ok();
        assert!(read.is_none() || read.as_deref() == right, "{text}\n{read:?}");
    }
}

#[test]
fn a_doubtful_list_is_read_rightly_or_refused() {
    for (rules, text, right) in [
        ("gomoku", "Black h88\ni9 j10", None),
        ("connect4", "player,column\n2,4\n1,4\n2,5\n1,3", None),
        ("connect4", "32164625 11\n4453 2", None),
        ("gomoku", "1. h8 i9 2. g7 (2. j10) f6", Some("h8 i9 g7 f6")),
        (
            "reversi",
            "[Event \"Club\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/p7 b - - 0 1\"]\n\n1. f5 d6 2. c3\n",
            None,
        ),
    ] {
        let read = moves(rules, text).ok();
        assert!(read.is_none() || read.as_deref() == right, "{text}\n{read:?}");
    }
}

#[test]
fn a_position_with_one_reading_is_read() {
    for (rules, text, right) in [
        ("tictactoe", "[[ 0  0  0]\n [ 0  1  0]\n [-1  0  1]]", ".../.X./O.X O"),
        (
            "tictactoe",
            "array([[1, 0, 2],\n       [0, 1, 0],\n       [0, 0, 2]], dtype=int8)",
            "X.O/.X./..O X",
        ),
        (
            "connect4",
            ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n. . . Y . . .\n. . R R . . .\n",
            "......./......./......./......./...O.../..XX... O",
        ),
        (
            "tictactoe",
            "|   |   |   |\n|---|---|---|\n| X |   | O |\n|   | X |   |\n|   |   | O |\n",
            "X.O/.X./..O X",
        ),
        (
            "tictactoe",
            "Puzzle of the day\nSet 3, easy\n\nX,,O\n,X,\n,,O\n,,\n,,\n",
            "X.O/.X./..O X",
        ),
        (
            "connect4",
            ",,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\nX,O,,X,,,O,\n",
            "......./......./......./......./......./XO.X..O X",
        ),
    ] {
        assert_eq!(position(rules, text).as_deref(), Ok(right), "{text}");
    }
}

#[test]
fn a_list_with_one_reading_is_read() {
    for (rules, text, right) in [
        ("reversi", "D3C3B3B2F5A3A1C1PSE3", "d3c3b3b2f5a3a1c1e3"),
        ("gomoku", "h8_i9_g7_j10", "h8 i9 g7 j10"),
        ("connect4", "1. d1, d2\n2. c1, e1\n", "4435"),
        ("reversi", "1. f5 d6 {a comment} 2. c3 1/2-1/2\n", "f5d6c3"),
    ] {
        assert_eq!(moves(rules, text).as_deref(), Ok(right), "{text}");
    }
}

#[test]
fn a_mixed_alphabet_is_refused_with_both_symbols() {
    for (text, message) in [
        ("x.b/.o./...", "\"b\" stands beside \"X\""),
        ("X.O/.2./...", "\"2\" stands beside \"O\""),
        ("X--/-0-/---", "\"0\" stands beside \"-\""),
        ("R../.O./...", "\"O\" stands beside \"R\""),
        ("[[1,2,0],[0,-1,0],[0,0,1]]", "\"-1\" stands beside \"2\""),
    ] {
        assert_refused(position("tictactoe", text), BadText, message);
    }
}

#[test]
fn the_caller_settles_a_doubtful_title() {
    for title in ["X to move, or O to move", "O has the move"] {
        let (text, mut game) = (format!("{title}\nX.O\n.X.\n..O"), game("tictactoe"));
        assert!(game.read_position(&text, None).is_err(), "{title}");
        game.read_position(&text, Some(O)).unwrap();
        assert_eq!(game.to_move(), Some(O));
    }
}

#[test]
fn windows_1252_is_quoted_rightly_and_placed_by_byte() {
    for (byte, symbol) in [(0x80, "\"€\""), (0x8A, "\"Š\"")] {
        let read = position(
            "tictactoe",
            [&b"Caf\xE9 puzzle\r\nX..\r\n."[..], &[byte], b".\r\n..."].concat(),
        );
        assert_eq!(read.as_ref().unwrap_err().position(), Some(19));
        assert_refused(read, BadText, symbol);
    }
}

#[test]
fn a_title_may_be_long_but_not_endless() {
    for junk in ["next ", "next\n", "[Tag]"] {
        let title = |bytes: usize| junk.repeat(bytes / junk.len());
        assert_eq!(moves("gomoku", &(title(100_000) + "\nh8")).as_deref(), Ok("h8"));
        assert!(moves("gomoku", &(title(8 << 20) + "\nh8")).is_err());
        assert!(position("tictactoe", title(100_000) + "\nX../.../...").is_ok());
        assert_refused(position("tictactoe", title(8 << 20)), BadSize, "far too long");
    }
}

#[test]
fn rules_in_a_title_are_not_extra_state() {
    let rules = "renju:rows=2,cols=3,passes=1";
    let read = |title| position(rules, format!("# {title}\nX..\n...\nO"));
    for title in [rules, "[renju:passes=1]", "rules='renju:passes=1'", "Renju: rows=2, passes=1"] {
        assert_eq!(read(title).as_deref(), Ok("X../... O"), "{title}");
    }
    assert_eq!(read("Renju, passes=1").as_deref(), Ok("X../... O passes=1"));
}

#[test]
fn a_name_without_a_value_is_not_misspelt_extra_state() {
    for (rules, text) in [
        ("popout:rows=1,cols=3", "output = [[1, 2, 0]]"),
        ("pente:rows=1,cols=3", "=== Capture ===\nXO."),
    ] {
        assert_eq!(position(rules, text).as_deref(), Ok("XO. X"), "{text}");
    }
}

#[test]
fn extra_state_is_read_wherever_it_stands_and_only_once() {
    let rules = "pente:rows=2,cols=3";
    for text in [
        "Captures: 1+0\nO to move\nX..\n..X",
        "X..\n..X\ncaptures=1+0, O to move",
        "[[1,0,0],[0,0,1]] captures=1+0\nO",
        "captures=1+0 [[1,0,0],[0,0,1]]\nO",
        "Two captures to go\nX,,\n,,X\nturn: O,,\n\"captures=1+0\",,\n",
    ] {
        assert_eq!(position(rules, text).as_deref(), Ok("X../..X O captures=1+0"), "{text}");
    }
    for (text, message) in [
        ("captures=1+0\nX../..X O captures=2+0", "given twice"),
        ("capture=1+0\nX../..X O", "write captures="),
        ("X../..X O Captured = 1+0", "write captures="),
        ("Captures 1 0\nX../..X O", "captures=N+N"),
        ("X../..X O captures=1+0+2", "captures=N+N"),
    ] {
        assert_refused(position(rules, text), BadText, message);
    }
}

#[test]
fn a_save_keeps_the_note_of_an_empty_board() {
    let original = set_up("pente:rows=1,cols=4", ".... X captures=1+1");
    let save = original.save().unwrap().to_string();
    assert!(
        save.starts_with("gridrules-save 1\n") && save.contains("\nstart .... X captures=1+1\n")
    );
    assert_eq!(snapshot(&gridrules_core::Game::load(save).unwrap()), snapshot(&original));
}

#[test]
fn a_wall_is_told_from_a_comment() {
    let rules = "gomoku:rows=2,cols=3,walls=a1+a2";
    for text in ["# Puzzle 1\n# X .\n# . .\n# the end", "#X./#.. O to move", ".X.\n...", "#X0\n#00"]
    {
        assert_eq!(position(rules, text).as_deref(), Ok("#X./#.. O"), "{text}");
    }
}

#[test]
fn a_pop_is_never_dropped_or_taken_for_a_cell() {
    for text in ["45p4", "1. 4 5 2. P4", "d1 e1 p4", "Game 1\n4,5,p4"] {
        assert_eq!(moves("popout", text).as_deref(), Ok("4 5 p4"), "{text}");
    }
    assert_eq!(moves("popout", "445 3").as_deref(), Ok("4 4 5 3"));
    assert_refused(moves("popout", "Then p4\n5"), BadText, "\"p4\" may be a move");
    assert_refused(moves("popout", "p8"), OffBoard, "from 1 to 7");
    assert_refused(moves("connect", "4 5 p4"), BadText, "move 3");
    assert_refused(played("popout:cols=16", "1 2").read_moves("p1 p16"), Forbidden, "is empty");
}

#[test]
fn a_spreadsheets_numbers_and_errors_are_neither_titles_nor_sides() {
    let decimals = "1.0,0.0,2.0\n0.0,1.0,0.0\n0.0,0.0,2.0\n";
    assert_eq!(position("tictactoe", decimals).as_deref(), Ok("X.O/.X./..O X"));
    assert_refused(position("tictactoe", "NaN,0,2\n0,1,0\n0,0,2"), BadSize, "has 2 rows");
    assert_refused(
        moves("connect", "turn,move\n#DIV/0!,4\n2,4\n3,5"),
        BadText,
        "\"4\" may be a move",
    );
}

#[test]
fn the_side_to_move_is_read_above_and_below_the_board() {
    for side in
        ["to move: O", "next player = O", "next_player: 2", "O to move", "O's turn", "turn: O"]
    {
        for text in [format!("{side}\nX.O\n.X.\n..O"), format!("X.O\n.X.\n..O\n{side}")] {
            assert_eq!(position("tictactoe", &text).as_deref(), Ok("X.O/.X./..O O"), "{text}");
        }
    }
}

#[test]
fn another_phrase_for_the_side_to_move_is_not_ignored() {
    for side in
        ["to_move: O", "to_move: 2", "O move", "O next", "2 next", "Your turn: O", "Your turn: 2"]
    {
        assert!(position("tictactoe", format!("{side}\nX.O\n.X.\n..O")).is_err(), "{side}");
    }
}

#[test]
fn a_tag_is_skipped_unless_it_may_change_the_game() {
    assert_eq!(moves("gomoku", "[Round \"1\"] [Rules \"gomoku\"]\nh8").as_deref(), Ok("h8"));
    assert_refused(moves("gomoku", "[Rules \"renju\"]\nh8"), BadText, "names other rules");
    for tag in ["[Board \"100020000\"]", "[Moves \"h8 i9\"]"] {
        assert_refused(moves("gomoku", &format!("{tag}\ng7")), BadText, "sets up a position");
    }
}
