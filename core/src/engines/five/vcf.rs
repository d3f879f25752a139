//! Victory by continuous fours: a chain of threats, each of which leaves one answer.

use super::board::Board;
use super::layout::REACH;
use super::lines::{around, half};
use super::threats::FiveCells;

/// The most fours of one chain.
const LONGEST_CHAIN: usize = 16;

impl Board {
    /// The ply at which the side to move wins by continuous fours (VCF), if it finds such a win within
    /// so many of them. Neither side has a five.
    #[inline(always)]
    pub(super) fn vcf(&mut self, budget: &mut u64) -> Option<i32> {
        let (own, base) = (self.turn, self.stones.len());
        // For each four of the chain, the lines that are still to be tried, and the cells on the present one.
        let mut stack = [(0u128, 0, 0); LONGEST_CHAIN];
        let (mut height, mut win) = (0, None);
        stack[0].0 = self.active_set(own);
        while *budget > 0 && win.is_none() {
            let (lines, line, cells) = &mut stack[height];
            if *cells == 0 {
                if *lines != 0 {
                    *line = lines.trailing_zeros() as usize;
                    (*lines, *cells) = (*lines & (*lines - 1), half(self.line(*line).fours, own));
                } else if height == 0 {
                    break;
                } else {
                    height -= 1;
                    self.undo_to(self.stones.len() - 2);
                }
                continue;
            }
            let cell = self.cell(*line, cells.trailing_zeros() as usize);
            *cells &= *cells - 1;
            let before = self.stones.len();
            match self.extend_chain(cell, budget) {
                Link::Wins => win = Some((before - base) as i32 + 3),
                Link::Holds(lines) if height + 1 < stack.len() => {
                    height += 1;
                    stack[height] = (lines, 0, 0);
                }
                _ => self.undo_to(before),
            }
        }
        self.undo_to(base);
        win
    }

    /// Plays a four of the side to move, and its block.
    #[inline(always)]
    fn extend_chain(&mut self, cell: usize, budget: &mut u64) -> Link {
        let own = self.turn;
        let is_in_time = match self.fives_after_block() {
            FiveCells::None => true,
            FiveCells::One { cell: five, .. } => five == cell,
            FiveCells::Many { .. } => false,
        };
        if !is_in_time || self.forbids(cell, own) {
            return Link::Breaks;
        }
        *budget -= 1;
        self.play(cell);
        let (line, blocks) = self.blocks(self.fives_through(cell, own));
        if blocks == 0 {
            return Link::Wins;
        }
        // The next four is to use this stone, unless it must answer a four that the block makes.
        let block = self.cell(line, blocks.trailing_zeros() as usize);
        let (mut lines, mut leads_on) = (0, false);
        for (number, bit) in self.place(cell) {
            let fours = half(self.line(number).fours, own) & around(bit, REACH);
            leads_on |= fours & if number == line { !blocks } else { u32::MAX } != 0;
            lines |= 1 << (number % 128);
        }
        if !blocks.is_power_of_two() || !leads_on {
            return Link::Breaks;
        }
        self.play(block);
        match self.fives_after_block() {
            FiveCells::None => Link::Holds(lines & self.active_set(own)),
            _ => Link::Holds(self.active_set(own)),
        }
    }

    /// The fives that the opponent's last stone has made.
    #[inline(always)]
    fn fives_after_block(&self) -> FiveCells {
        let last = self.stones.last().map_or(0, |stone| stone.cell);
        self.fives_through(last, self.turn.opponent())
    }
}

/// What becomes of a chain of fours with one more.
enum Link {
    Wins,
    Breaks,
    /// It is blocked, and may go on along these lines.
    Holds(u128),
}
