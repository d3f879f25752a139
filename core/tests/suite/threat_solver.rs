//! Wins by threats in Gomoku, Renju and Caro, played out against every defence.

use crate::bots::{bot, finish, frozen, name, nodes};
use crate::model::Model;
use crate::shared_data::data;
use crate::support::*;
use gridrules_core::bots::{Bot, Choice, Limits, Task};
use gridrules_core::{Game, Move, Outcome};

fn solve(bot: &mut Bot, game: &Game, limit: u64) -> Choice {
    bot.solve(game, nodes(limit).outcome_only(), &frozen).unwrap()
}

fn is_win(game: &Game, choice: Choice) -> bool {
    choice.outcome == game.to_move().map(Outcome::Won)
}

/// Plays a proven win to its end on the plain model. At each of the defender's turns, every move that the
/// model allows must be proven to lose too. The game then goes on with the most stubborn.
fn play_out(bot: &mut Bot, start: &Game, mut choice: Choice) {
    let (mut game, mut model) = (start.clone(), Model::of(start));
    let win = choice.outcome;
    loop {
        model.play(choice.mv);
        game.play(choice.mv).unwrap();
        if model.view().outcome.is_some() {
            return assert_eq!(model.view().outcome, win, "{game:?}");
        }
        let answer = |defence: Move| {
            assert_eq!(game.play(defence), Ok(None), "{game:?}");
            let answer = solve(bot, &game, 2_000_000);
            assert_eq!(answer.outcome, win, "{game:?}");
            game.undo().unwrap();
            (defence, answer)
        };
        let answers = model.view().legal.into_iter().map(answer);
        let (defence, answer) = answers.max_by_key(|(_, answer)| answer.plies).unwrap();
        model.play(defence);
        game.play(defence).unwrap();
        choice = answer;
    }
}

#[test]
fn a_long_win_holds_against_every_defence() {
    for rules in ["gomoku:", "gomoku:overlines=0,", "renju:", "caro:"] {
        let (rules, mut dice, mut solver) = (format!("{rules}rows=10,cols=10"), Dice(1), bot(""));
        let mut checked = 0;
        while checked < sized(1, 4) {
            let (mut game, mut player) = (dice.game(&rules, 6), bot("level=5"));
            while let Ok(mv) = player.choose(&game, Limits::default(), &frozen).map(|it| it.mv) {
                let choice = solve(&mut solver, &game, 1000);
                if is_win(&game, choice) && choice.plies > Some(9) {
                    let line: Vec<_> = solver.line().unwrap().collect();
                    assert_eq!(game.clone().play_all(line), Ok(choice.outcome), "{game:?}");
                    play_out(&mut solver, &game, choice);
                    checked += 1;
                    break;
                }
                game.play(mv).unwrap();
            }
        }
    }
}

#[test]
fn a_win_that_ends_on_a_forbidden_block_is_found() {
    let game = played(
        "renju",
        "j5 e3 b12 a11 h7 h3 j12 m5 e13 f6 n1 n13 b4 g7 h13 e15 d2 o6 i15 c7 a1 d12 n3 g2 f8 c11 l8 \
         c4 i13 m4 g11 g9 d11 d13 j2 j14 f7 i4 i11 n4 g5 e4 d7 o7 b1 b2 i8 i6 n5 b14 m2 h15 f5 f2 h9 \
         a15 b3 f9 d10",
    );
    for task in [Task::Choose, Task::Solve, Task::Hints] {
        let mut bot = bot("level=10");
        bot.start(task, &game, nodes(2000)).unwrap();
        finish(&mut bot);
        let choice = bot.result().unwrap();
        assert_eq!((name(&game, choice), choice.plies), ("e11".into(), Some(5)));
        assert_eq!(game.clone().play_all(bot.line().unwrap()), Ok(Some(Outcome::Won(O))));
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_wins_in_renju_players_problems_hold_against_every_defence() {
    let (problems, mut solver, mut wins) = (data("renju/puzzles.tsv"), bot(""), 0);
    for line in problems.lines().skip(1).step_by(20) {
        let game = set_up("renju", line.split_once('\t').unwrap().1);
        let choice = solve(&mut solver, &game, 5000);
        if is_win(&game, choice) {
            play_out(&mut solver, &game, choice);
            wins += 1;
        }
    }
    assert!(wins >= 20, "{wins}");
}
