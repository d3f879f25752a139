//! Which number to test an exact score against next.
//!
//! In a line game, a score far from 0 is an early end, and asking for one makes a shallow search. So
//! those are tried first, while they are much the cheaper, and then the rest from 0 outwards.

use super::ProofGoal;
use crate::search::{Bounds, Repeats, Scale};

/// With more free cells than this, asking who wins would never be answered.
const MOST_FREE_FOR_OUTCOME: i32 = 128;
/// With no more than this, every question is cheap, so the fewest are best.
const FEW_FREE: i32 = 16;
/// The points by which each test for an early end goes deeper.
const EARLY_STEP: i32 = 4;
/// Where a point is one ply, the latest end that counts as early.
const EARLY_PLIES: i32 = 24;

/// The next test for a score that is thought to be worth `estimate`, and has not met its `goal`.
pub(super) fn next_test(scale: Scale, goal: ProofGoal, bounds: Bounds, estimate: i32) -> i32 {
    if let ProofGoal::Reach(score) = goal {
        return score - 1;
    }
    let outcome_first = goal != ProofGoal::Score;
    let is_open = bounds.0 <= 0 && bounds.1 >= 0;
    match scale {
        Scale::Discs if goal == ProofGoal::Outcome => {
            (-i32::from(estimate < 0)).clamp(bounds.0, bounds.1 - 1)
        }
        Scale::Discs => beside(scale.shown(estimate) + 1, bounds),
        Scale::Plies { repeats: Some(Repeats::Many), .. } => shallowest(bounds),
        _ if outcome_first && is_open => 0.min(bounds.1 - 1),
        _ if outcome_first => shallowest(bounds),
        Scale::Line { free } | Scale::Plies { free, .. } if free > MOST_FREE_FOR_OUTCOME => {
            shallowest(bounds)
        }
        Scale::Line { free } if free <= FEW_FREE => nearest_a_draw(bounds),
        Scale::Line { free } => early_end(bounds, free / 4).unwrap_or(nearest_a_draw(bounds)),
        Scale::Plies { left, .. } if is_open => {
            let early = (left / 2).max(left - EARLY_PLIES);
            early_end(bounds, early).unwrap_or(nearest_a_draw(bounds))
        }
        Scale::Plies { .. } => shallowest(bounds),
    }
}

/// The odd number next to a `guess`. Most boards have only even scores, which it parts.
fn beside(guess: i32, (least, most): Bounds) -> i32 {
    let guess = (guess & !1).clamp(least, most);
    if guess > least { guess - 1 } else { (guess + 1).min(most - 1) }
}

/// The earliest win or loss that is still possible.
fn shallowest((least, most): Bounds) -> i32 {
    if most > 0 && (least > 0 || most >= -least) { most - 1 } else { least }
}

fn nearest_a_draw((least, most): Bounds) -> i32 {
    0.clamp(least, most - 1)
}

/// A test for a win or a loss that scores `early` or more, unless those are ruled out.
fn early_end((least, most): Bounds, early: i32) -> Option<i32> {
    if most > early && most >= -least && least < early {
        Some(early.max(most - EARLY_STEP).max(least))
    } else if least < -early && most > -early {
        Some((-early - 1).min(least + EARLY_STEP - 1))
    } else {
        (least >= early || most <= -early).then(|| least + (most - least) / 2)
    }
}
