//! Perft and playouts for any line game, one move at a time.

use super::Rules;
use super::state::{LegalMoves, Played, State};
use crate::base::bits::Page;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::Random;
use crate::base::stop::Stop;
use crate::{Move, Totals};
use alloc::vec::Vec;

/// The move sequences of `depth` plies, at least one, where a game that ends sooner counts 0. The
/// moves take so many `pages`, and `state` has room for them.
pub(super) fn perft<S: State + ?Sized>(
    state: &mut S,
    pages: usize,
    depth: usize,
    stop: Stop<'_>,
) -> u64 {
    let below = |state: &mut S, mv| {
        if stop.is_set() {
            return 0;
        }
        let goes_on = state.play(mv) == Played::Legal(None);
        let leaves = if goes_on { perft(state, pages, depth - 1, stop) } else { 0 };
        state.undo(mv);
        leaves
    };
    let (mut leaves, mut must_pass) = (0, true);
    for page in 0..pages {
        let moves = state.moves(page);
        must_pass &= moves.is_empty();
        leaves += match depth {
            1 => moves.len() as u64,
            _ => moves.cells().map(|at| below(state, Move::at(page * Page::CELLS + at))).sum(),
        };
    }
    match (must_pass, depth) {
        (false, _) => leaves,
        (true, 1) => 1,
        (true, _) => below(state, Move::PASS),
    }
}

/// How often a move is guessed at on a large board, before the legal ones are counted.
const GUESSES: usize = 16;

/// A legal move, each as likely as any other.
pub(crate) fn random_move(state: &dyn State, rules: &Rules, random: &mut Random) -> Move {
    if rules.pages() == 1 {
        let moves = state.moves(0);
        return moves.nth(random.below(moves.len())).map_or(Move::PASS, Move::at);
    }
    let mut guesses = (0..GUESSES).map(|_| Move::at(random.below(rules.move_count())));
    guesses.find(|&mv| state.check(mv).is_ok()).unwrap_or_else(|| {
        let mut moves = LegalMoves::new(state, rules.pages());
        moves.nth(random.below(moves.clone().count())).unwrap_or(Move::PASS)
    })
}

/// Plays random games on `state`, which has made `plies` moves. Game `i` draws on stream `i`.
pub(super) fn playouts(
    state: &mut dyn State,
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
            }
        };
        totals.add(outcome, 1);
        played.drain(..).rev().for_each(|mv| state.undo(mv));
    }
    Ok(totals)
}
