//! Plays a match between two players, from varied openings and with both colours.
//!
//! ```text
//! matches RULES GAMES PLAYER PLAYER
//! matches levels RULES GAMES
//! matches tenths RULES GAMES
//! ```
//!
//! [`players::from_text`] lists the players.

mod mcts;
mod openings;
mod players;
mod process;

use gridrules_core::{Game, Outcome, Player as Side};
use players::Player;
use std::time::{Duration, Instant};

#[derive(Default)]
struct Tally {
    /// The first player's wins, draws and losses.
    results: [u32; 3],
    /// Each player's thinking, and its moves.
    thought: [(Duration, u32); 2],
}

/// Plays `game` to its end, with `players[0]` on `side`.
fn play(mut game: Game, side: Side, players: &mut [Box<dyn Player>; 2], tally: &mut Tally) {
    players.iter_mut().for_each(|player| player.new_game(&game));
    while let Some(turn) = game.to_move() {
        let (index, start) = (usize::from(turn != side), Instant::now());
        let mv = players[index].choose(&game);
        tally.thought[index].0 += start.elapsed();
        tally.thought[index].1 += 1;
        game.play(mv).unwrap_or_else(|error| panic!("{error} after {}", game.write_moves()));
    }
    tally.results[match game.outcome() {
        Some(Outcome::Won(winner)) => 2 * usize::from(winner != side),
        _ => 1,
    }] += 1;
}

/// The 95% Wilson interval around a share of points. A draw is half a point.
fn interval(share: f64, games: f64) -> (f64, f64) {
    let z2 = 1.96 * 1.96 / games;
    let spread = (z2 * share * (1.0 - share) + z2 * z2 / 4.0).sqrt();
    ((share + z2 / 2.0 - spread) / (1.0 + z2), (share + z2 / 2.0 + spread) / (1.0 + z2))
}

fn run(rules: &str, games: usize, names: [&str; 2]) {
    let (mut players, mut tally) = (names.map(players::from_text), Tally::default());
    for opening in openings::balanced(rules).take(games / 2) {
        for side in [Side::First, Side::Second] {
            play(opening.clone(), side, &mut players, &mut tally);
        }
    }
    let [wins, draws, losses] = tally.results;
    let games = f64::from(wins + draws + losses);
    let share = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let (low, high) = interval(share, games);
    let [ours, theirs] = tally.thought.map(|(time, moves)| time / moves.max(1));
    println!(
        "{rules}: {} v. {}: +{wins} ={draws} -{losses}, {:.0}% ({:.0} to {:.0}); {ours:.1?} and {theirs:.1?} a move",
        names[0],
        names[1],
        100.0 * share,
        100.0 * low,
        100.0 * high,
    );
}

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let count = |games: &str| games.parse().expect("a number of games");
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["levels", rules, games] => {
            for level in 2..=9 {
                run(
                    rules,
                    count(games),
                    [&format!("level={level}"), &format!("level={}", level - 1)],
                );
            }
        }
        ["tenths", rules, games] => {
            for level in 1..=8 {
                for tenths in [3, 7, 10] {
                    let between = format!("level={:.1}", f64::from(10 * level + tenths) / 10.0);
                    run(rules, count(games), [&between, &format!("level={level},seed=1")]);
                }
            }
        }
        [rules, games, first, second] => run(rules, count(games), [first, second]),
        _ => {
            eprintln!(
                "usage: matches RULES GAMES PLAYER PLAYER | matches levels|tenths RULES GAMES"
            );
            std::process::exit(2);
        }
    }
}
