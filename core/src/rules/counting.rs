//! Perft and random playouts for any game, one move at a time.

use super::state::{Played, State};
use super::{Kind, Rules};
use crate::base::{
    Bitset, CellSet, Choices, Random, Result, Stop, Word, count_by_byte, memory, select,
};
use crate::{Move, Outcome, Totals};
use alloc::vec::Vec;

/// Extends [`State`] with perft and playouts. A state calls this module's functions on a copy of itself,
/// unless it has a faster way.
pub(crate) trait Counting {
    /// See [`Game::perft`](crate::Game::perft). `depth` is at least 1.
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64>;

    /// See [`Game::playouts`](crate::Game::playouts).
    fn playouts(&self, rules: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals>;
}

/// What perft counts for a game that ends before the full depth. This follows the published tables.
pub(crate) fn leaves_of_finished_game(rules: &Rules) -> u64 {
    (rules.kind() == Kind::Reversi).into()
}

/// Counts the move sequences of `depth` plies, at least 1. `state` must have capacity for them.
pub(super) fn perft<S: State + ?Sized>(
    state: &mut S,
    rules: &Rules,
    depth: usize,
    stop: Stop<'_>,
) -> u64 {
    Perft { chunks: rules.move_chunks(), finished: leaves_of_finished_game(rules), stop }
        .count(state, depth)
}

struct Perft<'a> {
    chunks: usize,
    finished: u64,
    stop: Stop<'a>,
}

impl Perft<'_> {
    fn count<S: State + ?Sized>(&self, state: &mut S, depth: usize) -> u64 {
        let below = |state: &mut S, mv| {
            if self.stop.is_set() {
                return 0;
            }
            let goes_on = state.play(mv) == Played::Legal(None);
            let leaves = if goes_on { self.count(state, depth - 1) } else { self.finished };
            state.undo(mv);
            leaves
        };
        let moves = CellSet([state.few_moves()]);
        if !moves.is_empty() {
            return match depth {
                1 => moves.len() as u64,
                _ => moves.cells().map(|cell| below(state, Move::at(cell))).sum(),
            };
        }
        let choices = state.choices();
        let mut must_pass = choices == Choices::NONE;
        let mut leaves =
            choices.moves().map(|mv| if depth == 1 { 1 } else { below(state, mv) }).sum();
        for chunk in 0..self.chunks {
            let (first, moves) = (chunk * Bitset::CAPACITY, state.moves(chunk));
            must_pass &= moves.is_empty();
            leaves += match depth {
                1 => moves.len() as u64,
                _ => moves.cells().map(|at| below(state, Move::at(first + at))).sum(),
            };
        }
        match (must_pass, depth) {
            (false, _) => leaves,
            (true, 1) => 1,
            (true, _) => below(state, Move::PASS),
        }
    }
}

/// On a large board, this many random cells are tried before the legal moves are listed.
const GUESSES: usize = 16;

/// A uniformly random legal move.
pub(crate) fn random_move<S: State + ?Sized>(
    state: &S,
    rules: &Rules,
    random: &mut Random,
) -> Move {
    let moves = state.few_moves();
    if moves != 0 {
        let rank = random.below(moves.count());
        return Move::at(select(moves, count_by_byte(moves), rank));
    }
    let choices = state.choices();
    if choices != Choices::NONE {
        let cells: usize = (0..rules.move_chunks()).map(|chunk| state.moves(chunk).len()).sum();
        if let Some(choice) = choices.moves().nth(random.below(choices.len() + cells)) {
            return choice;
        }
    }
    if rules.move_chunks() == 1 {
        let moves = state.moves(0);
        return moves.nth(random.below(moves.len())).map_or(Move::PASS, Move::at);
    }
    let mut guesses = (0..GUESSES).map(|_| Move::at(random.below(rules.move_count())));
    guesses.find(|&mv| state.check(mv).is_ok()).unwrap_or_else(|| {
        let chunks = 0..rules.move_chunks();
        let mut rank = random.below(chunks.clone().map(|chunk| state.moves(chunk).len()).sum());
        for chunk in chunks {
            let moves = state.moves(chunk);
            match moves.nth(rank) {
                Some(at) => return Move::at(chunk * Bitset::CAPACITY + at),
                None => rank -= moves.len(),
            }
        }
        Move::PASS
    })
}

/// Where pieces vanish, random moves on a large board may never end a game. It counts as drawn after this many.
const MAX_VANISHING_PLIES: usize = 10_000;

/// Plays random games on `state`, which has made `plies` moves. Game `i` uses random stream `i`, so
/// a vectorised version that interleaves games gets the same totals.
pub(super) fn playouts<S: State + ?Sized>(
    state: &mut S,
    plies: usize,
    rules: &Rules,
    games: u64,
    seed: u64,
    stop: Stop<'_>,
) -> Result<Totals> {
    let (mut played, mut totals) = (Vec::new(), Totals::default());
    for game in (0..games).take_while(|_| !stop.is_set()) {
        let mut random = Random::new(seed, game);
        let outcome = loop {
            if played.len() == played.capacity() {
                memory::reserve_one(&mut played)?;
                state.reserve(plies + played.capacity())?;
            }
            let mv = random_move(state, rules, &mut random);
            played.push(mv);
            if let Played::Legal(Some(outcome)) = state.play(mv) {
                break outcome;
            } else if rules.keep > 0 && played.len() == MAX_VANISHING_PLIES {
                break Outcome::Draw;
            }
        };
        totals.add(outcome, 1);
        played.drain(..).rev().for_each(|mv| state.undo(mv));
    }
    Ok(totals)
}
