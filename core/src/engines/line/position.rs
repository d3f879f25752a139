//! Which moves of a line game to search, how deeply, and what a position is worth.

use super::board::{PatternBoard, remoteness};
use super::classes::Class;
use super::forced::Forced;
use super::potential::Potential;
use crate::base::error::Result;
use crate::base::memory;
use crate::engines::keys::{Start, move_key};
use crate::search::{
    Bounds, Candidate, Listed, MoveList, PLY, Position, Query, Scale, Standing, Table, Variation,
    WON, next_depth,
};
use crate::simd::Portable;
use crate::{Game, Move};
use alloc::vec::Vec;

/// The moves that a leaf may spend on a chain of fours.
const VCF_BUDGET: u64 = 48;

pub(in crate::engines) struct LinePosition {
    board: PatternBoard,
    potential: Option<Potential>,
    vcf_budget: u64,
    root: Start,
}

impl LinePosition {
    pub(in crate::engines) fn new(game: &Game, sees_threats: bool) -> Result<Self> {
        let board = PatternBoard::new(game, game.rules.gravity, [game.rules.goal().overlines; 2])?;
        let root = Start { key: board.key, turn: board.turn, free: board.free };
        let mut position = Self { board, potential: Potential::new(game)?, vcf_budget: 0, root };
        if sees_threats && !position.board.gravity {
            position.vcf_budget = VCF_BUDGET.min(position.stride());
        }
        Ok(position)
    }

    /// The value of winning with the `ply`-th move from here.
    #[inline(always)]
    fn win(&self, ply: i32) -> i32 {
        Scale::line_value(Scale::win(self.board.free, ply))
    }

    #[inline(always)]
    fn estimate(&self) -> i32 {
        self.board.balance(self.board.turn)
    }

    /// Whether a quiet position near the leaves is so far outside the window that its moves need not
    /// be tried.
    #[inline(always)]
    fn is_hopeless_or_easy(&self, query: Query) -> bool {
        let (board, margin) = (&self.board, 30 * query.depth);
        let is_quiet =
            !board.gravity && !board.has_at_least(board.turn.opponent(), Class::FourAndThree);
        let is_narrow = query.beta == query.alpha + 1 && query.alpha.abs() < WON / 2;
        query.depth <= 4 * PLY
            && is_narrow
            && self.vcf_budget > 0
            && is_quiet
            && (self.estimate() - margin >= query.beta
                || self.estimate() + 2 * margin <= query.alpha)
    }

    /// Whether the opponent could win on top of a piece on `cell`.
    #[inline(always)]
    fn gives_away(&self, cell: usize) -> bool {
        let is_five =
            |above| self.board.threat(above, self.board.turn.opponent()).class == Class::Five;
        self.board.above(cell).is_some_and(is_five)
    }

    /// A move's ordering score, for attack and for defence.
    #[inline(always)]
    fn ordering(&self, cell: usize) -> [i32; 2] {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        let score = |cell, player| i32::from(self.board.threat(cell, player).ordering);
        // What a piece opens above it is first the opponent's to take.
        let opened =
            self.board.above(cell).map_or(0, |above| score(above, own) + score(above, other));
        [4 * score(cell, own) - opened, 3 * score(cell, other)]
    }

    #[inline(always)]
    fn add(&self, moves: &mut MoveList, cell: usize, hint: Option<Move>) {
        let [attack, defence] = self.ordering(cell);
        let priority = if hint == Some(Move::at(cell)) { i32::MAX } else { attack + defence };
        moves.push(Move::at(cell), priority);
    }

    /// Whether a move may answer a threat of a fork: it makes a four, or takes a cell that the
    /// opponent's fours need. Any other move loses at the fourth ply.
    fn may_stop_fork(&self, cell: usize) -> bool {
        let (board, other) = (&self.board, self.board.turn.opponent());
        board.threat(cell, board.turn).class >= Class::Four
            || (board.threat(cell, other).class >= Class::Four
                && board
                    .cells(other, Class::Fork)
                    .take(8)
                    .all(|fork| board.are_in_line(cell, fork)))
    }

    /// Lists the moves that [may stop a fork](Self::may_stop_fork), unless they may be too many.
    fn list_defences(&self, moves: &mut MoveList, hint: Option<Move>) -> bool {
        let (board, own, other) = (&self.board, self.board.turn, self.board.turn.opponent());
        let fours = &Class::ALL[Class::Four as usize..];
        if fours
            .iter()
            .map(|&class| board.count(own, class) + board.count(other, class))
            .sum::<usize>()
            > MoveList::CAPACITY
        {
            return false;
        }
        for &class in fours {
            board.cells(own, class).for_each(|cell| self.add(moves, cell, hint));
            let blocks = board
                .cells(other, class)
                .filter(|&cell| board.threat(cell, own).class < Class::Four);
            blocks
                .filter(|&cell| self.may_stop_fork(cell))
                .for_each(|cell| self.add(moves, cell, hint));
        }
        if moves.len() == 0 {
            board.cells(other, Class::Fork).take(1).for_each(|cell| self.add(moves, cell, hint));
        }
        true
    }

    /// The bounds on a move, or on any that neither makes nor stops a four.
    fn bounds(&self, cell: Option<usize>) -> Bounds {
        let (board, own, other) = (&self.board, self.board.turn, self.board.turn.opponent());
        let win = |ply| Scale::win(board.free, ply);
        let class = |player| cell.map_or(Class::Idle, |cell| board.threat(cell, player).class);
        let [wins, threats] = [own, other].map(|player| board.count(player, Class::Five));
        let is_forked =
            !board.gravity && board.count(other, Class::Fork) > 0 && wins + threats == 0;
        let blocked = usize::from(class(other) == Class::Five);
        match class(own) {
            Class::Five => (win(1), win(1)),
            _ if threats > blocked || cell.is_some_and(|cell| self.gives_away(cell)) => {
                (-win(2), -win(2))
            }
            _ if is_forked && !cell.is_some_and(|cell| self.may_stop_fork(cell)) => {
                (-win(4), -win(4))
            }
            class if board.gravity || class == Class::Fork || wins > 0 => (-win(4), win(3)),
            _ => (-win(4), win(5)),
        }
    }

