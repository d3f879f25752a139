//! Hints, rankings and lines that can be trusted; limits; and levels.

use crate::bots::{Cancelled, bot, finish, frozen, name, nodes, ticking};
use crate::minimax::{Minimax, check_line, check_ranking};
use crate::refusals::assert_refused;
use crate::solving::{late, solved};
use crate::support::*;
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::{ErrorKind::*, Game, Move, Outcome};
use std::collections::HashSet;
use std::time::Duration;

fn hinted(game: &Game, limits: Limits) -> Bot {
    let mut bot = bot("book=0");
    bot.start(Task::Hints, game, limits).unwrap();
    finish(&mut bot);
    bot
}

#[test]
fn the_result_is_the_top_hint_wherever_a_search_stops() {
    let mut dice = Dice(1);
    for rules in all_rules().chain(vec!["reversi"; sized(10, 60)]) {
        let plies = dice.below(52);
        let (game, limit) = (dice.game(rules, plies), 1 + dice.below(20_000) as u64);
        if game.outcome().is_none() {
            check_ranking(&hinted(&game, nodes(limit)), &game);
        }
    }
}

#[test]
fn depth_is_0_until_a_move_is_searched_and_then_the_same_for_all() {
    for rules in ["connect", "reversi", "gomoku", "pente", "ultimate"] {
        let (game, mut bot) = (Dice(1).game(rules, 4), bot("book=0"));
        let depths = |bot: &Bot| {
            game.legal_moves().map(|mv| bot.hint(mv).unwrap().depth).collect::<HashSet<_>>()
        };
        bot.start(Task::Hints, &game, nodes(5000)).unwrap();
        assert_eq!(depths(&bot), [0].into());
        finish(&mut bot);
        assert!(depths(&bot).len() == 1 && !depths(&bot).contains(&0), "{rules}");
        assert_eq!(depths(&hinted(&game, Limits::default().depth(2))), [2].into());
        assert_eq!(bot.solve(&game, Limits::default().depth(3), &frozen).unwrap().depth, 3);
    }
    for plies in [0, 61] {
        let limits = Limits::default().depth(plies);
        assert_refused(
            bot("").choose(&game("reversi"), limits, &frozen),
            BadArgument,
            "from 1 to 60",
        );
    }
}

#[test]
fn moves_that_a_symmetry_makes_equal_get_equal_hints() {
    for (rules, moves, equals) in [
        ("connect", "4 4", "2 6"),
        ("reversi", "", "d3 c4 f5 e6"),
        ("gomoku", "h8", "g7 g9 i7 i9"),
        ("gomoku", "h8 i9", "g9 i7"),
        ("gomoku:rows=9,cols=12", "", "e4 h4 e6 h6"),
        ("popout", "4 4", "3 5"),
        ("ultimate", "e5", "d5 e4 e6 f5"),
    ] {
        let game = played(rules, moves);
        let bot = hinted(&game, nodes(20_000));
        let hints = equals.split(' ').map(|name| bot.hint(game.read_move(name).unwrap()).unwrap());
        let distinct: HashSet<_> =
            hints.map(|hint| (hint.score, hint.chance, hint.depth)).collect();
        assert_eq!(distinct.len(), 1, "{rules} {moves}");
    }
}

#[test]
fn a_move_that_is_refuted_is_not_played_while_another_is_not() {
    let game = played("connect", "167743444643");
    for seed in 0..sized(3, 10) {
        let choice = Bot::new(&format!("level=9,seed={seed}")).unwrap().choose(
            &game,
            Limits::default(),
            &frozen,
        );
        assert_ne!(name(&game, choice.unwrap()), "1");
    }
    // Wherever it stops, a bot that has refuted its move has refuted them all.
    let mut dice = Dice(1);
    for game in (0..sized(15, 60)).filter_map(|_| late("connect", 26, &mut dice)) {
        for limit in (50..3000).step_by(97) {
            let choice = bot("level=9").choose(&game, nodes(limit), &frozen).unwrap();
            assert!(choice.outcome.is_some() || choice.score > -99, "{limit} {game:?}");
        }
    }
}

