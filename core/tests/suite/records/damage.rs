//! Files that are damaged, large or deep.

use super::*;
use crate::allocation::{failing, used};
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::{self, *};
use gridrules_core::records::Format;

/// Between two `good` games, each `bad` one is refused by itself, for its cause, at the text after its `^`.
#[track_caller]
fn assert_alone(good: &str, rules: &str, bad: &[(&str, ErrorKind, &str)]) {
    let expected = snapshot(&only_game(good, rules).unwrap());
    for &(bad, kind, cause) in bad {
        let marked = format!("{good}\n{bad}\n{good}\n");
        let (before, file) = (marked.split_once('^').unwrap().0, marked.replace('^', ""));
        let line = format!(
            "line {}, character {}: ",
            before.split('\n').count(),
            before.rsplit('\n').next().unwrap().chars().count() + 1
        );
        let fronts = encodings(before);
        for (way, bytes) in encodings(&file).into_iter().enumerate() {
            let [first, middle, last] = games(bytes, rules).try_into().expect(bad);
            assert_eq!(
                [&snapshot(&first.unwrap()), &snapshot(&last.unwrap())],
                [&expected; 2],
                "{bad}"
            );
            let error = middle.expect_err(bad);
            let message = error.to_string();
            assert!(
                error.kind() == kind && message.starts_with(&line) && message.contains(cause),
                "{bad}: {error:?}"
            );
            // The third way of saving adds a line end.
            assert_eq!(
                error.position(),
                Some(fronts[way].len() - 2 * usize::from(way == 2)),
                "{bad}"
            );
        }
    }
}

#[test]
fn ggf() {
    let small = "(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]";
    let with = |rest| format!("{small}{rest}");
    assert_alone(
        &with("PB[Zoë]B[a2];)"),
        "",
        &[
            (&with("B[^a1];)"), FlipsNothing, "move 1, \"a1\""),
            (&with("B[a2]B[^a1];)"), OutOfTurn, "White is to move"),
            (&with("B[^pass];)"), CannotPass, "a move to play"),
            (&with("B[^e9];)"), OffBoard, "4 columns"),
            (&with("B[^a2a1];)"), BadText, "cannot be read"),
            (&with("RE[^won];)"), BadText, "not a margin"),
            (&with("^BO[4];)"), BadText, "given twice"),
            (&with("^B[a"), BadText, "no closing bracket"),
            (&format!("^{small}B[a2]"), BadText, "cut short"),
            ("^GM[Othello]B[a2];)", BadText, "should begin"),
            ("^(;GM[Othello]B[f5];)", BadText, "no board"),
            ("(;GM[^Amazons];)", BadText, "only Othello"),
            ("(;GM[Othello]BO[^5 *];)", BadSize, "even sides"),
            ("(;GM[Othello]BO[^4 ---- *];)", BadText, "each cell"),
            ("(;GM[Othello]BO[4 --^é- *];)", BadText, "none of"),
        ],
    );
}

#[test]
fn sgf() {
    assert_alone(
        "(;GM[4]PB[Zoë]\n;B[hh](;W[ig])(;W[ii]))",
        "",
        &[
            ("(;GM[4];B[hh];W[^hh])", Occupied, "move 2"),
            ("(;GM[4];B[hh];B[^ii])", OutOfTurn, "White is to move"),
            ("(;GM[4];B[^pp])", OffBoard, "15 columns"),
            ("(;GM[4];B[^h8])", BadText, "not a point"),
            ("(;GM[4];B[hh];W[^])", CannotPass, "a move to play"),
            ("(;GM[4];B[hh];^Black[ii])", BadText, "in capitals"),
            ("(;GM[4];B[hh];^AW[ii])", BadText, "edits the board"),
            ("(;GM[4]AB[aa:bb]AW[^bb])", BadText, "a stone already"),
            ("(;GM[^3])", BadText, "neither Othello"),
            ("(;GM[4]SZ[^53])", BadText, "more than 52"),
            ("(;GM[4]SZ[^0])", BadSize, "from 1 to"),
            ("(;GM[4]RU[^gomok:k=4])", BadRules, "unknown game"),
            ("^(;GM[4];B[hh](;W[ig])", BadText, "cut short"),
            ("(;GM[4];B[hh]^C[good;W[ii])", BadText, "no closing bracket"),
            ("(;GM[4];^B[h", BadText, "no closing bracket"),
            ("(;GM[4]RU[gomoku:k=1]RE[^W+];B[aa])", BadText, "end otherwise"),
            ("(;GM[4]GR[^clock 5])", BadText, "neither an ending nor a tag"),
        ],
    );
}

#[test]
fn pgn() {
    assert_alone(
        "[Event \"Zoë\"]\n[Result \"*\"]\n\n1. f5 d6\n",
        "",
        &[
            ("[Event \"a\"]\n1. f5 ^f5", Occupied, "move 2"),
            ("[Event \"a\"]\n1. f5 ^dx", BadText, "cannot be read"),
            ("[Event \"a\"]\n1. f5 d6 2. c3 d3 ^4. c4", BadText, "out of step"),
            ("[Event \"a\"]\n^[Site \"b]\n[Date \"c\"]\n1. f5", BadText, "not a tag"),
            ("[Event \"a\"]\n1. f5 ^{ d6", BadText, "no closing brace"),
            ("[Event \"a\"]\n1. f5 ^{good d6 {bad}", BadText, "no closing brace"),
            ("[Event \"a\"]\n1. f5 ^( d6 (f6)", BadText, "never closed"),
            ("[Event \"a\"]\n1. f5 ^) d6", BadText, "closes no variation"),
            ("[Event \"a\"]\n1. f5 1-0\n^1. f5", BadText, "follows the result"),
            ("[Result \"1-0\"]\n1. f5 ^0-1", BadText, "not the one"),
            ("[Result \"^won\"]\n1. f5", BadText, "none of 1-0"),
            ("[Result \"^0-64\"]\n1. e6f4e3f6g5d6e7f5c5", BadText, "end otherwise"),
            ("[FEN \"^8/8/9/8 b\"]\n*", BadText, "the FEN"),
            ("[Rules \"^chess\"]\n*", BadRules, "unknown game"),
        ],
    );
}

