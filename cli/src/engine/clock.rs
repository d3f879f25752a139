//! How much of a clock a move may take. The client's clock also runs while a line is on its way and while
//! the system runs other programs, so some of it is always left.

use gridrules_core::Game;
use std::time::Duration;

/// What a move may be delayed by at the worst, and on average.
const WORST_DELAY: Duration = Duration::from_millis(40);
const USUAL_DELAY: Duration = Duration::from_millis(5);
/// What a game's clock should still show after its last move.
const RESERVE: Duration = Duration::from_millis(300);
/// A game seldom fills its board, so the time is shared among no more moves than this.
const HORIZON: u32 = 20;

/// The time to think, for a move that must be made within `limit`.
pub(super) fn for_move(limit: Duration) -> Duration {
    (limit - limit / 10).saturating_sub(WORST_DELAY)
}

/// The time to think, with so much `left` for so many `moves` at the most.
pub(super) fn for_moves(left: Duration, moves: u32) -> Duration {
    let spare = left.saturating_sub(RESERVE + USUAL_DELAY * moves);
    spare / (moves + 1).min(HORIZON)
}

/// The time to think, with so much `left` for the rest of `game`.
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
                left -= for_moves(left, moves) + USUAL_DELAY;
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
