//! A line game's board, with the patterns of every cell kept up to date move by move.

use super::changes::Changes;
use super::classes::{self, Class, Threat};
use super::sets::Sets;
use crate::Player;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::Shape;
use crate::engines::keys::move_key;
use crate::rules::line::Goal;
use crate::search::WON;
use alloc::vec::Vec;
use core::ops::Range;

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
pub(super) struct Tallies {
    /// For each cell, a byte of patterns for each axis.
    pub(super) patterns: Vec<u32>,
    /// The legal moves, and the same by what each would do for each player.
    sets: Sets<{ OPEN + 1 }>,
    /// For each player, the worth of all cells on their turn and on the other's.
    worth: [[i64; 2]; 2],
    /// For each player, the cells that would win: in even rows, and in odd.
    fives: [[i64; 2]; 2],
    shape: Shape,
}

impl Tallies {
    /// Those of a board whose cells are yet to be [filled](Self::fill).
    pub(super) fn new(shape: Shape) -> Result<Self> {
        let (patterns, sets) = (memory::filled(0, shape.cells())?, Sets::new(shape.cells())?);
        Ok(Self { patterns, sets, worth: [[0; 2]; 2], fives: [[0; 2]; 2], shape })
    }

    /// Counts some `cells` of one row for the first time, which all have these `patterns`.
    #[inline(always)]
    pub(super) fn fill(&mut self, cells: Range<usize>, patterns: u32, are_open: bool) {
        self.patterns[cells.clone()].fill(patterns);
        for player in 0..2 {
            let (threat, count) = (classes::of(patterns, player), cells.len() as i64);
            for turn in 0..2 {
                self.worth[player][turn] += count * i64::from(threat.worth[turn]);
            }
            if threat.class == Class::Five {
                self.fives[player][self.shape.locate(cells.start).0 % 2] += count;
            }
        }
        if are_open {
            self.sets_of(cells.start)
                .into_iter()
                .for_each(|set| self.sets.insert_all(set, cells.clone()));
        }
    }

    #[inline(always)]
    fn change(&mut self, cell: usize, change: u32) {
        let old = self.patterns[cell];
        self.patterns[cell] ^= change;
        let is_open = self.sets.contains(OPEN, cell);
        for player in 0..2 {
            let (was, is) = (classes::of(old, player), classes::of(old ^ change, player));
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
        let class = |player| set(player, classes::of(self.patterns[cell], player).class);
        [class(0), class(1), OPEN]
    }

    #[inline(always)]
    pub(super) fn open(&mut self, cell: usize) {
        self.sets_of(cell).into_iter().for_each(|set| self.sets.insert(set, cell));
    }

    #[inline(always)]
    pub(super) fn close(&mut self, cell: usize) {
        self.sets_of(cell).into_iter().for_each(|set| self.sets.remove(set, cell));
    }
}

pub(in crate::engines) struct PatternBoard {
    pub(in crate::engines) goal: Goal,
    pub(super) gravity: bool,
    pub(super) changes: Changes,
    pub(super) tallies: Tallies,
    pub(super) turn: Player,
    pub(super) free: i32,
    pub(super) key: u64,
}

/// What a move loses in ordering score for being far from the middle, where there is most room.
pub(in crate::engines) fn remoteness(shape: Shape, cell: usize, gravity: bool) -> i32 {
    let (row, col) = shape.locate(cell);
    let distance = (2 * row + 1).abs_diff(shape.rows) * usize::from(!gravity)
        + (2 * col + 1).abs_diff(shape.cols);
    (8 * distance).isqrt() as i32 / (1 + shape.rows.max(shape.cols).isqrt() as i32 / 4)
}

impl PatternBoard {
    /// How many cells of its line on `axis` come before a cell, and how many after.
    #[inline(always)]
    pub(super) fn room(&self, axis: usize, (row, col): (usize, usize)) -> (usize, usize) {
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
    pub(super) fn toggle(&mut self, cell: usize, player: Player) {
        let at = self.goal.shape.locate(cell);
        for axis in 0..4 {
            let (room, step) =
                (self.room(axis, at), self.goal.shape.step(self.changes.direction(axis)));
            self.changes.toggle(axis, at, room, player, |steps, change| {
                self.tallies.change(
                    cell.wrapping_add_signed(steps * step),
                    u32::from(change) << (8 * axis),
                );
            });
        }
        self.key ^= move_key(cell, player);
    }

    /// With gravity, the cell that a piece on `cell` opens.
    #[inline(always)]
    pub(super) fn above(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.goal.shape.cols).filter(|_| self.gravity)
    }