#[test]
fn psq_and_lists() {
    let with = |rest| format!("Piskvorky 15x15, 1:1, 0\n8,8,0\n{rest}");
    assert_alone(
        &with("Zoë\nBo\n-1"),
        "",
        &[
            (&with("^8,8,0"), Occupied, "move 2"),
            (&with("^0,8,0"), OffBoard, "move 2"),
            (&with("^7,x,0"), BadText, "not a move"),
            (&with("^7 7 0"), BadText, "not a move"),
            (&with("x,7,0\n^6,6,0"), BadText, "a line above is damaged"),
            (&with("7\n^6,6,0"), BadText, "a line above is damaged"),
            ("^Piskvorky 15", BadText, "size"),
        ],
    );
    assert_alone(
        "4453 -2",
        "connect",
        &[
            ("444444^4 1", ColumnFull, "move 7"),
            ("44^8", OffBoard, "move 3"),
            ("^hello", BadText, "cannot be read"),
        ],
    );
}

#[test]
fn wthor_files() {
    let file = wthor(&[
        (64, WIPE_OUT),
        (32, "f5f5"),
        (32, "f5i9"),
        (0, WIPE_OUT),
        (65, "f5"),
        (64, WIPE_OUT),
    ]);
    let [first, taken, off, loser, too_many, last] = games(&file, "").try_into().unwrap();
    assert!(first.is_ok() && last.is_ok());
    assert_eq!(taken.as_ref().unwrap_err().position(), Some(16 + 68 + 9));
    assert_refused(taken, Occupied, "game 2: move 2");
    assert_refused(off, OffBoard, "the code 99");
    assert_refused(loser, BadText, "game 4: Black's score, 0");
    assert_refused(too_many, BadText, "score, 65");
    for len in [16 + 68, 16 + 100] {
        let [whole, cut] = games(&file[..len], "").try_into().unwrap();
        assert!(whole.is_ok());
        assert_refused(cut, BadText, "game 2: the file is cut short");
    }
    assert_refused(Archive::open(&file[..15], None), BadText, "header");
    assert_refused(
        Archive::open([&file[..12], &[10], &file[13..]].concat(), None),
        BadText,
        "8 by 8",
    );
}

#[test]
fn what_is_no_archive_is_refused() {
    for file in ["", " \n", "Nothing but words\n"] {
        assert_refused(Archive::open(file, "connect".parse().ok()), BadText, "no game");
    }
    assert_refused(Archive::open("4453 -2", None), BadText, "give its rules");
    assert_refused(Archive::open(vec![0; (256 << 20) + 1], None), TooLarge, "256 MiB");
    assert_refused(Archive::open("(;)", None).unwrap().game(1), BadArgument, "the archive has 1");
    let walled = only_game("(;SZ[9])", "gomoku:walls=a1");
    assert_refused(walled, BadSize, "walls");
}

#[test]
fn nesting_takes_no_stack() {
    let [open, close] = ["(;", ")"].map(|mark| mark.repeat(200_000));
    let files =
        [format!("(;GM[4]{open}B[hh]{close})"), format!("1. f5 {}{close}", "(".repeat(200_000))];
    let read = move || files.map(|file| only_game(file, "").unwrap().history().len());
    assert_eq!(
        std::thread::Builder::new().stack_size(128 << 10).spawn(read).unwrap().join().unwrap(),
        [1, 1]
    );
}

#[test]
fn a_damaged_game_costs_no_more_for_being_late() {
    let archive = Archive::open("(;GM[4]PB[é];B[zz])\r\n".repeat(1000), None).unwrap();
    let cost = |index| used(|| drop(archive.game(index)));
    assert_eq!(cost(999), cost(0));
}

#[test]
fn each_allocation_may_fail() {
    let mut model = set_up("reversi:rows=4,cols=4", "---- -OX- -XO- ---- O");
    model.set_tag("first", "Zoë").unwrap();
    model.set_tag("odd key", "\n").unwrap();
    let written = |format| model.write_record(format).unwrap().to_string().into_bytes();
    let mut files = Vec::from([Format::Ggf, Format::Pgn, Format::Sgf].map(written));
    files.extend([wthor(&[(40, "f5")]), b"Piskvorky 9x9\r\nA\r\nB".into(), b"f5 2".into()]);
    files.push(b"(;GM[2]CA[GB2312]PB[\xC1\xD6])".into());
    files.push(model.save().unwrap().to_string().into());
    let rules = "reversi".parse().ok();
    for file in files {
        let work = || Archive::open(&file, rules)?.game(0)?.write_record(Format::Sgf).map(drop);
        let failures = (0..).map(|index| failing(index, work)).take_while(|(_, failed)| *failed);
        let kinds: Vec<_> = failures.map(|(result, _)| result.unwrap_err().kind()).collect();
        assert!(kinds.len() > 4 && kinds.iter().all(|&kind| kind == OutOfMemory), "{kinds:?}");
        assert_eq!(work(), Ok(()));
    }
}
