//! Measures what a tutor asks for: hints, reviews and puzzles.

use gridrules_benches::{Dice, game};
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Grade, Limits, Review, Task};
use std::collections::BTreeMap;
use std::time::Duration;

const USAGE: &str = "\
usage: advice hints POSITIONS
       advice reasons RULES GAMES
       advice accuracy RULES GAMES NODES
       advice puzzles RULES COUNT";

fn bot(options: &str) -> Bot {
    Bot::new(options).expect("memory")
}

/// The CPU time that it takes to `start` a search and see it to its end.
fn timed(
    bot: &mut Bot,
    start: impl FnOnce(&mut Bot) -> Result<(), gridrules_core::Error>,
) -> Duration {
    let began = cpu_time::ThreadTime::now();
    let clock = std::time::Instant::now();
    start(bot).and_then(|()| bot.step(Duration::MAX, &|| clock.elapsed())).expect("a search");
    began.elapsed()
}

/// A game of bots of this `level`, from a few random moves, up to N plies.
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

/// The default review of a game, and how long it took.
fn default_review(game: &Game) -> (Vec<Review>, Duration) {
    reviewed(&mut bot(""), game, Limits::default())
}

fn reviewed(bot: &mut Bot, game: &Game, limits: Limits) -> (Vec<Review>, Duration) {
    let time = timed(bot, |bot| bot.start_review(game, limits));
    (bot.reviews().expect("a review").map(|it| it.1).collect(), time)
}

/// Whole games at levels 1 to 5, in turn.
fn casual_games(rules: &str, count: usize) -> impl Iterator<Item = Game> {
    (0..count).map(move |index| played(rules, index as u64 + 1, 1 + index % 5, 120))
}

/// The reasons that default reviews give, and their times.
fn reasons(rules: &str, games: usize) {
    let (mut counts, mut times) = (BTreeMap::new(), Vec::new());
    for game in casual_games(rules, games) {
        let (reviews, time) = default_review(&game);
        for review in reviews.iter().filter(|it| it.grade >= Grade::Inaccuracy) {
            *counts.entry(review.reason.map(|it| format!("{it:?}"))).or_insert(0) += 1;
        }
        times.push((time, reviews.len()));
    }
    times.sort();
    let flagged: usize = counts.values().sum();
    let explained = flagged - counts.get(&None).unwrap_or(&0);
    println!("{explained} of {flagged} flagged moves have a reason: {counts:?}");
    println!("Time and moves: median {:.2?}, longest {:.2?}", times[games / 2], times[games - 1]);
}

/// Default reviews against those with `nodes` for each move.
fn accuracy(rules: &str, games: usize, nodes: u64) {
    let mut pairs = Vec::new();
    for game in casual_games(rules, games) {
        let deep = reviewed(&mut bot("memory_mb=256"), &game, Limits::default().nodes(nodes)).0;
        pairs.extend(default_review(&game).0.iter().zip(deep).map(|(a, b)| (a.grade, b.grade)));
        let count = |usual, deep| pairs.iter().filter(|it| it.0 >= usual && it.1 >= deep).count();
        let (any, mistake, blunder) = (Grade::Best, Grade::Mistake, Grade::Blunder);
        println!(
            "Of {} mistakes and blunders, the deep review flags {}, and calls {} a mistake or worse. \
             Of its {} blunders, {} are called a mistake or worse, and {} a blunder.",
            count(mistake, any),
            count(mistake, Grade::Inaccuracy),
            count(mistake, mistake),
            count(any, blunder),
            count(mistake, blunder),
            count(blunder, blunder),
        );
    }
}

/// The time to make a puzzle of each difficulty, and how often levels 1 to 5 find its first move.
fn puzzles(rules: &str, count: usize) {
    for difficulty in 1..=5 {
        let (mut times, mut solved) = (Vec::new(), 0);
        for seed in 0..count {
            let (mut maker, mut game) = (bot(&format!("seed={seed},memory_mb=1")), game(rules));
            times.push(timed(&mut maker, |bot| bot.start_making_puzzle(&game, difficulty)));
            let solution = maker.made_puzzle().expect("a puzzle").solution;
            game.play_all(maker.line().expect("its moves")).expect("legal moves");
            for (level, seed) in (0..20).map(|attempt| (1 + attempt % 5, 20 * seed + attempt)) {
                let mut solver = bot(&format!("level={level},seed={seed},memory_mb=1"));
                let choice = solver.choose(&game, Limits::default(), &|| Duration::ZERO);
                solved += usize::from(choice.expect("a move").mv == solution);
            }
        }
        times.sort();
        let (share, median, longest) = (5 * solved / count, times[count / 2], times[count - 1]);
        println!(
            "{difficulty}: {share}% solved; made in {median:.0?} at the median, {longest:.0?} at most"
        );
    }
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let number = |text: &str| text.parse::<usize>().expect("a number");
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["hints", positions] => hints(number(positions)),
        ["reasons", rules, games] => reasons(rules, number(games)),
        ["accuracy", rules, games, nodes] => accuracy(rules, number(games), number(nodes) as u64),
        ["puzzles", rules, count] => puzzles(rules, number(count)),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
}
