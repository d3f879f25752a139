//! Random openings that favour neither side.

use crate::players;
use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Kind, Move};
use std::collections::HashSet;
use std::time::Duration;

fn random(rules: &str, dice: &mut Dice, more: usize) -> Game {
    let mut game = game(rules);
    let (rows, cols) = (game.rules().rows(), game.rules().cols());
    if game.rules().kind() == Kind::Reversi {
        dice.play(&mut game, 8 + more);
    } else if game.rules().gravity() || rows.min(cols) < 10 {
        dice.play(&mut game, 4 + more);
    } else {
        // A few pieces near each other, anywhere: near an edge, the first move is worth less.
        let (top, left, plies) = (dice.below(rows - 6), dice.below(cols - 6), 3 + dice.below(3));
        while game.history().len() < plies {
            let mv = Move::at((top + dice.below(7)) * cols + left + dice.below(7));
            game.play(mv).ok();
        }
    }
    game
}

/// Some games have few short openings that are level. After so many failures in a row, they get longer.
const PATIENCE: usize = 300;
/// Ever longer searches, in nodes, and how far from even each may find the chances, in 10,000ths.
const TRIALS: [(u64, u32); 3] = [(2_000, 1500), (20_000, 1000), (200_000, 800)];

fn is_level(judge: &mut Bot, game: &Game) -> bool {
    TRIALS.into_iter().all(|(nodes, most)| {
        let limits = Limits::default().nodes(nodes);
        let choice = judge.choose(game, limits, &|| Duration::ZERO).expect("a game in play");
        choice.chance.abs_diff(5000) <= most
    })
}

fn is_level_to(peer: &str, game: &Game) -> bool {
    let mut peer = players::start(peer, game).expect("the judge starts");
    peer.choose(game).is_ok() && !peer.saw_a_lead()
}

/// Different openings, the same on every run, in which our bot sees no lead, nor a `peer` if one is given.
/// They end when a game has no more.
pub(crate) fn level(rules: &str, peer: Option<&str>) -> impl Iterator<Item = Game> {
    let (mut dice, mut seen) = (Dice(crate::setting("SEED") as u64), HashSet::new());
    let mut judge = Bot::new("level=10").expect("memory");
    let mut lengths = (0..game(rules).cells().len()).peekable();
    std::iter::from_fn(move || {
        loop {
            let more = *lengths.peek()?;
            let found = (0..PATIENCE).map(|_| random(rules, &mut dice, more)).find(|game| {
                game.outcome().is_none()
                    && seen.insert(game.position_hash())
                    && is_level(&mut judge, game)
                    && peer.is_none_or(|peer| is_level_to(peer, game))
            });
            if found.is_some() {
                return found;
            }
            lengths.next();
        }
    })
}

/// The openings of a file that has the moves of one on each line.
pub(crate) fn read(rules: &str, path: &str) -> Vec<Game> {
    let opening = |line: &str| {
        let mut game = game(rules);
        game.read_moves(line).unwrap_or_else(|error| panic!("{path}: {line}: {error}"));
        game
    };
    std::fs::read_to_string(path).expect("a file of openings").lines().map(opening).collect()
}
