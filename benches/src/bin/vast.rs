//! Searches on 1,000 × 1,000 with a hundred pieces: what beginning one costs, and the nodes a second.

use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Limits, Task};
use peak_alloc::PeakAlloc;
use std::time::{Duration, Instant};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const LIMIT: Duration = Duration::from_millis(50);

fn main() {
    let origin = Instant::now();
    let clock = || origin.elapsed();
    println!("| Rules | Median start | Longest start | Its memory | Nodes a second |");
    println!("|---|--:|--:|--:|--:|");
    for rules in ["gomoku:rows=1000,cols=1000", "connect:rows=1000,cols=1000", "tictactoe:n=1000"] {
        let (mut dice, mut starts, mut bytes) = (Dice(1), Vec::new(), 0);
        let (mut nodes, mut thinking) = (0, Duration::ZERO);
        for task in [Task::Choose, Task::Solve, Task::Hints].repeat(5) {
            let (mut game, mut bot) = (game(rules), Bot::new("level=10").expect("memory"));
            dice.play(&mut game, 100);
            MEMORY.reset_peak_usage();
            let (held, began) = (MEMORY.current_usage(), clock());
            bot.start(task, &game, Limits::default().time(LIMIT)).expect("a game in play");
            let begun = clock();
            bytes = bytes.max(MEMORY.peak_usage() - held);
            bot.step(Duration::MAX, &clock).expect("memory");
            thinking += clock() - begun;
            starts.push(begun - began);
            let choice = bot.result().expect("a search");
            assert!(game.is_legal(choice.mv));
            nodes += choice.nodes;
        }
        starts.sort();
        let (median, longest) = (starts[starts.len() / 2], starts[starts.len() - 1]);
        let (megabytes, speed) = (bytes as f64 / 1e6, nodes as f64 / thinking.as_secs_f64());
        println!("| `{rules}` | {median:.1?} | {longest:.1?} | {megabytes:.1} MB | {speed:.0} |");
    }
}
