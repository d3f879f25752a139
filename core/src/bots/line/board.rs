//! A line game's board, with the patterns of every cell kept up to date move by move.

use super::changes::Changes;
use super::sets::Sets;
use super::traits::{self, Class, Traits};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::piece_key;
use crate::base::shape::Shape;
use crate::line::Goal;
use crate::{Game, Player};
use alloc::vec::Vec;

/// With gravity, what a winning cell is worth on top, if it is in a row that will fall to its player.
const TIMELY_THREAT: i64 = 120;

const CLASSES: usize = Class::ALL.len();
/// After a set for each player and class comes the set of the legal moves.
const OPEN: usize = 2 * CLASSES;

#[inline(always)]
fn set(player: usize, class: Class) -> usize {
    player * CLASSES + class as usize
}

/// The patterns, and what is summed and sorted from them.
struct Tallies {
    /// For each cell, a byte of patterns for each axis.
    patterns: Vec<u32>,
    /// The legal moves, and the same by what each would do for each player.
    sets: Sets<{ OPEN + 1 }>,
    /// For each player, the worth of all cells on their turn and on the other's.
    worth: [[i64; 2]; 2],
    /// For each player, the cells that would win: in even rows, and in odd.
    fives: [[i64; 2]; 2],
    shape: Shape,
}

impl Tallies {
    #[inline(always)]
    fn change(&mut self, cell: usize, change: u32) {
        let old = self.patterns[cell];
        self.patterns[cell] ^= change;
        let is_open = self.sets.contains(OPEN, cell);
        for player in 0..2 {
            let (was, is) = (traits::of(old, player), traits::of(old ^ change, player));
            for turn in 0..2 {
                self.worth[player][turn] += i64::from(is.worth[turn]) - i64::from(was.worth[turn]);
            }
            if (is.class == Class::Five) != (was.class == Class::Five) {
                self.fives[player][self.shape.locate(cell).0 % 2] +=
                    if is.class == Class::Five { 1 } else { -1 };
            }
            if is_open {
                self.sets.remove(set(player, was.class), cell);
                self.sets.insert(set(player, is.class), cell);
            }
        }
    }

    /// The sets that a legal move is in.
    #[inline(always)]
    fn sets_of(&self, cell: usize) -> [usize; 3] {
        let class = |player| set(player, traits::of(self.patterns[cell], player).class);
        [class(0), class(1), OPEN]
    }

    #[inline(always)]
    fn open(&mut self, cell: usize) {
        self.sets_of(cell).into_iter().for_each(|set| self.sets.insert(set, cell));
    }

    #[inline(always)]
    fn close(&mut self, cell: usize) {
        self.sets_of(cell).into_iter().for_each(|set| self.sets.remove(set, cell));
    }
}

pub(super) struct Board {
    pub(super) goal: Goal,
    gravity: bool,
    changes: Changes,
    tallies: Tallies,
    pub(super) turn: Player,
    pub(super) free: i32,
    pub(super) key: u64,
}

/// What a move adds to a key: its piece, and the change of turn.
pub(super) fn move_key(cell: usize, player: Player) -> u64 {
    piece_key(cell, player) ^ TURN_KEY
}

const TURN_KEY: u64 = 0x5851_F42D_4C95_7F2D;

impl Board {
    pub(super) fn new(game: &Game, turn: Player) -> Result<Self> {
        let (goal, shape) = (game.rules().goal(), game.rules().shape);
        let mut board = Self {
            goal,
            gravity: game.rules().gravity(),
            changes: Changes::new(goal)?,
            tallies: Tallies {
                patterns: memory::filled(0, shape.cells())?,
                sets: Sets::new(shape.cells())?,
                worth: [[0; 2]; 2],
                fives: [[0; 2]; 2],
                shape,
            },
            turn,
            free: game.free_cells() as i32,
            key: game.pieces_hash() ^ game.rules().hash_with(0) ^ (TURN_KEY * turn.index() as u64),
        };
        for (cell, piece) in game.cells().enumerate() {
            board.changes.set_up(shape.locate(cell), piece);
        }
        for at in (0..shape.cells()).map(|cell| shape.locate(cell)) {
            for axis in 0..4 {
                let (0, after) = board.room(axis, at) else { continue };
                let cells =
                    core::iter::once(at).chain(shape.ray(at, board.changes.direction(axis)));
                for ((row, col), &pattern) in cells.zip(board.changes.patterns(axis, at, after + 1))
                {
                    board.tallies.patterns[shape.cell(row, col)] |=
                        u32::from(pattern) << (8 * axis);
                }
            }
        }
        for cell in 0..shape.cells() {
            let patterns = core::mem::take(&mut board.tallies.patterns[cell]);
            board.tallies.change(cell, patterns);
        }
        game.legal_moves().for_each(|mv| board.tallies.open(mv.index()));
        Ok(board)
    }

