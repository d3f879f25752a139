//! What the model expects of a call.

use super::trial::{Refusal, Want};
use super::world::Model;
use crate::status::*;
use crate::value;
use gridrules_core::bots::Task;
use gridrules_core::{Game, Move, Outcome, Phase, Player};
use std::fmt::Display;

pub(super) type Expected = Result<Want, Refusal>;

pub(super) fn all<T: TryInto<i64>>(values: impl IntoIterator<Item = T>) -> Expected {
    Ok(Want::Exactly(values.into_iter().map(|value| value.try_into().ok().unwrap()).collect()))
}

pub(super) fn nothing(_: ()) -> Expected {
    all([0; 0])
}

pub(super) fn outcome(outcome: Option<Outcome>) -> Expected {
    all([value::of_outcome(outcome)])
}

pub(super) fn moves(moves: impl IntoIterator<Item = Move>) -> Expected {
    all(moves.into_iter().map(i32::from))
}

pub(super) fn cells(game: &Game) -> impl Iterator<Item = i32> {
    let mut cells: Vec<_> = game.cells().map(value::of_player).collect();
    game.rules().walls().for_each(|wall| cells[wall] = 3);
    cells.into_iter()
}

pub(super) fn text(text: impl Display) -> Expected {
    all(text.to_string().bytes())
}

pub(super) fn player(number: i32) -> Result<Player, Refusal> {
    value::player(number).map_err(|_| Refusal(GRIDRULES_BAD_ARGUMENT))
}

pub(super) fn side(number: i32) -> Result<Option<Player>, Refusal> {
    (number != 0).then(|| player(number)).transpose()
}

pub(super) fn searched(model: &Model) -> Result<&(Vec<Move>, bool), Refusal> {
    model.searched.as_ref().ok_or(Refusal(GRIDRULES_NO_SEARCH))
}

pub(super) fn a_searched_move(model: &mut Model) -> Expected {
    Ok(Want::OneOf(searched(model)?.0.iter().map(|&mv| i32::from(mv).into()).collect()))
}

pub(super) fn begin_search(model: &mut Model, task: Task) -> Expected {
    in_play(&model.game)?;
    argument(task != Task::Solve || model.game.phase() == Phase::Play)?;
    model.searched = Some((model.game.legal_moves().collect(), task == Task::Hints));
    a_searched_move(model)
}

pub(super) fn in_play(game: &Game) -> Result<(), Refusal> {
    game.to_move().map(drop).ok_or(Refusal(GRIDRULES_GAME_OVER))
}

pub(super) fn argument(is_good: bool) -> Result<(), Refusal> {
    is_good.then_some(()).ok_or(Refusal(GRIDRULES_BAD_ARGUMENT))
}
