//! Positions as people write them.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::{Game, Player};
use proptest::prelude::*;

/// Each row, its cells spelt with `symbols` (empty, first, second) and joined by `between`.
fn rows(game: &Game, symbols: [&str; 3], between: &str) -> Vec<String> {
    let cells: Vec<_> =
        game.cells().map(|cell| symbols[cell.map_or(0, |p| p.index() + 1)]).collect();
    cells.chunks(game.rules().cols()).map(|row| row.join(between)).collect()
}

/// The board in each ordinary form, without the side to move.
fn forms(game: &Game) -> Vec<String> {
    let (height, width) = (game.rules().rows(), game.rules().cols());
    let lines = |symbols, between, line: &dyn Fn(usize, &str) -> String| {
        rows(game, symbols, between)
            .iter()
            .enumerate()
            .map(|(i, row)| line(i, row))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let header = |between: &str, label: &dyn Fn(usize) -> String| {
        (0..width).map(label).collect::<Vec<_>>().join(between)
    };
    let letter = |i: usize| char::from(b'a' + i as u8).to_string();
    let (dots, dashes, digits, blanks, spaces) =
        ([".", "X", "O"], ["-", "b", "w"], ["0", "1", "2"], ["", "X", "O"], [" ", "X", "O"]);
    let border = format!("  +{}", "---+".repeat(width));
    let quoted = ["\" \"", "\"X\"", "\"O\""];
    vec![
        rows(game, dots, "").join("\n"),
        rows(game, dashes, "").join("\n"),
        rows(game, digits, "").join("\n"),
        rows(game, ["_", "*", "o"], " ").join("\n\n"),
        rows(game, dots, "\u{A0} ").join(" \t\n  "),
        rows(game, dots, "").join("/"),
        rows(game, digits, "").join(" "),
        rows(game, dashes, "").concat(),
        rows(game, digits, ",").join(","),
        rows(game, dots, "\t").join("\t\n"),
        rows(game, dots, "|").join(&format!("\n{}\n", "-".repeat(2 * width - 1))),
        rows(game, spaces, " | ").join(&format!("\n{}\n", vec!["---"; width].join("|"))),
        lines(dots, "", &|i, row| format!("{}{row}", i + 1)),
        lines(digits, " ", &|i, row| format!("{} {row}", i + 1)),
        lines(digits, " ", &|i, row| format!("{i}: {row}")),
        lines(dashes, " ", &|i, row| format!("{}. {row}", height - i)),
        lines(dots, " ", &|_, row| format!("|{row}|"))
            + "\n "
            + &header(" ", &|i| (i + 1).to_string()),
        header(" ", &|i| letter(i).to_uppercase())
            + "\n"
            + &lines(dashes, " ", &|i, row| format!("{0} {row} {0}", i + 1)),
        header(" ", &|i| i.to_string())
            + "\n"
            + &lines(digits, " ", &|i, row| format!("{i} {row}")),
        header(" ", &|i| (i + 1).to_string())
            + "\n"
            + &lines(dots, " ", &|i, row| format!("{} {row}", letter(i))),
        format!("{}\n{border}\n", header("   ", &letter))
            + &lines(spaces, " | ", &|i, row| format!("{} | {row} |\n{border}", i + 1)),
        format!("┌{}┐\n", "─".repeat(width))
            + &lines(["·", "X", "O"], "", &|_, row| format!("│{row}│")),
        format!("[\"{}\"]", rows(game, dots, "").join("\", \"")),
        format!("board = [\n    '{}',\n]", rows(game, dots, "").join("',\n    '")),
        format!("[[{}]]", rows(game, quoted, ", ").join("], [")),
        format!("[\n [\n  {}\n ]\n]", rows(game, digits, ",\n  ").join("\n ],\n [\n  ")),
        format!("array([[{}]])", rows(game, ["0.", "1.", "2."], " ").join("]\n [")),
        format!("(({}))", rows(game, ["None", "'X'", "'O'"], ", ").join("), (")),
        format!("int b[{height}][{width}] = {{{{{}}}}};", rows(game, digits, ",").join("}, {")),
        format!("[{}]", rows(game, digits, ", ").join(",\n")),
        rows(game, blanks, ",").join("\n"),
        rows(game, blanks, "\t").join("\n"),
        rows(game, ["\"\"", "\"1\"", "\"2\""], ";").join("\n"),
        format!(",{}\n", header(",", &letter))
            + &lines(blanks, ",", &|i, row| format!("{},{row}", i + 1)),
        format!(",{}\n", header(",", &|i| i.to_string()))
            + &lines(digits, ",", &|i, row| format!("{i},{row}")),
    ]
}

fn side_name(game: &Game, names: [&str; 2]) -> String {
    names[game.to_move().map_or(0, Player::index)].to_string()
}

#[test]
fn every_ordinary_form_gives_the_same_position() {
    let mut dice = Dice(1);
    for rules in ["tictactoe", "tictactoe:n=4", "connect", "reversi", "gomoku"] {
        for round in 0..60 {
            let plies = dice.below(game(rules).cells().len() + 1);
            let original = dice.game(rules, if round < 3 { round } else { plies });
            for form in forms(&original) {
                let texts = [
                    format!("{form}\n{}", side_name(&original, ["X", "o"])),
                    format!(
                        "Puzzle 12 (hard)\n\n{form}\n\n{} to move.\n",
                        side_name(&original, ["Black", "White"])
                    ),
                    format!(
                        "# Game 1/2: {} to play and win\n{form}\n",
                        side_name(&original, ["B", "W"])
                    ),
                    format!("Board B\n{form}\nturn: {}", side_name(&original, ["1", "2"])),
                ];
                for bytes in texts.iter().flat_map(|text| {
                    if round < 5 { encodings(text) } else { vec![text.clone().into()] }
                }) {
                    let mut copy = game(rules);
                    let result = copy.read_position(&bytes, None).map(|()| view(&copy));
                    assert_eq!(
                        result,
                        Ok(view(&original)),
                        "\n{}",
                        String::from_utf8_lossy(&bytes)
                    );
                }
            }
        }
    }
}

#[test]
fn no_form_of_another_size_is_taken_for_the_board() {
    let mut dice = Dice(2);
    for (height, width) in [(4, 4), (6, 7), (8, 8)] {
        let rules = |rows, cols| format!("gomoku:rows={rows},cols={cols},k=9");
        for (rows, cols) in [
            (height - 1, width),
            (height + 1, width),
            (height, width - 1),
            (height, width + 1),
            (height, width - 2),
        ] {
            for plies in [1, 5, 11, 11, 11, 11] {
                let original = dice.game(&rules(rows, cols), plies);
                let is_blank = |line: &str| !line.contains(['X', 'O']);
                let lines = self::rows(&original, [".", "X", "O"], "");
                let has_spare = rows > height && (is_blank(&lines[0]) || is_blank(&lines[height]))
                    || cols > width
                        && [0, width]
                            .iter()
                            .any(|&at| lines.iter().all(|it| is_blank(&it[at..=at])));
                for form in forms(&original) {
                    // Only a spreadsheet may lose a row or a column, and only a blank one.
                    let is_sheet = form.chars().all(|c| ",;\t\n\"XO12".contains(c));
                    let mut copy = game(&rules(height, width));
                    assert!(
                        copy.read_position(&form, Some(X)).is_err()
                            || (is_sheet && has_spare && copy.pieces() == original.pieces()),
                        "{height} by {width}:\n{form}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_wrong_text_is_refused_with_its_cause_and_place() {
    let short_row = r#"[[".",".",".",".",".",".",".","."],[".","B",".",".","W",".",".","."],
[".",".","W",".",".",".","."],[".",".",".","W","B",".",".","."],[".",".",".",".",".",".",".","."],
[".",".",".",".","B","W",".","."],[".",".",".",".",".","W",".","."],[".",".",".",".",".",".","B","."]]"#;
    let middle_game = played("reversi", "f5d6").write_position().to_string();
    for (rules, text, kind, message) in [
        (
            "reversi",
            short_row,
            BadSize,
            "line 2, character 3: row 3 from the top has 7 cells, but the board has 8",
        ),
        ("reversi", &middle_game[..64], NoSideToMove, "no side to move"),
        ("reversi", &format!("{}; A1:+2", &middle_game[1..66]), BadSize, "has 63 cells"),
        ("tictactoe", "X..\n.Z.\n...", BadText, "line 2, character 2: unknown symbol \"Z\""),
        ("tictactoe", "ZZ.\n...\n...", BadText, "line 1, character 1: unknown symbol \"Z\""),
        ("tictactoe", "[[0,0,0],[0,-2,0],[0,0,1]]", BadText, "unknown symbol \"-2\""),
        ("tictactoe", "X..\n...", BadSize, "the text has 2 rows, but the board has 3"),
        ("tictactoe", "X..\n--\n...", BadSize, "row 2 from the top has 2 cells"),
        ("tictactoe", "X.. .... ..", BadSize, "row 2 from the top has 4 cells"),
        ("tictactoe", "X . .\n. . .\n. . . O", BadSize, "row 3 from the top has 4 cells"),
        ("tictactoe", "1 X .\n2 . O\n3 . .", BadSize, "row 1 from the top has 2 cells"),
        ("tictactoe", "0 X .\n1 . O\n2 . .", BadSize, "row 1 from the top has 2 cells"),
        ("tictactoe", "0 1 2\nX . .\n. . .", BadSize, "the text has 2 rows"),
        (
            "tictactoe",
            "[['X','O',],['.','.','.'],['.','.','.']]",
            BadSize,
            "row 1 from the top has 2 cells",
        ),
        ("tictactoe", ",,\n,X,\n,,\n,,", BadSize, "the text has 4 rows"),
        ("tictactoe", "XX.\n...\n...", NoSideToMove, "2 pieces against 0"),
        (
            "tictactoe",
            "X..\n...\n...\nWhte to move",
            BadText,
            "line 4, character 1: \"Whte to move\" is neither",
        ),
        ("tictactoe", "X to move\nX..\n...\n...\nO", BadText, "contradicts"),
        ("tictactoe", "XXX\nOOO\n...", BadPosition, "line 2, character 1: both players"),
        ("tictactoe", "[[0,0,0],[0,0,0],[0,0,0]", BadText, "never closed"),
        (
            "tictactoe",
            &"[".repeat(100_000),
            BadText,
            "line 1, character 3: the brackets are nested deeper",
        ),
        ("tictactoe", &"X\n".repeat(100_000), BadSize, "more rows than any board"),
        (
            "tictactoe",
            "Yellow to move\nX../.../...",
            NoSideToMove,
            "\"Yellow to move\" does not say",
        ),
        ("tictactoe", "Turn: 2\nX../.../...", NoSideToMove, "does not say"),
        ("tictactoe", "X../.../...\nLast move: X", BadText, "is neither a row"),
        (
            "tictactoe",
            "{\n\"board\": [[0,0,0],[0,0,0],[0,0,0]]}",
            BadText,
            "give the board's array alone",
        ),
        ("tictactoe", "", BadText, "holds no board"),
        (
            "connect:rows=2,cols=3",
            "..X\nO..",
            Floating,
            "line 1, character 3: the piece in row 1 from the top, column 3, floats",
        ),
    ] {
        let mut game = Dice(1).game(rules, 2);
        let before = snapshot(&game);
        assert_refused(game.read_position(text, None), kind, message);
        assert_eq!(snapshot(&game), before);
    }
}

#[test]
fn the_side_given_beats_the_text_which_beats_the_counts() {
    let mut game = game("tictactoe");
    for (text, given, side) in [
        ("X../.../...", None, O),
        ("X../.../... X", None, X),
        ("X../.../... X", Some(O), O),
        ("Move 1\nX../.../...", None, O),
    ] {
        game.read_position(text, given).unwrap();
        assert_eq!(game.to_move(), Some(side), "{text}");
    }
}

#[test]
fn an_error_is_placed_by_byte_in_any_encoding() {
    let places: Vec<_> = encodings("X..\n.?.\n...")
        .iter()
        .map(|text| game("tictactoe").read_position(text, None).unwrap_err().position().unwrap())
        .collect();
    assert_eq!(places, [5, 5, 9, 14, 14]);
}

#[test]
fn a_text_past_the_limit_is_refused_unread() {
    let (text, mut game) = (vec![0; (256 << 20) + 1], game("reversi"));
    assert_refused(game.read_position(&text, None), TooLarge, "256 MiB");
    assert_refused(game.read_moves(&text), TooLarge, "256 MiB");
    assert_refused(Game::load(&text), TooLarge, "256 MiB");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_is_written_is_read_back(
        rules in prop_oneof![
            any_rules().prop_map(String::from),
            (1..5, 1..5, 1..5, 0..2).prop_map(|(r, c, k, g)| format!("connect:rows={r},cols={c},k={k},gravity={g}")),
            (0..2).prop_map(|g| format!("connect:rows=2,cols=730,gravity={g}")),
        ],
        picks in picks(40),
    ) {
        let mut original = game(&rules);
        play_picks(&mut original, &picks);
        // A position holds nothing of an opening.
        if original.phase() != gridrules_core::Phase::Play || original.is_swapped() {
            return Ok(());
        }
        for text in [original.write_diagram().to_string(), original.write_position().to_string()] {
            let mut copy = game(&rules);
            prop_assert_eq!(copy.read_position(&text, None).map(|()| view(&copy)), Ok(view(&original)), "\n{}", text);
        }
    }
}

#[test]
fn a_title_names_the_side_to_move_only_if_it_says_that_it_is() {
    let side = |title| set_up("tictactoe", &format!("{title}\nX.O\n.X.\n..O")).to_move();
    for title in [
        "Next player: 2",
        "Player 2's turn",
        "Move 5, turn: O",
        "Side to move: O, puzzle 4",
        "O to go",
        "O moves first",
        "White",
        "Second player to win in 2",
    ] {
        assert_eq!(side(title), Some(O), "{title}");
    }
    for title in [
        "Last move: O",
        "Winner is O",
        "You are player O",
        "Smith v. White",
        "Mate in 2 moves",
        "Turn 12",
    ] {
        assert_eq!(side(title), Some(X), "{title}");
    }
    for line in ["X.O.X...O; O to move", "X.O/.X./..O O; a comment"] {
        assert_eq!(set_up("tictactoe", line).to_move(), Some(O), "{line}");
    }
}

#[test]
fn a_gap_under_a_title_and_words_after_an_array_are_understood() {
    for text in ["Puzzle,,\n,,\n,,\n,X,\nO,,\nturn: O", "[[0,0,0],[0,1,0],[2,0,0]] O to move"] {
        assert_eq!(set_up("tictactoe", text).write_position().to_string(), ".../.X./O.. O");
    }
}
