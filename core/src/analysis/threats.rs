//! What a position threatens, without a search.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::DIRECTIONS;
use crate::rules::state::{LegalMoves, Played, State, wins_at_once};
use crate::{Game, Kind, Move, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// On a board of no more cells, every move is tried as the second of a fork.
const SMALL: usize = 128;

/// A copy of a position in which it is always one player's turn.
struct Trial<'a> {
    state: Box<dyn State>,
    rules: &'a Rules,
    player: Player,
    /// All that the player could play. There are none once a game is over, or in Reversi.
    moves: Vec<Move>,
}

impl<'a> Trial<'a> {
    fn new(game: &'a Game, player: Player) -> Result<Self> {
        let (mut state, rules, mut moves) = (game.state.try_clone()?, &game.rules, Vec::new());
        state.reserve(game.history().len() + 2)?;
        state.set_turn(player);
        if game.outcome().is_none() && rules.kind() != Kind::Reversi {
            moves = memory::collected(LegalMoves::new(&*state, rules.pages()))?;
        }
        Ok(Self { state, rules, player, moves })
    }

    fn wins(&mut self, mv: Move) -> bool {
        wins_at_once(&mut *self.state, mv, self.player)
    }

    fn winning_moves(&mut self) -> Result<Vec<Move>> {
        let mut moves = memory::copied(&self.moves)?;
        moves.retain(|&mv| self.wins(mv));
        Ok(moves)
    }

    /// How many moves `last` has made into wins, which are not among the `old` ones.
    fn new_wins(&mut self, last: Move, old: &[Move]) -> usize {
        let (shape, k) = (self.rules.shape, self.rules.k);
        let is_new = |trial: &mut Self, mv| old.binary_search(&mv).is_err() && trial.wins(mv);
        if shape.cells() <= SMALL || self.rules.has_pops() || self.state.last_flips(last).len() > 0
        {
            return (0..self.rules.move_count()).filter(|&mv| is_new(self, Move::at(mv))).count();
        }
        // A piece that moves no other can only matter to the first free cell in each direction.
        let nearest = DIRECTIONS.map(|direction| {
            let mut ray = shape.ray(shape.locate(last.index()), direction).take(k);
            ray.find(|&(row, col)| self.state.piece(row, col).is_none())
        });
        nearest
            .into_iter()
            .flatten()
            .filter(|&(row, col)| is_new(self, Move::at(shape.cell(row, col))))
            .count()
    }

    fn is_fork(&mut self, mv: Move, old: &[Move]) -> bool {
        let goes_on = self.state.play(mv) == Played::Legal(None) && mv != Move::PASS;
        let new = if goes_on { self.new_wins(mv, old) } else { 0 };
        let is_fork = new > 1 || (new == 1 && old.iter().any(|&mv| self.wins(mv)));
        self.state.undo(mv);
        is_fork
    }
}

impl Game {
    /// The moves with which `player` would win at once if it were their turn, in ascending order. Reversi
    /// has none.
    pub fn winning_moves(&self, player: Player) -> Result<Vec<Move>> {
        Trial::new(self, player)?.winning_moves()
    }

    /// Likewise the moves after which `player` would have two winning moves, one of them or both new.
    pub fn forks(&self, player: Player) -> Result<Vec<Move>> {
        let mut trial = Trial::new(self, player)?;
        let wins = trial.winning_moves()?;
        let mut forks = core::mem::take(&mut trial.moves);
        forks.retain(|&mv| trial.is_fork(mv, &wins));
        Ok(forks)
    }
}
