//! Opening rules and Renju's passes. The conformance suite holds their legal moves to the model.

use crate::bots::{bot, finish, frozen, name, nodes};
use crate::records::{only_game, only_tree};
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::batch::{Arrays, Batch};
use gridrules_core::bots::{Limits, Task};
use gridrules_core::records::{Archive, Format};
use gridrules_core::{ErrorKind::*, Foul, Game, Move, Outcome, Phase, Reason, Tree};

const TARAGUCHI: &str = "renju:opening=taraguchi10";
const SWAP2: &str = "gomoku:opening=swap2";

/// A whole opening of each rule, and whether it ends with the colours swapped.
const WHOLE: [(&str, &str, bool); 9] = [
    (SWAP2, "h8 i9 l7 swap", true),
    (SWAP2, "h8 i9 l7 more a1 o15 stay", false),
    ("caro:opening=pro", "h8 h9 k8", false),
    ("gomoku:overlines=0,opening=longpro", "h8 h9 l8", false),
    ("renju:opening=rif", "h8 h9 j10 swap i9 g9 i8 i8", true),
    ("renju:opening=yamaguchi", "h8 i9 j10 offer3 stay a1 g9 i8 b2 g9", false),
    ("renju:opening=soosyrv8", "h8 i9 j10 swap i8 offer1 swap i7 i7", false),
    (TARAGUCHI, "h8 swap h9 swap j10 stay k11 stay l12 swap", true),
    (TARAGUCHI, "h8 swap h9 stay j10 stay k11 offer10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7", true),
];

#[test]
fn a_move_that_the_rule_does_not_allow_is_refused_with_the_cause() {
    for (rules, moves, kind, cause) in [
        (SWAP2, "swap", Forbidden, "must place a stone"),
        (SWAP2, "h8 i9 l7 a1", Forbidden, "must choose swap, stay or more"),
        (SWAP2, "h8 i9 l7 more a1 a2 more", Forbidden, "must choose swap or stay"),
        (SWAP2, "h8 i9 l7 stay swap", Forbidden, "the opening is over"),
        (SWAP2, "h8 i9 l7 stay pass", CannotPass, "there is a move to play"),
        ("gomoku:opening=pro", "h9", Forbidden, "goes on the centre"),
        ("gomoku:opening=pro", "h8 a1 j10", Forbidden, "outside the central 5 by 5"),
        ("renju:opening=rif", "h8 h10", Forbidden, "within the central 3 by 3"),
        ("renju:opening=rif", "h8 h9 h10 stay pass", CannotPass, "must place a stone"),
        ("renju:opening=rif", "h8 h9 h10 stay h7 g9 g9", Forbidden, "offered already"),
        ("renju:opening=rif", "h8 h9 h10 stay h7 g9 i9", Forbidden, "symmetric"),
        // These stones are symmetric about a point that is not the centre.
        ("renju:opening=rif", "h8 h9 i9 stay i8 g7 j10", Forbidden, "symmetric"),
        ("renju:opening=rif", "h8 h9 h10 stay h7 g9 g8 i9", Forbidden, "keep one of the offered"),
        ("renju:opening=soosyrv8", "h8 h9 h10 stay h7 offer9", Forbidden, "offer1 to offer8"),
        (TARAGUCHI, "h8 stay h9 stay h10 stay h7 stay m8", Forbidden, "central 9 by 9"),
        (TARAGUCHI, "h8 offer11", BadText, "offer1 to offer10"),
        ("renju:passes=1", "pass", CannotPass, "a game begins with a stone"),
        ("renju", "h8 h9 h10 pass", CannotPass, "there is a move to play"),
    ] {
        assert_refused(game(rules).read_moves(moves), kind, cause);
    }
}