#[test]
fn a_proven_line_runs_to_the_end_of_the_game() {
    let (game, mut solver) = (played("gomoku", "h8 a1 i8 a3 j8 a5"), bot(""));
    solved(&mut solver, &game);
    assert_eq!(solver.line().unwrap().count(), 3);
    let mut proofs = 0;
    for rules in ["gomoku", "renju", "caro", "connect6", "pente", "popout", "ultimate", "connect"]
        .repeat(sized(1, 2))
    {
        let (mut game, mut player) = (Dice(proofs).game(rules, 6), bot("level=7"));
        while let Ok(choice) = player.choose(&game, Limits::default(), &frozen) {
            proofs += u64::from(choice.outcome.is_some());
            if choice.outcome.is_some() && proofs % sized(3, 1) == 0 {
                let line: Vec<_> = player.line().unwrap().collect();
                assert_eq!(
                    game.clone().play_all(line.clone()),
                    Ok(choice.outcome),
                    "{choice:?} {line:?} {game:?}"
                );
                assert!(choice.plies.is_none_or(|plies| line.len() <= plies));
            }
            game.play(choice.mv).unwrap();
        }
    }
    assert!(proofs > sized(40, 100), "{proofs}");
}

#[test]
fn a_proven_line_keeps_its_result_though_the_table_has_forgotten_it() {
    let (mut game, mut solver) = (played("connect:k=5", "33534512221467131141476"), bot(""));
    let score = solved(&mut solver, &game);
    assert!(score != 0);
    for (ply, mv) in solver.line().unwrap().enumerate() {
        assert_eq!(solved(&mut solver, &game), if ply % 2 == 0 { score } else { -score });
        game.play(mv).unwrap();
    }
    assert!(matches!(game.outcome(), Some(Outcome::Won(_))));
}

#[test]
fn a_proven_line_keeps_to_limits_and_slices_and_can_be_cancelled() {
    // The book proves this at once, but the rest of the line takes the solver a million nodes.
    let (game, mut bot) = (game("connect"), Bot::new("").unwrap());
    let result = bot.solve(&game, nodes(1), &frozen).unwrap();
    assert_eq!((result.exact, result.plies), (true, Some(41)));
    assert!(bot.cancellable_line(&Cancelled).unwrap().eq([result.mv]));

    // It reads the clock after every 256 nodes, and its limit is 2,500 times that.
    let clock = ticking();
    assert!(bot.cancellable_line(&clock).unwrap().count() >= 9);
    assert!(clock() < Duration::from_millis(3000));

    bot.start_line().unwrap();
    let mut slices = 0;
    while !bot.step(Duration::from_millis(2), &clock).unwrap() {
        slices += 1;
    }
    let line: Vec<_> = bot.cancellable_line(&Cancelled).unwrap().collect();
    assert!(slices > 41 && line.len() == 41 && bot.result() == Ok(result));
    assert_eq!(game.clone().play_all(line), Ok(result.outcome));
}

#[test]
fn a_move_that_could_win_only_through_a_third_repetition_is_a_draw() {
    // The pop wins by coming back to this position, which the longer game has been in before.
    let mut bot = bot("");
    for (moves, outcome) in [("1 2 4", Outcome::Won(O)), ("1 2 4 p2 p1 2 1", Outcome::Draw)] {
        let game = played("popout:rows=1,cols=4,k=3", moves);
        bot.start(Task::Hints, &game, nodes(1_000_000)).unwrap();
        finish(&mut bot);
        assert_eq!(bot.hint(game.read_move("p2").unwrap()).unwrap().outcome, Some(outcome));
    }
}

#[test]
fn a_loser_still_blocks() {
    for (rules, moves, blocks) in
        [("connect", "3 1 5 5 4", ["2", "6"]), ("gomoku", "h8 a1 i8 a2 j8 a3 k8", ["g8", "l8"])]
    {
        let mut game = played(rules, moves);
        let choice = bot("level=3").choose(&game, Limits::default(), &frozen).unwrap();
        assert!(blocks.contains(&name(&game, choice).as_str()));
        game.undo().unwrap();
        let mut solver = bot("");
        solved(&mut solver, &game);
        let line: Vec<_> = solver.line().unwrap().collect();
        game.play(line[0]).unwrap();
        assert!(game.winning_moves(X).unwrap().contains(&line[1]));
    }
}

