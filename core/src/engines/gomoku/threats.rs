//! What the threats on a board force: wins, blocks and defences. All of it is exact.

use super::board::Board;
use super::layout::REACH;
use super::lines::{MARGIN, around, half};
use crate::Player;
use crate::base::ones;

/// A cell at which a player would make five, and the line of that five.
#[derive(Clone, Copy)]
pub(super) struct Five {
    pub(super) cell: usize,
    pub(super) line: usize,
    /// Whether the player has another such cell.
    pub(super) is_double: bool,
}

impl Board {
    #[inline(always)]
    fn fives_on(&self, lines: impl IntoIterator<Item = usize>, player: Player) -> Option<Five> {
        let mut found: Option<Five> = None;
        for line in lines {
            for bit in ones(half(self.line(line).fives, player)) {
                let cell = self.cell(line, bit);
                match found {
                    None => found = Some(Five { cell, line, is_double: false }),
                    Some(first) if first.cell == cell => {}
                    Some(_) => return Some(Five { cell, line, is_double: true }),
                }
            }
        }
        found
    }

    #[inline(always)]
    pub(super) fn fives(&self, player: Player) -> Option<Five> {
        self.fives_on(self.active_lines(player), player)
    }

    /// The same, on the four lines through a cell.
    #[inline(always)]
    pub(super) fn fives_through(&self, cell: usize, player: Player) -> Option<Five> {
        let [a, b, c, d] = self.place(cell);
        self.fives_on([a.0, b.0, c.0, d.0], player)
    }

    pub(super) fn is_five(&self, cell: usize, player: Player) -> bool {
        self.place(cell)
            .iter()
            .any(|&(line, bit)| half(self.line(line).fives, player) >> bit & 1 == 1)
    }

    /// The cells with which the side to move stops all the opponent's fives, as bits of the `threat`'s line.
    #[inline(always)]
    pub(super) fn blocks(&mut self, threat: Five) -> u32 {
        if self.has_blocking_ends() {
            self.caro_blocks(threat.cell, threat.line)
        } else if threat.is_double || self.forbids(threat.cell, self.turn) {
            0
        } else {
            half(self.line(threat.line).fives, self.turn.opponent())
        }
    }

    /// In Caro a five can be stopped from beside it too, and one stone may stop two. Two on different
    /// lines can only be stopped where those cross.
    fn caro_blocks(&mut self, five: usize, line: usize) -> u32 {
        let bit =
            self.place(five).into_iter().find(|place| place.0 == line).map_or(MARGIN, |it| it.1);
        let mut blocks = 0;
        for bit in ones(self.free_on(line) & around(bit, REACH + 1)) {
            self.play(self.cell(line, bit));
            blocks |= u32::from(self.fives(self.turn).is_none()) << bit;
            self.undo();
        }
        blocks
    }

    /// On which axes a stone on a cell makes a four, a bit for each.
    #[inline(always)]
    fn four_axes(&self, cell: usize, player: Player) -> u32 {
        let mut axes = 0;
        for (axis, (line, bit)) in self.place(cell).into_iter().enumerate() {
            axes |= (half(self.line(line).fours, player) >> bit & 1) << axis;
        }
        axes
    }

    /// Visits the cells at which a player makes a four, each once, with whether it is a fork: two
    /// threats that one stone cannot stop. Forbidden ones are included.
    #[inline(always)]
    pub(super) fn fours(&self, player: Player, mut visit: impl FnMut(usize, bool)) {
        for line in self.active_lines(player) {
            for bit in ones(half(self.line(line).fours, player)) {
                let cell = self.cell(line, bit);
                let axes = self.four_axes(cell, player);
                if self.place(cell)[axes.trailing_zeros() as usize % 4].0 == line {
                    let is_along = half(self.line(line).forks, player) >> bit & 1 == 1;
                    visit(cell, is_along || !axes.is_power_of_two());
                }
            }
        }
    }

    /// Visits the cells at which a player may make a fork.
    #[inline(always)]
    pub(super) fn forks(&self, player: Player, mut visit: impl FnMut(usize)) {
        self.fours(
            player,
            #[inline(always)]
            |cell, is_fork| {
                if is_fork && !self.forbids(cell, player) {
                    visit(cell);
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn first_fork(&self, player: Player) -> Option<usize> {
        let mut first = None;
        self.forks(player, |cell| first = first.or(Some(cell)));
        first
    }

    /// Whether a player who has no five might win with two more moves. In plain Gomoku that takes a fork.
    /// In Renju and Caro, one four may be impossible to block.
    pub(super) fn may_win_in_two(&self, player: Player) -> bool {
        if self.is_renju || self.has_blocking_ends() {
            self.active_set(player) != 0
        } else {
            self.first_fork(player).is_some()
        }
    }

    /// On each axis, the cells at which a stone might spoil a fork of the opponent's.
    #[inline(always)]
    fn refutations(&self, fork: usize) -> [(usize, u32); 4] {
        let mut refutations = [(0, 0); 4];
        for (spoiler, (line, bit)) in refutations.iter_mut().zip(self.place(fork)) {
            let fours = half(self.line(line).fours, self.turn.opponent());
            let cells = if self.has_blocking_ends() {
                self.free_on(line) & around(bit, REACH + 1)
            } else {
                fours & around(bit, REACH)
            };
            *spoiler = (line, if fours >> bit & 1 == 1 { cells } else { 0 });
        }
        refutations
    }

    /// Visits the answers to the opponent's forks, of which `fork` is one: every four, and every stone
    /// that might spoil them all. Returns whether any other move is sure to lose.
    #[inline(always)]
    pub(super) fn defences(&self, fork: usize, mut visit: impl FnMut(usize)) -> bool {
        let (own, other) = (self.turn, self.turn.opponent());
        let (mut refutations, mut is_sure) = (self.refutations(fork), true);
        self.forks(
            other,
            #[inline(always)]
            |fork| {
                // A white stone far away can turn Black's false three into a true one.
                is_sure &= !self.is_renju || other != Player::First || self.crowded_axes(fork) < 3;
                let theirs = self.refutations(fork);
                for (line, cells) in &mut refutations {
                    for bit in ones(*cells) {
                        let mut axes = self.place(self.cell(*line, bit)).into_iter().zip(theirs);
                        let refutes =
                            axes.any(|((line, bit), it)| line == it.0 && it.1 >> bit & 1 == 1);
                        *cells &= !(u32::from(!refutes) << bit);
                    }
                }
            },
        );
        let mut has_fork = false;
        for (line, cells) in refutations {
            for bit in ones(cells) {
                let cell = self.cell(line, bit);
                let is_repeat = cell == fork && core::mem::replace(&mut has_fork, true);
                if !is_repeat && self.four_axes(cell, own) == 0 {
                    visit(cell);
                }
            }
        }
        self.fours(own, |cell, _| visit(cell));
        is_sure
    }
}
