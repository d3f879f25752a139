//! Trees: editing them, and reading and writing them whole.

use super::*;
use crate::allocation::{failing, peak};
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;
use gridrules_core::records::Format::*;
use gridrules_core::{Mark, Move, Tree};
use proptest::prelude::*;
use proptest::sample::select;

const MARKS: [Mark; 6] =
    [Mark::Good, Mark::Bad, Mark::VeryGood, Mark::VeryBad, Mark::Interesting, Mark::Dubious];

/// Every node, each before its children.
pub(super) fn preorder(tree: &Tree) -> Vec<u32> {
    let (mut waiting, mut all) = (vec![Tree::ROOT], vec![]);
    while let Some(node) = waiting.pop() {
        all.push(node);
        let start = waiting.len();
        waiting.extend(tree.children(node).unwrap());
        waiting[start..].reverse();
    }
    all
}

/// Everything that can be asked of a tree, but for its nodes' numbers.
pub(super) fn whole(tree: &Tree) -> impl PartialEq + std::fmt::Debug + use<> {
    let view = |id| {
        let (it, children) = (tree.node(id).unwrap(), tree.children(id).unwrap().count());
        (it.mv, it.player, it.comment.to_owned(), it.mark, it.left_ms, it.spent_ms, children)
    };
    let nodes: Vec<_> = preorder(tree).into_iter().map(view).collect();
    (nodes, snapshot(&tree.game(tree.last()).unwrap()))
}

