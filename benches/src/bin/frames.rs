//! How closely bots keep to 2 ms slices and to a time limit, in the thread's own CPU time; and what
//! beginning a search costs at worst.

use cpu_time::ThreadTime;
use gridrules_benches::{Dice, game};
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Limits, Task};
use std::time::{Duration, Instant};

const SLICE: Duration = Duration::from_millis(2);
const SLICES: usize = 2000;
const LIMIT: Duration = Duration::from_millis(100);

/// A random position in which nobody is about to win, or else the start.
fn position(rules: &str, plies: usize, dice: &mut Dice) -> Game {
    let mut game = game(rules);
    dice.play(&mut game, plies);
    if game.outcome().is_some() {
        game.reset();
    }
    game
}

fn main() {
    let origin = Instant::now();
    let clock = || origin.elapsed();
    println!(
        "| Rules | Slices within 2.5 ms | Longest slice | Longest search of 100 ms | Longest start |"
    );
    println!("|---|--:|--:|--:|--:|");
    for (rules, most_plies) in [
        ("connect", 10),
        ("reversi", 40),
        ("gomoku", 30),
        ("reversi:rows=26,cols=26", 500),
        ("connect:rows=1000,cols=1000", 200),
        ("gomoku:rows=1000,cols=1000", 20_000),
        ("tictactoe:n=1000", 500_000),
        ("gomoku:rows=4096,cols=4096,k=2000", 200),
    ] {
        let (mut bot, mut dice) = (Bot::new("level=10,book=0").expect("memory"), Dice(1));
        let (mut slices, mut longest_start, mut longest_search) =
            (Vec::new(), Duration::ZERO, Duration::ZERO);
        for task in [Task::Choose, Task::Solve, Task::Hints].into_iter().cycle() {
            let game = position(rules, dice.below(most_plies), &mut dice);
            let before = ThreadTime::now();
            bot.start(task, &game, Limits::default().time(LIMIT)).expect("a game in play");
            longest_start = longest_start.max(before.elapsed());
            let (search, mut done) = (ThreadTime::now(), false);
            while !done {
                let before = ThreadTime::now();
                done = bot.step(SLICE, &clock).expect("memory");
                slices.push(before.elapsed());
            }
            longest_search = longest_search.max(search.elapsed());
            assert!(bot.result().is_ok_and(|choice| game.is_legal(choice.mv)));
            if slices.len() >= SLICES {
                break;
            }
        }
        let prompt = slices.iter().filter(|&&slice| slice <= SLICE * 5 / 4).count();
        let longest = slices.iter().max().expect("some slices");
        println!(
            "| `{rules}` | {prompt} of {} | {longest:.2?} | {longest_search:.1?} | {longest_start:.1?} |",
            slices.len()
        );
    }
}
