//! Time management. The client's clock also runs while our reply is in transit and while the system
//! runs other programs, so every budget leaves a margin.

use gridrules_core::Game;
use std::time::Duration;

/// The delay that we allow for on a single move, and on each move of a whole game.
const WORST_DELAY: Duration = Duration::from_millis(40);
const AVERAGE_DELAY: Duration = Duration::from_millis(5);
/// What a game's clock should still show after its last move.
const RESERVE: Duration = Duration::from_millis(300);
/// A game seldom fills its board, so the time left is divided by at most this many moves.
const MAX_MOVES_TO_GO: u32 = 20;

/// The search time for a move that must be made within `limit`.
pub(super) fn for_move(limit: Duration) -> Duration {
    (limit - limit / 10).saturating_sub(WORST_DELAY)
}

/// The search time for one move, when the time `left` must last for up to this many `moves`.
pub(super) fn for_moves(left: Duration, moves: u32) -> Duration {
    let spare = left.saturating_sub(RESERVE + AVERAGE_DELAY * moves);
    spare / (moves + 1).min(MAX_MOVES_TO_GO)
}

/// The search time for one move, when the time `left` must last for the rest of `game`.
pub(super) fn for_game(left: Duration, game: &Game) -> Duration {
    let free = game.cells().len() - game.pieces().iter().sum::<usize>();
    for_moves(left, free.div_ceil(2) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_outlasts_the_longest_game() {
        for seconds in [2, 10, 180] {
            let mut left = Duration::from_secs(seconds);
            let first = for_moves(left, 200);
            for moves in (1..=200).rev() {
                left -= for_moves(left, moves) + AVERAGE_DELAY;
            }
            assert!(
                left >= RESERVE && first >= Duration::from_secs(seconds) / 100,
                "{left:?} {first:?}"
            );
        }
    }

    #[test]
    fn a_move_leaves_room_for_a_delay() {
        let times =
            [0, 30, 100, 5000].map(|limit| for_move(Duration::from_millis(limit)).as_millis());
        assert_eq!(times, [0, 0, 50, 4460]);
    }
}
