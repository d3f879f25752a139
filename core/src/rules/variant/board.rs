//! A plain board on which pieces come and go, with a log from which any change can be undone.

use crate::base::{Bitset, CellSet, Direction, Result, Topology, memory, opposite, piece_key};
use crate::rules::line::WinRule;
use crate::rules::setup::Setup;
use crate::{Player, Rules};
use alloc::vec::Vec;

/// One player's pieces in a row.
pub(crate) struct Run {
    /// Counted no further than `k` cells either way.
    pub(crate) len: usize,
    /// The pieces just beyond its two ends.
    pub(crate) ends: [Option<Player>; 2],
}

pub(crate) struct Board {
    pub(crate) rules: Rules,
    pub(crate) goal: WinRule,
    pub(crate) topology: Topology,
    playable: usize,
    pub(crate) counts: [usize; 2],
    pub(super) key: u64,
    cells: Vec<Option<Player>>,
    /// The same, as each player's set.
    sets: [CellSet<Vec<u64>>; 2],
    /// Each change since the set-up, as its cell and what it held before.
    undo_log: Vec<(u32, Option<Player>)>,
}

impl Board {
    #[inline(never)]
    pub(super) fn new(rules: &Rules) -> Result<Self> {
        let set = || CellSet::new(rules.shape.cells());
        Ok(Self {
            rules: *rules,
            goal: rules.goal(),
            topology: rules.topology(),
            playable: rules.playable_cells(),
            counts: [0; 2],
            key: 0,
            cells: memory::filled(None, rules.shape.cells())?,
            sets: [set()?, set()?],
            undo_log: Vec::new(),
        })
    }

    /// Becomes a copy of a board with the same rules, whose log must fit in the reserved capacity.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        for (set, source) in self.sets.iter_mut().zip(&other.sets) {
            set.0.copy_from_slice(&source.0);
        }
        self.undo_log.clone_from(&other.undo_log);
        (self.counts, self.key) = (other.counts, other.key);
    }

    pub(super) fn clear(&mut self) {
        self.cells.fill(None);
        self.sets.iter_mut().for_each(|set| set.0.fill(0));
        self.undo_log.clear();
        (self.counts, self.key) = ([0; 2], 0);
    }

    /// Reserves memory to log a total of `changes`.
    pub(super) fn reserve(&mut self, changes: usize) -> Result<()> {
        memory::reserve(&mut self.undo_log, changes)
    }

    #[inline]
    pub(crate) fn get(&self, cell: usize) -> Option<Player> {
        self.cells[cell]
    }

    /// Puts a piece on a cell in place of any other, or empties it.
    pub(crate) fn set(&mut self, cell: usize, piece: Option<Player>) {
        self.undo_log.push((cell as u32, self.cells[cell]));
        self.write(cell, piece);
    }

    /// Like [`set`](Self::set), but not logged.
    pub(super) fn write(&mut self, cell: usize, piece: Option<Player>) {
        if let Some(old) = core::mem::replace(&mut self.cells[cell], piece) {
            self.sets[old.index()].remove(cell);
            self.counts[old.index()] -= 1;
            self.key ^= piece_key(cell, old);
        }
        if let Some(new) = piece {
            self.sets[new.index()].insert(cell);
            self.counts[new.index()] += 1;
            self.key ^= piece_key(cell, new);
        }
    }

    #[inline(never)]
    pub(super) fn write_all(&mut self, setup: &Setup<'_>) {
        setup.pieces().for_each(|(cell, player)| self.write(cell, Some(player)));
    }

    /// A mark for [`changes_since`](Self::changes_since) and [`roll_back`](Self::roll_back).
    pub(super) fn mark(&self) -> usize {
        self.undo_log.len()
    }

    pub(super) fn changes_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        self.undo_log[mark..].iter().map(|&(cell, _)| cell as usize)
    }

    /// The cells that a piece has left since a mark.
    pub(super) fn vacated_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        self.undo_log[mark..]
            .iter()
            .filter(|(_, old)| old.is_some())
            .map(|&(cell, _)| cell as usize)
    }

    pub(super) fn roll_back(&mut self, mark: usize) {
        while self.undo_log.len() > mark
            && let Some((cell, piece)) = self.undo_log.pop()
        {
            self.write(cell as usize, piece);
        }
    }

    pub(crate) fn free(&self) -> usize {
        self.playable - self.counts[0] - self.counts[1]
    }

    /// A player's cells, as bits.
    pub(crate) fn words_of(&self, player: Player) -> &[u64] {
        &self.sets[player.index()].0
    }

    pub(crate) fn cells_of(&self, player: Player) -> impl Iterator<Item = usize> {
        CellSet(self.words_of(player)).cells()
    }

    /// The run on each axis through the piece on `cell`. An empty cell has none.
    #[inline]
    pub(crate) fn runs(&self, cell: usize) -> impl Iterator<Item = Run> {
        let axes = if self.get(cell).is_some() { self.topology.axes() } else { &[] };
        axes.iter().map(move |&axis| self.run(cell, axis))
    }

    fn run(&self, cell: usize, axis: Direction) -> Run {
        let (owner, mut run) = (self.get(cell), Run { len: 1, ends: [None; 2] });
        for (end, direction) in [axis, opposite(axis)].into_iter().enumerate() {
            let mut last = cell;
            for next in self.topology.ray(cell, direction).take(self.goal.k) {
                if self.get(next) != owner {
                    run.ends[end] = self.get(next);
                    break;
                }
                (run.len, last) = (run.len + 1, next);
            }
            // A run that goes all the way round a wrapped board has no second half.
            if self.rules.wrap && self.topology.ray(last, direction).next() == Some(cell) {
                break;
            }
        }
        run
    }

    /// The cell on which a piece dropped in `col` would land.
    pub(crate) fn landing(&self, col: usize) -> Option<usize> {
        self.rules.stack(col).find(|&cell| self.get(cell).is_none())
    }

    /// Whether a move, which may be any number, is a pop or a cell that a piece could rest on.
    pub(super) fn is_open(&self, mv: usize) -> bool {
        let is_held_up = || self.rules.below(mv).is_none_or(|below| self.get(below).is_some());
        match self.cells.get(mv) {
            Some(None) => !self.rules.is_wall(mv) && (!self.rules.gravity || is_held_up()),
            Some(_) => false,
            None => mv < self.rules.move_count(),
        }
    }

    /// The moves in a chunk that are [open](Self::is_open).
    pub(crate) fn open(&self, chunk: usize) -> Bitset {
        let (shape, first, mut open) = (self.goal.shape, chunk * Bitset::CAPACITY, Bitset::EMPTY);
        if self.rules.gravity {
            let drops = (0..self.rules.stacks().cols).filter_map(|col| self.landing(col));
            let moves = drops.chain(shape.cells()..self.rules.move_count());
            let offsets = moves.map(|mv| mv.wrapping_sub(first));
            offsets.filter(|&at| at < Bitset::CAPACITY).for_each(|at| open.insert(at));
        } else {
            open.set_to(0..shape.cells() - first);
            let [ones, others] = self.sets.each_ref().map(|set| &set.0[first / 64..]);
            // A board with walls has only one chunk.
            for (((open, one), other), walls) in
                open.0.iter_mut().zip(ones).zip(others).zip(&self.rules.walls.0)
            {
                *open &= !(one | other | walls);
            }
        }
        open
    }
}
