//! Many games that step in one call.

use crate::buffer::{Output, string};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::sized::{self, Answer, Growable};
use crate::status::*;
use crate::value::index;
use gridrules_core::batch::{Arrays, Batch, Symmetry};
use gridrules_core::{Game, Rules};
use libc::{c_char, size_t};
use std::slice;

/// A batch holds many games with the same rules, and plays one move in all of them per call. It is
/// meant for reinforcement learning. A game that ends is restarted at once, so every game is always
/// in play. A game's index in the batch is called its slot.
///
/// A batch takes moves as actions, which are numbered from 0. An action is a column in a game with
/// gravity, and a cell in any other. In PopOut, action cols + col pops that column. In Reversi,
/// Renju and tournament Pente, the last action is a pass.
pub struct gridrules_batch(Guarded<Batch>);
handle!(gridrules_batch, Batch, "batch");

/// The dimensions of a batch's arrays, filled in by gridrules_batch_shape.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_shape {
    /// Set this to sizeof(gridrules_shape).
    pub struct_size: u32,
    /// The number of games.
    pub games: i32,
    /// The board's height.
    pub rows: i32,
    /// The board's width.
    pub cols: i32,
    /// The number of values per cell in an observation. Plane 0 marks the pieces of the side to
    /// move, and plane 1 the opponent's. Some variants add more; see docs/batches.md.
    pub planes: i32,
    /// The number of actions.
    pub actions: i32,
    /// The number of rotations and reflections of the board that leave the rules unchanged.
    /// Symmetry 0 is the identity.
    pub symmetries: i32,
}

// SAFETY: it is `repr(C)`, and all of its fields are 32-bit integers.
unsafe impl Growable for gridrules_shape {
    const NAME: &str = "shape";
    const MIN_SIZE: usize = 28;
    const EXPECTED: &str = "sizeof(gridrules_shape), from 28 to 4096";
}

/// Your arrays, which a batch fills in. Each is in row-major order, and you may leave any of them
/// NULL. Booleans are bytes of 0 or 1. If the three sizes do not match the batch's, the call
/// returns GRIDRULES_BAD_SIZE.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_arrays {
    /// Set this to sizeof(gridrules_arrays).
    pub struct_size: u32,
    /// The number of games.
    pub games: i32,
    /// The size of one game's observation in bytes: rows * cols * planes.
    pub observation_size: i32,
    /// The number of actions, which is the size of one game's mask in bytes.
    pub actions: i32,
    /// [games][rows][cols][planes]: each position, from the view of its side to move.
    pub observation: *mut u8,
    /// [games][actions]: 1 for each legal action.
    pub legal_action_mask: *mut u8,
    /// [games]: 0 if the first player is to move, and 1 if the second is. Under an opening rule,
    /// here and in rewards, the first player is the person who began, even after a swap.
    pub current_player: *mut i32,
    /// [games][2], indexed by player from 0: 1 for the winner and -1 for the loser of a game that
    /// this step ended, and otherwise 0.
    pub rewards: *mut f32,
    /// [games]: 1 if this step ended the game. That game has already been restarted, and
    /// observation shows the new one.
    pub terminated: *mut u8,
    /// Shaped like observation: the final position of each game that this step ended, from the view
    /// of the player who did not move last. Entries for the other games are not written.
    pub final_observation: *mut u8,
}

// SAFETY: it is `repr(C)`, its fields leave no gap, and any bytes make a raw pointer.
unsafe impl Growable for gridrules_arrays {
    const NAME: &str = "arrays";
    const MIN_SIZE: usize = 16 + 6 * size_of::<usize>();
    const EXPECTED: &str = "sizeof(gridrules_arrays), up to 4096";
}

fn bad_size(name: &'static str, given: usize, expected: &'static str) -> Failure {
    Failure::Argument { status: GRIDRULES_BAD_SIZE, name, value: given as isize as i64, expected }
}

