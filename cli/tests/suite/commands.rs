//! `solve`, `hints`, `review` and `convert`.

use super::*;
use serde_json::{Value, json};
use std::fs;
use tempfile::{TempDir, tempdir};

const TWO_GAMES: &str =
    "(;GM[4]PB[<b>&\u{1B}]PW[Bo]RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])\n(;GM[2];B[f5])\n";

pub(super) fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("two.sgf"), TWO_GAMES).unwrap();
    fs::write(folder.path().join("board.txt"), "X . O\n. X .\n. . .\n").unwrap();
    folder
}

fn run(words: &str, input: &str) -> (Option<i32>, String, String) {
    finish(command(folder().path(), words), input)
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(words: &str) -> Value {
    let (status, out, err) = run(&format!("{words} --json"), "");
    assert_eq!((status, &*err), (Some(0), ""), "{words}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn solve_takes_moves_a_position_or_a_record() {
    for (words, mv, score) in [
        ("connect4 2252576253462244111563365343671351441 --threads 2 --no-book", "6", -1),
        ("tictactoe a3 b3 a2 c3", "a1", 3),
        ("tictactoe --position board.txt", "c1", 0),
        ("tictactoe b3 --position X.O/.X./...", "c1", 3),
        ("reversi:rows=4,cols=4 --position -----OX--XO----- a2", "a1", 10),
    ] {
        let json = answer(&format!("solve {words}"));
        assert_eq!(
            [&json["move"], &json["score"], &json["exact"]],
            [&json!(mv), &json!(score), &json!(true)]
        );
        assert_eq!(json["line"][0], mv);
    }
    // Black has an open three when White resigns.
    for words in ["two.sgf", "renju two.sgf", "--file two.sgf"] {
        assert_eq!(answer(&format!("solve {words} --game 1 --outcome-only"))["outcome"], "first");
    }
    let early = answer("solve two.sgf --game 1 --ply 1 --nodes 500");
    assert_eq!((&early["exact"], &early["outcome"]), (&json!(false), &Value::Null));
}

#[test]
fn a_list_is_labelled_in_order_and_reads_back() {
    let list = "a3 b3 a2 c3\na3 a3\nb2\nXX./OO./... O\na3 b3 a2 c3 a1\n".repeat(20);
    let (status, out, err) = run("solve tictactoe - --threads 3 --json", &list);
    let labels =
        objects(&out).into_iter().map(|json| [json["game"].clone(), json["score"].clone()]);
    let expected = (0..20).flat_map(|at| {
        [(1, 3), (3, 0), (4, 3)].map(|(game, score)| [json!(5 * at + game), json!(score)])
    });
    assert!(labels.eq(expected), "{out}");
    assert_eq!((status, err.lines().count()), (Some(1), 41));
    assert!(
        err.contains("game 97: line 97, character 4: move 2")
            && err.contains("game 100: the game is over")
    );

    let scores = |text: &str| {
        Vec::from_iter(text.lines().map(|line| line.split('#').next().unwrap().to_owned()))
    };
    let labelled = run("solve tictactoe -", &list).1;
    let (status, again, _) = run("solve tictactoe -", &labelled);
    assert_eq!((status, scores(&again).len(), scores(&again)), (Some(0), 60, scores(&labelled)));
}

#[test]
fn threads_share_one_solve() {
    for threads in [1, 2, 8] {
        let json = answer(&format!("solve connect4 44444533332 --no-book --threads {threads}"));
        assert_eq!([&json["score"], &json["exact"]], [&json!(3), &json!(true)]);
    }
    // Each thread has the limit to itself, and only one works unless more are asked for.
    let nodes =
        |more| answer(&format!("solve connect4 --no-book --nodes 500000{more}"))["nodes"].as_u64();
    assert!(nodes("") == Some(500_000) && nodes(" --threads 4") > Some(500_000));
}

#[test]
fn threads_share_hints_and_reviews() {
    for threads in [1, 2, 9] {
        let json = answer(&format!("hints tictactoe a3 b3 a2 --threads {threads}"));
        let hints = json["hints"].as_array().unwrap();
        let scores = Vec::from_iter(hints.iter().map(|hint| hint["score"].as_i64().unwrap()));
        assert_eq!(
            (&hints[0]["move"], &json["line"][0], scores),
            (&json!("a1"), &json!("a1"), vec![-2, -3, -3, -3, -3, -3])
        );

        let json = answer(&format!(
            "review tictactoe b2 b3 a1 c3 a3 a2 c1 --nodes 99999 --threads {threads}"
        ));
        let moves = json["moves"].as_array().unwrap();
        let after = Vec::from_iter(moves.iter().map(|mv| mv["after"].as_i64().unwrap()));
        assert_eq!(after, [5000, 0, 10000, 0, 10000, 0, 10000]);
        assert_eq!(
            [&moves[1]["grade"], &json["complete"], &json["outcome"]],
            [&json!("blunder"), &json!(true), &json!("first")]
        );
    }
}

#[test]
fn a_review_says_why_and_annotates_the_record() {
    let json = answer("review connect4 4141473");
    let sixth = &json["moves"][5];
    assert_eq!([&sixth["reason"], &sixth["refutation"]], [&json!("missed_block"), &json!(["4"])]);
    assert!(json["moves"][0]["reason"].is_null());

    let (folder, record) = (folder(), "[Rules \"tictactoe\"] b2 b3 {Mine} (a1) a1 $14 *");
    let (_, out, err) = finish(command(folder.path(), "review - --annotate a.pgn"), record);
    assert!(out.contains(". It lets X win in 3 moves."), "{out}");
    assert!(err.contains("not kept: 1 mark"), "{err}");
    let pgn = fs::read_to_string(folder.path().join("a.pgn")).unwrap();
    assert!(
        fits(&pgn, "…b3…{Mine\nIt lets X win in 3 moves. The chance fell from 50% to 0%.}…a1…"),
        "{pgn}"
    );
    let (_, again, _) = finish(command(folder.path(), "list a.pgn"), "");
    assert!(again.contains("3 moves"), "{again}");
    let (status, _, err) = run("review connect4 44 --annotate a.sgf", "");
    assert!(status == Some(1) && err.contains("SGF"), "{err}");
}

#[test]
fn a_puzzle_is_seeded_and_its_line_wins() {
    let json = answer("puzzle connect4 --seed 3");
    assert_eq!(json, answer("puzzle connect4 --seed 3"));
    let solved = answer(&format!("solve connect4 {}", json["moves"].as_str().unwrap()));
    assert_eq!([&solved["move"], &solved["plies"]], [&json["solution"], &json["plies"]]);
    assert_eq!(json["line"].as_array().unwrap().len(), 5);
}

#[test]
fn names_stay_text() {
    let folder = folder();
    let record = "[Black \"<b>&\u{1B}\"][White \"Bo\"][Rules \"tictactoe\"][Termination \"resignation\"] b2 b3 1-0";
    let (_, out, _) = finish(command(folder.path(), "review - --nodes 99999 --svg a.svg"), record);
    assert!(
        out.contains("X won by resignation")
            && out.contains("X (<b>& ): ")
            && out.contains("2. O b3??"),
        "{out}"
    );
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(
        svg.contains("X (&lt;b&gt;&amp; ) against O (Bo)")
            && svg.contains("<title>2. b3??</title>"),
        "{svg}"
    );
}

#[test]
fn convert_names_what_it_leaves_out() {
    let folder = folder();
    let convert = |words: &str| finish(command(folder.path(), &format!("convert {words}")), "");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let (status, _, err) = convert("two.sgf out.GGF");
    assert_eq!(status, Some(1));
    assert!(
        fits(
            &err,
            "…game 1 (<b>&  against Bo): GGF holds only Reversi…1 of 2 games were left out\n"
        ),
        "{err}"
    );
    assert!(read("out.GGF").ends_with("B[f5];)\n"));

    assert_eq!(
        (convert("two.sgf a.pgn").0, convert("a.pgn b.txt --to save").0),
        (Some(0), Some(0))
    );
    assert_eq!(convert("b.txt --to sgf"), convert("two.sgf --to sgf"));
}

#[test]
fn a_tree_survives_each_format_that_holds_it() {
    let convert = |to: &str, text: &str| {
        finish(command(Path::new("."), &format!("convert - --to {to}")), text)
    };
    let pgn = "[Result \"1-0\"]\n\n1. f5! {[%clk 0:01:00] Best} 1... d6 (1... f6 2. e6) 1-0\n\n";
    for format in ["sgf", "save"] {
        assert_eq!(convert("pgn", &convert(format, pgn).1), (Some(0), pgn.into(), String::new()));
    }
    let lost = "1 clock, 1 comment, 1 mark, 1 variation, 2 variation moves";
    assert_eq!(convert("ggf", pgn).2, format!("gridrules: this format cannot hold: {lost}\n"));
}

#[test]
fn list_finds_wthors_names_and_shows_damaged_games() {
    let folder = folder();
    let header = |games, names| [20, 26, 1, 1, games, 0, 0, 0, names, 0, 234, 7, 0, 0, 0, 0];
    let game = |first| [&[0, 0, 0, 0, 1, 0, 40, 0, first][..], &[0; 59]].concat();
    let names = [&header(0, 2)[..], b"Ann", &[0; 17], b"Zo\xEB", &[0; 17]].concat();
    fs::write(folder.path().join("a.WTB"), [&header(2, 0)[..], &game(11), &game(56)].concat())
        .unwrap();
    fs::write(folder.path().join("Wthor.jou"), names).unwrap();
    let (status, out, err) = finish(command(folder.path(), "list a.WTB"), "");
    assert!(fits(&out, "1  damaged\n2  Ann … Zoë … 2026 … 1-0 … 1 move\n"), "{out}");
    assert!(status == Some(1) && fits(&err, "…game 1: …flips nothing…1 of 2 games…"), "{err}");
}

#[test]
fn bad_input_gets_its_cause() {
    for (words, cause) in [
        ("solve chess", "unknown game \"chess\""),
        ("solve connect4 448", "move 3, \"8\", is off the board"),
        ("solve connect4 1212121", "the game is over"),
        ("solve connect4 44 --ply 3", "has 2 moves"),
        ("solve connect4 44 --game 1", "none is given"),
        ("solve connect4 --time 0", "more than zero"),
        ("solve connect4 --time soon", "--time"),
        ("solve connect4 --threads 0", "--threads"),
        ("solve connect4 --memory 0", "memory_mb"),
        ("solve tictactoe --position XX", "the position: "),
        ("solve --file missing.pgn", "cannot read missing.pgn"),
        ("hints two.sgf", "has 2 games: choose one with --game"),
        ("hints two.sgf --game 3", "there is no game 3"),
        ("review connect4", "no move to review"),
        ("convert two.sgf", "--to"),
        ("convert board.txt --to pgn", "board.txt"),
        ("engine gtp --level 11", "level"),
    ] {
        let (status, out, err) = run(words, "");
        assert!(
            matches!(status, Some(1 | 2)) && out.is_empty() && err.contains(cause),
            "{words}: {err}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let list = "b2\n".repeat(1000);
    for (words, input) in [
        ("solve tictactoe -", &*list),
        ("convert - -r tictactoe --to pgn", &list),
        ("engine gtp", "name\n"),
    ] {
        let (mut command, (_, closed)) = (command(Path::new("."), words), std::io::pipe().unwrap());
        command.stdout(closed);
        assert_eq!(finish(command, input), (Some(0), "".into(), "".into()), "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_prints_the_best_so_far() {
    for (words, key) in [
        ("solve gomoku h8", "move"),
        ("hints reversi --time 1h", "hints"),
        ("review gomoku h8 --time 1h", "complete"),
    ] {
        let child = command(Path::new("."), &format!("{words} --json")).spawn().unwrap();
        // The handler of Ctrl-C has a thread, which is the command's second.
        while fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let (status, out, _) = texts(child.wait_with_output().unwrap());
        assert!(
            status == Some(130) && !objects(&out)[0][key].is_null(),
            "{words}: {status:?} {out}"
        );
    }
}
