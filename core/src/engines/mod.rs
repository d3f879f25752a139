//! One engine for each kind of game: its board, evaluation, move ordering and solver.
//!
//! Each has a `params.rs`, which names its tuned numbers.

pub(crate) mod connect4;
mod generic;
#[cfg(feature = "gomoku-weights")]
mod gomoku;
mod opening;
pub(crate) mod reversi;

#[cfg(feature = "testing")]
pub use connect4::connect4_features;

use crate::base::Result;
use crate::rules::GameId;
use crate::search::{Engine, RootList};
use crate::{Game, Phase, Rules};

/// What a search will need from its engine.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// It will only prove, so an engine that [has a solver](has_solver) need not evaluate.
    pub(crate) only_proofs: bool,
    /// The root must list every legal move, however large the board is.
    pub(crate) every_move: bool,
    pub(crate) book: bool,
    pub(crate) threat_solver: bool,
}

#[derive(PartialEq, Eq)]
pub(crate) enum EngineKind {
    Connect4,
    #[cfg(feature = "gomoku-weights")]
    Gomoku,
    Reversi,
    /// It plays through the rules' own `State`, so it serves any game that is won by a line.
    Generic,
}

impl EngineKind {
    /// This names every game, so that a new one does not compile until it has an engine.
    pub(crate) fn of(rules: &Rules) -> Self {
        let is_plain = !rules.misere && !rules.has_walls() && rules.has_plain_lines();
        match rules.game {
            GameId::Reversi => Self::Reversi,
            GameId::Connect if is_plain && connect4::fits(rules) => Self::Connect4,
            #[cfg(feature = "gomoku-weights")]
            GameId::Connect | GameId::Renju | GameId::Caro if is_plain && gomoku::fits(rules) => {
                Self::Gomoku
            }
            GameId::TicTacToe
            | GameId::Connect
            | GameId::Renju
            | GameId::Caro
            | GameId::Connect6
            | GameId::Pente
            | GameId::Keryo
            | GameId::Qubic
            | GameId::ScoreFour
            | GameId::PopOut
            | GameId::Ultimate => Self::Generic,
        }
    }
}

/// Whether these rules have a solver that is much quicker than iterative deepening.
pub(crate) fn has_solver(rules: &Rules) -> bool {
    EngineKind::of(rules) == EngineKind::Connect4
}

/// Sets up the engine for a game in play, in time linear in the board.
pub(crate) fn start(game: &Game, needs: Needs) -> Result<(Engine, RootList)> {
    match EngineKind::of(&game.rules) {
        _ if game.phase() != Phase::Play => opening::start(game),
        EngineKind::Connect4 => connect4::start(game, needs),
        #[cfg(feature = "gomoku-weights")]
        EngineKind::Gomoku => gomoku::start(game, needs),
        EngineKind::Reversi => reversi::start(game),
        EngineKind::Generic => generic::start(game, needs),
    }
}

/// Lets an engine follow the moves that have been undone in its `game`, before others are played.
pub(crate) fn follow(engine: &mut Engine, game: &Game) -> Result<()> {
    generic::position_of(engine).map_or(Ok(()), |position| position.follow(game))
}

/// Moves an engine on to its `game`, in which moves have since been either played or undone. This
/// fits in a slice even on a large board, as only an engine of small boards is set up anew.
pub(crate) fn restart(engine: &mut Engine, game: &Game, needs: Needs) -> Result<RootList> {
    if game.phase() == Phase::Play
        && let Some(list) = generic::restart(engine, game, needs)?
    {
        return Ok(list);
    }
    let list;
    (*engine, list) = start(game, needs)?;
    Ok(list)
}
