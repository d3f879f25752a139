//! What a bot promises: sound tactics, limits, slices and seeds.

use crate::allocation::{failing, used};
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::bots::{Bot, Choice, Host, Limits, Task};
use gridrules_core::{Backend, ErrorKind::*, Game, Move, Outcome};
use std::cell::Cell;
use std::time::Duration;

/// A clock that stands still.
pub(crate) fn frozen() -> Duration {
    Duration::ZERO
}

/// A clock on which every look takes a millisecond.
pub(crate) fn ticking() -> impl Fn() -> Duration {
    let looks = Cell::new(0);
    move || Duration::from_millis(looks.replace(looks.get() + 1))
}

pub(crate) struct Cancelled;

impl Host for Cancelled {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
    fn is_cancelled(&self) -> bool {
        true
    }
}

pub(crate) fn bot(options: &str) -> Bot {
    Bot::new(&format!("memory_mb=1,{options}")).unwrap()
}

pub(crate) fn nodes(nodes: u64) -> Limits {
    Limits::default().nodes(nodes)
}

pub(crate) fn finish(bot: &mut Bot) {
    assert_eq!(bot.step(Duration::MAX, &frozen), Ok(true));
}

pub(crate) fn name(game: &Game, choice: Choice) -> String {
    game.write_move(choice.mv).unwrap().to_string()
}

#[test]
fn the_faults_of_other_bots_are_not_ours() {
    for level in 3..=10 {
        let choose = |game: &Game| {
            bot(&format!("level={level}")).choose(game, nodes(20_000), &frozen).unwrap()
        };
        let (block, lost, now) = (
            played("connect", "17171"),
            played("connect", "44335"),
            played("tictactoe", "a3 b3 a2 c3"),
        );
        assert_eq!(name(&block, choose(&block)), "1");
        assert!(lost.is_legal(choose(&lost).mv));
        assert_eq!((name(&now, choose(&now)), choose(&now).plies), ("a1".into(), Some(1)));
    }
}

/// Whether `mv` wins, by itself or with the rest of its turn.
fn wins_at_once(game: &mut Game, mv: Move) -> bool {
    let mover = game.to_move().unwrap();
    let wins = game.play(mv).unwrap() == Some(Outcome::Won(mover))
        || (game.to_move() == Some(mover) && can_win(game));
    game.undo().unwrap();
    wins
}

fn can_win(game: &mut Game) -> bool {
    game.legal_moves().collect::<Vec<_>>().into_iter().any(|mv| wins_at_once(game, mv))
}

/// Whether the opponent wins by the end of their next turn, however this one goes on after `mv`.
fn allows_a_win(game: &mut Game, mv: Move) -> bool {
    let mover = game.to_move().unwrap();
    let allows = match game.play(mv).unwrap() {
        Some(outcome) => outcome == Outcome::Won(mover.opponent()),
        None if game.to_move() != Some(mover) => can_win(game),
        None => game.legal_moves().collect::<Vec<_>>().into_iter().all(|mv| allows_a_win(game, mv)),
    };
    game.undo().unwrap();
    allows
}

#[test]
fn from_level_3_a_bot_takes_a_win_and_prevents_one_however_little_it_thinks() {
    let (mut dice, mut threats) = (Dice(1), 0);
    // Trying two whole turns of Connect6 on a large board would take too long.
    for rules in
        all_rules().filter(|rules| !rules.starts_with("reversi") && !rules.contains("=360"))
    {
        for round in 0..24 {
            let mut game = dice.game(rules, usize::from(u8::MAX));
            (0..(1 + round % 4).min(game.history().len())).for_each(|_| game.undo().unwrap());
            let mut bot = bot(&format!("level={},seed={round}", 3 + round % 8));
            bot.start(Task::Choose, &game, nodes(1 + dice.below(2000) as u64)).unwrap();
            let unthinking = bot.result().unwrap().mv;
            bot.step(Duration::MAX, &frozen).unwrap();
            let legal: Vec<_> = game.legal_moves().collect();
            for mv in [unthinking, bot.result().unwrap().mv] {
                if legal.iter().any(|&mv| wins_at_once(&mut game, mv)) {
                    assert!(wins_at_once(&mut game, mv), "{mv:?} in {game:?}");
                    threats += 1;
                } else if allows_a_win(&mut game, mv) {
                    assert!(
                        legal.iter().all(|&mv| allows_a_win(&mut game, mv)),
                        "{mv:?} in {game:?}"
                    );
                }
            }
        }
    }
    assert!(threats > 300);
}

