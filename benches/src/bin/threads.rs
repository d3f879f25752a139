//! One search on one thread and on several, by the wall clock, each from an empty table of 64 MiB.
//!
//! `threads COUNT JOB...`, where a job is `ffo:45-49`, or `connect4:MOVES` with any moves or none. The
//! FFO positions are read from the folder that `GRIDRULES_DATA` names.

use gridrules_benches::game;
use gridrules_core::Game;
use gridrules_core::bots::{Bot, Limits, Task};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// The positions of a job.
fn positions(job: &str) -> Vec<Game> {
    let (kind, which) = job.split_once(':').expect("a job such as ffo:45-49 or connect4:");
    if kind != "ffo" {
        let mut game = game(kind);
        game.read_moves(which).expect("legal moves");
        return vec![game];
    }
    let data = env::var("GRIDRULES_DATA").expect("GRIDRULES_DATA");
    let lines = fs::read_to_string(format!("{data}/reversi/fforum-40-59.obf")).expect("the data");
    let (first, last) = which.split_once('-').unwrap_or((which, which));
    let [first, last] = [first, last].map(|number| number.parse().expect("a number from 40 to 59"));
    let wanted = (40..).zip(lines.lines()).filter(|(number, _)| (first..=last).contains(number));
    let set_up = |(_, line): (u32, &str)| {
        let mut game = game("reversi");
        game.read_position(&line[..66], None).expect("a position");
        game
    };
    wanted.map(set_up).collect()
}

/// The exact score, and the seconds and nodes that it took.
fn solve(game: &Game, threads: usize) -> (i32, [f64; 2]) {
    let mut bot = Bot::new("memory_mb=64,book=0").expect("memory");
    let began = Instant::now();
    let clock = || began.elapsed();
    bot.start(Task::Solve, game, Limits::default()).expect("a game in play");
    thread::scope(|scope| {
        for _ in 1..threads {
            let mut helper = bot.helper().expect("memory");
            scope.spawn(move || helper.step(Duration::MAX, &clock).expect("memory"));
        }
        bot.step(Duration::MAX, &clock).expect("memory");
    });
    let (time, choice) = (clock(), bot.result().expect("a search"));
    assert!(choice.exact);
    (choice.score, [time.as_secs_f64(), choice.nodes as f64])
}

fn main() {
    let mut arguments = env::args().skip(1);
    let threads =
        arguments.next().and_then(|count| count.parse().ok()).expect("a count of threads");
    println!("| Work | One thread | {threads} threads | Times as fast | Times the nodes |");
    println!("|---|--:|--:|--:|--:|");
    for job in arguments {
        let (mut alone, mut shared) = ([0.0; 2], [0.0; 2]);
        for game in positions(&job) {
            let [(score, one), (same, many)] = [1, threads].map(|threads| solve(&game, threads));
            assert_eq!(score, same);
            (alone, shared) =
                ([0, 1].map(|at| alone[at] + one[at]), [0, 1].map(|at| shared[at] + many[at]));
        }
        let (speed, nodes) = (alone[0] / shared[0], shared[1] / alone[1]);
        println!("| `{job}` | {:.2} s | {:.2} s | {speed:.2} | {nodes:.2} |", alone[0], shared[0]);
    }
}
