//! Time and memory at two sizes: ten times the cells should cost about ten times as much.

use gridrules_benches::{Dice, game};
use gridrules_core::batch::{Arrays, Batch};
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Game, Player};
use peak_alloc::PeakAlloc;
use std::time::{Duration, Instant};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// The least time of five runs, and the most bytes that one took.
fn cost(work: &dyn Fn()) -> (Duration, usize) {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    ((0..5).map(time).min().unwrap_or_default(), MEMORY.peak_usage() - before)
}

/// Steps a batch of Connect Four with N cells in all, until most of its games have ended once.
fn step_batch(cells: usize) {
    let mut batch = Batch::new(game("connect").rules(), cells / 42).unwrap();
    let mut planes = vec![0; batch.games().len() * 42 * batch.planes()];
    for _ in 0..30 {
        let actions: Vec<_> = batch.random_actions(1).collect();
        let arrays = Arrays { observation: Some(&mut planes), ..Arrays::default() };
        batch.step(&actions, arrays).unwrap();
    }
}

/// Reviews a random game of N moves, with 2,000 nodes for each.
fn review(plies: usize) {
    let mut game = game("gomoku:rows=100,cols=100,k=8");
    Dice(1).play(&mut game, plies);
    assert_eq!(game.history().len(), plies);
    let mut bot = Bot::new("memory_mb=1").unwrap();
    bot.start_review(&game, Limits::default().nodes(2000)).unwrap();
    assert!(bot.step(Duration::MAX, &|| Duration::ZERO).unwrap() && bot.review(0).is_ok());
}

fn costs(rows: usize) -> Vec<(&'static str, (Duration, usize))> {
    let (rules, cells) = (format!("gomoku:rows={rows},cols=1000,k=100"), rows * 1000);
    let (empty, mut full) = (game(&rules), game(&rules));
    Dice(1).play(&mut full, cells);
    assert_eq!(full.history().len(), cells);
    let save = full.save().unwrap().to_string();
    let (list, diagram) = (full.write_moves().to_string(), full.write_diagram().to_string());
    let fills = |fill: &dyn Fn(&mut Game)| {
        let mut game = game(&rules);
        fill(&mut game);
        assert_eq!(game.position_hash(), full.position_hash());
    };
    let play = |game: &mut Game| _ = game.play_all(full.history().iter().copied()).unwrap();
    let start = || {
        let mut bot = Bot::new("memory_mb=1").unwrap();
        bot.start(Task::Choose, &empty, Limits::default()).unwrap();
    };
    let tally = || {
        let mut tally = Tally::new(cells).unwrap();
        let wins = (0..cells).filter_map(|at| tally.play(at, at, Player::First).unwrap());
        assert_eq!(wins.count(), 1);
    };
    vec![
        ("Play every cell", cost(&|| fills(&play))),
        (
            "List the legal moves",
            cost(&|| assert_eq!(empty.legal_moves().last().unwrap().cell(), Some(cells - 1))),
        ),
        ("A random game", cost(&|| assert_eq!(empty.playouts(1, 1).unwrap().draws, 1))),
        ("Save", cost(&|| assert!(full.save().unwrap().to_string() == save))),
        ("Load", cost(&|| assert!(Game::load(&save).unwrap().history() == full.history()))),
        ("Read the moves", cost(&|| fills(&|game| game.read_moves(&list).unwrap()))),
        ("Read a diagram", cost(&|| fills(&|game| game.read_position(&diagram, None).unwrap()))),
        ("Make a bot of 1 MiB, and begin a search", cost(&start)),
        ("Fill a diagonal of the tally", cost(&tally)),
        ("Step a batch of Connect Four 30 times", cost(&|| step_batch(cells))),
        ("Review a game with a thousandth as many moves", cost(&|| review(cells / 1000))),
    ]
}

fn main() {
    println!("| Work | 100,000 | 1,000,000 | Times the time | Times the memory |");
    println!("|---|--:|--:|--:|--:|");
    for ((name, small), (_, large)) in costs(100).into_iter().zip(costs(1000)) {
        let show = |(time, bytes)| format!("{time:.1?}, {:.1} MB", bytes as f64 / 1e6);
        let memory = large.1.max(1) as f64 / small.1.max(1) as f64;
        let time = large.0.div_duration_f64(small.0);
        println!("| {name} | {} | {} | {time:.1} | {memory:.1} |", show(small), show(large));
    }
}
