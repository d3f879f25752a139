//! Times what a tutor asks for: `advice hints POSITIONS`, `advice review` or `advice puzzles`.

use gridrules_benches::{Dice, game};
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Limits, Task};
use std::time::{Duration, Instant};

fn bot(options: &str) -> Bot {
    Bot::new(options).expect("memory")
}

/// How long it takes to `start` a search and see it to its end.
fn timed(
    bot: &mut Bot,
    start: impl FnOnce(&mut Bot) -> Result<(), gridrules_core::Error>,
) -> Duration {
    let began = Instant::now();
    start(bot).and_then(|()| bot.step(Duration::MAX, &|| began.elapsed())).expect("a search");
    began.elapsed()
}

/// A game of bots of this `level`, from a few random moves, up to so many plies.
fn played(rules: &str, seed: u64, level: usize, plies: usize) -> Game {
    let (mut game, mut player) = (game(rules), bot(&format!("level={level},seed={seed}")));
    Dice(seed).play(&mut game, 2);
    while game.outcome().is_none() && game.history().len() < plies {
        let choice = player.choose(&game, Limits::default(), &|| Duration::ZERO).expect("a move");
        game.play(choice.mv).expect("a legal move");
    }
    game
}

/// Connect Four's default hints for random positions, each from an empty table.
fn hints(positions: usize) {
    let (mut bot, mut dice) = (bot(""), Dice(1));
    for ply in (0..=14).chain([18, 24, 30]) {
        let random = std::iter::repeat_with(|| {
            let mut game = game("connect");
            dice.play(&mut game, ply);
            game
        });
        let (mut exact, mut longest) = (0, Duration::ZERO);
        for game in random.filter(|game| game.outcome().is_none()).take(positions) {
            bot.reset();
            longest = longest
                .max(timed(&mut bot, |bot| bot.start(Task::Hints, &game, Limits::default())));
            exact +=
                usize::from(game.legal_moves().all(|mv| bot.hint(mv).is_ok_and(|hint| hint.exact)));
        }
        println!("ply {ply}: {exact} of {positions} exact; the longest took {longest:.1?}");
    }
}

fn review() {
    for rules in ["connect", "reversi", "gomoku"] {
        let games = (1..40).map(|seed| played(rules, seed, 6, 60));
        let game = games.max_by_key(|game| game.history().len()).expect("a game");
        let time = timed(&mut bot(""), |bot| bot.start_review(&game, Limits::default()));
        println!("{rules}: {} moves in {time:.2?}", game.history().len());
    }
}

/// Gomoku positions five plies before a bot's win that have one solution.
fn puzzles() {
    let (mut bot, mut times) = (bot(""), Vec::new());
    for mut game in (1..400).map(|seed| played("gomoku", seed, 5, 225)) {
        (0..5).for_each(|_| game.undo().expect("five moves"));
        bot.reset();
        let time = timed(&mut bot, |bot| bot.start_puzzle(&game, 5, Limits::default()));
        if bot.solutions().expect("a whole search").len() == 1
            && bot.result().is_ok_and(|it| it.plies == Some(5))
        {
            times.push(time);
        }
    }
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{} unique wins in 3: the median took {median:.1?}, and the longest {longest:.1?}",
        times.len()
    );
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["hints", positions] => hints(positions.parse().expect("a number of positions")),
        ["review"] => review(),
        ["puzzles"] => puzzles(),
        _ => {
            eprintln!("usage: advice hints POSITIONS | advice review | advice puzzles");
            std::process::exit(2);
        }
    }
}