#[test]
fn a_game_is_saved_and_recorded_at_every_step() {
    for (rules, moves, is_swapped) in WHOLE {
        let mut game = played(rules, &format!("{moves} b14"));
        assert_eq!((game.phase(), game.is_swapped()), (Phase::Play, is_swapped), "{moves}");
        assert_eq!(game.write_moves().to_string(), format!("{moves} b14"));
        game.set_tag("first", "Ann").and(game.set_tag("second", "Bo")).unwrap();
        let black = if is_swapped { "Bo" } else { "Ann" };
        for (format, field) in [(Format::Pgn, "[Black \""), (Format::Sgf, "PB[")] {
            assert!(
                game.write_record(format).unwrap().to_string().contains(&format!("{field}{black}"))
            );
        }
        while game.undo().is_ok() {
            assert_eq!(
                snapshot(&Game::load(game.save().unwrap().to_string()).unwrap()),
                snapshot(&game)
            );
            for format in [Format::Pgn, Format::Sgf, Format::Psq] {
                let record = game.write_record(format).unwrap().to_string();
                let again = only_game(&record, "").unwrap();
                assert_eq!(
                    (again.rules(), again.history()),
                    (game.rules(), game.history()),
                    "{record}"
                );
                assert_eq!(again.tag("first"), Some("Ann"), "{record}");
            }
        }
    }
}

#[test]
fn a_position_keeps_the_step_of_its_opening() {
    for (rules, moves, _) in WHOLE {
        let mut original = played(rules, moves);
        while original.undo().is_ok() {
            for text in
                [original.write_position().to_string(), original.write_diagram().to_string()]
            {
                let copy = set_up(rules, &text);
                assert_eq!(copy.history(), original.history(), "{text}");
                assert_eq!(copy.position_hash(), original.position_hash());
            }
        }
    }
    let mut game = played("gomoku:rows=1,cols=7,opening=swap2", "a1 b1 c1 more");
    assert_eq!(game.write_position().to_string(), "XOX.... O steps=a1+b1+c1+more");
    for (text, kind, cause) in [
        ("XO..... X", BadPosition, "the opening is not over"),
        ("....... O", BadPosition, "the opening is not over"),
        ("XO..... X steps=a1+c1", BadPosition, "does not lead to these stones"),
        ("XO..... O steps=a1+b1", BadPosition, "side to move"),
        ("XO..... X steps=a1+swap", BadPosition, "step 2 is not legal: the player must place"),
        ("XO..... X step=a1+b1", BadText, "write steps="),
        ("swaped = 1\nXOX.O.. X", BadText, "write swapped="),
        ("XO..... X steps=a1+z9", BadText, "as in steps=h8+swap+i9"),
    ] {
        assert_refused(game.read_position(text, None), kind, cause);
        assert_eq!(game.write_moves().to_string(), "a1 b1 c1 more");
    }
    game.read_position("XOX.... O", None).unwrap();
    assert_eq!((game.phase(), game.is_swapped()), (Phase::Play, false));
}

#[test]
fn a_position_keeps_the_colours_after_its_opening() {
    for (rules, moves, is_swapped) in WHOLE {
        let copy = set_up(rules, &played(rules, moves).write_position().to_string());
        let saved = Game::load(copy.save().unwrap().to_string()).unwrap();
        let recorded = only_game(copy.write_record(Format::Pgn).unwrap().to_string(), "").unwrap();
        assert_eq!([&copy, &saved, &recorded].map(Game::is_swapped), [is_swapped; 3], "{moves}");
        assert_eq!(copy.write_record(Format::Sgf).is_err(), is_swapped);
    }
}

#[test]
fn other_programs_see_an_openings_stones_in_sgf() {
    let game = played("renju:opening=rif", "h8 h9 j10 swap i9 g9 i8 i8");
    let record = game.write_record(Format::Sgf).unwrap().to_string();
    let moves = ";B[hh];W[hg];B[jf];GR[move swap];W[ig];GR[move g9];GR[move i8];B[ih])";
    assert!(record.contains(moves), "{record}");
}

