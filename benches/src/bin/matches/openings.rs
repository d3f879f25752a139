//! Random openings that favour neither side much.

use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Kind, Move};
use std::collections::HashSet;
use std::time::Duration;

fn random(rules: &str, dice: &mut Dice) -> Game {
    let mut game = game(rules);
    let (rows, cols) = (game.rules().rows(), game.rules().cols());
    if game.rules().kind() == Kind::Reversi {
        dice.play(&mut game, 8);
    } else if game.rules().gravity() || rows.min(cols) < 10 {
        dice.play(&mut game, 4);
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

/// Some games have no even openings. After so many uneven ones in a row, any will do.
const PATIENCE: usize = 300;

fn is_even(judge: &mut Bot, game: &Game) -> bool {
    let limits = Limits::default().nodes(10_000);
    let choice = judge.choose(game, limits, &|| Duration::ZERO).expect("a game in play");
    let most = if game.rules().kind() == Kind::Reversi { 2 } else { 8 };
    choice.outcome.is_none() && choice.score.abs() <= most
}

/// Different openings, the same on every run, in which a short search sees little advantage.
pub(crate) fn balanced(rules: &str) -> impl Iterator<Item = Game> {
    let (mut dice, mut seen, mut uneven) = (Dice(1), HashSet::new(), 0);
    let mut judge = Bot::new("level=10,book=0").expect("memory");
    let candidates = std::iter::repeat_with(move || random(rules, &mut dice));
    candidates.filter(|game| game.outcome().is_none()).filter(move |game| {
        if uneven < PATIENCE {
            uneven = if is_even(&mut judge, game) { 0 } else { uneven + 1 };
        }
        uneven % PATIENCE == 0 && seen.insert(game.position_hash())
    })
}
