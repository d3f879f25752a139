//! VCF, victory by continuous fours: a chain of threats, each of which leaves one answer.

use super::board::{Board, Stone};
use super::layout::REACH;
use super::lines::{around, half};
use super::threats::Five;
use arrayvec::ArrayVec;

/// The most fours of one chain.
pub(super) const MAX_CHAIN: usize = 16;
/// The attacker's cells in a chain.
pub(super) type Chain = ArrayVec<usize, MAX_CHAIN>;

/// The fours that are still to be tried at one step of a chain: some cells of one line, and more lines.
#[derive(Clone, Copy, Default)]
struct Untried {
    line: usize,
    cells: u32,
    lines: u128,
}

impl Board {
    /// The ply at which the side to move wins by continuous fours (VCF), if it finds such a win within
    /// a `budget` of fours. Neither side may have a five. `on_win` gets the stones of both sides.
    #[inline(always)]
    pub(super) fn vcf(&mut self, budget: &mut u64, on_win: impl FnOnce(&[Stone])) -> Option<i32> {
        let (own, base) = (self.turn, self.stones.len());
        let mut stack = [Untried::default(); MAX_CHAIN];
        let (mut height, mut win) = (0, None);
        stack[0].lines = self.active_set(own);
        while *budget > 0 && win.is_none() {
            let Untried { lines, line, cells } = &mut stack[height];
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
                VcfStep::Wins => win = Some((before - base) as i32 + 3),
                VcfStep::Continues(lines) if height + 1 < stack.len() => {
                    height += 1;
                    stack[height] = Untried { lines, ..Untried::default() };
                }
                _ => self.undo_to(before),
            }
        }
        if win.is_some() {
            on_win(&self.stones[base..]);
        }
        self.undo_to(base);
        win
    }

    /// Plays a four of the side to move, if it is legal and in time. Returns its line, and the blocks there.
    #[inline(always)]
    pub(super) fn play_four(&mut self, cell: usize) -> Option<(usize, u32)> {
        let own = self.turn;
        // If the last block made a four, this four must block that too.
        let is_in_time = self.fives_after_block().is_none_or(|it| it.cell == cell && !it.is_double);
        if !is_in_time || self.forbids(cell, own) {
            return None;
        }
        self.play(cell);
        let threat = self.fives_through(cell, own)?;
        Some((threat.line, self.blocks(threat)))
    }

    /// Plays a four of the side to move, and its block.
    #[inline(always)]
    fn extend_chain(&mut self, cell: usize, budget: &mut u64) -> VcfStep {
        let own = self.turn;
        let Some((line, blocks)) = self.play_four(cell) else { return VcfStep::Fails };
        *budget -= 1;
        if blocks == 0 {
            return VcfStep::Wins;
        }
        // The next four must use this stone, unless it must answer a four that the block makes.
        let block = self.cell(line, blocks.trailing_zeros() as usize);
        let (mut lines, mut leads_on) = (0, false);
        for (number, bit) in self.place(cell) {
            let fours = half(self.line(number).fours, own) & around(bit, REACH);
            leads_on |= fours & if number == line { !blocks } else { u32::MAX } != 0;
            lines |= 1 << (number % 128);
        }
        if !blocks.is_power_of_two() || !leads_on {
            return VcfStep::Fails;
        }
        self.play(block);
        match self.fives_after_block() {
            None => VcfStep::Continues(lines & self.active_set(own)),
            Some(_) => VcfStep::Continues(self.active_set(own)),
        }
    }

    /// The fives that the opponent's last stone has made.
    #[inline(always)]
    fn fives_after_block(&self) -> Option<Five> {
        let last = self.stones.last().map_or(0, |stone| stone.cell);
        self.fives_through(last, self.turn.opponent())
    }
}

/// What becomes of a chain of fours with one more.
enum VcfStep {
    Wins,
    Fails,
    /// It is blocked, and may go on along these lines.
    Continues(u128),
}