#[test]
fn a_tree_may_branch_in_the_opening() {
    let game = played(SWAP2, "h8 i9 l7 swap a1");
    let mut tree = Tree::new(&game).unwrap();
    let more = tree.add(3, Move::MORE).unwrap();
    tree.add(more, Move::at(0)).unwrap();
    let save = tree.save().unwrap().to_string();
    assert_eq!(Tree::load(&save).unwrap().save().unwrap().to_string(), save);
    for format in [Format::Pgn, Format::Sgf] {
        let again = only_tree(tree.write_record(format).unwrap().to_string());
        assert_eq!(again.save().unwrap().to_string(), save);
    }
}

#[test]
fn a_record_that_names_a_rule_but_holds_only_stones_opens() {
    let stones = "(;GM[4]SZ[15]RU[Taraguchi-10];B[hh];W[hg];B[jf];W[ig];B[ih])";
    for (file, given) in [
        (stones, ""),
        (&stones.replace("RU[Taraguchi-10]", ""), TARAGUCHI),
        (&stones.replace("Taraguchi-10", "renju:opening=rif"), ""),
        ("[Rules \"gomoku:opening=swap2\"]\n1. h8 h9 2. j10 i9 3. i8 *", ""),
    ] {
        let game = only_game(file, given).unwrap();
        assert_eq!(
            (game.phase(), &*game.write_moves().to_string()),
            (Phase::Play, "h8 h9 j10 i9 i8")
        );
        let tree = Archive::open(file, given.parse().ok()).unwrap().tree(0).unwrap();
        assert_eq!([1, 2, 3, 4].map(|it| tree.node(it).unwrap().player.unwrap()), [X, O, X, O]);
    }
}

#[test]
fn two_passes_draw_and_a_record_may_call_for_them() {
    let game = played("renju:opening=pro", "h8 h9 k8 pass a1 pass pass");
    assert_eq!((game.outcome(), game.pieces()), (Some(Outcome::Draw), [3, 1]));
    assert_eq!(game.write_moves().to_string(), "h8 h9 k8 pass a1 pass pass");

    let game = only_game("(;GM[4]RU[renju];B[hh];W[hg];B[jf];W[];B[];W[aa])", "");
    assert_refused(game, GameOver, "the game is over");
    let game = only_game("(;GM[4]RU[renju];B[hh];W[hg];B[jf];W[];B[aa])", "").unwrap();
    assert_eq!(snapshot(&game), snapshot(&played("renju:passes=1", "h8 h9 j10 pass a15")));
}

#[test]
fn a_bot_draws_a_lost_game_by_passing_back() {
    for rules in ["renju:passes=1", "renju:n=23,passes=1"] {
        let game = played(rules, "h8 a1 i8 a3 j8 a5 k8 a7 pass");
        let choice = bot("level=10").choose(&game, nodes(20_000), &frozen).unwrap();
        assert_eq!((choice.mv, choice.outcome), (Move::PASS, Some(Outcome::Draw)), "{rules}");
    }
}

#[test]
fn the_three_fouls_are_told_apart() {
    for (black, foul) in [
        ("c8 d8 e8 g8 h8", Foul::Overline),
        ("c8 d8 e8 f9 f10 f11", Foul::DoubleFour),
        ("d8 e8 f9 f10", Foul::DoubleThree),
    ] {
        let moves: Vec<_> = black
            .split(' ')
            .zip((1..).step_by(2))
            .map(|(it, row)| format!("{it} o{row}"))
            .collect();
        let mut game = played("renju", &moves.join(" "));
        let f8 = game.read_move("f8").unwrap().cell().unwrap();
        assert!(game.forbidden_cells().eq([f8]), "{black}");
        game.read_moves("a15").unwrap();
        assert_eq!([f8, 1, 0, 225].map(|cell| game.foul(cell)), [Some(foul), None, None, None]);
    }
}

#[test]
fn a_takeback_follows_the_person_through_a_swap() {
    let mut game = played(SWAP2, "h8 i9 l7 swap a1");
    // The person who now has Black last acted by swapping.
    game.undo_turn(X).unwrap();
    assert_eq!(game.write_moves().to_string(), "h8 i9 l7");
    game.undo_turn(X).unwrap();
    assert_eq!(game.history(), []);
}

