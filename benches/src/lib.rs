//! The games that the benchmarks play.

use gridrules_core::{Game, Move, Phase};

/// A new game, from rules that are known to be good.
pub fn game(rules: &str) -> Game {
    Game::new(rules.parse().expect("good rules")).expect("memory")
}

/// A seeded source of small numbers.
#[derive(Debug)]
pub struct Dice(pub u64);

impl Dice {
    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Plays random moves until `game` has `plies` of them or is over.
    pub fn play(&mut self, game: &mut Game, plies: usize) {
        let cells = game.cells().len();
        while game.outcome().is_none() && game.history().len() < plies {
            let mv = if game.phase() != Phase::Play {
                game.legal_moves().nth(self.below(game.legal_moves().count()))
            } else if game.rules().gravity() {
                game.landing(self.below(game.rules().cols())).ok()
            } else {
                Some(if game.is_legal(Move::PASS) {
                    Move::PASS
                } else {
                    Move::at(self.below(cells))
                })
            };
            if let Some(mv) = mv.filter(|&mv| game.is_legal(mv)) {
                game.play(mv).expect("a legal move");
            }
        }
    }
}
