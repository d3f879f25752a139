//! How closely each kind of search keeps to 2 ms slices, how long it takes to start, and how soon it
//! obeys a cancel. Every time is the thread's own CPU time.

use cpu_time::ThreadTime;
use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Host, Limits, Task};
use gridrules_core::{Error, Game};
use std::time::Duration;

const SLICE: Duration = Duration::from_millis(2);
/// Each kind of search gets this many slices in each game.
const SLICES: usize = 250;
/// A search is cancelled after this many.
const SLICES_PER_SEARCH: usize = 50;

type Start = fn(&mut Bot, &Game) -> Result<(), Error>;

const SEARCHES: [(&str, Start); 8] = [
    ("move", |bot, game| bot.start(Task::Choose, game, Limits::default())),
    ("solve", |bot, game| bot.start(Task::Solve, game, Limits::default())),
    ("hints", |bot, game| bot.start(Task::Hints, game, Limits::default())),
    ("line", |bot, _| bot.start_line()),
    ("review", |bot, game| bot.start_review(game, Limits::default())),
    ("random start", |bot, game| bot.start_opening(game, 6)),
    ("judging a puzzle", |bot, game| bot.start_puzzle(game, 15, Limits::default())),
    ("making a puzzle", |bot, game| bot.start_making_puzzle(game, 4)),
];

/// A host whose user cancels the search after `patience`.
struct User {
    began: ThreadTime,
    patience: Duration,
}

impl Host for User {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.patience != Duration::MAX && self.now() > self.patience
    }
}

/// Each time, with the kind of search that took it.
#[derive(Default)]
struct Times {
    starts: Vec<(Duration, &'static str)>,
    slices: Vec<(Duration, &'static str)>,
    cancels: Vec<(Duration, &'static str)>,
}

/// A random position that is still in play.
fn position(rules: &str, most_plies: usize, dice: &mut Dice) -> Game {
    let (mut game, plies) = (game(rules), dice.below(most_plies));
    dice.play(&mut game, plies);
    if game.outcome().is_some() {
        game.undo().expect("a move");
    }
    game
}

fn measure(rules: &str, most_plies: usize) -> Times {
    let (mut bot, mut dice) = (Bot::new("level=10,book=0").expect("memory"), Dice(1));
    let mut times = Times::default();
    for (name, start) in SEARCHES {
        let enough = times.slices.len() + SLICES;
        // A search may be refused or end at once, so the tries are limited.
        for _ in 0..20 {
            let game = position(rules, most_plies, &mut dice);
            if name == "line" {
                // Only a proven result has a line to search for.
                let limits = Limits::default().nodes(200_000).outcome_only();
                _ = bot.solve(&game, limits, &|| Duration::ZERO);
            }
            let host = User { began: ThreadTime::now(), patience: Duration::MAX };
            if start(&mut bot, &game).is_err() {
                break;
            }
            times.starts.push((host.now(), name));
            let is_done = (0..SLICES_PER_SEARCH).any(|_| {
                let before = ThreadTime::now();
                let is_done = bot.step(SLICE, &host).expect("memory");
                times.slices.push((before.elapsed(), name));
                is_done
            });
            if !is_done {
                let host = User { began: ThreadTime::now(), patience: SLICE };
                assert!(bot.step(Duration::MAX, &host).expect("memory"));
                times.cancels.push((host.now().saturating_sub(SLICE), name));
            }
            if times.slices.len() >= enough {
                break;
            }
        }
    }
    times
}

fn longest(times: &[(Duration, &str)]) -> String {
    times.iter().max().map_or(String::new(), |(time, name)| format!("{time:.1?} ({name})"))
}

fn main() {
    println!("| Rules | Slices within 2.5 ms | Longest slice | Longest start | Slowest cancel |");
    println!("|---|--:|--:|--:|--:|");
    for (rules, most_plies) in [
        ("connect4", 20),
        ("reversi", 50),
        ("gomoku", 30),
        ("renju", 30),
        ("renju:opening=taraguchi10", 16),
        ("qubic", 20),
        ("keryo:wrap=1", 60),
        ("reversi:rows=26,cols=26", 500),
        ("connect4:rows=1000,cols=1000", 200),
        ("gomoku:rows=1000,cols=1000", 20_000),
        ("tictactoe:n=1000", 500_000),
    ] {
        let Times { starts, slices, cancels } = measure(rules, most_plies);
        let prompt = slices.iter().filter(|it| it.0 <= SLICE * 5 / 4).count();
        let [slice, start, cancel] = [&slices, &starts, &cancels].map(|it| longest(it));
        println!("| `{rules}` | {prompt} of {} | {slice} | {start} | {cancel} |", slices.len());
    }
}
