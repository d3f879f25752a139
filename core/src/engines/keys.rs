//! The table's keys for a game in which turns alternate and pieces stay.

use crate::base::random::piece_key;
use crate::search::{Table, Variation};
use crate::{Game, Move, Player};

const TURN_KEY: u64 = 0x5851_F42D_4C95_7F2D;

pub(super) fn root_key(game: &Game) -> u64 {
    game.state.key() ^ game.rules.hash_with(0) ^ (TURN_KEY * game.state.to_move().index() as u64)
}

/// What a move adds to a key: its piece, and the change of turn.
#[inline]
pub(super) fn move_key(cell: usize, player: Player) -> u64 {
    piece_key(cell, player) ^ TURN_KEY
}

/// The position that a search began from.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) key: u64,
    pub(super) turn: Player,
    pub(super) free: i32,
}

impl Start {
    /// The play that the table expects after `first`, where each move adds its `move_key` to a key.
    pub(super) fn line(
        self,
        first: Move,
        table: &Table,
        move_key: fn(usize, Player) -> u64,
    ) -> Variation {
        let Self { mut key, mut turn, .. } = self;
        Variation::follow(first, |line| {
            key ^= move_key(line.last()?.cell()?, turn);
            turn = turn.opponent();
            Some(table.get(key)?.best)
        })
    }
}