#[test]
fn every_level_plays_whole_games_of_every_shape_on_a_small_stack() {
    let play = || {
        for (index, rules) in all_rules().enumerate() {
            let (mut game, mut bots) =
                (game(rules), [bot(&format!("level={}", 1 + index % 9)), bot("level=10")]);
            while let Some(player) = game.to_move() {
                let bot = &mut bots[player.index()];
                let mv = bot.choose(&game, nodes(sized(150, 600)), &frozen).unwrap().mv;
                if game.history().len().is_multiple_of(sized(3, 1)) {
                    let line = bot.line().unwrap();
                    assert_eq!(line.clone().next(), Some(mv));
                    game.clone().play_all(line).unwrap();
                }
                game.play(mv).unwrap();
            }
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(play).unwrap().join().unwrap();
}

#[test]
fn neither_slices_nor_the_code_path_change_a_search() {
    for (rules, plies) in [
        ("connect", 9),
        ("connect:rows=7,cols=9", 8),
        ("reversi", 20),
        ("reversi", 44),
        ("gomoku", 9),
        ("tictactoe:n=4", 2),
        ("reversi:rows=6,cols=6", 9),
        ("renju", 12),
        ("connect6", 6),
        ("pente", 9),
        ("popout:rows=3,cols=4", 3),
        ("ultimate", 20),
    ] {
        for task in [Task::Choose, Task::Solve, Task::Hints] {
            let position = Dice(5).game(rules, plies);
            let results = [
                (Backend::Native, Duration::MAX),
                (Backend::Native, Duration::ZERO),
                (Backend::Portable, Duration::from_millis(3)),
            ]
            .map(|(path, slice)| {
                let mut game = Game::with_backend(position.rules(), path).unwrap();
                game.play_all(position.history().iter().copied()).unwrap();
                let (mut bot, clock) = (bot("level=10"), ticking());
                bot.start(task, &game, nodes(sized(6_000, 30_000))).unwrap();
                while !bot.step(slice, &clock).unwrap() {
                    assert!(game.is_legal(bot.result().unwrap().mv));
                }
                (bot.result().unwrap(), bot.line().unwrap().collect::<Vec<_>>())
            });
            assert!(results.iter().all(|result| *result == results[0]), "{rules}: {results:?}");
        }
    }
}

#[test]
fn a_seed_varies_play_and_reproduces_it_whatever_the_clock_says() {
    for rules in ["connect", "reversi", "gomoku:rows=9,cols=9"] {
        let play = |bot: &mut Bot, clock: &dyn Fn() -> Duration| {
            let mut game = game(rules);
            while game.outcome().is_none() {
                game.play(bot.choose(&game, Limits::default(), &clock).unwrap().mv).unwrap();
            }
            game.history().to_vec()
        };
        let mut first = bot("seed=1");
        let moves = play(&mut first, &frozen);
        first.reset();
        assert_eq!(play(&mut first, &ticking()), moves);
        assert_ne!(play(&mut bot("seed=2"), &frozen), moves);
    }
}

#[test]
fn a_limit_or_a_cancel_ends_a_search_with_a_legal_move_and_no_claim() {
    for rules in ["connect", "reversi", "gomoku", "tictactoe:n=300", "connect:rows=200,cols=300"] {
        let (game, mut bot, clock) = (game(rules), bot("book=0"), ticking());
        let timed =
            bot.solve(&game, Limits::default().time(Duration::from_millis(20)), &clock).unwrap();
        assert_eq!(clock(), Duration::from_millis(21));
        let counted = bot.solve(&game, nodes(2000), &frozen).unwrap();
        assert!((2000..2100).contains(&counted.nodes), "{rules}: {counted:?}");
        for choice in [timed, counted, bot.solve(&game, Limits::default(), &Cancelled).unwrap()] {
            assert!(game.is_legal(choice.mv) && !choice.exact && choice.outcome.is_none());
        }
    }
}

#[test]
fn a_bot_is_quick_to_win_and_slow_to_lose() {
    // An open three wins in three plies; the other side can only put that off by its one four.
    let mut game = played("gomoku", "h8 a1 i8 a2 j8 a3");
    let choice = bot("level=7").choose(&game, Limits::default(), &frozen).unwrap();
    assert_eq!((choice.outcome, choice.plies), (Some(Outcome::Won(X)), Some(3)));
    game.reset();
    game.read_moves("h8 a1 i8 a2 j8 a3 e5 o15 e4 o1 e3").unwrap();
    let choice = bot("level=7").choose(&game, Limits::default(), &frozen).unwrap();
    assert_eq!((choice.outcome, choice.plies), (Some(Outcome::Won(X)), Some(6)));
}

#[test]
fn hints_score_every_legal_move_of_a_large_board() {
    let (game, mut bot) = (played("gomoku:rows=40,cols=40", "t20 a1 u20 a40 v20"), bot("level=1"));
    bot.start(Task::Hints, &game, nodes(20_000)).unwrap();
    bot.step(Duration::MAX, &frozen).unwrap();
    let best = bot.result().unwrap();
    assert!(["s20", "w20"].contains(&name(&game, best).as_str()));
    let hints: Vec<_> = game.legal_moves().map(|mv| bot.hint(mv).unwrap()).collect();
    assert!(hints.iter().all(|hint| hint.score <= best.score));
    assert!(
        hints
            .iter()
            .filter(|hint| hint.outcome == Some(Outcome::Won(X)) && hint.plies == Some(4))
            .count()
            > 300
    );
    assert_refused(bot.hint(Move::PASS), BadArgument, "move -2 is not legal");
}

#[test]
fn a_forced_pass_is_searched_like_any_move() {
    let games = [
        played("reversi", "d3 c3 b3 b2 f5 a3 a1 c1"),
        played("reversi:misere=1", "d3 c3 b3 b2 f5 a3 a1 c1"),
        set_up("renju:rows=5,cols=7", "XXX.XXO/OOXXOOX/XXOOXXO/OOXXOOX/OXOOXOO X"),
        set_up(
            "renju:rows=10,cols=7",
            "XXX.XXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXOOOX X",
        ),
    ];
    for (mut game, level) in
        games.iter().flat_map(|game| [1, 5, 9, 10].map(|it| (game.clone(), it)))
    {
        let mut bot = bot(&format!("level={level}"));
        for task in [Task::Choose, Task::Solve, Task::Hints] {
            bot.start(task, &game, nodes(2000)).unwrap();
            finish(&mut bot);
            assert_eq!(bot.result().unwrap().mv, Move::PASS);
            assert_eq!(bot.line().unwrap().next(), Some(Move::PASS));
        }
        let ply = game.history().len();
        game.play(Move::PASS).unwrap();
        bot.start_review(&game, nodes(500)).unwrap();
        finish(&mut bot);
        assert_eq!(bot.review(ply).unwrap().best, Move::PASS);
    }
}

#[test]
fn misuse_is_refused_and_leaves_the_search_alone() {
    for (options, message) in [
        ("level=11", "from 1 to 10"),
        ("level=9.5", "in tenths between 1 and 9"),
        ("level=4.25", "in tenths between 1 and 9"),
        ("level=4.", "in tenths between 1 and 9"),
        ("level=0.5", "from 1 to 10"),
        ("depth=3", "the keys are level, seed"),
        ("seed=-1", "seed is \"-1\""),
        ("memory_mb=0", "memory_mb is"),
    ] {
        assert_refused(Bot::new(options), BadOptions, message);
    }
    let mut bot = bot("");
    assert_refused(bot.step(Duration::ZERO, &frozen), NoSearch, "start one first");
    assert_refused(bot.result(), NoSearch, "start one first");
    let choice = bot.choose(&game("connect"), Limits::default(), &frozen).unwrap();
    assert_refused(bot.hint(choice.mv), NoSearch, "not for hints");
    assert_refused(
        bot.start(Task::Choose, &played("connect", "1212121"), nodes(1)),
        GameOver,
        "player 1 won",
    );
    assert_eq!(bot.result(), Ok(choice));
    bot.reset();
    assert_refused(bot.line(), NoSearch, "start one first");
}

#[test]
fn memory_is_taken_when_a_bot_is_made_and_when_a_search_begins_and_may_run_out() {
    // Each of its two tables also has a few words that count its owners.
    let (allocations, bytes) = used(|| drop(std::hint::black_box(Bot::new("memory_mb=3"))));
    assert_eq!((allocations, bytes / 128 * 128), (4, 3 << 20));
    assert_refused(failing(0, || Bot::new("level=10")).0, OutOfMemory, "16777216 bytes");
    for rules in ["connect", "reversi", "gomoku", "reversi:rows=12,cols=12", "pente", "popout"] {
        let (game, mut bot) = (Dice(1).game(rules, 12), bot("level=10"));
        let earlier = bot.choose(&game, nodes(100), &frozen).unwrap();
        for index in 0.. {
            let (result, failed) = failing(index, || bot.start(Task::Hints, &game, nodes(20_000)));
            if !failed {
                break;
            }
            assert_refused(result, OutOfMemory, "out of memory");
            assert_eq!(bot.result(), Ok(earlier));
        }
        assert_eq!(used(|| assert_eq!(bot.step(Duration::MAX, &frozen), Ok(true))), (0, 0));
    }
}
