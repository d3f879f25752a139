//! Making a game, and changing it.

use crate::buffer::{items, string};
use crate::failure::{Failure, Result, required};
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::status::*;
use crate::value::{self, index};
use gridrules_core::{Game, Move, Outcome};
use libc::{c_char, size_t};

/// A game under any rules: its position, its history with unlimited undo and redo, and its tags.
pub struct gridrules_game(Guarded<Game>);
handle!(gridrules_game, Game, "game");

/// Creates a game at its starting position. Free it with gridrules_game_free.
///
/// rules is a game's name, optionally followed by a colon and settings, such as "connect4" or
/// "gomoku:rows=20,cols=20". Case and spaces are ignored. These are the games, with their defaults:
///
///     tictactoe:n=3                                      n from 2 to 4,096
///     reversi:rows=8,cols=8                              even sides from 4 to 26; alias "othello"
///     connect:rows=6,cols=7,k=4,gravity=1,overlines=1    sides and k from 1 to 4,096; alias "connect4"
///     gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1   connect with other defaults
///     renju:rows=15,cols=15                              sides up to 26
///     caro:rows=15,cols=15,overlines=0                   sides up to 4,096
///     connect6:rows=19,cols=19                           sides up to 4,096; a turn is two moves
///     pente:rows=19,cols=19,tournament=0                 sides up to 4,096
///     keryo:rows=19,cols=19,tournament=0                 sides up to 4,096
///     popout:rows=6,cols=7,k=4                           sides and k up to 64
///     qubic:n=4                                          a cube, with n from 2 to 16
///     scorefour:n=4                                      the same with gravity
///     ultimate
///
/// With overlines=0, a run longer than k is legal but does not win. If k does not fit on the board,
/// every game is a draw. Further keys are misere=1, walls=a1+h8, wrap=1, keep=3, opening=swap2 and
/// passes=1. Each works on every game where it has a meaning. docs/games.md has the rules and limits.
///
/// A game takes 1 to 3 KB on a standard board but 27 MB on the largest, so do not accept rules from
/// untrusted users.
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

/// Creates an independent copy of a game, including its history, its undone moves and its tags.
/// Free it with gridrules_game_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_clone(
    game: Option<&gridrules_game>,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(game)?.try_clone()?))
}

/// Like gridrules_game_clone, but overwrites an existing game. source may have other rules, and may
/// be the same handle as game. Nothing is allocated if the two have the same rules and tags, and
/// game has already held a history as long as source's.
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

/// Plays a move for the side to move, and discards any undone moves. Sets *outcome to
/// GRIDRULES_IN_PLAY, the winner or GRIDRULES_DRAW. outcome may be NULL, here and in the other
/// functions that play moves.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_play(
    game: Option<&mut gridrules_game>,
    r#move: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| report(game.play(r#move.into())?, outcome))
}

/// Like gridrules_game_play, but returns GRIDRULES_OUT_OF_TURN unless it is player's turn. A server
/// can use this for its clients' moves.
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

/// Like gridrules_game_play_as, but takes a row and a column.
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

/// In PopOut, removes the mover's piece from the bottom of a column. In any other game it returns
/// GRIDRULES_OFF_BOARD.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_pop(
    game: Option<&mut gridrules_game>,
    col: i32,
    outcome: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| report(game.pop_piece(index(col))?, outcome))
}

/// Plays a list of moves, which must include any passes. If a move is illegal, none is played, and
/// error->position is that move's index.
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

/// Ends a game that is still in play. outcome is the winner or GRIDRULES_DRAW. reason is
/// GRIDRULES_RESIGNED, GRIDRULES_OUT_OF_TIME, GRIDRULES_AGREED or GRIDRULES_FORFEITED. A
/// resignation or a forfeit needs a winner, so with GRIDRULES_DRAW it returns
/// GRIDRULES_BAD_ARGUMENT.
///
/// Like a move, this discards any undone moves, and gridrules_game_undo takes it back. The
/// position, its hash and its score do not change.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_end(
    game: Option<&mut gridrules_game>,
    outcome: i32,
    reason: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.end(value::outcome(outcome)?, value::reason(reason)?)?))
}

/// Takes back the last move, which may be a pass. If the game was ended early, as by
/// gridrules_game_end, it takes back only that ending.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_undo(
    game: Option<&mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.undo()?))
}

/// Takes back player's last turn and every move after it, so that they can play that turn again. In
/// Connect6 a turn is two moves. A pass does not count as a turn. The moves can be redone.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_undo_turn(
    game: Option<&mut gridrules_game>,
    player: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.undo_turn(value::player(player)?)?))
}

/// Replays the most recently undone move.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_redo(
    game: Option<&mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(game, error, |game| Ok(game.redo()?))
}

/// Makes the game as it was when new: the standard starting position, with no history and no tags.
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

/// Replaces the position and clears the history. cells holds rows * cols values in row-major order:
/// 0 for empty, or 1 or 2 for a player. A wall's cell may be 0 or GRIDRULES_WALL. The piece counts
/// may be unbalanced, and the game may already be over. Floating pieces, or winning lines for both
/// players, are errors.
///
/// to_move is 1 or 2, or 0 to infer it from the piece counts. In a line game that works if the
/// counts are equal or player 1 has one more. In Reversi it works only for the starting position.
///
/// Pente starts with no captures, and ultimate tic-tac-toe with a free choice of block. To set
/// those, use gridrules_game_read_position. Use it also in the middle of an opening rule, and under
/// keep=N. Cells alone cannot describe those positions, so this function refuses them if it can tell.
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
