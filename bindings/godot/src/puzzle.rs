//! A puzzle that a bot has made.

use crate::values::moves;
use godot::prelude::*;
use gridrules_core::Move;
use gridrules_core::bots::Puzzle;

/// A position that is won by one move only, from [method GridRulesBot.make_puzzle].
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesPuzzle {
    /// The moves that lead to it.
    #[var(get)]
    moves: PackedInt32Array,
    /// The only move that wins in time.
    #[var(get)]
    solution: i32,
    /// The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0.
    #[var(get)]
    plies: i64,
}

impl GridRulesPuzzle {
    pub(crate) fn of(puzzle: Puzzle, line: Vec<Move>) -> Gd<Self> {
        Gd::from_object(Self {
            moves: moves(line),
            solution: puzzle.solution.into(),
            plies: puzzle.plies as i64,
        })
    }
}
