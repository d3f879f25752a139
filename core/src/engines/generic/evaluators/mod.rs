//! What the generic search would like to know of a game, beyond its rules.

mod captures;
mod columns;
mod connect6;
mod fives;
mod misere;
mod patterns;
mod plain;
mod potential;
mod segments;
mod ultimate;

pub(super) use segments::all_segments;

use super::patterns::PatternBoard;
use crate::base::{AutoTraits, Bitset, Result, boxed};
use crate::rules::GameId;
use crate::rules::state::{State, wins_at_once};
use crate::search::Value;
use crate::{Game, Move, Player, Rules};
use alloc::boxed::Box;
use columns::Columns;

/// Whether turns alternate, any free cell may be played, and any line wins.
pub(super) fn is_plain(rules: &Rules) -> bool {
    matches!(rules.game, GameId::TicTacToe | GameId::Connect)
        && !rules.misere
        && rules.has_plain_lines()
}

/// The evaluator that knows most about a game. A bare [`PatternBoard`] claims nothing, and so suits any flat board.
pub(super) fn for_game(game: &Game) -> Result<Box<dyn Evaluator>> {
    let rules = &game.rules;
    let patterns = || PatternBoard::new(game, [rules.goal().overlines; 2]);
    Ok(match rules.game {
        _ if is_plain(rules) => boxed(plain::Plain::new(game, patterns()?)?)?,
        _ if !rules.has_plain_lines() || (rules.has_pops() && rules.misere) => {
            boxed(segments::Segments::new(game)?)?
        }
        GameId::Connect | GameId::PopOut if Columns::fits(rules) => boxed(Columns::new(game))?,
        GameId::Ultimate => boxed(ultimate::Ultimate::new(game))?,
        _ if rules.misere => boxed(misere::Misere(patterns()?))?,
        GameId::Renju | GameId::Caro | GameId::Pente | GameId::Keryo => {
            boxed(fives::Fives::new(game)?)?
        }
        GameId::Connect6 => boxed(connect6::Connect6(patterns()?))?,
        _ => boxed(patterns()?)?,
    })
}

/// Receives moves. They may repeat, and need not be legal.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Move);

/// What the threats on the board prove for the side to move. Plies count from now.
pub(super) enum Outlook {
    /// It wins at this ply, and can win no sooner.
    Win(i32),
    /// It loses at this ply, and can last no longer.
    Loss(i32),
    Open {
        earliest_win: i32,
        earliest_loss: i32,
        /// Whether the opponent would win in their next turn, unless that is stopped.
        is_threatened: bool,
    },
}

/// Advice for the side to move, in a game that is in play.
///
/// Proofs rest on [`outlook`](Self::outlook), [`defences`](Self::defences) and
/// [`cannot_win`](Self::cannot_win). Their defaults hold for any rules.
pub(super) trait Evaluator: AutoTraits {
    /// Takes in the cells that a move has changed, whether it was played or undone.
    fn update(&mut self, state: &dyn State, changed: &[usize]);

    fn evaluate(&self, state: &dyn State) -> Value;

    /// The ordering score of a legal move.
    fn ordering(&self, state: &dyn State, mv: Move) -> i32;

    /// See [`Engine::nodes_per_check`](crate::search::Engine::nodes_per_check).
    fn nodes_per_check(&self) -> u64;

    fn outlook(&self, state: &mut dyn State, move_chunks: usize) -> Outlook {
        if has_winning_move(state, move_chunks) {
            return Outlook::Win(1);
        }
        Outlook::Open { earliest_win: 2, earliest_loss: 1, is_threatened: false }
    }

    /// If the opponent has a threat that is sure to win, visits every move that might stop it and
    /// returns true.
    fn defences(&self, _state: &mut dyn State, _visit: Visit<'_>) -> bool {
        false
    }

    /// Whether `player` can be kept from winning, when it is `turn`'s move.
    fn cannot_win(&self, _player: Player, _turn: Player) -> bool {
        false
    }

    /// Whether the evaluation can be trusted for futility pruning and razoring, when it is `turn`'s move.
    fn is_quiet(&self, _turn: Player) -> bool {
        false
    }

    /// Visits the attacks that quiescence search follows. `last` is the move before the opponent's.
    fn forcing_moves(&self, _state: &dyn State, _last: Option<Move>, _visit: Visit<'_>) {}

    /// If there are too many legal moves to search, visits at least `count` of the best and returns true.
    fn best_moves(&self, _state: &dyn State, _count: usize, _visit: Visit<'_>) -> bool {
        false
    }
}

/// Tries every legal move.
fn has_winning_move(state: &mut dyn State, move_chunks: usize) -> bool {
    let player = state.to_move();
    (0..move_chunks).any(|chunk| {
        let mut cells = state.moves(chunk).cells();
        cells.any(|at| wins_at_once(state, Move::at(chunk * Bitset::CAPACITY + at), player))
    })
}
