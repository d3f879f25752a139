//! Search results as text and as JSON.

use crate::output::printable;
use anyhow::Result;
use gridrules_core::bots::Choice;
use gridrules_core::{Game, Kind, Move, Outcome, Player};
use serde_json::{Value, json};

/// The player's symbol in a diagram.
pub(crate) fn symbol(player: Player) -> &'static str {
    ["X", "O"][player.index()]
}

/// The player's key in tags and JSON.
pub(crate) fn key(player: Player) -> &'static str {
    ["first", "second"][player.index()]
}

/// The player's symbol, and their name if the game has it. The tags name who began with each colour.
pub(crate) fn player(game: &Game, player: Player) -> String {
    let seat = if game.is_swapped() { player.opponent() } else { player };
    let name = game.tag(key(seat)).map(|name| format!(" ({})", printable(name)));
    format!("{}{}", symbol(player), name.unwrap_or_default())
}

pub(crate) fn mv(game: &Game, mv: Move) -> Result<String> {
    Ok(game.write_move(mv)?.to_string())
}

pub(crate) fn moves(game: &Game, moves: &[Move]) -> Result<Vec<String>> {
    moves.iter().map(|&it| mv(game, it)).collect()
}

/// Rounds a chance to a percentage. Only a proven loss or win shows as 0% or 100%.
pub(crate) fn percent(chance: u32) -> String {
    let rounded = (chance + 50) / 100;
    format!("{}%", if chance.is_multiple_of(10_000) { rounded } else { rounded.clamp(1, 99) })
}

/// The proven outcome in words, or else how deep the search went.
pub(crate) fn verdict(game: &Game, choice: &Choice) -> String {
    let (winner, discs) = match choice.outcome {
        None if choice.depth == 0 => return "not searched".into(),
        None => return format!("an estimate at depth {}", choice.depth),
        Some(Outcome::Draw) => return "a draw".into(),
        Some(Outcome::Won(winner)) => (symbol(winner), choice.score.abs()),
    };
    match (game.rules().kind(), choice.plies, choice.exact) {
        (Kind::Reversi, _, true) => format!("{winner} wins by {discs}"),
        (_, Some(plies @ 1..), true) => format!("{winner} wins on move {plies} from here"),
        (_, Some(plies @ 1..), false) => format!("{winner} wins by move {plies} from here"),
        _ => format!("{winner} wins"),
    }
}

pub(crate) fn outcome_json(outcome: Option<Outcome>) -> Value {
    json!(outcome.map(|outcome| match outcome {
        Outcome::Won(winner) => key(winner),
        Outcome::Draw => "draw",
    }))
}

pub(crate) fn choice_json(game: &Game, choice: &Choice) -> Result<Value> {
    Ok(json!({
        "move": mv(game, choice.mv)?,
        "score": choice.score,
        "exact": choice.exact,
        "outcome": outcome_json(choice.outcome),
        "plies": choice.plies,
        "chance": choice.chance,
        "depth": choice.depth,
    }))
}
