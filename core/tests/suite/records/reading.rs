//! What each format's files say.

use super::*;
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;

/// The file's one game is this one with these tags, however the file is saved.
#[track_caller]
fn assert_reads(file: &str, rules: &str, mut expected: Game, tags: &[(&str, &str)]) {
    tags.iter().for_each(|(key, value)| expected.set_tag(key, value).unwrap());
    let titled = format!("Games of the club\n\n# from the archive\n{file}");
    for bytes in encodings(file).into_iter().chain([titled.into()]) {
        assert_eq!(snapshot(&only_game(bytes, rules).unwrap()), snapshot(&expected), "{file}");
    }
}

fn continued(mut game: Game, moves: &str) -> Game {
    game.read_moves(moves).unwrap();
    game
}

#[test]
fn ggf() {
    let file = format!(
        "1 (;GM[Othello]PB[Zoë]PW[a\\]RE[-64.00:t]{BOARD}KB[c4/1]B[F5/-1.5/0.1]W[d6//2];)\n"
    );
    let expected = ended(played("reversi", "f5d6"), Won(O), OutOfTime);
    assert_reads(&file, "connect", expected, &[("first", "Zoë"), ("second", "a\\")]);

    let small = || set_up("reversi:rows=4,cols=4,misere=1", "OX-- ---- ---- ---- X");
    let file =
        |result| format!("(;GM[Othello]TY[4a]{result}BO[4 O*--------------*]B[PA]W[c1]B[pass];)");
    assert_reads(&file("RE[+3]"), "", continued(small(), "c1"), &[]);
    let tags = [("komi", "-3.5"), ("result", "-0.50")];
    assert_reads(&file("KM[-3.5]RE[-0.50]"), "", continued(small(), "c1"), &tags);
    assert_reads(&format!("(;{BOARD}RE[?];)"), "", game("reversi"), &[]);
}

#[test]
fn pgn() {
    for moves in [
        "1. d3 c3 2. b3 b2 3. f5\na3 4. a1 c1 5. e3",
        "1. D3 C3 3. B3 B2 5. F5 A3 7. A1 C1 9. -- E3 *",
        "1.d3 1...c3! {good;\n[%clk 0:01] (} 2.b3?! $2 (2. c4 (2. e6) {)} e3) b2 ; 3. a1\n3 f5 a3 4 a1 c1 5 pass e3",
        "1.\u{A0}d3c3 2.\tb3b2 3. f5a3 4. a1c1 5. ... e3",
    ] {
        let file = format!(
            "[Black \"A \\\"B\\\" \\\\ C:\\d\"] [white \"The \"Fox\"\"]\n[ECO \"x\"]\n{moves}\n"
        );
        let tags = [("first", "A \"B\" \\ C:\\d"), ("second", "The \"Fox\""), ("ECO", "x")];
        assert_reads(&file, "", played("reversi", WITH_PASS), &tags);
    }
    let early = |outcome, reason| ended(played("reversi", "f5"), outcome, reason);
    assert_reads(
        "[Result \"0-1\"]\n[Termination \"normal\"]\n1. f5 0-1",
        "",
        early(Won(O), Unstated),
        &[],
    );
    assert_reads("[Termination \"Time forfeit\"]\n1. f5 1-0", "", early(Won(X), OutOfTime), &[]);
    assert_reads("1. f5 32-32", "", early(Draw, Unstated), &[]);
    assert_reads("[Result \"40-24\"]\n1. f5", "", early(Won(X), Unstated), &[("result", "40-24")]);
    assert_reads("1. 4 4 2. 5 3 *", "connect", played("connect", "4453"), &[]);

    let position = format!("{}---OX------XO---{}X------O O", "-".repeat(24), "-".repeat(16));
    let file = "[FEN \"p6P/8/8/3pP3/3Pp3/8/8/8 w - - 0 1\"]\n1... e3";
    assert_reads(file, "", continued(set_up("reversi", &position), "e3"), &[]);
}

#[test]
fn sgf() {
    let file = "(;GM[1]CA[gb2312]PB[a\\]\\\nb]PW[ ]LB[aa:(]\n(;B[hh]C[;W[aa\\]](;W[ig];)(;W[ii]))(;B[aa]))";
    assert_reads(file, "", played("gomoku", "h8 i9"), &[("first", "a]b")]);
    assert_reads(file, "renju", played("renju", "h8 i9"), &[("first", "a]b")]);
    let wide = ended(played("renju:rows=9,cols=20", "t9"), Won(O), Forfeited);
    assert_reads("(;FF[4]GM[4]RU[4]SZ[20:9]RE[W+Forfeit];B[ta])", "caro", wide, &[]);
    let puzzle = continued(set_up("gomoku:rows=3,cols=3", "XX./XX./..O O"), "c3");
    assert_reads(
        "(;SZ[3]RE[White, easily];AB[aa:bb]AW[cc];W[ca])",
        "",
        puzzle,
        &[("result", "White, easily")],
    );

    for moves in [
        "B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[E3]",
        ";B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];W[ec]",
    ] {
        let file = format!("(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]{moves})");
        assert_reads(&file, "", played("reversi", WITH_PASS), &[]);
    }
}