/// The tree as the moves of a PGN, on one line.
fn shown(tree: &Tree) -> String {
    let pgn = tree.write_record(Pgn).unwrap().to_string();
    pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[track_caller]
fn assert_tree(file: impl AsRef<[u8]>, moves: &str, skipped: &[&str]) -> Tree {
    let tree = only_tree(file);
    assert_eq!(shown(&tree), moves);
    assert_eq!(tree.skipped().iter().map(ToString::to_string).collect::<Vec<_>>(), skipped);
    tree
}

fn add(tree: &mut Tree, moves: &str) -> u32 {
    moves.split(' ').fold(Tree::ROOT, |node, name| {
        let mv = tree.game(node).unwrap().read_move(name).unwrap();
        tree.add(node, mv).unwrap()
    })
}

#[test]
fn editing_keeps_the_game_and_its_result() {
    let game = ended(played("reversi", "f5d6c3"), Won(X), Resigned);
    let mut tree = Tree::new(&game).unwrap();
    let (last, f6) = (tree.last(), add(&mut tree, "f5 f6"));
    let e6 = add(&mut tree, "f5 f6 e6");
    assert_eq!((add(&mut tree, "f5 d6 c3"), add(&mut tree, "f5 f6")), (last, f6));
    add(&mut tree, "f5 d6 c3 d3");
    assert_eq!(shown(&tree), "1. f5 d6 (1... f6 2. e6) 2. c3 (2. c3 d3) 1-0");
    for node in preorder(&tree) {
        assert_eq!(tree.game(node).unwrap().outcome(), (node == last).then_some(Won(X)));
    }
    assert_eq!(snapshot(&tree.game(tree.last()).unwrap()), snapshot(&game));

    tree.promote(f6).unwrap();
    assert_eq!(shown(&tree), "1. f5 f6 (1... d6 2. c3 d3) 2. e6 1-0");
    tree.remove(f6).unwrap();
    assert_eq!(shown(&tree), "1. f5 d6 2. c3 (2. c3 d3) 1-0");
    assert_refused(tree.game(e6), BadArgument, "has been removed");
    assert!(add(&mut tree, "f5 f6") > e6);

    tree.set_game(&ended(played("reversi", "d3"), Draw, Agreed)).unwrap();
    assert_eq!(shown(&tree), "1. d3 (1. f5 d6 (1... f6) 2. c3 d3) 1/2-1/2");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut tree = Tree::new(&played("reversi", "f5")).unwrap();
    let before = whole(&tree);
    assert_refused(tree.add(1, Move::at(0)), FlipsNothing, "a1");
    assert_refused(tree.add(2, Move::at(0)), BadArgument, "no node 2");
    assert_refused(tree.remove(0), BadArgument, "the root");
    assert_refused(tree.promote(0), BadArgument, "the root");
    assert_refused(tree.set_mark(0, Some(Mark::Good)), BadArgument, "the root");
    assert_refused(tree.set_clock(1, Some(1), Some(1 << 31)), BadArgument, "limit");
    assert_refused(tree.set_comment(1, "a\0"), BadArgument, "NUL");
    assert_refused(tree.set_game(&game("gomoku")), BadArgument, "other rules");
    assert_eq!(whole(&tree), before);

    let mut wide = Tree::new(&game("gomoku:rows=65,cols=65")).unwrap();
    (0..4096).for_each(|cell| _ = wide.add(0, Move::at(cell)).unwrap());
    assert_refused(wide.add(0, Move::at(4096)), TooLarge, "4096 children");
}

fn comment() -> impl Strategy<Value = String> {
    let pieces = "good|é東| |\n|\r\n|\r|\t|\"|\\|[|]|(|)|(;GM[|;|{|}|%41|%|[%clk 0:01]|[%emt |[%escaped]|\n[Event \"a\"]\n|B[|CA[GBK]|\u{FEFF}|\u{1A}|\u{A0}|=|1-0|\ngridrules-save 1";
    prop::collection::vec(select(pieces.split('|').collect::<Vec<_>>()), 0..4)
        .prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn a_round_trip_loses_nothing(
        rules in prop_oneof![any_rules(), select(vec!["reversi:rows=4,cols=4", "renju:rows=6,cols=6", "gomoku:rows=3,cols=3,k=3"])],
        moves in picks(14),
        undone in 0..6,
        edits in prop::collection::vec((0..12, 0..1usize << 20, 0..1usize << 20, comment()), 0..40),
    ) {
        let mut start = game(rules);
        play_picks(&mut start, &moves);
        match undone {
            0..3 => (0..undone).for_each(|_| _ = start.undo()),
            _ => _ = start.end(Won(O), Resigned),
        }
        let mut tree = Tree::new(&start).unwrap();
        for (edit, place, number, comment) in edits {
            let nodes = preorder(&tree);
            let node = nodes[place % nodes.len()];
            let time = |number: usize| (!number.is_multiple_of(3)).then_some(number as u32 * 7);
            match edit {
                0 | 1 => tree.set_comment(node, &comment).unwrap(),
                2..6 if node == Tree::ROOT => {}
                2 => tree.set_mark(node, MARKS.get(number % 7).copied()).unwrap(),
                3 => tree.set_clock(node, time(number), time(number / 5)).unwrap(),
                4 => tree.promote(node).unwrap(),
                5 => tree.remove(node).unwrap(),
                _ => {
                    let mut game = tree.game(node).unwrap();
                    game.reason().inspect(|_| game.undo().unwrap());
                    let Some(mv) = pick(&game, number) else { continue };
                    let child = tree.add(node, mv).unwrap();
                    game.play(mv).unwrap();
                    prop_assert_eq!(tree.game(child).unwrap().position_hash(), game.position_hash());
                }
            }
        }
        let save = tree.save().unwrap().to_string();
        prop_assert_eq!(whole(&Tree::load(&save).unwrap()), whole(&tree), "{}", save);
        let records = [Pgn, Sgf].map(|it| tree.write_record(it).ok().map(|it| it.to_string()));
        let last = tree.game(tree.last()).unwrap();
        for record in records.into_iter().flatten().chain([save + "\n"]) {
            let archive = Archive::open(record.repeat(2), None).unwrap();
            prop_assert_eq!(archive.count(), 2, "{}", record);
            let again = archive.tree(0).expect(&record);
            prop_assert_eq!(whole(&again), whole(&tree), "{}", record);
            prop_assert!(again.skipped().is_empty(), "{}", record);
            let game = archive.game(1).unwrap();
            prop_assert_eq!((game.history(), game.outcome()), (last.history(), last.outcome()));
        }
    }
}

#[test]
fn sgf_and_pgn_have_their_usual_forms() {
    let sgf = "(;GM[4]C[Start];C[a \\] b]B[hh]BL[62.5]WL[3]TE[2](;W[ig]BM[1]LB[aa:x][bb:y];B[ii])(;C[Or];W[ii]DO[]))";
    let moves = "{Start} 1. h8!! {[%clk 0:01:02.5] a ] b} 1... i9? (1... i7?! {Or}) 2. i7 *";
    let tree = assert_tree(sgf, moves, &["1 clock", "2 LB values"]);
    let written =
        "C[Start]\n;B[hh]TE[2]BL[62.5]C[a \\] b]\n(;W[ig]BM[1];B[ii])\n(;W[ii]DO[]C[Or]))\n";
    assert!(tree.write_record(Sgf).unwrap().to_string().ends_with(written));

    let pgn = "1. f5 $1 $14 {[%eval 2] [%emt 0:00:03]} d6 ({Or} 1... f6 ; quiet\n 2. e6 (2. d3) 0-1) (f4) c3 !? *";
    let moves = "1. f5! {[%emt 0:00:03] [%eval 2]} 1... d6 (1... f6 {Or quiet} 2. e6 (2. d3)) (1... f4) 2. c3!? *";
    assert_tree(pgn, moves, &["1 mark"]);
}

#[test]
fn ggf_and_psq_have_the_time_of_each_move() {
    let ggf = format!("(;GM[Othello]{BOARD}KB[c4/1]B[f5/-1.5/0.01]W[d6//1:02]B[c3];)");
    let moves = "1. f5 {[%emt 0:00:00.01]} 1... d6 {[%emt 0:01:02]} 2. c3 *";
    let written = assert_tree(ggf, moves, &["1 KB value", "1 evaluation"]);
    assert!(
        written.write_record(Ggf).unwrap().to_string().ends_with("B[f5//0.01]W[d6//62]B[c3];)\n")
    );

    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,1250\nhomo-1\nhomo-2\n-1\n";
    let tree = assert_tree(psq, "1. h8 i9 {[%emt 0:00:01.25]} *", &[]);
    assert_eq!(tree.write_record(Psq).unwrap().to_string(), psq);
    assert_tree(psq.replace("1250", "0"), "1. h8 i9 *", &[]);
}

#[test]
fn ggf_and_psq_refuse_a_tree_that_they_would_cut() {
    for (moves, part) in [
        ("1. A B (1... C)", "variations"),
        ("1. A (1. D) B", "variations"),
        ("{Note} 1. A B", "comments"),
        ("1. A B?", "marks"),
        ("1. A {[%clk 0:01:00]} B", "clocks"),
    ] {
        for (rules, format) in [("reversi", Ggf), ("gomoku", Psq)] {
            let cells = [("A", "f5"), ("B", "d6"), ("C", "f6"), ("D", "e6")];
            let moves = cells.iter().fold(moves.to_string(), |it, (a, b)| it.replace(a, b));
            let pgn = format!("[Rules \"{rules}\"]\n\n{moves} *");
            let mut tree = Archive::open(pgn, None).unwrap().tree(0).unwrap();
            assert_refused(tree.write_record(format).map(drop), BadArgument, part);

            let mut game = tree.game(tree.last()).unwrap();
            assert!(game.write_record(format).is_ok());
            game.undo().unwrap();
            tree = Tree::new(&game).unwrap();
            assert_refused(tree.write_record(format).map(drop), BadArgument, "variations");
        }
    }
}

/// Release 1.2 wrote the same trees into each of these files. They must never change.
#[test]
fn the_trees_that_release_1_2_wrote_open_whole() {
    let open = |extension| {
        let path = format!("{}/tests/saves/v3/trees.{extension}", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let archive = Archive::open(&file, None).unwrap();
        let save = |index| format!("{}\n", archive.tree(index).unwrap().save().unwrap());
        ((0..archive.count()).map(save).collect::<String>(), file)
    };
    let saves = open("txt").1;
    assert_eq!(saves.matches("gridrules-save 3").count(), 4);
    for extension in ["txt", "sgf", "pgn"] {
        assert_eq!(open(extension).0, saves, "{extension}");
    }
}

#[test]
fn a_damaged_variation_costs_only_itself() {
    let report = |cause| format!("1 damaged variation: line 2, character {cause}");
    for (damage, cause) in [
        (";B[hh]", "4: move 3, \"hh\", is not legal: the cell is occupied"),
        (
            ";Black[aa]",
            "2: \"Black[aa](;W[bb])(;W[cc]))(;W...\" is not a property, such as B[…] in capitals",
        ),
        (";AB[aa]", "2: \"AB\" edits the board during the game"),
    ] {
        let sgf =
            format!("(;GM[4]RE[B+R];B[hh](;W[ig])(;W[ii]\n{damage}(;W[bb])(;W[cc]))(;W[gg]))");
        assert_tree(&sgf, "1. h8 i9 (1... i7) (1... g9) 1-0", &[&report(cause)]);
        assert_eq!(only_game(&sgf, "").unwrap().history().len(), 2);
    }
    let cause = report("1: move 3, \"a1\", is not legal: it flips nothing");
    assert_tree(
        "1. f5 d6 (f6\na1 {x} (e6) b1) (f4) c3",
        "1. f5 d6 (1... f6) (1... f4) 2. c3 *",
        &[&cause],
    );

    // The result is not given to a line that damage has cut short.
    let cause = report("3: move 2, \"hh\", is not legal: the cell is occupied");
    let cut = assert_tree("(;GM[4]RE[B+R];B[hh](;\nW[hh])(;W[ii]))", "1. h8 i7 *", &[&cause]);
    assert_eq!(cut.game(0).unwrap().tag("result"), Some("B+R"));
    assert_refused(Archive::open("(;GM[4];B[zz])", None).unwrap().tree(0), OffBoard, "move 1");

    let many = only_tree(format!("(;GM[4];B[hh](;W[ii]){})", "(;W[hh])".repeat(50)));
    assert_eq!((many.skipped().len(), many.skipped()[20].count()), (21, 30));
    let problems = only_tree("(;GM[4](;AB[hh];W[ii])(;W[aa]))");
    assert_eq!((preorder(&problems).len(), problems.skipped().len()), (2, 1));
}

#[test]
fn renlib() {
    let file = |nodes: &[u8]| [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], nodes].concat();
    let library = file(
        b"\0\x08Hi\0\0\x78\0\x69\x88Title\x08a\r\nb\0\0\x6A\x51\0\x01A\0\x78\x80\x11\x40\x79\x42",
    );
    let library = [&library[..library.len() - 2], b"\x79\xC2\x68\x60O\xEB"].concat();
    let cause = "1 damaged variation: move 2, \"h8\", is not legal: the cell is occupied";
    let moves = "{Hi} 1. h8 i9 {Title a b} (1... h9 {Ok}) 2. j9 *";
    assert_tree(&library, moves, &["1 label", "1 highlight", cause]);
    assert_eq!(snapshot(&only_game(&library, "").unwrap()), snapshot(&played("renju", "h8 i9 j9")));
    assert_tree(
        file(b"\x78\0\x69"),
        "1. h8 *",
        &["1 damaged variation: the RenLib library is cut short"],
    );
    assert_tree(file(b""), "*", &[]);
    assert_refused(only_game(file(b"\x78\x40\x69\x40"), ""), BadText, "goes on after");
    assert_refused(game("renju").read_moves(library), BadText, "as an archive");
}

#[test]
fn a_plain_tree_is_saved_as_its_game() {
    let mut undone = played("connect", "4453");
    undone.undo().unwrap();
    for game in [game("pente"), undone, ended(played("reversi", "f5"), Draw, Agreed)] {
        let save = game.save().unwrap().to_string();
        let mut tree = Tree::load(&save).unwrap();
        assert_eq!(tree.save().unwrap().to_string(), save);
        tree.set_comment(0, "a").unwrap();
        let longer = tree.save().unwrap().to_string();
        assert!(longer.starts_with("gridrules-save 3\n"));
        assert_eq!(snapshot(&Game::load(&longer).unwrap()), snapshot(&game));
        assert_refused(Tree::load(longer.replace("=a", "=b")), BadSave, "checksum");
    }
}

#[test]
fn every_older_save_opens_as_a_tree() {
    for version in ["v1", "v2"] {
        let folder = format!("{}/tests/saves/{version}", env!("CARGO_MANIFEST_DIR"));
        let files = std::fs::read_dir(folder).unwrap().map(|it| std::fs::read(it.unwrap().path()));
        let saves: Vec<_> =
            files.flatten().filter(|it| it.starts_with(b"gridrules-save")).collect();
        assert!(!saves.is_empty());
        for save in saves {
            let again = Tree::load(&save).unwrap().save().unwrap().to_string();
            assert_eq!(again, Game::load(&save).unwrap().save().unwrap().to_string());
        }
    }
}

#[test]
fn the_manuals_save_is_what_the_library_writes() {
    let page = include_str!("../../../../docs/trees.md");
    let save = page.split("```save\n").nth(1).unwrap().split("\n```").next().unwrap();
    assert_eq!(Tree::load(save).unwrap().save().unwrap().to_string(), save);
}

#[test]
fn a_million_nodes_take_under_64_bytes_each() {
    let point =
        |cell: usize| String::from_utf8(vec![b'a' + (cell % 15) as u8, b'a' + (cell / 15) as u8]);
    let level = |colour, cells: std::ops::Range<usize>, below: &str| -> String {
        cells.map(|cell| format!("(;{colour}[{}]{below})", point(cell).unwrap())).collect()
    };
    let moves =
        level("B", 0..10, &level("W", 10..60, &level("B", 60..100, &level("W", 100..152, ""))));
    let archive = Archive::open(format!("(;GM[4]{moves})"), None).unwrap();
    let (tree, bytes) = peak(|| archive.tree(0).unwrap());
    let count = preorder(&tree).len();
    assert!(count == 1_060_511 && bytes < 64 * count, "{bytes} bytes for {count} nodes");
}

#[test]
fn depth_takes_no_stack() {
    let work = || {
        let rules = "gomoku:rows=400,cols=400,k=400".parse().unwrap();
        let mut tree = Tree::new(&Game::new(rules).unwrap()).unwrap();
        // Each move is a variation of the one before, so the brackets nest as deep as the tree.
        (0..50_000).fold(Tree::ROOT, |node, cell| {
            tree.add(node, Move::at(159_999)).unwrap();
            tree.add(node, Move::at(cell)).unwrap()
        });
        let pgn = tree.write_record(Pgn).unwrap().to_string();
        let read = Archive::open(pgn, Some(rules)).unwrap().tree(0).unwrap();
        let mut loaded = Tree::load(read.save().unwrap().to_string()).unwrap();
        assert!(whole(&loaded) == whole(&tree));
        loaded.remove(2).unwrap();
        preorder(&loaded).len()
    };
    assert_eq!(
        std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap(),
        2
    );
}

#[test]
fn each_allocation_may_fail() {
    let mut tree = only_tree("1. f5 {a} d6 (f6 {b}) 1-0");
    let files = [
        tree.save().unwrap().to_string().into_bytes(),
        b"1. f5 {a} d6 ({b} f6 a1) $9".into(),
        b"(;GM[4]C[a]LB[aa:x](;B[hh])(;B[ii]C[b]))".into(),
        b"\xFFRenLib\xFF\x03\x04..........\x78\x48\xE9\0".into(),
        b"Othello,moves\na,f5".into(),
    ];
    for file in files {
        let work = || Archive::open(&file, None)?.tree(0)?.save().map(drop);
        let failures = (0..).map(|index| failing(index, work)).take_while(|(_, failed)| *failed);
        let kinds: Vec<_> = failures.map(|(result, _)| result.unwrap_err().kind()).collect();
        assert!(kinds.len() > 4 && kinds.iter().all(|&kind| kind == OutOfMemory), "{kinds:?}");
    }
    let (before, other) = (whole(&tree), Dice(1).game("reversi", 50));
    for index in 0.. {
        let (result, failed) = failing(index, || tree.set_game(&other));
        assert_eq!((result.is_err(), whole(&tree) == before), (failed, failed));
        if !failed {
            break;
        }
    }
}
