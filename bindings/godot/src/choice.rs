//! What a search has found.

use godot::prelude::*;
use gridrules_constants::of_outcome;
use gridrules_core::bots::Choice;

/// A move that a [GridRulesBot] has chosen or scored, and what the search found out about it.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesChoice {
    /// A legal move, for [method GridRulesGame.play].
    #[var(get, rename = move)]
    mv: i32,
    /// The mover's expected share of the point, in 10,000ths. Only a proof gives 10,000 or 0.
    #[var(get)]
    chance: u32,
    /// How perfect play ends, if that is proven, and otherwise 0.
    #[var(get)]
    outcome: i32,
    /// In a line game that is proven won or lost, the moves up to the winning one, and otherwise 0.
    #[var(get)]
    plies: i64,
    /// The score for the mover. Its units depend on the game, so compare moves by [member chance].
    #[var(get)]
    score: i32,
    /// Whether the score is the result of perfect play.
    #[var(get)]
    exact: bool,
    /// How many plies deep the move was searched.
    #[var(get)]
    depth: i64,
    /// The positions that the search has visited.
    #[var(get)]
    nodes: i64,
    /// Whether a person would resign here.
    #[var(get)]
    resign: bool,
}

impl GridRulesChoice {
    pub(crate) fn of(choice: Choice) -> Gd<Self> {
        Gd::from_object(Self {
            mv: choice.mv.into(),
            chance: choice.chance,
            outcome: of_outcome(choice.outcome),
            plies: choice.plies.unwrap_or(0) as i64,
            score: choice.score,
            exact: choice.exact,
            depth: choice.depth as i64,
            nodes: choice.nodes as i64,
            resign: choice.resign,
        })
    }
}
