//! Level 10 at Connect Four from the empty board: `perfect GAMES`. It plays so many games on each side
//! against random, weak and perfect opponents, and times its moves.

use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Outcome, Player};
use std::time::{Duration, Instant};

fn main() {
    let games: usize =
        std::env::args().nth(1).and_then(|games| games.parse().ok()).expect("a number of games");
    let origin = Instant::now();
    let clock = || origin.elapsed();
    let new_bot = |options| Bot::new(options).expect("memory");
    let (mut ours, mut weak, mut strong) =
        (new_bot("level=10"), new_bot("level=4"), new_bot("level=10,seed=1"));
    let (mut dice, mut times) = (Dice(1), Vec::new());
    for side in [Player::First, Player::Second] {
        let (mut results, mut unproven) = ([0; 3], 0);
        for number in 0..games {
            let (mut game, mut promised): (Game, _) = (game("connect"), None);
            while let Some(turn) = game.to_move() {
                let ply = game.history().len();
                // From a lost position every move is perfect, so the strong opponent opens at random.
                let opponent = match number % 3 {
                    _ if turn == side => &mut ours,
                    1 => &mut weak,
                    2 if ply >= 5 || (side == Player::Second && number % 2 == 0) => &mut strong,
                    _ => {
                        dice.play(&mut game, ply + 1);
                        continue;
                    }
                };
                let start = Instant::now();
                let choice =
                    opponent.choose(&game, Limits::default(), &clock).expect("a game in play");
                if turn == side {
                    times.push(start.elapsed());
                    unproven += usize::from(
                        choice.outcome.is_none() && start.elapsed() > Duration::from_millis(900),
                    );
                    promised = promised.max(choice.outcome.map(|outcome| points(outcome, side)));
                }
                game.play(choice.mv).expect("a legal move");
            }
            let points = points(game.outcome().expect("the end"), side);
            assert!(Some(points) >= promised, "a result was given away in {}", game.write_moves());
            results[points] += 1;
        }
        let [lost, drawn, won] = results;
        println!(
            "as {side:?}: {won} won, {drawn} drawn, {lost} lost; {unproven} moves ran out of time unproven"
        );
    }
    times.sort();
    let quick = times.partition_point(|&time| time <= Duration::from_millis(100));
    println!(
        "{quick} of {} moves within 100 ms; the longest took {:.0?}",
        times.len(),
        times[times.len() - 1]
    );
}

fn points(outcome: Outcome, side: Player) -> usize {
    match outcome {
        Outcome::Won(winner) => 2 * usize::from(winner == side),
        Outcome::Draw => 1,
    }
}