#[test]
fn psq() {
    let file = "Piskvorky 20x15, 11:11, 0\n8,8,120\n20,1\n5 in a row.zip\npbrain-b.exe\n-1\n";
    let tags = [("first", "5 in a row.zip"), ("second", "pbrain-b.exe")];
    assert_reads(file, "", played("gomoku:cols=20", "h8 t15"), &tags);
    assert_reads(file, "renju", played("renju:cols=20", "h8 t15"), &tags);
    assert_reads(
        "Piskvorky 15x15, 1:1, 0\n1,1,0\nyixin\n",
        "",
        played("gomoku", "a15"),
        &[("engine", "yixin")],
    );
}

#[test]
fn wthor_games() {
    let read = games(wthor(&[(64, WIPE_OUT), (24, WITH_PASS)]), "");
    let early = ended(played("reversi", WITH_PASS), Won(O), Unstated);
    for (game, mut expected) in read.into_iter().zip([played("reversi", WIPE_OUT), early]) {
        let result = if expected.reason().is_some() { "24-40" } else { "" };
        let keys = ["date", "event_id", "first_id", "second_id", "result"];
        keys.iter()
            .zip(["2026", "1", "2", "259", result])
            .for_each(|(key, value)| expected.set_tag(key, value).unwrap());
        assert_eq!(snapshot(&game.unwrap()), snapshot(&expected));
    }
}

#[test]
fn saves_that_are_joined() {
    let both = [played("connect", "44"), ended(game("pente"), Draw, Agreed)];
    let file = both.iter().map(|game| format!("{}\n\n", game.save().unwrap())).collect::<String>();
    let read: Vec<_> =
        games(file, "").iter().map(|game| snapshot(game.as_ref().unwrap())).collect();
    assert_eq!(read, both.each_ref().map(snapshot));
}

#[test]
fn lists() {
    for (rules, file, expected) in [
        (
            "connect",
            "moves,score\n4453,-2\n\n,\n7 2 # short\n# more\n4 0\n44\n",
            "4453=-2 7=2 4=0 44",
        ),
        ("connect", "Tests of 2026-01-02\n```\nNaN,-2\n#REF!,1\n44,3\n#N/A 3\n```", "? ? 44=3 ?"),
        ("connect", "4 4 5 3\n7 2\n", "4453 72"),
        ("connect", "4 4 5 +3\n7 -2\n7 11", "445=+3 7=-2 7=11"),
        ("connect:cols=12", "12 1\n10", "12,1 10"),
        ("popout", "1 2 p1\n12p1 3", "1,2,p1 1,2,p1=3"),
        ("connect", "7 2\n44 53\n4453 2 5", "? ? ?"),
        ("reversi", "F5D6 +2.5\n\"f5\";\"f6\";33-31\nf5\u{A0}f4", "f5d6=+2.5 f5f6=33-31 f5f4"),
        ("gomoku", "h8 i9 1\nh8i9", "h8,i9=1 h8,i9"),
    ] {
        let shown = games(file, rules).into_iter().map(|game| match game {
            Ok(game) => {
                let score = game.tag("score").map_or(String::new(), |score| format!("={score}"));
                format!("{}{score}", game.write_moves()).replace(' ', ",")
            }
            Err(_) => "?".into(),
        });
        let shown = shown.collect::<Vec<_>>().join(" ");
        assert_eq!(shown, expected, "{file}");
    }
    assert_refused(only_game("7 2", "connect"), BadText, "\"2\" may be a move or a score");
    assert_reads("XXO/.O./... X\n", "tictactoe", set_up("tictactoe", "XXO/.O./... X"), &[]);
    let line = "OX-------------- X; a comment";
    assert_reads(line, "reversi:rows=4,cols=4", set_up("reversi:rows=4,cols=4", line), &[]);
}

#[test]
fn each_game_has_its_own_encoding() {
    let file = [
        &b"\xEF\xBB\xBF(;GM[4]PB[Zo\xC3\xAB])\r\n"[..],
        b"(;GM[4]PB[Zo\xEB])\r\n",
        "\u{FEFF}(;GM[4]PB[Zoë])".as_bytes(),
    ];
    for files in [file[..2].concat(), [file[0], file[2]].concat()] {
        let names: Vec<_> = games(files, "")
            .iter()
            .map(|game| game.as_ref().unwrap().tag("first").unwrap().to_owned())
            .collect();
        assert_eq!(names, ["Zoë"; 2]);
    }
}

#[test]
fn read_moves_points_to_the_archive() {
    let save = played("connect", "44").save().unwrap().to_string();
    let files = [
        format!("1 (;GM[Othello]{BOARD}B[f5];)").into_bytes(),
        b"\n(\n ;GM[4];B[hh])".into(),
        b"Piskvorky 20x20, 7:7, 0\n4,4,2\n".into(),
        b"[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b\"]\n1. f5".into(),
        wthor(&[(64, WIPE_OUT)]),
        save.into(),
    ];
    for (file, rules) in
        files.iter().flat_map(|file| ["connect", "reversi"].map(|rules| (file, rules)))
    {
        assert_refused(game(rules).read_moves(file), BadText, "as an archive");
    }
    for result in ["", "1-0", "33-31", "*"] {
        let two = format!("[Event \"a\"]\n1. f5 d6 {result}\n\n[Event \"b\"]\n1. f5 f6 {result}");
        assert_refused(game("reversi").read_moves(two), BadText, "as an archive");
    }
    assert_refused(game("connect").read_moves("4453 -2\n445 3\n"), BadText, "as an archive");
    assert_refused(game("reversi").read_moves("[Event \"a\"] 1. f5 f5"), Occupied, "move 2");
}