/// `arrays` is NULL, or a caller's struct whose arrays are as large as it says and do not overlap.
unsafe fn borrow<'a>(arrays: *const gridrules_arrays, batch: &Batch) -> Result<Arrays<'a>> {
    unsafe fn array<'a, T>(first: *mut T, len: usize) -> Option<&'a mut [T]> {
        // SAFETY: as for `borrow`.
        (!first.is_null()).then(|| unsafe { slice::from_raw_parts_mut(first, len) })
    }
    // SAFETY: the caller vouches for the struct.
    let (given, rules) = (unsafe { sized::read(arrays) }?, batch.rules());
    let (games, size) = (batch.games().len(), rules.rows() * rules.cols() * batch.planes());
    for (name, given, needed, expected) in [
        ("arrays.games", given.games, games, "the batch's games"),
        ("arrays.observation_size", given.observation_size, size, "rows * cols * planes"),
        ("arrays.actions", given.actions, rules.actions(), "the batch's actions"),
    ] {
        if index(given) != needed {
            return Err(bad_size(name, index(given), expected));
        }
    }
    // SAFETY: the caller vouches for arrays of those sizes.
    Ok(unsafe {
        Arrays {
            observation: array(given.observation, games * size),
            legal_action_mask: array(given.legal_action_mask, games * rules.actions()),
            current_player: array(given.current_player, games),
            rewards: array(given.rewards, games * 2),
            terminated: array(given.terminated, games),
            final_observation: array(given.final_observation, games * size),
        }
    })
}

/// A list of games or slots. `first` is NULL, or points to `len` items unless that is over the limit.
unsafe fn list<'a, T>(first: *const T, len: usize, name: &'static str) -> Result<&'a [T]> {
    if len > Batch::MOST_GAMES {
        return Err(bad_size("len", len, "at most 4194304"));
    }
    match (len, first.is_null()) {
        (0, _) => Ok(&[]),
        (_, true) => Err(Failure::Null(name)),
        // SAFETY: the caller vouches for the items.
        (_, false) => Ok(unsafe { slice::from_raw_parts(first, len) }),
    }
}

/// Creates a batch of games at their starting position. rules is as for gridrules_game_new. A batch
/// may have up to 4,194,304 games, and up to 2^28 cells in total. Free it with
/// gridrules_batch_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_new(
    rules: *const c_char,
    games: i32,
    out: Option<&mut *mut gridrules_batch>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        // SAFETY: the header's contract.
        let rules = required(unsafe { string(rules, GRIDRULES_BAD_RULES) }?, "rules")?;
        Ok(Batch::new(rules.parse()?, index(games))?)
    })
}

/// Creates a batch from copies of these games, which must be in play and have the same rules. When
/// one ends, it restarts from the standard starting position. Free the batch with
/// gridrules_batch_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_from_games(
    games: *const *const gridrules_game,
    len: size_t,
    out: Option<&mut *mut gridrules_batch>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        // SAFETY: the header's contract.
        let handles = unsafe { list(games, len, "games") }?;
        let mut games: Vec<&Game> = Vec::new();
        games.try_reserve_exact(len).map_err(|_| Failure::OutOfMemory)?;
        for handle in handles {
            // SAFETY: the header's contract.
            games.push(lend(unsafe { handle.as_ref() })?);
        }
        Ok(Batch::from_games(&games)?)
    })
}

/// Frees a batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_free(batch: *mut gridrules_batch) {
    // SAFETY: the header's contract.
    unsafe { handle::free(batch) }
}

/// Fills in a gridrules_shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_shape(
    batch: Option<&gridrules_batch>,
    shape: *mut gridrules_shape,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(batch, error, |batch| {
        let rules = batch.rules();
        // SAFETY: the header's contract.
        unsafe { Answer::new(shape) }?.fill(gridrules_shape {
            struct_size: 0,
            games: batch.games().len() as i32,
            rows: rules.rows() as i32,
            cols: rules.cols() as i32,
            planes: batch.planes() as i32,
            actions: rules.actions() as i32,
            symmetries: rules.symmetries().count() as i32,
        });
        Ok(())
    })
}

