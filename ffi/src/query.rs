//! Questions about a game.

use crate::buffer::Output;
use crate::failure::{Result, required};
use crate::game::gridrules_game;
use crate::handle::read;
use crate::sized::{Answer, Growable};
use crate::status::{gridrules_error, gridrules_status};
use crate::value::{self, index};
use gridrules_core::Game;
use libc::size_t;

/// A summary of a game and its rules, filled in by gridrules_game_state.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_state {
    /// Set this to sizeof(gridrules_state).
    pub struct_size: u32,
    /// The board's height. A cube's layers are stacked from the top, and this counts the rows of
    /// all.
    pub rows: i32,
    /// The board's width.
    pub cols: i32,
    /// The player to move, 1 or 2, or 0 if the game is over.
    pub to_move: i32,
    /// GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW.
    pub outcome: i32,
    /// The number of moves in the history, including passes.
    pub ply: i32,
    /// The last move, or GRIDRULES_NO_MOVE if the history is empty.
    pub last_move: i32,
    /// The number of pieces on the board, for player 1 and player 2.
    pub pieces: [i32; 2],
    /// The score of player 1 and player 2. In Reversi it is their discs. Once neither player can
    /// move, the empty cells are added to the winner's score, or split in a draw (but not under
    /// misere rules). In Pente it is the pairs that they have captured, and in Keryo the stones. In
    /// other games it is 0.
    pub score: [i32; 2],
    /// The number of moves that can be redone.
    pub undone: i32,
    /// GRIDRULES_TICTACTOE, GRIDRULES_REVERSI or GRIDRULES_CONNECT.
    pub kind: i32,
    /// The number of pieces in a row that wins; 0 in Reversi.
    pub k: i32,
    /// 1 if pieces are dropped in columns, else 0.
    pub gravity: i32,
    /// 1 under misere rules, where the player who would normally win loses; else 0.
    pub misere: i32,
    /// The number of moves left in the current turn. It is 1, or 1 or 2 in Connect6, and 0 if the
    /// game is over. In an opening it counts the stones left to place or to offer.
    pub stones_left: i32,
    /// In ultimate tic-tac-toe, the block that the next move must be in, as an index into the list
    /// from gridrules_game_blocks. It is -1 if any open block is allowed, and in other games.
    pub block: i32,
    /// Why the game ended early, such as GRIDRULES_RESIGNED. It is 0 if the game is in play or was
    /// decided on the board.
    pub reason: i32,
    /// The number of tags.
    pub tags: i32,
    /// The number of layers: n for a cube, and otherwise 1.
    pub layers: i32,
    /// 1 if lines continue across the edges, else 0.
    pub wrap: i32,
    /// What the player to move must do, such as GRIDRULES_PHASE_CHOOSE. It is GRIDRULES_PHASE_PLAY
    /// except during the steps of an opening rule.
    pub phase: i32,
    /// 1 if the person who began the game now has White, else 0.
    pub swapped: i32,
    /// The number of fifth moves that Black offers in this opening, or 0 if that is not known yet
    /// or there are none.
    pub offers: i32,
    /// The cells that are on offer as the fifth move, followed by GRIDRULES_NO_MOVE.
    pub offered: [i32; 10],
}

// SAFETY: it is `repr(C)`, and all of its fields are 32-bit integers.
unsafe impl Growable for gridrules_state {
    const NAME: &str = "state";
    const MIN_SIZE: usize = std::mem::offset_of!(Self, undone);
    const EXPECTED: &str = "sizeof(gridrules_state), from 44 to 4096";
}

/// Fills in a gridrules_state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_state(
    game: Option<&gridrules_game>,
    state: *mut gridrules_state,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        let (rules, mut offered) = (game.rules(), [value::GRIDRULES_NO_MOVE; _]);
        offered.iter_mut().zip(game.offered()).for_each(|(slot, &cell)| *slot = cell as i32);
        // SAFETY: the header's contract.
        unsafe { Answer::new(state) }?.fill(gridrules_state {
            struct_size: 0,
            rows: rules.rows() as i32,
            cols: rules.cols() as i32,
            to_move: value::of_player(game.to_move()),
            outcome: value::of_outcome(game.outcome()),
            ply: game.history().len() as i32,
            last_move: value::of_move(game.last_move()),
            pieces: game.pieces().map(|count| count as i32),
            score: game.score().map(|count| count as i32),
            undone: game.undone().len() as i32,
            kind: value::of_kind(rules.kind()),
            k: rules.k() as i32,
            gravity: rules.gravity().into(),
            misere: rules.misere().into(),
            stones_left: game.stones_left() as i32,
            block: game.block().map_or(-1, |block| block as i32),
            reason: game.reason().map_or(0, |reason| reason as i32),
            tags: game.tags().len() as i32,
            layers: rules.layers() as i32,
            wrap: rules.wrap().into(),
            phase: game.phase() as i32,
            swapped: game.is_swapped().into(),
            offers: game.offers() as i32,
            offered,
        });
        Ok(())
    })
}

