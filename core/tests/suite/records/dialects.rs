//! Each program's own rules, results, players and coordinates, and the files that are refused.

use super::*;
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;

/// The rules, the moves and the outcome of a file's only game are these.
#[track_caller]
fn assert_game(file: &str, given: &str, expected: Game) -> Game {
    let view = |it: &Game| (it.rules(), it.history().to_vec(), it.outcome(), it.reason());
    let game = only_game(file, given).unwrap();
    assert_eq!(view(&game), view(&expected), "{file}");
    game
}

#[test]
fn rules_that_a_record_names_are_used() {
    for name in ["Taraguchi-10", "Soosyrv-8", "Yamaguchi", "RIF", "Standard Renju", "4"] {
        let file = format!("(;GM[4]SZ[15]RU[{name}];B[hh];W[hg])");
        assert_game(&file, "", played("renju", "h8 h9"));
        assert_game(&file, "gomoku", played("renju", "h8 h9"));
    }
    assert_game("(;GM[4]RU[Swap2])", "gomoku:overlines=0", game("gomoku:overlines=0"));
    assert_game("(;GM[1]SZ[15]KM[6.5]RU[Japanese])", "renju", game("renju"));
    assert_game("(;GM[1]SZ[19])", "gomoku", game("gomoku:rows=19,cols=19"));
    assert_game("[Variant \"Renju\"]\n1. h8", "gomoku", played("renju", "h8"));
    assert_game("[Variant \"Standard Gomoku\"]\n*", "gomoku", game("gomoku:overlines=0"));
    assert_game("[Game \"Gomoku\"]\n*", "gomoku:overlines=0", game("gomoku:overlines=0"));
    assert_game("[Game \"Renju\"]\n*", "renju:rows=9,cols=9", game("renju:rows=9,cols=9"));
}

