//! Plays matches between two players, each opening from both sides. [`players::start`] lists the players.

mod ladder;
mod mcts;
mod openings;
mod peers;
mod players;
mod pool;
mod process;
mod tally;

use gridrules_core::{Game, Outcome, Player as Side};
use process::Silence;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};
use tally::Tally;

const USAGE: &str = "\
usage: matches RULES GAMES PLAYER PLAYER
       matches test RULES GAMES PLAYER PLAYER    stops once it is clear whether the first is better
       matches levels|tenths RULES GAMES         each against the level below
       matches ladder RULES GAMES                each level against a pool of simple players
       matches seats RULES GAMES LEVEL           the score of whoever begins, in self-play
       matches ratings RULES GAMES               fits the levels' ratings
       matches openings RULES COUNT [JUDGE]      prints level openings
If OPENINGS names a file of openings, those are played. Otherwise SEED picks them.
JOBS is the number of games that are played at once.";

/// How often a game is begun again after a program fails to answer.
const RETRIES: usize = 2;

/// Each player's thinking, and its moves.
type Clocks = [(Duration, u32); 2];

/// Plays `game` to its end with new players, the first of them beginning on `side`, and gives its half points.
fn play(
    mut game: Game,
    side: Side,
    names: [&str; 2],
    clocks: &mut Clocks,
) -> Result<usize, Silence> {
    let mut players = [players::start(names[0], &game)?, players::start(names[1], &game)?];
    while let Some(turn) = game.to_move() {
        let index = usize::from((turn != side) != game.is_swapped());
        players[index].get_ready()?;
        let start = Instant::now();
        let mv = players[index].choose(&game)?;
        clocks[index] = (clocks[index].0 + start.elapsed(), clocks[index].1 + 1);
        game.play(mv).unwrap_or_else(|error| panic!("{error} after {}", game.write_moves()));
    }
    Ok(match game.outcome() {
        Some(Outcome::Won(winner)) => 2 * usize::from((winner == side) != game.is_swapped()),
        _ => 1,
    })
}

/// Plays an opening from both sides.
fn play_pair(opening: &Game, names: [&str; 2]) -> ([usize; 2], Clocks) {
    let mut clocks = Clocks::default();
    let halves = [Side::First, Side::Second].map(|side| {
        let complain = |Silence(request): &_| eprintln!("no answer to {request:?}");
        let mut attempt =
            || play(opening.clone(), side, names, &mut clocks).inspect_err(complain).ok();
        (0..=RETRIES).find_map(|_| attempt()).expect("players that answer")
    });
    (halves, clocks)
}

fn run(openings: &[Game], names: [&str; 2], is_sequential: bool) {
    let (mut tally, mut clocks) = (Tally::default(), Clocks::default());
    let (next, (sender, pairs)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; setting("JOBS")] {
            let openings = iter::from_fn(|| openings.get(next.fetch_add(1, Relaxed)));
            let mut pairs = openings.map(move |opening| play_pair(opening, names));
            scope.spawn(move || pairs.try_for_each(|pair| sender.send(pair)));
        }
        for (halves, spent) in pairs {
            tally.add(halves);
            clocks = [0, 1].map(|it| (clocks[it].0 + spent[it].0, clocks[it].1 + spent[it].1));
            if let Some(is_better) = tally.verdict().filter(|_| is_sequential) {
                println!("The first player is {}better.", if is_better { "" } else { "no " });
                break;
            }
        }
    });
    let [ours, theirs] = clocks.map(|(time, moves)| time / moves.max(1));
    println!("{} v. {}: {tally}; {ours:.1?} and {theirs:.1?} a move", names[0], names[1]);
}

/// A number from the environment, which is 1 by default.
fn setting(name: &str) -> usize {
    std::env::var(name).map_or(1, |text| count(&text))
}

fn count(text: &str) -> usize {
    text.parse().expect("a number")
}

/// The openings for so many games.
fn openings_for(rules: &str, games: &str) -> Vec<Game> {
    let pairs = count(games) / 2;
    match std::env::var("OPENINGS") {
        Ok(path) => openings::read(rules, &path).into_iter().take(pairs).collect(),
        Err(_) => openings::level(rules, None).take(pairs).collect(),
    }
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["levels", rules, games] => {
            let openings = openings_for(rules, games);
            for level in 2..=9 {
                run(&openings, [&format!("level={level}"), &format!("level={}", level - 1)], false);
            }
        }
        ["tenths", rules, games] => {
            let openings = openings_for(rules, games);
            for (level, tenths) in (1..=8).flat_map(|level| [3, 7, 10].map(|it| (level, it))) {
                let between = format!("level={:.1}", f64::from(10 * level + tenths) / 10.0);
                run(&openings, [&between, &format!("level={level},seed=1")], false);
            }
        }
        ["ladder", rules, games] => ladder::print(rules, count(games)),
        ["seats", rules, games, level] => ladder::print_seats(rules, count(games), level),
        ["ratings", rules, games] => ladder::print_ratings(rules, count(games)),
        ["openings", rules, wanted, ref judge @ ..] if judge.len() < 2 => {
            let openings = openings::level(rules, judge.first().copied()).take(count(wanted));
            openings.for_each(|game| println!("{}", game.write_moves()));
        }
        ["test", rules, games, first, second] => {
            run(&openings_for(rules, games), [first, second], true)
        }
        [rules, games, first, second] => run(&openings_for(rules, games), [first, second], false),
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
}