#[test]
fn advice_never_changes_play_below_level_10() {
    for (rules, level) in [("gomoku", "5"), ("connect", "9"), ("reversi", "6.5"), ("renju", "2")] {
        let (mut game, options) = (game(rules), format!("level={level},seed=3"));
        let (mut left_alone, mut asked) = (bot(&options), bot(&options));
        while game.outcome().is_none() && game.history().len() < sized(10, 30) {
            asked.solve(&game, nodes(3000), &frozen).unwrap();
            asked.start(Task::Hints, &game, nodes(3000)).unwrap();
            finish(&mut asked);
            asked.start_review(&game, nodes(50)).unwrap();
            finish(&mut asked);
            let choice = left_alone.choose(&game, Limits::default(), &frozen);
            assert_eq!(asked.choose(&game, Limits::default(), &frozen), choice);
            game.play(choice.unwrap().mv).unwrap();
        }
    }
}

#[test]
fn a_solve_for_the_outcome_alone_is_right_and_cheaper() {
    let (mut dice, mut spent) = (Dice(1), [0; 2]);
    for (rules, free) in [("connect", 14), ("reversi", 9), ("connect:misere=1", 11)].repeat(15) {
        let Some(game) = late(rules, free, &mut dice) else { continue };
        let (mut bot, mut minimax) = (bot(""), Minimax::default());
        let quick = bot.solve(&game, Limits::default().outcome_only(), &frozen).unwrap();
        check_line(&bot, &mut minimax, &game);
        bot.reset();
        let full = bot.solve(&game, Limits::default(), &frozen).unwrap();
        assert_eq!(quick.outcome, full.outcome);
        spent = [spent[0] + quick.nodes, spent[1] + full.nodes];
    }
    assert!(spent[0] < spent[1], "{spent:?}");
}

#[test]
fn a_search_among_given_moves_knows_no_others() {
    let (game, mut bot) = (played("connect", "17171"), bot("level=10"));
    let [block, second, third] = [0, 1, 2].map(|col| game.landing(col).unwrap());
    for task in [Task::Choose, Task::Solve, Task::Hints] {
        bot.start_among(task, &game, [third, second, third], nodes(1000)).unwrap();
        finish(&mut bot);
        let choice = bot.result().unwrap();
        assert!([second, third].contains(&choice.mv) && choice.plies == Some(2));
    }
    assert_eq!(bot.ranking().unwrap().len(), 2);
    assert_refused(bot.hint(block), BadArgument, "not among");
    assert_refused(bot.start_among(Task::Hints, &game, [], nodes(1)), BadArgument, "no moves");
    let refusal = bot.start_among(Task::Hints, &game, [block, Move::at(99)], nodes(1)).unwrap_err();
    assert_eq!((refusal.kind(), refusal.position()), (OffBoard, Some(1)));
}

#[test]
fn a_tenth_of_a_level_is_so_many_of_the_next_levels_moves() {
    // In Reversi, level 6 searches two plies, and level 7 more.
    let searches = |level| {
        let (game, mut bot) = (game("reversi"), bot(&format!("level={level},book=0")));
        (0..1000)
            .filter(|_| bot.choose(&game, Limits::default(), &frozen).unwrap().depth > 2)
            .count()
    };
    assert_eq!(
        ["6", "6.0", "6.1", "6.5", "6.90", "7"].map(|level| (searches(level) + 50) / 100),
        [0, 0, 1, 5, 9, 10]
    );
}

#[test]
fn from_level_5_the_first_stone_is_at_or_next_to_the_centre() {
    for (rules, level) in ["gomoku", "renju", "caro"]
        .into_iter()
        .flat_map(|rules| (5..=10).map(move |level| (rules, level)))
    {
        let (game, mut bot) = (game(rules), bot(&format!("level={level}")));
        for _ in 0..sized(3, 10) {
            let cell = bot.choose(&game, nodes(3000), &frozen).unwrap().mv.cell().unwrap();
            assert!(
                (cell / 15).abs_diff(7) <= 1 && (cell % 15).abs_diff(7) <= 1,
                "{rules} {level}"
            );
        }
    }
}
