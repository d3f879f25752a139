//! Forced play: what the patterns prove without a search, and VCF, the victory by continuous fours.

use super::board::PatternBoard;
use super::classes::Class;
use crate::Player;

/// What the threats on the board decide for the side to move.
pub(super) enum Forced {
    /// It wins with this ply and no sooner.
    Wins(i32),
    /// The opponent has two ways to win.
    Loses,
    /// It must take this cell.
    Blocks(usize),
    Nothing,
}

impl PatternBoard {
    #[inline(always)]
    pub(super) fn forced(&self) -> Forced {
        let (own, other) = (self.turn, self.turn.opponent());
        if self.count(own, Class::Five) > 0 {
            return Forced::Wins(1);
        }
        match self.count(other, Class::Five) {
            0 => {}
            1 => {
                return self
                    .cells(other, Class::Five)
                    .next()
                    .map_or(Forced::Nothing, Forced::Blocks);
            }
            _ => return Forced::Loses,
        }
        // With gravity, the cells that a threat needs may be out of reach.
        if self.gravity {
            return Forced::Nothing;
        }
        if self.count(own, Class::Fork) > 0 {
            return Forced::Wins(3);
        }
        // One piece cannot stop two lines that cross only here, and with no four the opponent
        // cannot gain the time for another.
        let crosses =
            self.count(own, Class::FourAndThree) + self.count(own, Class::TwoOpenThrees) > 0;
        if crosses && !self.has_at_least(other, Class::Four) {
            Forced::Wins(5)
        } else {
            Forced::Nothing
        }
    }

    /// The earliest ply at which `player`, if to move with nothing [`forced`](Self::forced), could win.
    #[inline(always)]
    pub(super) fn earliest_win(&self, player: Player) -> i32 {
        match () {
            () if self.gravity || self.count(player, Class::Fork) > 0 => 3,
            () if self.has_at_least(player, Class::Fair) => 5,
            () if self.has_at_least(player, Class::Idle) => 7,
            () => i32::MAX / 2,
        }
    }

    /// The ply at which the side to move wins by making four after four, each in line with the
    /// `last`, if that is found within `budget` moves.
    pub(super) fn vcf(&mut self, last: Option<usize>, budget: &mut u64) -> Option<i32> {
        let mut tries = [0; 8];
        let count = match self.forced() {
            Forced::Wins(ply) => return Some(ply),
            Forced::Blocks(cell) if self.threat(cell, self.turn).class >= Class::Four => {
                tries[0] = cell;
                1
            }
            Forced::Loses | Forced::Blocks(_) => return None,
            Forced::Nothing => {
                let fours = self
                    .cells(self.turn, Class::FourAndThree)
                    .take(16)
                    .chain(self.cells(self.turn, Class::FourAndMore).take(32));
                let near =
                    fours.filter(|&cell| last.is_none_or(|last| self.are_in_line(cell, last)));
                tries.iter_mut().zip(near).map(|(slot, cell)| *slot = cell).count()
            }
        };
        tries[..count].iter().find_map(|&cell| {
            *budget = budget.checked_sub(2)?;
            self.play(cell);
            let rest = match self.forced() {
                Forced::Loses => Some(1),
                Forced::Blocks(block) => {
                    self.play(block);
                    let rest = self.vcf(Some(cell), budget);
                    self.undo(block);
                    rest
                }
                Forced::Wins(_) | Forced::Nothing => None,
            };
            self.undo(cell);
            Some(2 + rest?)
        })
    }
}
