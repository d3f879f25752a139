//! What allocates, how much, and what happens when it cannot.

use crate::support::*;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Error, ErrorKind, Game, Move};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// This thread's allocations and their bytes.
    static USED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    /// The allocation of this thread that is to fail.
    static FAILING: Cell<usize> = const { Cell::new(usize::MAX) };
}

type Call<'a> = &'a dyn Fn(&mut Game) -> Result<(), Error>;

struct Counting;

/// Counts an allocation of `size` bytes that replaces `old` ones, and says whether it may succeed.
fn allocates(size: usize, old: usize) -> bool {
    let ((count, bytes), (held, most)) = (USED.get(), HELD.get());
    let held = held + size as isize - old as isize;
    USED.set((count + 1, bytes + size));
    HELD.set((held, most.max(held)));
    count != FAILING.get()
}

// SAFETY: it passes every call on to the system's allocator, or fails it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if allocates(layout.size(), 0) {
            // SAFETY: the caller's contract is the same.
            unsafe { System.alloc(layout) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !allocates(size, layout.size()) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's contract is the same.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set((HELD.get().0 - layout.size() as isize, HELD.get().1));
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The allocations that `work` makes, and their bytes.
pub(crate) fn used(work: impl FnOnce()) -> (usize, usize) {
    USED.set((0, 0));
    work();
    USED.get()
}

/// What `work` returns, and the most bytes that it held at once.
pub(crate) fn peak<R>(work: impl FnOnce() -> R) -> (R, usize) {
    HELD.set((0, 0));
    (work(), HELD.get().1 as usize)
}

/// Runs `work` with its `index`-th allocation failing, if it makes so many.
pub(crate) fn failing<R>(index: usize, work: impl FnOnce() -> R) -> (R, bool) {
    USED.set((0, 0));
    FAILING.set(index);
    let result = work();
    FAILING.set(usize::MAX);
    (result, USED.get().0 > index)
}

#[test]
fn the_tally_of_1000_takes_under_20_kb() {
    let (_, bytes) = used(|| drop(std::hint::black_box(Tally::new(1000))));
    assert!((1..20_000).contains(&bytes), "{bytes}");
}

#[test]
fn playing_refusing_and_asking_allocate_nothing() {
    for rules in all_rules() {
        let (mut game, mut dice) = (game(rules), Dice(1));
        let room = (2 * game.cells().len()).min(512) - 1;
        let play = || {
            while let Some(mv) =
                pick(&game, dice.below(1000)).filter(|_| game.history().len() < room)
            {
                game.play(mv).unwrap();
                game.play(Move::from(-1)).unwrap_err();
            }
            std::hint::black_box((game.winning_cells().count(), game.position_hash()));
            while game.undo().is_ok() {}
            game.reset();
        };
        assert_eq!(used(play), (0, 0), "{rules}");
    }
}

#[test]
fn each_allocation_may_fail_and_nothing_changes() {
    for rules in [
        "tictactoe:n=8",
        "reversi",
        "reversi:rows=12,cols=12",
        "connect",
        "gomoku:rows=30,cols=30,k=30",
        "gomoku:rows=9,cols=9,walls=e5",
        "renju",
        "connect6:rows=3,cols=200",
        "pente",
        "popout:rows=3,cols=3",
        "ultimate",
    ] {
        let model = Dice(1).game(rules, 800);
        let (diagram, moves, save) = (
            model.write_diagram().to_string(),
            model.write_moves().to_string(),
            model.save().unwrap().to_string(),
        );
        let calls: [Call<'_>; 10] = [
            &|game| Game::new(game.rules()).map(drop),
            &|game| game.try_clone().map(drop),
            &|game| game.try_clone_from(&model),
            &|game| game.read_position(&diagram, None),
            &|game| game.read_moves(&moves),
            &|game| game.play_all(model.history().iter().copied()).map(drop),
            &|game| game.perft(2).map(drop),
            &|game| game.playouts(2, 0).map(drop),
            &|game| game.save().map(drop),
            &|_| Game::load(&save).map(drop),
        ];
        let mut failures = 0;
        for call in calls {
            for index in 0.. {
                let mut game = Dice(2).game(rules, 1);
                game.undo().unwrap();
                let before = snapshot(&game);
                let (result, failed) = failing(index, || call(&mut game));
                if !failed {
                    assert_eq!(result, Ok(()));
                    failures += index;
                    break;
                }
                assert_eq!(result.unwrap_err().kind(), ErrorKind::OutOfMemory);
                assert_eq!(snapshot(&game), before);
            }
        }
        assert!(failures > calls.len(), "{rules}: {failures}");
    }
}
