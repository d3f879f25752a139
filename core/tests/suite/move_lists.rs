//! Move lists as people write them.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::{Game, Kind, Move};
use proptest::prelude::*;

/// The history of `game` in each ordinary form.
fn forms(game: &Game) -> Vec<String> {
    let names: Vec<_> =
        game.history().iter().map(|&mv| game.write_move(mv).unwrap().to_string()).collect();
    let numbered = |per_turn: usize, turn: &dyn Fn(usize, String) -> String| {
        names
            .chunks(per_turn)
            .enumerate()
            .map(|(i, moves)| turn(i + 1, moves.join(" ")))
            .collect::<String>()
    };
    vec![
        game.write_moves().to_string(),
        names.concat().to_uppercase(),
        names.join(", ").replace("pass", "PA"),
        names.join("\u{A0}\u{200B}").replace("pass", "--"),
        names.join("\n\n"),
        names.join(" - "),
        names.join("-"),
        names.join(" \u{2192} "),
        format!("[\"{}\"]", names.join("\",\"")),
        format!("Moves: {}", names.join(";")),
        numbered(2, &|n, moves| format!("{n}. {moves} ")),
        numbered(1, &|n, moves| format!("{n}.{moves}\t")),
        numbered(1, &|n, moves| format!("({n}) {moves} ")),
        names.join("\n# a remark\n") + " 1-0",
        numbered(2, &|n, moves| format!("{n}) {moves}\n")),
        numbered(2, &|n, moves| format!("{}: {moves}\n", 2 * n - 1)),
        "turn,move\n".to_string() + &numbered(1, &|n, moves| format!("{n},{moves}\n")),
        "```\nMove;\tPlay;\n".to_string()
            + &numbered(1, &|n, moves| format!("{n};\t{moves};\n"))
            + "```",
    ]
}

#[test]
fn every_ordinary_form_gives_the_same_game() {
    let mut dice = Dice(1);
    let passing = played("reversi", "d3 c3 b3 b2 f5 a3 a1 c1 e3");
    let random =
        ["tictactoe", "connect", "reversi", "gomoku"].repeat(10).into_iter().map(|rules| {
            let plies = 1 + dice.below(80);
            dice.game(rules, plies)
        });
    for original in random.chain([passing]) {
        for form in forms(&original) {
            for title in [
                "",
                "Game 1\n",
                "\n[Event \"Club night 3\"]\nAnn v. Bob, 2024-01-05\n---\n\n",
                "# 12\n",
            ] {
                for bytes in encodings(&format!("{title}{form}\n")) {
                    let mut copy = Game::new(original.rules()).unwrap();
                    let result = copy.read_moves(&bytes).map(|()| copy.history());
                    assert_eq!(result, Ok(original.history()), "\n{title}{form}");
                }
            }
        }
    }
}

#[test]
fn a_wrong_list_is_refused_with_its_cause_and_place() {
    for (rules, text, kind, message) in [
        (
            "reversi",
            "f5d6c3d3c4f4f6f3e6e7d7a1",
            FlipsNothing,
            "character 23: move 12, \"a1\", is not legal: it flips nothing",
        ),
        ("reversi", "f5 pass", CannotPass, "move 2, \"pass\""),
        ("reversi", "f5 d9", OffBoard, "move 2, \"d9\", is off the board"),
        ("reversi", "f5 6 c3", BadText, "\"6\", after 1 moves, is neither"),
        ("reversi", "1. f5 d6 3. c3 d3 4. 5. c4", BadText, "no move follows the move number \"4\""),
        ("reversi", "1. f5 d6 4. c3", BadText, "nor the next move number"),
        ("reversi", "ff5\nf5", OffBoard, "move 1, \"ff5\""),
        ("reversi", "fs\nf5", BadText, "move 1, \"fs\", cannot be read"),
        ("reversi", "f5 oops\nf5", BadText, "move 2, \"oops\""),
        ("reversi", "oops f5\nf5", BadText, "may be a move"),
        ("reversi", "f5\nThe end", BadText, "line 2, character 1: move 2"),
        ("reversi", "Only a title\n", BadText, "move 1, \"Only a title\", cannot be read"),
        ("reversi", "[]", BadText, "cannot be read"),
        ("reversi", "[[[f5]]]", BadText, "nested deeper"),
        (
            "connect",
            "3340",
            OffBoard,
            "character 4: move 4, \"0\", is off the board: columns count from 1 to 7",
        ),
        ("connect", "4 4 -1", BadText, "move 3, \"-1\""),
        ("connect", "4444444", ColumnFull, "move 7, \"4\", is not legal: the column is full"),
        ("connect", "12121212", GameOver, "move 8"),
        ("connect", "4x53\n44", BadText, "move 2, \"x53\""),
        ("connect", "four 4 5 3\n44", BadText, "may be a move"),
        ("connect", "4 4 5 3.", BadText, "\"3\", after 3 moves"),
        ("connect", "1 4\n2 4\n3 5", BadText, "may be move numbers or columns"),
        ("connect", "1,4\n2,4\n```", BadText, "may be move numbers or columns"),
        ("connect", "turn,a,b\n,4,4\n2,5,3", BadText, "nor the next move number"),
        ("connect", "turn,a,b\nNaN,4,4\n2,5,3", BadText, "may be a move"),
        ("connect", "red,yellow,turn\n4,4,1", BadText, "only the first column"),
        ("reversi", "Opening: f5-d6-c3\nc4", BadText, "may be a move"),
        ("reversi", "Opening f5d6c3d3c\nc4", BadText, "may be a move"),
        ("reversi", "ffS\nf5", BadText, "move 1"),
        ("gomoku", "Black h8.\nh9 i9", BadText, "may be a move"),
        ("connect", "Opening: 4453 (main line)\n21", BadText, "may be a move"),
        ("connect", "Opening 4-4-5 then\n21", BadText, "may be a move"),
        ("connect", "Opening: 44\n53", BadText, "may be a move"),
        ("connect", "Red 4\nYellow 4\n5", BadText, "may be a move"),
        ("connect", "1-4\n2-4\n3-5", BadText, "may be move numbers"),
        ("connect", "1 4\n2 4\n4 5", BadText, "may be move numbers"),
        ("connect", "12/3/21\n4453", BadText, "move 3, \"/\""),
        ("connect", "[[5,3],[4,3]]", BadText, "nested deeper"),
        ("connect:cols=12", "4453", OffBoard, "columns count from 1 to 12"),
        ("tictactoe", "a3 a3", Occupied, "move 2, \"a3\", is not legal: the cell is occupied"),
    ] {
        let mut game = Dice(1).game(rules, 1);
        game.undo().unwrap();
        let before = snapshot(&game);
        assert_refused(game.read_moves(text), kind, message);
        assert_eq!(snapshot(&game), before);
    }
}