/// Sets *player to the contents of a cell: 1, 2, 0 if it is empty, or GRIDRULES_WALL.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_cell(
    game: Option<&gridrules_game>,
    row: i32,
    col: i32,
    player: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        let player = required(player, "player")?;
        let (rules, piece) = (game.rules(), game.cell(index(row), index(col))?);
        *player = value::of_cell(&rules, index(row) * rules.cols() + index(col), piece);
        Ok(())
    })
}

/// Lists the contents of all rows * cols cells, in row-major order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_cells(
    game: Option<&gridrules_game>,
    buffer: *mut u8,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let mut output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| {
        let len = game.cells().len();
        if let Some(room) = output.claim(len, len)? {
            game.write_cell_numbers(room);
        }
        Ok(())
    })
}

/// In ultimate tic-tac-toe, lists the state of the nine 3 x 3 blocks in row-major order:
/// GRIDRULES_IN_PLAY for an open block, its winner, or GRIDRULES_DRAW if it is full. In other games
/// the list is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_blocks(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.blocks().map(value::of_outcome)))
}

/// Returns GRIDRULES_OK if a move is legal, or else the error that playing it would return.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_check_move(
    game: Option<&gridrules_game>,
    r#move: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| Ok(game.check_move(r#move.into())?))
}

/// Lists the legal moves, of which there are at most rows * cols. The list is empty if the game is
/// over. If the player must pass, it holds only GRIDRULES_PASS. A pass and the choices of an
/// opening are negative, and come first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_legal_moves(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| match game.few_moves() {
        Some(cells) => output.bits(cells),
        None => any_moves(game, output),
    })
}

/// Apart, so that the quick way saves no registers for it.
#[inline(never)]
fn any_moves(game: &Game, output: Output<'_, i32>) -> Result<()> {
    output.list(game.legal_moves().map(i32::from))
}

/// Sets *move to the cell where a piece dropped in this column would land. If the drop is illegal,
/// returns the error that gridrules_game_drop would.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_landing(
    game: Option<&gridrules_game>,
    col: i32,
    r#move: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        let mv = required(r#move, "move")?;
        *mv = game.landing(index(col))?.into();
        Ok(())
    })
}

/// Lists the cells that a move would flip in Reversi, capture in Pente, or empty under keep=N. If
/// the move is illegal, returns the error that playing it would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_flips(
    game: Option<&gridrules_game>,
    r#move: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.flips(r#move.into())?.map(|cell| cell as i32)))
}

/// Lists the cells that the last move flipped, captured or emptied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_last_flips(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.last_flips().map(|cell| cell as i32)))
}

/// Lists the cells of every line that decided the game, for highlighting. A run longer than k is
/// listed in full. Under misere rules these are the loser's cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_winning_cells(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.winning_cells().map(|cell| cell as i32)))
}

/// In Renju, lists the free cells that are forbidden to Black, whoever is to move. In other games
/// the list is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_forbidden_cells(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.forbidden_cells().map(|cell| cell as i32)))
}

/// Sets *foul to why a cell is among the forbidden cells, such as GRIDRULES_FOUL_DOUBLE_THREE, or to 0
/// if it is not.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_foul(
    game: Option<&gridrules_game>,
    cell: i32,
    foul: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        *required(foul, "foul")? = value::of_foul(game.foul(index(cell)));
        Ok(())
    })
}

/// Lists the moves played, in order, including passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_history(
    game: Option<&gridrules_game>,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| output.list(game.history().iter().map(|&mv| mv.into())))
}

/// Computes a hash of the rules and the position: the cells, the side to move, and any extra state
/// that gridrules_game_write_position shows, such as Pente's captures. Neither the order of the
/// moves nor a swap of colours affects it. Hashes are the same on every platform and in every
/// release, so you may store them.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_hash(
    game: Option<&gridrules_game>,
    hash: Option<&mut u64>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        *required(hash, "hash")? = game.position_hash();
        Ok(())
    })
}

/// Counts the legal move sequences of depth plies, with depth from 0 to 64. A pass counts as a ply.
/// A game that ends before that depth counts as 1 in Reversi, and as 0 in line games. The time
/// grows exponentially with depth.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_perft(
    game: Option<&gridrules_game>,
    depth: i32,
    leaves: Option<&mut u64>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        let leaves = required(leaves, "leaves")?;
        *leaves = game.perft(index(depth))?;
        Ok(())
    })
}

/// Plays the given number of games from the current position with uniformly random moves. Sets
/// totals to player 1's wins, player 2's wins and the draws. A seed gives the same totals on every
/// platform, but they may change between releases. If the game is already over, every playout has
/// its outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_playouts(
    game: Option<&gridrules_game>,
    games: u64,
    seed: u64,
    totals: *mut u64,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        // SAFETY: the header's contract.
        let totals = required(unsafe { totals.cast::<[u64; 3]>().as_mut() }, "totals")?;
        let played = game.playouts(games, seed)?;
        *totals = [played.wins[0], played.wins[1], played.draws];
        Ok(())
    })
}
