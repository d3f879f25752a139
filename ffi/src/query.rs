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

/// Where a game stands, and its rules as numbers.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_state {
    /// Set this to sizeof(gridrules_state).
    pub struct_size: u32,
    /// The board's height.
    pub rows: i32,
    /// The board's width.
    pub cols: i32,
    /// 1 or 2, or 0 once the game is over.
    pub to_move: i32,
    /// GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW.
    pub outcome: i32,
    /// The moves since the start or the set-up, passes included.
    pub ply: i32,
    /// GRIDRULES_NO_MOVE if there is none.
    pub last_move: i32,
    /// Player 1's pieces on the board, then player 2's.
    pub pieces: [i32; 2],
    /// In Reversi the discs; when neither can place, unless it is misere, the winner also gets the empty
    /// cells, which a draw splits. In Pente the pairs that each has captured. Otherwise 0.
    pub score: [i32; 2],
    /// How many moves can be redone.
    pub undone: i32,
    /// GRIDRULES_TICTACTOE, GRIDRULES_REVERSI or GRIDRULES_CONNECT.
    pub kind: i32,
    /// How many in a row win; 0 in Reversi.
    pub k: i32,
    /// 1 if pieces are dropped in columns, else 0.
    pub gravity: i32,
    /// 1 if the usual winner loses, else 0.
    pub misere: i32,
    /// The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over.
    pub stones_left: i32,
    /// In ultimate tic-tac-toe, the index in gridrules_game_blocks of the block to play in. It is -1
    /// if any open one will do, and in other games.
    pub block: i32,
    /// Why the game was ended, such as GRIDRULES_RESIGNED. It is 0 if the game is in play, or ended on
    /// the board.
    pub reason: i32,
    /// How many tags the game has.
    pub tags: i32,
}

// SAFETY: it is `repr(C)`, and all of its fields are 32-bit integers.
unsafe impl Growable for gridrules_state {
    const NAME: &str = "state";
    const LEAST: usize = std::mem::offset_of!(Self, undone);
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
        let rules = game.rules();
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
        });
        Ok(())
    })
}

/// Whose piece is at (row, col): 1, 2, 0 for nobody's, or GRIDRULES_WALL.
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

/// All rows * cols cells, row after row from the top.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_game_cells(
    game: Option<&gridrules_game>,
    buffer: *mut u8,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(game, error, |game| {
        let (rules, cells) = (game.rules(), game.cells().enumerate());
        output.list(cells.map(|(cell, piece)| value::of_cell(&rules, cell, piece) as u8))
    })
}

/// In ultimate tic-tac-toe, who holds each of the nine blocks, row after row from the top:
/// GRIDRULES_IN_PLAY if it is open, the winner, or GRIDRULES_DRAW if it is full. Other games have none.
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

/// Is this move legal? GRIDRULES_OK if it is, else the status that playing it would give.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_check_move(
    game: Option<&gridrules_game>,
    r#move: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| Ok(game.check_move(r#move.into())?))
}

/// Every legal move: none once the game is over, and only GRIDRULES_PASS for a player with no
/// other. There are never more than rows * cols.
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

/// The move that dropping a piece in a column would be, or the status that dropping would give.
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

/// The pieces that a move would flip, or in Pente capture. An illegal move gets the status that
/// playing it would give.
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

/// The pieces that the last move flipped or captured.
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

/// The cells of every line that won the game, or under misere rules lost it. An overline counts whole.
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

/// The moves since the start or the set-up, in the order played, passes included.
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

/// A hash of the rules and the position, however that came about: its cells, its side to move, and
/// what else gridrules_game_write_position notes. It is the same on every platform and in every release.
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

/// Counts the move sequences of depth plies, from 0 to 64. A pass is a ply. A game that ends sooner
/// counts 1 in Reversi and 0 in the line games. The time grows exponentially with the depth.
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

/// Plays games from here with uniformly random moves, and runs until all are done. totals gets
/// player 1's wins, player 2's, and the draws. A seed gives the same totals on every platform. From a
/// finished game, all of them end as it did.
/// cbindgen:ptrs-as-arrays=[[totals; 3]]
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