    pub(super) fn play(&mut self, cell: usize) {
        self.tallies.close(cell);
        self.toggle(cell, self.turn);
        self.above(cell).into_iter().for_each(|above| self.tallies.open(above));
        (self.turn, self.free) = (self.turn.opponent(), self.free - 1);
    }

    pub(super) fn undo(&mut self, cell: usize) {
        (self.turn, self.free) = (self.turn.opponent(), self.free + 1);
        self.above(cell).into_iter().for_each(|above| self.tallies.close(above));
        self.toggle(cell, self.turn);
        self.tallies.open(cell);
    }

    /// Makes `cell` hold `piece`, whatever it held, on a board without gravity.
    pub(in crate::engines) fn set(&mut self, cell: usize, piece: Option<Player>) {
        let old = self.changes.piece(self.goal.shape.locate(cell));
        if old != piece {
            match old {
                Some(owner) => self.toggle(cell, owner),
                None => self.tallies.close(cell),
            }
            match piece {
                Some(owner) => self.toggle(cell, owner),
                None => self.tallies.open(cell),
            }
        }
    }

    /// Some of the legal moves whose better class, for `own` or for the opponent, is `class`.
    #[inline(always)]
    pub(in crate::engines) fn of_class(
        &self,
        own: Player,
        class: Class,
    ) -> impl Iterator<Item = usize> {
        let other = own.opponent();
        let attacks = self.cells(own, class).take(128);
        let defences = self.cells(other, class).take(128);
        (attacks.filter(move |&cell| self.threat(cell, other).class <= class))
            .chain(defences.filter(move |&cell| self.threat(cell, own).class < class))
    }

    /// How many moves take a few dozen microseconds.
    pub(in crate::engines) fn stride(&self) -> u64 {
        match self.goal.k.min(self.goal.shape.rows.max(self.goal.shape.cols)) as u64 {
            ..=7 => 64,
            k => (64 / k).max(1),
        }
    }

    #[inline(always)]
    pub(in crate::engines) fn threat(&self, cell: usize, player: Player) -> Threat {
        classes::of(self.tallies.patterns[cell], player.index())
    }

    /// How many legal moves would be of `class` for `player`.
    #[inline(always)]
    pub(in crate::engines) fn count(&self, player: Player, class: Class) -> usize {
        self.tallies.sets.count(set(player.index(), class))
    }

    /// Whether any legal move would be of `class` or better for `player`.
    #[inline(always)]
    pub(in crate::engines) fn has_at_least(&self, player: Player, class: Class) -> bool {
        Class::ALL[class as usize..].iter().map(|&class| self.count(player, class)).sum::<usize>()
            > 0
    }

    /// The legal moves that would be of `class` for `player`.
    #[inline(always)]
    pub(in crate::engines) fn cells(
        &self,
        player: Player,
        class: Class,
    ) -> impl Iterator<Item = usize> {
        self.tallies.sets.cells(set(player.index(), class))
    }

    pub(in crate::engines) fn open_count(&self) -> usize {
        self.tallies.sets.count(OPEN)
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        self.tallies.sets.cells(OPEN)
    }

    pub(super) fn first_open_from(&self, from: usize) -> Option<usize> {
        self.tallies.sets.first_from(OPEN, from)
    }

    /// How much better the side whose `turn` it is stands than the other.
    #[inline(always)]
    pub(in crate::engines) fn balance(&self, turn: Player) -> i32 {
        let Tallies { worth, fives, .. } = &self.tallies;
        let (own, other) = (turn.index(), turn.opponent().index());
        // Having the move is worth more only where threats are scarce and can be played at once.
        let balance = worth[own][usize::from(self.gravity || self.goal.k < 5)] - worth[other][1];
        // As the columns fill, the odd rows fall to whoever moves when an even number of cells is free.
        let rows = (self.free as usize + 1) % 2;
        let timely =
            i64::from(self.gravity) * TIMELY_THREAT * (fives[own][rows] - fives[other][1 - rows]);
        (balance + timely).clamp((-WON / 2).into(), (WON / 2).into()) as i32
    }

    /// Whether one window could hold both cells.
    #[inline(always)]
    pub(super) fn are_in_line(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.goal.shape.locate(a), self.goal.shape.locate(b));
        let (rows, cols) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < self.goal.k
    }
}