    /// How many cells of its line on `axis` come before a cell, and how many after.
    #[inline(always)]
    fn room(&self, axis: usize, (row, col): (usize, usize)) -> (usize, usize) {
        let along = |at: usize, side: usize, step: isize| match step {
            1 => (at, side - 1 - at),
            -1 => (side - 1 - at, at),
            _ => (usize::MAX, usize::MAX),
        };
        let (down, right) = self.changes.direction(axis);
        let (rows, cols) =
            (along(row, self.goal.shape.rows, down), along(col, self.goal.shape.cols, right));
        (rows.0.min(cols.0), rows.1.min(cols.1))
    }

    #[inline(never)]
    fn toggle(&mut self, cell: usize) {
        let at = self.goal.shape.locate(cell);
        for axis in 0..4 {
            let (room, (down, right)) = (self.room(axis, at), self.changes.direction(axis));
            let step = down * self.goal.shape.cols as isize + right;
            self.changes.toggle(axis, at, room, self.turn, |steps, change| {
                self.tallies.change(
                    cell.wrapping_add_signed(steps * step),
                    u32::from(change) << (8 * axis),
                );
            });
        }
        self.key ^= move_key(cell, self.turn);
    }

    /// With gravity, the cell that a piece on `cell` opens.
    #[inline(always)]
    pub(super) fn above(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.goal.shape.cols).filter(|_| self.gravity)
    }

    pub(super) fn play(&mut self, cell: usize) {
        self.tallies.close(cell);
        self.toggle(cell);
        self.above(cell).into_iter().for_each(|above| self.tallies.open(above));
        (self.turn, self.free) = (self.turn.opponent(), self.free - 1);
    }

    pub(super) fn undo(&mut self, cell: usize) {
        (self.turn, self.free) = (self.turn.opponent(), self.free + 1);
        self.above(cell).into_iter().for_each(|above| self.tallies.close(above));
        self.toggle(cell);
        self.tallies.open(cell);
    }

    #[inline(always)]
    pub(super) fn has_gravity(&self) -> bool {
        self.gravity
    }

    #[inline(always)]
    pub(super) fn traits(&self, cell: usize, player: Player) -> Traits {
        traits::of(self.tallies.patterns[cell], player.index())
    }

    /// How many legal moves would be of `class` for `player`.
    #[inline(always)]
    pub(super) fn count(&self, player: Player, class: Class) -> usize {
        self.tallies.sets.count(set(player.index(), class))
    }

    /// Whether any legal move would be of `class` or better for `player`.
    #[inline(always)]
    pub(super) fn has_at_least(&self, player: Player, class: Class) -> bool {
        Class::ALL[class as usize..].iter().map(|&class| self.count(player, class)).sum::<usize>()
            > 0
    }

    /// The legal moves that would be of `class` for `player`.
    #[inline(always)]
    pub(super) fn cells(&self, player: Player, class: Class) -> impl Iterator<Item = usize> {
        self.tallies.sets.cells(set(player.index(), class))
    }

    pub(super) fn open_count(&self) -> usize {
        self.tallies.sets.count(OPEN)
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        self.tallies.sets.cells(OPEN)
    }

    pub(super) fn first_open_from(&self, from: usize) -> Option<usize> {
        self.tallies.sets.first_from(OPEN, from)
    }

    /// How much better the side to move stands than the other.
    #[inline(always)]
    pub(super) fn balance(&self) -> i64 {
        let Tallies { worth, fives, .. } = &self.tallies;
        let (own, other) = (self.turn.index(), self.turn.opponent().index());
        // Having the move is worth more only where threats are scarce and can be played at once.
        let balance = worth[own][usize::from(self.gravity || self.goal.k < 5)] - worth[other][1];
        // As the columns fill, the odd rows fall to whoever moves when an even number of cells is free.
        let rows = (self.free as usize + 1) % 2;
        balance
            + i64::from(self.gravity) * TIMELY_THREAT * (fives[own][rows] - fives[other][1 - rows])
    }

    /// Whether one window could hold both cells.
    #[inline(always)]
    pub(super) fn are_in_line(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.goal.shape.locate(a), self.goal.shape.locate(b));
        let (rows, cols) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < self.goal.k
    }
}