#[test]
fn each_game_is_written_as_its_players_write_it() {
    for (rules, text, cells) in [
        ("reversi", "f5d6c3", &[37, 43, 18][..]),
        ("connect", "4453", &[38, 31, 39, 37]),
        ("connect:rows=1,cols=12", "12 1", &[11, 0]),
        ("gomoku", "h8 i9", &[112, 98]),
        ("gomoku:rows=1,cols=800", "z1 aa1 pa1 zz1 aaa1", &[25, 26, 416, 701, 702]),
    ] {
        let game = played(rules, text);
        assert!(game.history().iter().copied().eq(cells.iter().copied().map(Move::at)));
        assert_eq!(game.write_moves().to_string(), text);
    }
}

#[test]
fn what_may_be_a_move_is_never_taken_for_a_score_or_a_title() {
    for text in ["4453 4", "445311 3", "6146 18\n", "4453 -2", "4453,2"] {
        assert_refused(game("connect").read_moves(text), BadText, "may be moves, or a score");
    }
    for text in ["Moves 4 4\n5 3", "Move 4\n4 5 3", "Game 1 4\n4 5 3", "Game 445\n3"] {
        assert_refused(
            game("connect").read_moves(text),
            BadText,
            "may be a move, or part of a title",
        );
    }
    assert_refused(game("gomoku").read_moves("[Black h8]\ni9"), BadText, "\"h8\" may be a move");
    for text in ["44 5 3", "Connect 4, game 2\n4453", "# Move 4\n4453", "Moves: 4 4\n5 3"] {
        assert_eq!(played("connect", text).write_moves().to_string(), "4453");
    }
}

#[test]
fn one_move_is_read_without_being_played() {
    let game = played("connect", "4");
    assert_eq!(game.read_move(" 4\r\n"), Ok(Move::at(31)));
    for text in ["", "44", "4 4", "d"] {
        assert_refused(game.read_move(text), BadText, "a move is a column number");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_written_is_read_back(rules in any_rules(), picks in picks(100)) {
        let mut original = game(rules);
        play_picks(&mut original, &picks);
        prop_assert_eq!(snapshot(&played(rules, &original.write_moves().to_string())), snapshot(&original));
        for mv in original.legal_moves() {
            prop_assert_eq!(original.read_move(original.write_move(mv).unwrap().to_string()), Ok(mv));
        }
    }

    #[test]
    fn a_slip_in_the_first_move_is_never_skipped(rules in any_rules(), picks in picks(6), slip in "[a-z?]", at in 0..3usize) {
        let mut original = game(rules);
        play_picks(&mut original, &picks);
        let mut names: Vec<_> = original.history().iter().map(|&mv| original.write_move(mv).unwrap().to_string()).collect();
        prop_assume!(!names.is_empty() && original.rules().kind() != Kind::Reversi);
        let at = at.min(names[0].len());
        names[0].insert_str(at, &slip);
        let mut copy = game(rules);
        prop_assert!(copy.read_moves(names.join("\n")).is_err() || copy.history().len() >= names.len());
    }
}
