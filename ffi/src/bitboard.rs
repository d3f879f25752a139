//! Positions as pairs of bitboards, for a program's own search. Connect Four's rules are in `ffi/connect4.h`.

use crate::failure::required;
use crate::game::gridrules_game;
use crate::handle::{change, read};
use crate::status::{gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::Player;
use gridrules_core::reversi::raw;
use libc::size_t;
use std::mem::MaybeUninit;

/// Sets *own to the bitboard of player's pieces, and *other to the opponent's. It works in any game
/// of up to 64 cells, and returns GRIDRULES_BAD_SIZE on a larger board.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_bitboards(
    game: Option<&gridrules_game>,
    player: i32,
    own: Option<&mut u64>,
    other: Option<&mut u64>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        let (own, other) = (required(own, "own")?, required(other, "other")?);
        let (player, pieces) = (value::player(player)?, game.bitboards()?);
        (*own, *other) = (pieces[player.index()], pieces[player.opponent().index()]);
        Ok(())
    })
}

/// Like gridrules_game_set_position: player is to move and has the pieces own, and the opponent has
/// other. A bit that is in both bitboards, or off the board, is an error.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_set_bitboards(
    game: Option<&mut gridrules_game>,
    player: i32,
    own: u64,
    other: u64,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        let player = value::player(player)?;
        let pieces = if player == Player::First { [own, other] } else { [other, own] };
        Ok(game.set_bitboards(pieces, Some(player))?)
    })
}

/// Returns the cells that the side to move can play in 8 x 8 Reversi. If there are none, that side
/// must pass: swap own and other. If neither side has any, the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_reversi_moves(own: u64, other: u64) -> u64 {
    raw::moves(own, other)
}

/// Returns the discs that playing cell would flip, or 0 if the move is illegal. After the move, the
/// new own is other ^ flips, and the new other is own | flips | (uint64_t)1 << cell.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_reversi_flips(own: u64, other: u64, cell: i32) -> u64 {
    raw::flips(own, other, value::index(cell))
}

/// A position of Reversi after one move, filled in by gridrules_reversi_children.
#[repr(C)]
pub struct gridrules_reversi_child {
    /// The discs of the new side to move.
    pub own: u64,
    /// The discs of the side that has just moved.
    pub other: u64,
    /// The moves of the new side to move.
    pub moves: u64,
    /// The cell that was played.
    pub cell: i32,
    /// Always 0.
    pub reserved: i32,
}

/// Makes every legal move at once, which is faster than making them one by one. Fills children in
/// ascending order of cell, and returns how many there are. A pass is not a child.
///
/// children must have room for 64, and the entries after the last child may be overwritten too. If
/// it is NULL, the call only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_reversi_children(
    own: u64,
    other: u64,
    children: *mut gridrules_reversi_child,
) -> size_t {
    let room = children.cast::<[MaybeUninit<gridrules_reversi_child>; 64]>();
    // SAFETY: the header's contract.
    let Some(room) = (unsafe { room.as_mut() }) else {
        return gridrules_reversi_moves(own, other).count_ones() as usize;
    };
    raw::children(own, other, move |index, raw::Child { own, other, moves, cell }| {
        let child = gridrules_reversi_child { own, other, moves, cell: cell as i32, reserved: 0 };
        room[index % 64].write(child);
    })
}

/// Estimates the final lead of the side to move, in hundredths of a disc, from -6400 to 6400. It is
/// the bots' trained evaluation, with no search. If the game is over the lead is exact, and the
/// winner gets the empty cells. The estimates may change between releases.
#[cfg(feature = "reversi-weights")]
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_reversi_evaluate(own: u64, other: u64) -> i32 {
    gridrules_core::reversi::evaluate(own, other)
}

/// Rates a position of Connect Four on 6 rows and 7 columns for the side to move, with the bots'
/// trained evaluation. Higher is better, and 0 is level. It makes any forced moves first, and
/// searches no further. The value is 10000 or -10000 if that shows a win or a loss, and otherwise
/// lies between them. The values may change between releases.
#[cfg(feature = "search")]
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_connect4_evaluate(own: u64, other: u64) -> i32 {
    gridrules_core::connect::evaluate(own, other)
}

/// Lists up to most legal moves, the most promising first, for your own search to try. In Gomoku,
/// Renju and Caro the bots' network orders them. If a quick look shows that some moves win, only
/// the quickest are listed. Moves that it shows to lose are left out, unless all lose; then the
/// slowest are listed. The list is empty in Reversi, and once the game is over. It may change
/// between releases.
#[cfg(feature = "search")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_candidate_moves(
    game: Option<&gridrules_game>,
    most: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    use crate::{buffer::Output, failure::Failure};
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| {
        let most = most.try_into().map_err(|_| Failure::argument("most", most, "at least 0"))?;
        output.moves(&game.candidate_moves(most)?)
    })
}