#[test]
fn rules_that_cannot_be_used_are_refused() {
    for (file, given, cause) in [
        ("(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dp])", "", "a game of Go"),
        ("(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dp])", "gomoku", "a game of Go"),
        ("(;SZ[9];B[cc])", "", "a game of Go"),
        ("(;GM[4]RU[Swap2])", "", "give its rules"),
        ("(;GM[4]RU[Japanese])", "", "give its rules"),
        ("(;GM[4]RU[Boat])", "gomoku", "\"Boat\" are not known"),
        ("(;GM[4]RU[connect4])", "", "\"connect4\" are not known"),
        ("[Variant \"Boat\"]\n1. h8", "gomoku", "\"Boat\" are not known"),
        ("[Game \"Boat-Pente\"]\n[Site \"Pente.org\"]\n1. K10", "pente", "are not known"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n1,Cup", "", "give the rules"),
        ("[GameType \"61,15\"]\n1. h8 i9 2. j8 white 3. i7 i8 4. a1", "", "the other colour"),
        (
            "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n\
             [Termination \"White win by five connection\"]\n[PlyCount \"20\"]\n1-0\n",
            "gomoku",
            "c-gomoku-cli",
        ),
    ] {
        assert_refused(only_game(file, given), BadText, cause);
    }
}

#[test]
fn text_that_holds_no_game_is_refused_once_by_name() {
    for (file, name) in [
        (&b"{[C6][Ann][Bo][1];B(J,10);W(I,11);W(I,9)}\n"[..], "a record in braces"),
        (b"{\"moves\": \"h8 i9 j8\"}\n{\"moves\": \"h8 g7\"}\n", "JSON"),
        (b"[\n  {\"moves\": \"h8\"}\n]", "JSON"),
        (b"<?xml version=\"1.0\"?>\n<database>\n<move>h8 i9</move>\n</database>", "XML"),
        (b"PK\x03\x04\x14\x00", "a compressed file"),
        (b"\x03\x70\x71\x62", "binary"),
        (b"h\x008\x00", "UTF-16 without a byte-order mark"),
    ] {
        for rules in ["connect6", "gomoku"] {
            assert_refused(Archive::open(file, rules.parse().ok()), BadText, name);
            assert_refused(game(rules).read_moves(file), BadText, name);
        }
        assert_refused(Archive::open(file, None), BadText, name);
    }
    for (file, name) in [
        ("{Ann against Bo: h8 i9}", "a record in braces"),
        ("[[\"h8\", \"i9\"], [\"h8\"]]", "JSON"),
        ("id,winner,game\n1,1,h8i9\n2,-1,h8g7", "CSV"),
        ("15\n15\n2\n7 7\n8 8\n", "Yixin"),
        ("1=[Ann,Bo,+,8889]\n2=[Bo,Ann,-,8879]", "no line begins with a move"),
    ] {
        assert_refused(Archive::open(file, "gomoku".parse().ok()), BadText, name);
    }
}

#[test]
fn a_line_with_moves_is_not_a_title() {
    for (file, rules) in [("Tiger f5d6c3\nf5f6", "reversi"), ("Moves 4 4\n53", "connect")] {
        let [first, second] = games(file, rules).try_into().unwrap();
        assert!(first.is_err() && second.is_ok(), "{file}");
    }
    assert_refused(only_game("Moves 4 4\n1. 5 3", "connect"), BadText, "\"Moves\"");
}

#[test]
fn gomocup() {
    let file = |last| {
        format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,8,0\nANN.zip\nBO.zip\n-1\n{last}\n")
    };
    for (last, rules, outcome) in [
        ("1,Renju", "renju", Won(X)),
        ("2,Renju", "renju", Won(X)),
        ("0,Caro", "caro", Draw),
        ("1,Standard", "gomoku:overlines=0", Won(X)),
        ("1,Freestyle15", "gomoku", Won(X)),
    ] {
        assert_game(&file(last), "", ended(played(rules, "h8 i9 j8"), outcome, Unstated));
    }
    let file = "Piskvorky 20x20, 11:11, 1\n10,10,0\n1,1,0\npbrain-ann.exe\npbrain-bo.exe\n0\n";
    let game = assert_game(file, "", played("gomoku:rows=20,cols=20", "j11 a20"));
    assert_eq!(
        [game.tag("first"), game.tag("second")],
        [Some("pbrain-bo.exe"), Some("pbrain-ann.exe")]
    );
    let game = only_game("Piskvorky 15x15, 0:7, 1\n8,8,0\nhomo-1\nyixin.exe\n0\n", "").unwrap();
    assert_eq!([game.tag("first"), game.tag("second")], [Some("yixin.exe"), None]);
}

#[test]
fn edax_and_ggs() {
    for result in ["-127.000", "+0.00:l"] {
        let file = format!("(;GM[othello]PC[Edax]RE[{result}]{BOARD}B[F5]W[D6]B[C3];)\n");
        assert_game(&file, "", played("reversi", "f5d6c3"));
    }
    // Edax names the wrong winner after an odd number of moves.
    let turns = WIPE_OUT.as_bytes().chunks(2).zip(["B", "W"].into_iter().cycle());
    let moves = turns.map(|(cell, colour)| format!("{colour}[{}]", str::from_utf8(cell).unwrap()));
    let moves: Vec<_> = moves.collect();
    for file in [
        format!("(;GM[othello]PC[Edax]RE[-64.000]{BOARD}{};)", moves.concat()),
        format!("(;FF[4]GM[2]PC[Edax]RE[W+64]{};)", moves.join(";")),
        format!("[Site \"edax\"]\n[Result \"0-1\"]\n1. {WIPE_OUT} 0-1"),
    ] {
        assert_eq!(assert_game(&file, "", played("reversi", WIPE_OUT)).tag("result"), None);
    }

    let timed = only_game(format!("(;GM[Othello]TB[1:00]TW[2:00]{BOARD};)"), "").unwrap();
    let clocks = ["first_time_control", "second_time_control"].map(|key| timed.tag(key));
    assert_eq!(clocks, [Some("1:00"), Some("2:00")]);
}

#[test]
fn playok_gomoku_has_its_swap2_opening() {
    for (moves, opening) in [
        ("white 3. -- a1 4. a3 a5", "stay a1 a3 a5"),
        ("black 3. a1 a3 4. a5", "swap a1 a3 a5"),
        ("a1 3. a3 -- 4. black a5", "more a1 a3 stay a5"),
        ("a1 3. a3 -- 4. white -- 5. a5", "more a1 a3 swap a5"),
    ] {
        let tags = "[Black \"Ann\"]\n[White \"Bo\"]\n[BlackElo \"9\"]\n[GameType \"61,15\"]";
        let stones = played("gomoku:overlines=0,opening=swap2", &format!("h8 i9 j8 {opening}"));
        let colour_of_ann = if stones.is_swapped() { O } else { X };
        let expected = ended(stones, Won(colour_of_ann), Unstated);
        let game = assert_game(&format!("{tags}\n1. h8 i9 2. j8 {moves} 1-0"), "", expected);
        let tags = ["first", "first_rating"].map(|key| game.tag(key));
        assert_eq!(tags, [Some("Ann"), Some("9")], "{moves}");
    }
}

#[test]
fn csv() {
    let file = "Club games\nOthello id;Black;winner;game_moves\n7;\"A;\"\"B\"\"\nC\";-1;\"f5 d6\"\n;;;\n8;;;f5\n9;;1;f5f5\n10;A;B;1;f5\n11;A\n";
    for file in encodings(file) {
        let [first, second, illegal, long, short] = games(file, "").try_into().unwrap();
        let mut expected = ended(played("reversi", "f5d6"), Won(O), Unstated);
        expected.set_tag("Othello id", "7").and(expected.set_tag("first", "A;\"B\"\nC")).unwrap();
        assert_eq!(snapshot(&first.unwrap()), snapshot(&expected));
        assert_eq!(second.unwrap().outcome(), None);
        assert_refused(illegal, Occupied, "line 7, character 8");
        assert!(long.is_err());
        assert_refused(short, BadText, "cut short");
    }
    assert_game("\"id\"\t\"moves\"\n\t4453", "connect", played("connect", "4453"));
    assert_refused(Archive::open("id,moves\n1,f5", None), BadText, "give its rules");
    assert_refused(Archive::open("id,moves,transcript\n", None), BadText, "one column");
    assert_refused(only_game("moves,id,note\nf5,1,\"a\nf5,2,b\n", "reversi"), BadText, "quote");
    assert_refused(only_game("winner,moves\n(1),f5\n", "reversi"), BadText, "none of 1, -1 and 0");
    assert_refused(only_game("id,moves\nTotal,\n```\n", "reversi"), BadText, "has no moves");
    assert_refused(only_game("id,moves\n1,f5,d6\n", "reversi"), BadText, "no heading");
}

#[test]
fn pente_org() {
    let tags = "[Game \"Pente\"]\n[Site \"Pente.org\"]\n[Result \"1-0\"]\n";
    let moves = "\n1. K10 A1 2. J10 A3 3. H10 A5 4. G10 A7 5. F10 1-0\n";
    let expected = || played("pente", "j10 a1 i10 a3 h10 a5 g10 a7 f10");
    assert_eq!(assert_game(&format!("{tags}{moves}"), "pente", expected()).outcome(), Some(Won(X)));
    let named = assert_game(&format!("{tags}[Player 1 Name \"Ann\"]\n{moves}"), "", expected());
    assert_eq!(named.tag("first"), Some("Ann"));
    let keryo = only_game(format!("{}{moves}", tags.replace("\"Pente\"", "\"Keryo-Pente\"")), "");
    assert_eq!(keryo.unwrap().rules().name(), "keryo");
    assert_refused(only_game(format!("{tags}1. I10"), ""), BadText, "without I");
    assert_refused(game("pente").read_moves(format!("{tags}{moves}")), BadText, "as an archive");
}

#[test]
fn a_forbidden_last_move_loses_at_renju() {
    let file = |result, more| {
        format!(
            "(;GM[4]RU[4]SZ[15]RE[{result}];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]{more})"
        )
    };
    let moves = "f8 a15 g8 a13 h10 a11 h9 a9";
    let pgn = format!("[Result \"0-1\"]\n{moves} h8");
    for file in [file("W+F", ""), file("W+1", ""), file("?", ";W[]"), pgn] {
        let game = assert_game(&file, "renju", ended(played("renju", moves), Won(O), Forfeited));
        assert_eq!(game.tag("forbidden_move"), Some("h8"));
    }
    for file in [file("B+R", ""), file("W+R", ";W[oo]")] {
        assert_refused(only_game(file, ""), Forbidden, "move 9");
    }
}

#[test]
fn a_huge_board_needs_the_callers_rules() {
    let rules = "gomoku:rows=101,cols=100";
    for file in [
        format!("(;GM[4]RU[{rules}])"),
        format!("[Rules \"{rules}\"]\n*"),
        "Piskvorky 100x101".into(),
        game(rules).save().unwrap().to_string(),
    ] {
        assert_refused(only_game(&file, ""), BadSize, "give rules of its size");
        assert_refused(only_game(&file, "gomoku"), BadSize, "101 by 100");
        assert_game(&file, rules, game(rules));
    }
    assert_game("Piskvorky 100x100", "", game("gomoku:rows=100,cols=100"));
    for file in ["(;GM[4]RU[gomoku:rows=4096,cols=4096,k=2000];B[aa])", "Piskvorky 4096x4096\n"] {
        assert_refused(only_game(file, ""), BadSize, "4096 by 4096");
    }
}

/// Release 1.1 wrote each of these files, and beside it the saves of the same games.
#[test]
fn what_release_1_1_wrote_opens_whole() {
    for (format, count) in [("ggf", 7), ("pgn", 13), ("sgf", 12), ("psq", 4)] {
        let [records, saves] = ["", ".txt"].map(|suffix| {
            let path = format!(
                "{}/tests/saves/records-1.1/games.{format}{suffix}",
                env!("CARGO_MANIFEST_DIR")
            );
            let games = games(std::fs::read(path).unwrap(), "").into_iter();
            games.map(|game| snapshot(&game.unwrap())).collect::<Vec<_>>()
        });
        assert_eq!((records.len(), records), (count, saves), "{format}");
    }
}