#[test]
fn a_batch_follows_the_people_through_a_swap() {
    let game = played(SWAP2, "h8 a1 i8 swap a3 j8 a5 k8 a7");
    let (mut batch, mut rewards) = (Batch::from_games(&[&game]).unwrap(), [0.0; 2]);
    let mut player = [0];
    batch.observe(Arrays { current_player: Some(&mut player), ..Arrays::default() }).unwrap();
    let win = game.action_of(game.read_move("l8").unwrap()).unwrap() as i32;
    batch.step(&[win], Arrays { rewards: Some(&mut rewards), ..Arrays::default() }).unwrap();
    assert_eq!((player, rewards), ([1], [-1.0, 1.0]));
}

#[test]
fn every_level_plays_every_step() {
    for (index, opening) in OPENINGS.into_iter().enumerate() {
        for (rules, level) in
            [("renju:n=9", 1 + index), ("caro:n=9", 10 - index), ("gomoku:n=9,k=4", 5)]
        {
            let (mut game, mut bot) =
                (game(&format!("{rules},opening={opening}")), bot(&format!("level={level}")));
            while game.phase() != Phase::Play {
                let choice = bot.choose(&game, nodes(3_000), &frozen).unwrap();
                assert_eq!(choice.outcome, None);
                game.play(choice.mv).unwrap();
            }
        }
    }
}

#[test]
fn a_bot_takes_the_better_colour_and_keeps_the_worst_offer() {
    for (rules, moves, expected) in [
        (SWAP2, "h8 a1 i8", "swap"),
        (SWAP2, "a1 h8 o15", "stay"),
        (SWAP2, "a1 h8 o15 more i8 a15", "swap"),
        (TARAGUCHI, "h8 stay h9 stay i9 stay e5 stay g7", "swap"),
        ("renju:opening=rif", "h8 h9 i9 stay j10 i8 a1", "a1"),
    ] {
        let game = played(rules, moves);
        for level in ["level=5", "level=10"] {
            let choice = bot(level).choose(&game, nodes(50_000), &frozen).unwrap();
            assert_eq!(name(&game, choice), expected, "{moves}");
            assert!(choice.chance > 6_000, "{moves}: {choice:?}");
        }
    }
}

#[test]
fn a_bot_places_balanced_stones_and_offers_its_best() {
    let (mut game, mut player) = (game(SWAP2), bot("level=10"));
    while game.phase() == Phase::Place {
        game.play(player.choose(&game, nodes(400_000), &frozen).unwrap().mv).unwrap();
    }
    game.play(Move::STAY).unwrap();
    let chance = player.choose(&game, nodes(50_000), &frozen).unwrap().chance;
    assert!(chance.abs_diff(5_000) < 1_500, "{chance}");

    let game = played("renju:opening=rif", "h8 h9 i9 stay a1");
    player.start(Task::Hints, &game, nodes(200_000)).unwrap();
    finish(&mut player);
    let [best, far] =
        [player.result(), player.hint(game.read_move("o1").unwrap())].map(Result::unwrap);
    assert!(best.chance > 8_000 && best.chance > far.chance + 1_000, "{best:?} {far:?}");
    assert_refused(
        player.solve(&game, Limits::default(), &frozen),
        BadArgument,
        "after the opening",
    );
}

#[test]
fn a_review_blames_the_person_who_chose_badly() {
    let game = ended(played(SWAP2, "a1 h8 o15 swap i8"), Outcome::Won(O), Reason::Resigned);
    let mut bot = bot("");
    bot.start_review(&game, nodes(100_000)).unwrap();
    finish(&mut bot);
    let swap = bot.review(3).unwrap();
    assert_eq!((swap.player, swap.best, bot.review(0).unwrap().player), (X, Move::STAY, O));
    assert!(swap.before > 7_000 && swap.after < 3_000, "{swap:?}");
}
