//! The caller's arrays.

use crate::Outcome;
use crate::base::{ErrorKind, Result, error};

/// Where a [`Batch`](super::Batch) writes its results. Each array is in row-major order, and is
/// skipped if it is `None`. A boolean is a byte of 0 or 1.
#[derive(Debug, Default)]
pub struct Arrays<'a> {
    /// `[games, rows, cols, planes]`: each position [as its mover sees it](crate::Game::observe).
    pub observation: Option<&'a mut [u8]>,
    /// `[games, actions]`.
    pub legal_action_mask: Option<&'a mut [u8]>,
    /// `[games]`: 0 for the person who began the game, and 1 for the other. An opening's swap does not change that.
    pub current_player: Option<&'a mut [i32]>,
    /// `[games, 2]`, by person: 1 for a game that the step won, −1 for one that it lost, and otherwise 0.
    pub rewards: Option<&'a mut [f32]>,
    /// `[games]`: whether the step ended the game. If so, it has already restarted.
    pub terminated: Option<&'a mut [u8]>,
    /// Like `observation`: the last position of each game that ended, seen by the player who did not move
    /// last. The other games' parts are not written.
    pub final_observation: Option<&'a mut [u8]>,
}

impl Arrays<'_> {
    /// Checks each array's length, given the number of `games` and the sizes of one observation and one mask.
    pub(super) fn check(&self, games: usize, observation: usize, actions: usize) -> Result<()> {
        fn check<T>(name: &'static str, array: &Option<&mut [T]>, len: usize) -> Result<()> {
            array.as_ref().map_or(Ok(()), |array| check_len(name, array.len(), len))
        }
        check("observation", &self.observation, games * observation)?;
        check("legal_action_mask", &self.legal_action_mask, games * actions)?;
        check("current_player", &self.current_player, games)?;
        check("rewards", &self.rewards, games * 2)?;
        check("terminated", &self.terminated, games)?;
        check("final_observation", &self.final_observation, games * observation)
    }
}

pub(super) fn check_len(name: &'static str, len: usize, needed: usize) -> Result<()> {
    if len == needed {
        return Ok(());
    }
    Err(error!(ErrorKind::BadSize, "{name} has {len} items, but must have {needed}"))
}

#[inline(always)]
pub(super) fn rewards_of(outcome: Option<Outcome>) -> [f32; 2] {
    let row = match outcome {
        Some(Outcome::Won(winner)) => winner.index(),
        Some(Outcome::Draw) | None => 2,
    };
    [[1.0, -1.0], [-1.0, 1.0], [0.0; 2]][row]
}

/// One game's part of an array that has `size` items for each.
#[inline(always)]
pub(super) fn row<'a, T>(
    array: &'a mut Option<&mut [T]>,
    game: usize,
    size: usize,
) -> Option<&'a mut [T]> {
    array.as_mut().map(|array| &mut array[game * size..][..size])
}
