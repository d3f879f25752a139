//! What the threats on a board force: wins, blocks and defences. All of it is exact.

use super::board::Board;
use super::layout::REACH;
use super::lines::{MARGIN, around, half, ones};
use crate::Player;

/// The cells at which a player wins at once.
#[derive(Clone, Copy)]
pub(super) enum FiveCells {
    None,
    /// One, on this line.
    One {
        cell: usize,
        line: usize,
    },
    /// Several, one of them this.
    Many {
        cell: usize,
        line: usize,
    },
}

impl Board {
    #[inline(always)]
    fn fives_on(&self, lines: impl IntoIterator<Item = usize>, player: Player) -> FiveCells {
        let mut found = FiveCells::None;
        for line in lines {
            for bit in ones(half(self.line(line).fives, player)) {
                let cell = self.cell(line, bit);
                found = match found {
                    FiveCells::None => FiveCells::One { cell, line },
                    FiveCells::One { cell: same, .. } if same == cell => found,
                    _ => return FiveCells::Many { cell, line },
                };
            }
        }
        found
    }

    #[inline(always)]
    pub(super) fn fives(&self, player: Player) -> FiveCells {
        self.fives_on(self.active_lines(player), player)
    }

    #[inline(always)]
    pub(super) fn fives_through(&self, cell: usize, player: Player) -> FiveCells {
        let [a, b, c, d] = self.place(cell);
        self.fives_on([a.0, b.0, c.0, d.0], player)
    }

    /// The line of the opponent's `fives`, and the cells on it with which the side to move stops them all.
    #[inline(always)]
    pub(super) fn blocks(&mut self, fives: FiveCells) -> (usize, u32) {
        let (FiveCells::One { cell, line } | FiveCells::Many { cell, line }) = fives else {
            return (0, 0);
        };
        if self.has_blocking_ends() {
            (line, self.blocks_by_trial(cell, line))
        } else if matches!(fives, FiveCells::Many { .. }) || self.forbids(cell, self.turn) {
            (line, 0)
        } else {
            (line, half(self.line(line).fives, self.turn.opponent()))
        }
    }

    /// In Caro a five can be stopped from beside it too, and one stone may stop two. Two on different
    /// lines can only be stopped where those cross.
    fn blocks_by_trial(&mut self, five: usize, line: usize) -> u32 {
        let bit =
            self.place(five).into_iter().find(|place| place.0 == line).map_or(MARGIN, |it| it.1);
        let mut blocks = 0;
        for bit in ones(self.free_on(line) & around(bit, REACH + 1)) {
            self.play(self.cell(line, bit));
            blocks |= u32::from(matches!(self.fives(self.turn), FiveCells::None)) << bit;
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

    /// On each axis, the cells at which a stone might spoil a fork of the opponent's.
    #[inline(always)]
    fn spoilers(&self, fork: usize) -> [(usize, u32); 4] {
        let mut spoilers = [(0, 0); 4];
        for (spoiler, (line, bit)) in spoilers.iter_mut().zip(self.place(fork)) {
            let fours = half(self.line(line).fours, self.turn.opponent());
            let cells = match self.has_blocking_ends() {
                true => self.free_on(line) & around(bit, REACH + 1),
                false => fours & around(bit, REACH),
            };
            *spoiler = (line, if fours >> bit & 1 == 1 { cells } else { 0 });
        }
        spoilers
    }

    /// Visits the answers to the opponent's forks, of which `fork` is one: every four, and every stone
    /// that might spoil them all. It says whether any other move is sure to lose.
    #[inline(always)]
    pub(super) fn defences(&self, fork: usize, mut visit: impl FnMut(usize)) -> bool {
        let (own, other) = (self.turn, self.turn.opponent());
        let (mut spoilers, mut is_sure) = (self.spoilers(fork), true);
        self.forks(
            other,
            #[inline(always)]
            |fork| {
                // A white stone far away can turn Black's false three into a true one.
                is_sure &= !self.is_renju || other != Player::First || self.crowded_axes(fork) < 3;
                let theirs = self.spoilers(fork);
                for (line, cells) in &mut spoilers {
                    for bit in ones(*cells) {
                        let mut axes = self.place(self.cell(*line, bit)).into_iter().zip(theirs);
                        let spoils =
                            axes.any(|((line, bit), it)| line == it.0 && it.1 >> bit & 1 == 1);
                        *cells &= !(u32::from(!spoils) << bit);
                    }
                }
            },
        );
        let mut has_fork = false;
        for (line, cells) in spoilers {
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
