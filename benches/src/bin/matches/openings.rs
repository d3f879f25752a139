//! Random openings that favour neither side much.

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

/// Some games have few short openings that are even. After so many failures in a row, they get longer.
const PATIENCE: usize = 300;

fn is_even(judge: &mut Bot, game: &Game) -> bool {
    let limits = Limits::default().nodes(10_000);
    let choice = judge.choose(game, limits, &|| Duration::ZERO).expect("a game in play");
    let most = if game.rules().kind() == Kind::Reversi { 2 } else { 8 };
    choice.outcome.is_none() && choice.score.abs() <= most
}

/// Different openings, the same on every run, in which a short search sees little advantage.
pub(crate) fn balanced(rules: &str) -> impl Iterator<Item = Game> {
    let (mut dice, mut seen, mut more) = (Dice(1), HashSet::new(), 0);
    let mut judge = Bot::new("level=10,book=0").expect("memory");
    let attempt = move || {
        let found = (0..PATIENCE).map(|_| random(rules, &mut dice, more)).find(|game| {
            game.outcome().is_none()
                && is_even(&mut judge, game)
                && seen.insert(game.position_hash())
        });
        more += usize::from(found.is_none());
        found
    };
    std::iter::repeat_with(attempt).flatten()
}
