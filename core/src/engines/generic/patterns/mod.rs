//! A board of any size and any k, on which every free cell knows what a piece there would threaten.
//!
//! A cell has a [pattern](line) for each axis and player. A player's four patterns make a [`Threat`].
//! Each piece updates the cells in line with it, the sets of cells by threat, and the evaluation.

mod line;
mod sets;
mod strips;
mod threat;

pub(super) use sets::Sets;
pub(super) use threat::Threat;

use super::params::GOOD_THREAT_BONUS;
use crate::base::{Result, Shape, memory};
use crate::search::{MAX_EVALUATION, Value};
use crate::{Game, Player};
use alloc::vec::Vec;
use strips::Strips;

/// After a set for each player and threat comes the set of all playable cells.
const PLAYABLE: usize = 2 * Threat::ALL.len();

#[inline(always)]
fn set_of(player: usize, threat: Threat) -> usize {
    player * Threat::ALL.len() + threat as usize
}

/// Every cell's patterns, and what is summed and sorted from them.
struct Totals {
    shape: Shape,
    /// For each cell, a byte for each axis.
    patterns: Vec<u32>,
    sets: Sets<{ PLAYABLE + 1 }>,
    /// For each player, the sum of all cells' weights: when they are to move, and when they are not.
    weights: [[i64; 2]; 2],
    /// For each player, how many cells would win: in even rows, and in odd rows.
    fives: [[i64; 2]; 2],
}

impl Totals {
    /// Changes a cell's patterns by exclusive or.
    #[inline(always)]
    fn change(&mut self, cell: usize, change: u32) {
        let before = self.patterns[cell];
        self.patterns[cell] ^= change;
        let is_playable = self.sets.contains(PLAYABLE, cell);
        for player in 0..2 {
            let (old, new) = (threat::of(before, player), threat::of(before ^ change, player));
            for turn in 0..2 {
                self.weights[player][turn] +=
                    i64::from(new.weight[turn]) - i64::from(old.weight[turn]);
            }
            if (new.threat == Threat::Five) != (old.threat == Threat::Five) {
                self.fives[player][self.shape.locate(cell).0 % 2] +=
                    if new.threat == Threat::Five { 1 } else { -1 };
            }
            if is_playable {
                self.sets.remove(set_of(player, old.threat), cell);
                self.sets.insert(set_of(player, new.threat), cell);
            }
        }
    }

    #[inline(always)]
    fn set_playable(&mut self, cell: usize, is_playable: bool) {
        let of = |player| set_of(player, threat::of(self.patterns[cell], player).threat);
        for set in [of(0), of(1), PLAYABLE] {
            if is_playable { self.sets.insert(set, cell) } else { self.sets.remove(set, cell) }
        }
    }
}

pub(super) struct PatternBoard {
    pub(super) shape: Shape,
    pub(super) k: usize,
    /// Whether only the lowest free cell of each column is playable.
    pub(super) gravity: bool,
    pub(super) has_pops: bool,
    strips: Strips,
    totals: Totals,
    free: usize,
}

impl PatternBoard {
    /// `overlines` says for which players a run longer than k wins.
    pub(super) fn new(game: &Game, overlines: [bool; 2]) -> Result<Self> {
        let (rules, shape) = (&game.rules, game.rules.shape);
        // A pop changes which cells are playable in ways that this board does not follow.
        let gravity = rules.gravity && !rules.has_pops();
        let mut strips = Strips::new(game, overlines)?;
        let mut totals = Totals {
            shape,
            patterns: memory::filled(0, shape.cells())?,
            sets: Sets::new(shape.cells())?,
            weights: [[0; 2]; 2],
            fives: [[0; 2]; 2],
        };
        strips.all_patterns(|cell, patterns| totals.patterns[cell] |= patterns);
        for cell in 0..shape.cells() {
            let patterns = core::mem::take(&mut totals.patterns[cell]);
            totals.change(cell, patterns);
            let (row, col) = shape.locate(cell);
            let is_floating = gravity && row + 1 < shape.rows && strips.is_free((row + 1, col));
            if strips.is_free((row, col)) && !is_floating {
                totals.set_playable(cell, true);
            }
        }
        let (k, has_pops, free) = (rules.k, rules.has_pops(), game.free_cells());
        Ok(Self { shape, k, gravity, has_pops, strips, totals, free })
    }

