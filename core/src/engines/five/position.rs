//! Which moves to search, how deeply, and what a position is worth.
//!
//! Depth is spent by *surprise*: how unlikely the policy finds a move, in bits. So the likely lines are
//! searched far, and the unlikely ones only until they are shown to be no better.

use super::board::Board;
use super::lines::ones;
use super::network::PER_BIT;
use super::policy::Policy;
use super::threats::FiveCells;
use super::view::View;
use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::base::memory;
use crate::engines::keys::Start;
use crate::search::{
    Candidate, Listed, MoveList, PLY, Position, Query, Scale, Standing, Table, Variation, WON,
    next_depth,
};
use crate::simd::Cpu;
use crate::{Game, Move, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A move's priority is minus its surprise, up to this, and for the table's move `HINTED` more.
const MOST_SURPRISE: i32 = 20 * PER_BIT;
const HINTED: i32 = 2 * MOST_SURPRISE;
/// The value of a position whose every likely move loses. Its free cells are taken off, so that the
/// winner heads for the nearest such position.
const PRESUMED_LOST: i32 = 1000 - WON;
/// The fours that a leaf may try, and how many of them count as a node.
const VCF_BUDGET: u64 = 40;
const FOURS_PER_NODE: u64 = 4;
/// The greatest depth at which a position may be judged by its estimate alone.
const PRUNING_DEPTH: i32 = 18;
/// A move is not tried at a lesser depth than this.
const LEAST_TRIAL: i32 = -6;

pub(super) struct FivePosition<C> {
    cpu: C,
    board: Board,
    views: [View; 2],
    policy: Box<Policy>,
    candidates: Vec<Candidate>,
    scale: Scale,
    root: Start,
}

/// The depth that a move with this `surprise` costs when it is first tried.
#[inline(always)]
fn cost(depth: i32, surprise: i32) -> i32 {
    PLY / 2 + surprise * (44 + depth * 5 / 8) / (16 * PER_BIT)
}

/// Whether an `estimate` is so far outside the window that a search to its depth would not change that.
/// Large values move in larger steps.
#[inline(always)]
fn is_far_outside(estimate: i32, Query { depth, alpha, beta }: Query) -> bool {
    let margin = |usual: i32| usual + usual * (alpha.abs() / 4) / 256;
    estimate - margin(40 + 12 * depth) >= beta || estimate + margin(80 + 36 * depth) <= alpha
}

impl<C: Cpu> FivePosition<C> {
    pub(super) fn new(
        cpu: C,
        game: &Game,
        candidates: Vec<Candidate>,
        scale: Scale,
    ) -> Result<Self> {
        let (board, [black, white]) = (Board::new(game)?, super::networks(&game.rules));
        Ok(Self {
            cpu,
            views: [
                View::new(&board, Player::First, black)?,
                View::new(&board, Player::Second, white)?,
            ],
            policy: boxed(Policy::EMPTY)?,
            candidates,
            scale,
            root: Start { key: board.key, turn: board.turn, free: board.free() },
            board,
        })
    }

    /// The value of winning with the `ply`-th move from here.
    #[inline(always)]
    fn win(&self, ply: i32) -> i32 {
        let free = self.board.free();
        Scale::line_value(match self.scale {
            Scale::Plies { left, .. } => (left - (self.root.free - free) - ply + 1).max(0),
            _ => Scale::win(free, ply),
        })
    }

    #[inline(always)]
    fn estimate(&mut self) -> i32 {
        self.views[self.board.turn.index()].value(self.cpu, &self.board)
    }

    /// Fills the policy with the answers to a `fork` of the opponent's, or else with the cells near the
    /// stones, and says whether no other move can do better.
    #[inline(always)]
    fn weigh(&mut self, fork: Option<usize>) -> bool {
        let Self { board, policy, .. } = self;
        policy.clear();
        let is_whole = match fork {
            Some(fork) => board.defences(fork, |cell| policy.push(cell)),
            None => {
                board.near_cells(|cell| policy.push(cell));
                policy.len() == board.free() as usize
            }
        };
        self.views[board.turn.index()].weigh(self.cpu, board, policy);
        is_whole
    }
}

impl<C: Cpu> Position for FivePosition<C> {
    type Cpu = C;

    fn cpu(&self) -> C {
        self.cpu
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.board.play(mv.index());
    }

    #[inline(always)]
    fn undo(&mut self, _: Move) {
        self.board.undo();
        self.views.iter_mut().for_each(|view| view.rewind(self.board.stones.len()));
    }

    /// A move that wins is never played, so the game is not over here unless the board is full.
    #[inline(always)]
    fn settle(&mut self, query: Query, nodes: &mut u64) -> Option<i32> {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        if self.board.free() == 0 {
            return Some(0);
        } else if !matches!(self.board.fives(own), FiveCells::None) {
            return Some(self.win(1));
        }
        let fives = self.board.fives(other);
        if !matches!(fives, FiveCells::None) {
            return (self.board.blocks(fives).1 == 0).then(|| -self.win(2));
        } else if self.board.first_fork(own).is_some() {
            return Some(self.win(3));
        }
        let (least, most) = (-self.win(4), self.win(3));
        if least >= query.beta {
            return Some(least);
        } else if most <= query.alpha {
            return Some(most);
        }
        let is_narrow = query.beta == query.alpha + 1 && query.alpha.abs() < WON / 2;
        if query.depth > 0 && !(is_narrow && query.depth <= PRUNING_DEPTH) {
            return None;
        }
        let estimate = self.estimate();
        if query.depth > 0 && !is_far_outside(estimate, query) {
            return None;
        } else if estimate >= query.beta {
            return Some(estimate);
        }
        let mut budget = VCF_BUDGET;
        let ply = self.board.vcf(&mut budget);
        *nodes += (VCF_BUDGET - budget) / FOURS_PER_NODE;
        Some(ply.map_or(estimate, |ply| self.win(ply)))
    }

    #[inline(always)]
    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Listed {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        let fives = self.board.fives(other);
        if !matches!(fives, FiveCells::None) {
            let (line, blocks) = self.board.blocks(fives);
            ones(blocks).for_each(|bit| moves.push(Move::at(self.board.cell(line, bit)), 0));
            return Listed::Above(-self.win(2));
        }
        let fork = self.board.first_fork(other);
        let (is_whole, count) = (self.weigh(fork), self.policy.len());
        let mut gap = (86 + 2 * query.depth).min(10 * PER_BIT);
        if fork.is_none() {
            self.policy.keep_within(gap);
        }
        while self.policy.len() > MoveList::CAPACITY && gap > 0 {
            gap -= PER_BIT / 2;
            self.policy.keep_within(gap.max(0));
        }
        for (cell, surprise) in self.policy.surprises() {
            if !self.board.forbids(cell, own) {
                let bonus = if hint == Some(Move::at(cell)) { HINTED } else { 0 };
                moves.push(Move::at(cell), bonus - surprise.min(MOST_SURPRISE));
            }
        }
        let is_whole = is_whole && self.policy.len() == count && count <= MoveList::CAPACITY;
        Listed::Above(match moves.len() {
            _ if is_whole && fork.is_some() => -self.win(4),
            // Black has no likely move that is allowed, and may have to pass.
            0 => self.estimate(),
            _ if is_whole => -self.win(4),
            _ => PRESUMED_LOST - self.board.free(),
        })
    }

    /// A forced move costs nothing, and a full search of any move no more than a ply.
    #[inline(always)]
    fn depths(&self, depth: i32, Standing { count, priority, .. }: Standing) -> (i32, i32) {
        let cost = match priority {
            0 if count == 1 => 0,
            ..=0 => cost(depth, -priority),
            _ => cost(depth, HINTED - priority),
        };
        (depth - cost.min(PLY), depth - cost)
    }

    /// A move that has been the best is early in the order, however surprising it was.
    fn root_reduction(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        (cost(depth, -ordering) * 3 / 4 - PLY).clamp(0, rank as i32 / 2 * 5)
    }

    #[inline(always)]
    fn is_too_shallow(&self, trial: i32) -> bool {
        trial < LEAST_TRIAL
    }

    /// Those that are far from every stone come last, from the middle outwards.
    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.cpu.run(
            #[inline(always)]
            || self.weigh(None),
        );
        let (mut candidates, shape) = (memory::copied(&self.candidates)?, self.board.shape);
        let mut near = self.policy.surprises().peekable();
        for candidate in &mut candidates {
            let Some(cell) = candidate.mv.cell() else { continue };
            let (row, col) = shape.locate(cell);
            let remoteness =
                (2 * row).abs_diff(shape.rows - 1) + (2 * col).abs_diff(shape.cols - 1);
            while near.next_if(|&(earlier, _)| earlier < cell).is_some() {}
            let surprise = match near.next_if(|&(same, _)| same == cell) {
                Some((_, surprise)) => surprise.min(MOST_SURPRISE),
                None => MOST_SURPRISE + remoteness as i32,
            };
            candidate.ordering = [-surprise, 0];
        }
        Ok(candidates)
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        Ok(self.root.line(first, table, Board::move_key))
    }

    fn stride(&self) -> u64 {
        64
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.root.free)
    }
}
