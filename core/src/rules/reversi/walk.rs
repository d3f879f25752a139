//! Perft and playouts on any board, one move at a time.

use super::board::{ReversiBoard, outcome};
use crate::base::bits::Page;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::Random;
use crate::base::stop::Stop;
use crate::{Player, Totals};

/// The move sequences of `depth` plies, at least one, where a game that ends sooner counts once.
pub(super) fn perft(
    board: &mut impl ReversiBoard,
    player: Player,
    depth: usize,
    stop: Stop<'_>,
) -> u64 {
    let placements = board.placements(player);
    match placements.len() {
        count if depth == 1 => count.max(1) as u64,
        _ if stop.is_set() => 0,
        0 if board.can_place(player.opponent()) => perft(board, player.opponent(), depth - 1, stop),
        0 => 1,
        _ => {
            let below = |cell| {
                board.place(cell, player);
                let leaves = perft(board, player.opponent(), depth - 1, stop);
                board.undo(cell, player);
                leaves
            };
            placements.cells().map(below).sum()
        }
    }
}

/// Plays random games. Game `i` draws one number a ply, passes included, from stream `i`, and takes
/// that placement in ascending order; so any way of interleaving the games gives these totals.
pub(super) fn playouts(
    board: &mut impl ReversiBoard,
    first: Player,
    games: u64,
    seed: u64,
    stop: Stop<'_>,
) -> Result<Totals> {
    let mut played = memory::with_capacity(Page::CELLS)?;
    let mut totals = Totals::default();
    for game in (0..games).take_while(|_| !stop.is_set()) {
        let mut random = Random::new(seed, game);
        let (mut player, mut passes) = (first, 0);
        while passes < 2 {
            let placements = board.placements(player);
            passes += 1;
            if let Some(cell) = placements.cells().nth(random.below(placements.len())) {
                board.place(cell, player);
                played.push((cell, player));
                passes = 0;
            }
            player = player.opponent();
        }
        totals.add(outcome(board.discs()), 1);
        while let Some((cell, player)) = played.pop() {
            board.undo(cell, player);
        }
    }
    Ok(totals)
}