    /// Makes `cell` hold `piece`, whatever it held before.
    pub(super) fn set(&mut self, cell: usize, piece: Option<Player>) {
        let old = self.strips.piece(self.shape.locate(cell));
        if old == piece {
            return;
        }
        match old {
            Some(owner) => self.toggle(cell, owner),
            None => self.set_free(cell, false),
        }
        match piece {
            Some(owner) => self.toggle(cell, owner),
            None => self.set_free(cell, true),
        }
    }

    fn set_free(&mut self, cell: usize, is_free: bool) {
        self.free = if is_free { self.free + 1 } else { self.free - 1 };
        self.totals.set_playable(cell, is_free);
        if let Some(above) = cell.checked_sub(self.shape.cols).filter(|_| self.gravity) {
            self.totals.set_playable(above, !is_free);
        }
    }

    #[inline(never)]
    fn toggle(&mut self, cell: usize, player: Player) {
        self.strips.toggle(cell, player, |cell, change| self.totals.change(cell, change));
    }

    /// What a piece of `player`'s on `cell` would threaten.
    #[inline(always)]
    pub(super) fn threat(&self, cell: usize, player: Player) -> Threat {
        threat::of(self.totals.patterns[cell], player.index()).threat
    }

    /// The ordering score of that.
    #[inline(always)]
    pub(super) fn threat_score(&self, cell: usize, player: Player) -> i32 {
        threat::of(self.totals.patterns[cell], player.index()).ordering.into()
    }

    /// The playable cells on which `player` would make this threat.
    #[inline(always)]
    pub(super) fn cells(&self, player: Player, threat: Threat) -> impl Iterator<Item = usize> {
        self.totals.sets.cells(set_of(player.index(), threat))
    }

    /// The same for this threat and all greater ones, the greatest first.
    pub(super) fn cells_from(&self, player: Player, min: Threat) -> impl Iterator<Item = usize> {
        Threat::ALL[min as usize..].iter().rev().flat_map(move |&it| self.cells(player, it))
    }

    #[inline(always)]
    pub(super) fn count(&self, player: Player, threat: Threat) -> usize {
        self.totals.sets.count(set_of(player.index(), threat))
    }

    #[inline(always)]
    pub(super) fn has_at_least(&self, player: Player, min: Threat) -> bool {
        Threat::ALL[min as usize..].iter().map(|&it| self.count(player, it)).sum::<usize>() > 0
    }

    /// How many cells would complete a line of `player`'s, playable or not.
    pub(super) fn five_count(&self, player: Player) -> i64 {
        self.totals.fives[player.index()].iter().sum()
    }

    pub(super) fn playable_count(&self) -> usize {
        self.totals.sets.count(PLAYABLE)
    }

    /// The static evaluation, if it is `player`'s turn.
    #[inline(always)]
    pub(super) fn evaluation(&self, player: Player) -> Value {
        let Totals { weights, fives, .. } = &self.totals;
        let (own, other) = (player.index(), player.opponent().index());
        // The move is worth something only where threats are scarce and can be played at once.
        let mut lead = weights[own][usize::from(self.gravity || self.k < 5)] - weights[other][1];
        if self.gravity {
            // As the columns fill, the odd rows fall to whoever moves when an even number of cells is free.
            let own_rows = (self.free + 1) % 2;
            lead += GOOD_THREAT_BONUS * (fives[own][own_rows] - fives[other][1 - own_rows]);
        }
        lead.clamp((-MAX_EVALUATION).into(), MAX_EVALUATION.into()) as Value
    }

    /// Whether one segment could hold both cells.
    #[inline(always)]
    pub(super) fn are_in_line(&self, a: usize, b: usize) -> bool {
        let (a, b) = (self.shape.locate(a), self.shape.locate(b));
        let (rows, cols) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        (rows == 0 || cols == 0 || rows == cols) && rows.max(cols) < self.k
    }
}