/// Plays actions[i] in game i, restarts the games that end, and fills in the arrays. If an action
/// is illegal, no game changes, and error->position is that action's index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_step(
    batch: Option<&mut gridrules_batch>,
    actions: *const i32,
    len: size_t,
    arrays: *const gridrules_arrays,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(batch, error, |batch| {
        // SAFETY: the header's contract.
        let (actions, arrays) = unsafe { (list(actions, len, "actions")?, borrow(arrays, batch)?) };
        Ok(batch.step(actions, arrays)?)
    })
}

/// Fills in the arrays without playing a move. rewards and terminated are set to 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_observe(
    batch: Option<&gridrules_batch>,
    arrays: *const gridrules_arrays,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    read(batch, error, |batch| Ok(batch.observe(unsafe { borrow(arrays, batch) }?)?))
}

/// Restarts every game from the standard starting position, as in a new batch.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_batch_reset(
    batch: Option<&mut gridrules_batch>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(batch, error, |batch| {
        batch.reset();
        Ok(())
    })
}

/// For each i, copies the game in slot sources[i] of source into slot targets[i] of batch. The two
/// batches may be the same: all games are read before any is written. If a target is repeated, the
/// last copy wins. len is at most 4,194,304.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_copy_slots(
    batch: *mut gridrules_batch,
    source: *const gridrules_batch,
    sources: *const i32,
    targets: *const i32,
    len: size_t,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    let is_apart = source != batch.cast_const();
    // SAFETY: the header's contract.
    change(unsafe { batch.as_mut() }, error, |batch| {
        // SAFETY: the header's contract, and the batch that changes is not also borrowed as the source.
        let (source, from, to) = unsafe {
            let source = is_apart.then(|| lend(source.as_ref())).transpose()?;
            (source, list(sources, len, "sources")?, list(targets, len, "targets")?)
        };
        Ok(batch.copy_slots(source, from, to)?)
    })
}

/// Creates a copy of the game in a slot, with its history since its last restart. Free it with
/// gridrules_game_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_batch_game(
    batch: Option<&gridrules_batch>,
    slot: i32,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(batch)?.game(index(slot))?.try_clone()?))
}

/// Lists one uniformly random legal action per game. The choice depends on the seed, the positions
/// and the number of steps so far, so you can pass the same seed at every step. It is the same on
/// every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_random_actions(
    batch: Option<&gridrules_batch>,
    seed: u64,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(batch, error, |batch| output.list(batch.random_actions(seed)))
}

fn nth_symmetry(rules: &Rules, number: i32) -> Result<Symmetry> {
    let found = rules.symmetries().nth(index(number));
    found.ok_or_else(|| {
        Failure::argument("symmetry", number, "from 0, and below the batch's symmetries")
    })
}

/// Lists the cell that each cell maps to under a symmetry, for data augmentation. symmetry is from
/// 0 to gridrules_shape.symmetries - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_cell_map(
    batch: Option<&gridrules_batch>,
    symmetry: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(batch, error, |batch| {
        let rules = batch.rules();
        output.list(rules.cell_map(nth_symmetry(&rules, symmetry)?).map(|cell| cell as i32))
    })
}

/// Lists the action that each action maps to under a symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_action_map(
    batch: Option<&gridrules_batch>,
    symmetry: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(batch, error, |batch| {
        let rules = batch.rules();
        output.list(rules.action_map(nth_symmetry(&rules, symmetry)?).map(|action| action as i32))
    })
}

/// Lists the gridrules_game_canonical_hash of each game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_canonical_hashes(
    batch: Option<&gridrules_batch>,
    buffer: *mut u64,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(batch, error, |batch| output.list(batch.games().iter().map(Game::canonical_hash)))
}

/// Computes a hash that is equal for positions that are rotations or reflections of each other. It
/// is the smallest gridrules_game_hash over the symmetries that the rules allow.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_game_canonical_hash(
    game: Option<&gridrules_game>,
    hash: Option<&mut u64>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(game, error, |game| {
        *required(hash, "hash")? = game.canonical_hash();
        Ok(())
    })
}
