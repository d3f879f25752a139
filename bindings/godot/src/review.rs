//! What a review says of one move.

use crate::values::{indices, moves};
use godot::prelude::*;
use gridrules_constants::{of_fault, of_grade, of_player};
use gridrules_core::bots::{Explanation, Review};

/// The review of one move of a game, from [method GridRulesBot.review].
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesReview {
    /// The move's index in the history.
    #[var(get)]
    ply: i64,
    /// Who made the move.
    #[var(get)]
    player: i32,
    /// The move that was played.
    #[var(get)]
    played: i32,
    /// The best move, which is the one played if none was better.
    #[var(get)]
    best: i32,
    /// The player's chance with the best move, in 10,000ths.
    #[var(get)]
    before: u32,
    /// Their chance with the move that they played.
    #[var(get)]
    after: u32,
    /// From [constant GridRules.BEST] to [constant GridRules.BLUNDER].
    #[var(get)]
    grade: i32,
    /// What was wrong, such as [constant GridRules.FAULT_MISSED_BLOCK], or 0 if the board does not show it.
    #[var(get)]
    reason: i32,
    /// The number N of that reason.
    #[var(get)]
    count: i64,
    /// The plies to the end of the game with the best move, if that is proven, and else 0.
    #[var(get)]
    best_plies: i64,
    /// The same with the move that was played.
    #[var(get)]
    played_plies: i64,
    /// For a bad move, the best play after it. It begins with the reply.
    #[var(get)]
    refutation: PackedInt32Array,
    /// The best play instead. It begins with the best move.
    #[var(get)]
    better_line: PackedInt32Array,
    /// The cells that the reason is about.
    #[var(get)]
    cells: PackedInt32Array,
}

impl GridRulesReview {
    pub(crate) fn of((ply, review, explanation): (usize, Review, Explanation)) -> Gd<Self> {
        let Explanation { refutation, better_line, cells, .. } = explanation;
        Gd::from_object(Self {
            ply: ply as i64,
            player: of_player(Some(review.player)),
            played: review.played.into(),
            best: review.best.into(),
            before: review.before,
            after: review.after,
            grade: of_grade(review.grade),
            reason: of_fault(review.reason),
            count: review.count as i64,
            best_plies: review.best_plies.unwrap_or(0) as i64,
            played_plies: review.played_plies.unwrap_or(0) as i64,
            refutation: moves(refutation),
            better_line: moves(better_line),
            cells: indices(cells),
        })
    }
}
