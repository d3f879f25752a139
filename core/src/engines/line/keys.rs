//! The table's keys for a game in which turns alternate and pieces stay.

use crate::base::random::piece_key;
use crate::search::{Line, Table};
use crate::{Game, Move, Player};

const TURN_KEY: u64 = 0x5851_F42D_4C95_7F2D;

pub(in crate::engines) fn root_key(game: &Game) -> u64 {
    game.state.key() ^ game.rules.hash_with(0) ^ (TURN_KEY * game.state.to_move().index() as u64)
}

/// What a move adds to a key: its piece, and the change of turn.
#[inline]
pub(in crate::engines) fn move_key(cell: usize, player: Player) -> u64 {
    piece_key(cell, player) ^ TURN_KEY
}

/// The play that the table expects after `first`, from a position with this key and side to move.
pub(in crate::engines) fn expected_line(
    (mut key, mut turn): (u64, Player),
    first: Move,
    table: &Table,
) -> Line {
    Line::follow(first, |line| {
        key ^= move_key(line.last()?.index(), turn);
        turn = turn.opponent();
        Some(table.get(key)?.best)
    })
}
