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

/// Games of the same rules, all in play, which each make one move at a step.
///
/// An action is a column with gravity, and otherwise a cell. PopOut's pops follow its drops. In Reversi,
/// Renju and tournament Pente, the last action is a pass.
pub struct gridrules_batch(Guarded<Batch>);
handle!(gridrules_batch, Batch, "batch");

/// The sizes of a batch's arrays.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_shape {
    /// Set this to sizeof(gridrules_shape).
    pub struct_size: u32,
    /// How many games it has.
    pub games: i32,
    /// The board's height.
    pub rows: i32,
    /// The board's width.
    pub cols: i32,
    /// The mover's pieces, the opponent's, and any more that a variant needs: see docs/batches.md.
    pub planes: i32,
    /// How many actions there are.
    pub actions: i32,
    /// The turns and mirrors of the board under which the rules play alike. Number 0 does nothing.
    pub symmetries: i32,
}

// SAFETY: it is `repr(C)`, and all of its fields are 32-bit integers.
unsafe impl Growable for gridrules_shape {
    const NAME: &str = "shape";
    const LEAST: usize = 28;
    const EXPECTED: &str = "sizeof(gridrules_shape), from 28 to 4096";
}

/// Your arrays, for a batch to fill. Each is in row-major order, and is skipped if it is NULL. A truth is
/// a byte of 0 or 1. Sizes other than the batch's own are GRIDRULES_BAD_SIZE.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_arrays {
    /// Set this to sizeof(gridrules_arrays).
    pub struct_size: u32,
    /// How many games the arrays are for.
    pub games: i32,
    /// The bytes of one game's observation: rows * cols * planes.
    pub observation_size: i32,
    /// The bytes of one game's mask.
    pub actions: i32,
    /// games x rows x cols x planes: each position as its mover sees it.
    pub observation: *mut u8,
    /// games x actions.
    pub legal_action_mask: *mut u8,
    /// For each game, 0 if the first player is to move and 1 if the second is.
    pub current_player: *mut i32,
    /// games x 2, by player: 1 for a game that the step won, -1 for one that it lost, and otherwise 0.
    pub rewards: *mut f32,
    /// For each game, whether the step ended it. It has then already begun again.
    pub terminated: *mut u8,
    /// Like observation: the last position of each game that ended, seen by the player who did not move
    /// last. The other games' parts are not written.
    pub final_observation: *mut u8,
}

// SAFETY: it is `repr(C)`, its fields leave no gap, and any bytes make a raw pointer.
unsafe impl Growable for gridrules_arrays {
    const NAME: &str = "arrays";
    const LEAST: usize = 16 + 6 * size_of::<usize>();
    const EXPECTED: &str = "sizeof(gridrules_arrays), up to 4096";
}

fn bad_size(name: &'static str, given: usize, expected: &'static str) -> Failure {
    Failure::Argument { status: GRIDRULES_BAD_SIZE, name, value: given as isize as i64, expected }
}

/// `arrays` is NULL, or a caller's struct whose arrays are as large as it says, and apart.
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

/// Makes so many games at their start: up to 4,194,304, with up to 2^28 cells in all. The rules are those
/// of gridrules_game_new. Free it with gridrules_batch_free.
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

/// Makes a batch from a copy of each of these games, which must be in play and have the same rules. Once
/// one ends, it begins again from the rules' own start.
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

/// Plays one action in each game, begins again those that end, and fills the arrays. One illegal action
/// refuses the whole step, and its index is the error's position.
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

/// Fills the arrays without a step, so with no reward and no end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_batch_observe(
    batch: Option<&gridrules_batch>,
    arrays: *const gridrules_arrays,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    read(batch, error, |batch| Ok(batch.observe(unsafe { borrow(arrays, batch) }?)?))
}

/// Takes every game back to the rules' own start, as in a new batch.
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

/// Copies the game in each of the slots `sources` into the matching one of `targets`. The sources are
/// those of `source`, which may be the same batch. All are read before any is written, and of two copies
/// into one slot the later stays. len is at most 4,194,304.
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

/// Makes a copy of the game in a slot, with its history since it last began.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_batch_game(
    batch: Option<&gridrules_batch>,
    slot: i32,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(batch)?.game(index(slot))?.try_clone()?))
}

/// A legal action for each game, each as likely as any other. They depend on the seed, the positions and
/// the number of steps so far, so one seed serves a whole run on any platform.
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

/// What each cell becomes under a symmetry.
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

/// What each action becomes under a symmetry.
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

/// The gridrules_game_canonical_hash of each game.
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

/// The least gridrules_game_hash of the position's images under the symmetries of its rules, which is
/// thus the same for all of them.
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