    /// Lists moves class by class, from the strongest, until there are `enough`.
    fn list_strongest(&self, moves: &mut MoveList, enough: usize, hint: Option<Move>) {
        for &class in Class::ALL.iter().rev() {
            let cells = self.board.of_class(self.board.turn, class);
            cells
                .take(MoveList::CAPACITY - moves.len())
                .for_each(|cell| self.add(moves, cell, hint));
            if moves.len() >= enough {
                break;
            }
        }
    }
}

impl Position for LinePosition {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key
    }

    fn play(&mut self, mv: Move) {
        self.potential
            .iter_mut()
            .for_each(|potential| potential.toggle(mv.index(), self.board.turn));
        self.board.play(mv.index());
    }

    fn undo(&mut self, mv: Move) {
        self.board.undo(mv.index());
        self.potential
            .iter_mut()
            .for_each(|potential| potential.toggle(mv.index(), self.board.turn));
    }

    /// A move that wins is never played, so the game is not over here unless the board is full.
    #[inline(always)]
    fn settle(&mut self, query: Query, nodes: &mut u64) -> Option<i32> {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        let (least, most) = match self.board.forced() {
            Forced::Wins(ply) => return Some(self.win(ply)),
            Forced::Loses => return Some(-self.win(2)),
            Forced::Blocks(_) if query.depth > -8 * PLY => return None,
            Forced::Blocks(_) => (-self.win(2), self.win(3)),
            Forced::Nothing if self.board.gravity => (-self.win(2), self.win(3)),
            Forced::Nothing => (
                -self.win(1 + self.board.earliest_win(other)),
                self.win(self.board.earliest_win(own)),
            ),
        };
        if least == most || least >= query.beta {
            return Some(least);
        } else if most <= query.alpha {
            return Some(most);
        } else if query.is_exact() {
            // An exact question is whether one side wins, so holding that side answers it.
            let side = if query.alpha >= 0 { own } else { other };
            return self
                .potential
                .as_ref()
                .is_some_and(|potential| potential.is_held(side, own))
                .then_some(0);
        } else if query.depth > 0 && !self.is_hopeless_or_easy(query) {
            return None;
        }
        let estimate = self.estimate().clamp(least, most);
        if estimate >= query.beta || self.vcf_budget == 0 {
            return Some(estimate);
        }
        let mut budget = self.vcf_budget;
        let ply = self.board.vcf(None, &mut budget);
        *nodes += self.vcf_budget - budget;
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
        let board = &self.board;
        if let Forced::Blocks(cell) = board.forced() {
            moves.push(Move::at(cell), 0);
            return Listed::Wholly;
        }
        if !board.gravity
            && board.count(board.turn.opponent(), Class::Fork) > 0
            && self.list_defences(moves, hint)
        {
            return Listed::Wholly;
        }
        let enough = if query.is_exact() || board.gravity {
            MoveList::CAPACITY
        } else {
            8 + query.depth as usize / 2
        };
        if board.open_count() <= enough.min(MoveList::CAPACITY) {
            board.open_cells().for_each(|cell| self.add(moves, cell, hint));
        } else {
            self.list_strongest(moves, enough.min(MoveList::CAPACITY), hint);
        }
        if !query.is_exact() && !board.gravity {
            moves.keep_best(enough);
        }
        match moves.len() == board.open_count() {
            true => Listed::Wholly,
            false if query.is_exact() => Listed::Partly,
            // A move that was not tried may hold, so a loss is not proven.
            false => Listed::Above(1 - WON),
        }
    }

    fn placement_from(&self, from: usize) -> Option<usize> {
        self.board.first_open_from(from)
    }

    /// A forced move costs no depth, and one of a few little. A late one is first tried more shallowly.
    #[inline(always)]
    fn depths(&self, depth: i32, Standing { rank, count, .. }: Standing) -> (i32, i32) {
        let cost = match count {
            1 => i32::from(depth <= 0),
            2..=5 if !self.board.gravity => PLY / 2,
            _ => PLY,
        };
        let lateness = (rank + 1).ilog2() as i32;
        let reduction = if self.board.gravity {
            lateness / 2 * PLY
        } else {
            lateness * (2 + depth / (6 * PLY))
        };
        (depth - cost, depth - cost - if depth > 2 * PLY { reduction } else { 0 })
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        let (board, shape) = (&self.board, self.board.goal.shape);
        let candidate = |cell| {
            let ([attack, defence], (least, most)) = (self.ordering(cell), self.bounds(Some(cell)));
            let attack = attack - remoteness(shape, cell, board.gravity);
            Candidate::new(Move::at(cell), [attack, defence], least, most)
        };
        let Some(dull) = board.dull_class() else {
            let mut candidates = memory::with_capacity(board.open_count())?;
            candidates.extend(board.open_cells().map(candidate));
            return Ok(candidates);
        };
        let listed = board.likely_cells(dull)?;
        let mut candidates = memory::with_capacity(listed.len())?;
        candidates.extend(listed.cells().map(candidate));
        Ok(candidates)
    }

    fn unlisted(&self) -> Option<Bounds> {
        self.board.dull_class().map(|_| self.bounds(None))
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        Ok(self.root.line(first, table, move_key))
    }

    fn stride(&self) -> u64 {
        self.board.stride()
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.root.free)
    }
}
