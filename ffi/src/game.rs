//! Making a game, and changing it.

use crate::buffer::{items, string};
use crate::failure::{Failure, Result, required};
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::status::*;
use crate::value::{self, index};
use gridrules_core::{Game, Move, Outcome};
use libc::{c_char, size_t};

/// A whole game of any kind, with unlimited undo and redo.
pub struct gridrules_game(Guarded<Game>);
handle!(gridrules_game, Game, "game");

/// Makes a game at its starting position. Free it with gridrules_game_free. The rules are one of
///
///     tictactoe:n=3                                         n from 2 to 4,096
///     reversi:rows=8,cols=8                                 even sides from 4 to 26; or "othello"
///     connect:rows=6,cols=7,k=4,gravity=1,overlines=1       sides and k from 1 to 4,096; or "connect4"
///     gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1      connect with other defaults
///     renju:rows=15,cols=15                                 sides up to 26
///     caro:rows=15,cols=15,overlines=0                      sides up to 4,096, as in the next two
///     connect6:rows=19,cols=19                              each stone is a move, so to_move repeats
///     pente:rows=19,cols=19,tournament=0
///     popout:rows=6,cols=7,k=4                              sides and k up to 64
///     ultimate
///
/// The first four also take misere=1. Reversi, and connect without gravity, take walls=a1+h8 on boards
/// of up to 26 x 26. docs/games.md states each game's rules.
///
/// Any key may be left out, and case and spaces don't matter. With overlines=0, a run longer than k
/// is legal and does not win. A k that fits nowhere gives a game of draws. A game takes 1 to 3 KB on the
/// usual boards but 27 MB on the largest, so do not let strangers choose the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_new(
    rules: *const c_char,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        // SAFETY: the header's contract.
        let rules = required(unsafe { string(rules, GRIDRULES_BAD_RULES) }?, "rules")?;
        Ok(Game::new(rules.parse()?)?)
    })
}

/// Makes an independent copy of a game, with its history, the moves that can be redone, and its tags.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_clone(
    game: Option<&gridrules_game>,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(game)?.try_clone()?))
}

/// Makes an existing game such a copy of source, which may have any rules, or be that game. It allocates
/// nothing if the two have the same rules and tags, and game has been as long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_copy_from(
    game: *mut gridrules_game,
    source: *const gridrules_game,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let other = unsafe { source.as_ref() };
    if std::ptr::eq(game, source) {
        return read(other, error, |_| Ok(()));
    }
    // SAFETY: likewise, and it is another game.
    change(unsafe { game.as_mut() }, error, |game| {
        Ok(game.try_clone_from(lend(Some(required(other, "source")?))?)?)
    })
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_free(game: *mut gridrules_game) {
    // SAFETY: the header's contract.
    unsafe { handle::free(game) }
}

#[inline(always)]
fn report(played: Option<Outcome>, outcome: Option<&mut i32>) -> Result<()> {
    if let Some(outcome) = outcome {
        *outcome = value::of_outcome(played);
    }
    Ok(())
}

/// Plays a move for the side to move, and forgets the moves that could be redone. *outcome is
/// GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW; here and below, outcome may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_play(
    game: Option<&mut gridrules_game>,
    r#move: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| report(game.play(r#move.into())?, outcome))
}

/// Plays a move if it is that player's turn: what a server does with a client's move.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_play_as(
    game: Option<&mut gridrules_game>,
    r#move: i32,
    player: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        report(game.play_as(r#move.into(), value::player(player)?)?, outcome)
    })
}

/// Plays at (row, col) if it is that player's turn.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_place(
    game: Option<&mut gridrules_game>,
    row: i32,
    col: i32,
    player: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        report(game.place(index(row), index(col), value::player(player)?)?, outcome)
    })
}

/// Drops a piece in a column, in a game with gravity.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_drop(
    game: Option<&mut gridrules_game>,
    col: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| report(game.drop_piece(index(col))?, outcome))
}

/// Plays all of a list of moves, passes included, or none. An error's position is the index of the
/// move that was refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_play_all(
    game: Option<&mut gridrules_game>,
    moves: *const i32,
    count: size_t,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        // SAFETY: the header's contract.
        let moves = unsafe { items(moves, count, "moves") }?;
        report(game.play_all(moves.map(Move::from))?, outcome)
    })
}

/// Ends a game in play. outcome is the winner or GRIDRULES_DRAW, and reason is GRIDRULES_RESIGNED,
/// _OUT_OF_TIME, _AGREED or _FORFEITED. Like a move, it forgets the moves that could be redone, and undo
/// takes it back. The position, its hash and its score stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_end(
    game: Option<&mut gridrules_game>,
    outcome: i32,
    reason: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.end(value::outcome(outcome)?, value::reason(reason)?)?))
}

/// Takes back the ending if there is one, and else the last move. A pass is a move like any other.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_undo(
    game: Option<&mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.undo()?))
}

/// Takes back a player's last turn and all that followed it, so that they can choose again. A turn may
/// be two stones, and a pass does not count as one. The moves can be redone.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_undo_turn(
    game: Option<&mut gridrules_game>,
    player: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.undo_turn(value::player(player)?)?))
}

/// Plays again the move that was undone last.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_redo(
    game: Option<&mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.redo()?))
}

/// Goes back to the rules' own starting position, as a new game, forgetting any set-up and the tags.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_reset(
    game: Option<&mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        game.reset();
        Ok(())
    })
}

/// Replaces the position with rows * cols cells of 0, 1 or 2, and clears the history. It may be
/// unbalanced or already over; floating pieces, and lines for both players, are refused.
///
/// to_move is 1 or 2, or 0 if the piece counts tell: in a line game, when they are level or player 1
/// is one ahead; in Reversi, where passes hide the turn, only at the start.
///
/// A wall's cell is 0 or GRIDRULES_WALL. A variant begins with no captures, and any block open to play
/// in; gridrules_game_read_position can set those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_set_position(
    game: Option<&mut gridrules_game>,
    cells: *const u8,
    count: size_t,
    to_move: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| {
        // SAFETY: the header's contract.
        let numbers = unsafe { items(cells, count, "cells") }?;
        if count != game.cells().len() {
            let (name, value, expected) = ("count", count as i64, "rows * cols");
            return Err(Failure::Argument { status: GRIDRULES_BAD_SIZE, name, value, expected });
        }
        let mut cells = Vec::new();
        cells.try_reserve_exact(count).map_err(|_| Failure::OutOfMemory)?;
        let rules = game.rules();
        for (index, value) in numbers.enumerate() {
            cells.push(match value.into() {
                value::GRIDRULES_WALL if rules.is_wall(index) => None,
                number => value::side(number).map_err(|_| Failure::Cell { index, value })?,
            });
        }
        Ok(game.set_position(&cells, value::side(to_move)?)?)
    })
}
