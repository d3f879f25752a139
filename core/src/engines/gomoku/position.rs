//! Five in a row for alpha-beta.
//!
//! A move's *policy cost* is minus the logarithm of the probability that the network gives it. Moves
//! use up depth by their cost, so likely lines are searched far and unlikely ones only briefly.

use super::accumulator::Accumulator;
use super::board::Board;
use super::network::LOGIT_BIT;
use super::params::*;
use super::policy::Policy;
use crate::base::{Result, boxed, memory, mix, ones};
use crate::search::{
    Bounds, Generated, MoveDepth, MoveInfo, MoveList, PLY, Position, RootMove, Score, Table, Value,
    WIN, Window, win_in,
};
use crate::simd::Cpu;
use crate::{Game, Move, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// A move's priority is minus its policy cost. The TT move's is this much more.
const TT_MOVE_BONUS: i32 = 2 * MAX_POLICY_COST;
/// The value of a position in which every searched move loses, but others were pruned. The free cells
/// are subtracted from it, so that the winner heads for the nearest such position.
const PRESUMED_LOSS: Value = 1000 - WIN;

pub(super) struct GomokuPosition<C> {
    cpu: C,
    pub(super) board: Board,
    /// One for each player's point of view.
    accumulators: [Accumulator; 2],
    pub(super) policy: Box<Policy>,
    /// The plies that the game can still last.
    pub(super) horizon: i32,
    /// Whether the opponent threatens a five. [`Position::bounds`] sets it.
    must_block: bool,
    /// If the rules allow passing at will: for each horizon on the path, whether a pass led there.
    pub(super) passed: Option<Vec<bool>>,
}

impl<C: Cpu> GomokuPosition<C> {
    pub(super) fn new(cpu: C, game: &Game, horizon: i32) -> Result<Self> {
        let (board, [black, white]) = (Board::new(game)?, super::networks(&game.rules));
        let accumulators = [
            Accumulator::new(&board, Player::First, black)?,
            Accumulator::new(&board, Player::Second, white)?,
        ];
        let policy = boxed(Policy::EMPTY)?;
        let mut passed =
            game.rules.passes.then(|| memory::filled(false, horizon as usize + 2)).transpose()?;
        if let Some(passed) = &mut passed {
            passed[horizon as usize] = game.extra()[0] > 0;
        }
        Ok(Self { cpu, board, accumulators, policy, horizon, must_block: false, passed })
    }

    /// Orders the legal moves by the policy. Those far from every stone come last, from the middle outwards.
    pub(super) fn root_moves(&mut self, game: &Game) -> Result<Vec<RootMove>> {
        let (shape, own) = (self.board.shape, self.board.turn);
        let mut moves = memory::with_capacity(game.legal_moves().count())?;
        for mv in game.legal_moves() {
            let (row, col) = shape.locate(mv.cell().unwrap_or(0));
            let centre_distance =
                (2 * row).abs_diff(shape.rows - 1) + (2 * col).abs_diff(shape.cols - 1);
            let bounds = if mv.cell().is_some_and(|cell| self.board.is_five(cell, own)) {
                Bounds::exact(Score::win_in(self.horizon, 1))
            } else {
                self.play(mv);
                let reply = self.bounds(Window::default());
                self.undo(mv);
                reply.negated().to_scores()
            };
            moves.push(RootMove::new(mv, -MAX_POLICY_COST - centre_distance as i32, bounds));
        }
        self.cpu.run(
            #[inline(always)]
            || self.compute_policy(None),
        );
        for (cell, cost) in self.policy.costs() {
            if let Ok(at) = moves.binary_search_by_key(&Move::at(cell), |it| it.mv) {
                let is_block = self.board.is_five(cell, own.opponent());
                moves[at].ordering =
                    if is_block { BLOCK_BONUS } else { -cost.min(MAX_POLICY_COST) };
            }
        }
        Ok(moves)
    }

    #[inline(always)]
    fn win(&self, ply: i32) -> Value {
        win_in(self.horizon, ply)
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Value {
        self.accumulators[self.board.turn.index()].evaluate(self.cpu, &self.board)
    }

    /// The value of a win by continuous fours, if the side to move finds one.
    #[inline(always)]
    fn vcf(&mut self, nodes: &mut u64) -> Option<Value> {
        let mut budget = VCF_BUDGET;
        let ply = self.board.vcf(&mut budget, |_| {});
        *nodes += (VCF_BUDGET - budget) / FOURS_PER_NODE;
        Some(self.win(ply?))
    }

    /// Quiescence search: the side to move may stand pat on the `evaluation`, or win by continuous fours.
    #[inline(always)]
    fn quiescence(&mut self, evaluation: Value, window: Window, nodes: &mut u64) -> Value {
        if evaluation >= window.beta { evaluation } else { self.vcf(nodes).unwrap_or(evaluation) }
    }

    /// Fills the policy with the defences against the opponent's `fork`, or else with the cells near the
    /// stones. Returns whether every other move is sure to lose by the fourth ply.
    #[inline(always)]
    fn compute_policy(&mut self, fork: Option<usize>) -> bool {
        let Self { board, policy, .. } = self;
        policy.clear();
        let is_complete = match fork {
            Some(fork) => board.defences(fork, |cell| policy.push(cell)),
            None => {
                board.near_cells(|cell| policy.push(cell));
                policy.len() == board.free() as usize
            }
        };
        self.rate_moves();
        is_complete
    }

    /// Gives the cells in the policy their logits.
    #[inline(always)]
    pub(super) fn rate_moves(&mut self) {
        let accumulator = &mut self.accumulators[self.board.turn.index()];
        accumulator.rate_moves(self.cpu, &self.board, &mut self.policy);
    }

    /// The value of the quickest win that `player` might have, if their first move is at ply `first`.
    #[inline(never)]
    fn quickest_win(&self, player: Player, first: i32) -> Value {
        if self.board.may_win_in_two(player) {
            self.win(first + 2)
        } else if self.board.has_room_for_five(player) {
            self.win(first + 4)
        } else {
            0
        }
    }

    /// Whether the last `count` moves were voluntary passes. Two draw the game.
    #[inline(always)]
    fn follows_passes(&self, count: usize) -> bool {
        self.passed
            .as_ref()
            .is_some_and(|it| !it[self.horizon as usize..][..count].contains(&false))
    }

    /// A pass changes the turn, and leaves the board one ply nearer to the horizon than its stones show.
    fn toggle_pass(&mut self) {
        self.board.turn = self.board.turn.opponent();
        self.board.key = self.key_after(Move::PASS);
    }

    #[inline(always)]
    pub(super) fn key_after(&self, mv: Move) -> u64 {
        mv.cell()
            .map_or(self.board.key ^ mix(!(self.horizon as u64)), |it| self.board.key_after(it))
    }
}

impl<C: Cpu> Position for GomokuPosition<C> {
    type Cpu = C;

    const MIN_REDUCED_DEPTH: i32 = MIN_REDUCED_DEPTH;

    fn cpu(&self) -> C {
        self.cpu
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.board.key
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        match mv.cell() {
            Some(cell) => self.board.play(cell),
            None => self.toggle_pass(),
        }
        self.horizon -= 1;
        if let Some(passed) = &mut self.passed {
            passed[self.horizon as usize] = mv == Move::PASS;
        }
    }

    #[inline(always)]
    fn undo(&mut self, mv: Move) {
        self.horizon += 1;
        if mv == Move::PASS {
            return self.toggle_pass();
        }
        self.board.undo();
        for accumulator in &mut self.accumulators {
            accumulator.rewind(self.board.stones.len());
        }
    }

    /// A move that wins is never played, so the game is over only if the board is full.
    #[inline(always)]
    fn bounds(&mut self, window: Window) -> Bounds<Value> {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        if self.board.free() == 0 || self.follows_passes(2) {
            return Bounds::exact(0);
        } else if self.board.fives(own).is_some() {
            return Bounds::exact(self.win(1));
        }
        let threat = self.board.fives(other);
        self.must_block = threat.is_some();
        match threat {
            Some(threat) if self.board.blocks(threat) == 0 => {
                Bounds::exact(if self.follows_passes(1) { 0 } else { -self.win(2) })
            }
            None if self.board.first_fork(own).is_some() => Bounds::exact(self.win(3)),
            None if window.is_exact() => {
                Bounds { lower: -self.quickest_win(other, 2), upper: self.quickest_win(own, 1) }
            }
            _ => Bounds { lower: -self.win(4), upper: self.win(3) },
        }
    }

    #[inline(always)]
    fn leaf_value(&mut self, window: Window, nodes: &mut u64) -> Option<Value> {
        if window.depth > 0 || self.must_block {
            return None;
        }
        let evaluation = self.evaluate();
        Some(self.quiescence(evaluation, window, nodes))
    }

    #[inline(always)]
    fn prune(&mut self, window: Window, nodes: &mut u64) -> Option<Value> {
        let Window { alpha, beta, depth } = window;
        if self.must_block {
            return None;
        } else if window.is_exact() {
            return self.vcf(nodes).filter(|&win| win >= beta);
        } else if depth > MAX_PRUNING_DEPTH || !window.is_null() || alpha.abs() >= WIN / 2 {
            return None;
        }
        let (evaluation, [futility, razoring]) = (self.evaluate(), pruning_margins(depth, alpha));
        if evaluation - futility >= beta || evaluation + razoring <= alpha {
            return Some(self.quiescence(evaluation, window, nodes));
        }
        None
    }

    #[inline(always)]
    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Generated {
        let (own, other) = (self.board.turn, self.board.turn.opponent());
        if self.must_block
            && let Some(threat) = self.board.fives(other)
        {
            for bit in ones(self.board.blocks(threat)) {
                moves.push(Move::at(self.board.cell(threat.line, bit)), 0);
            }
            if self.follows_passes(1) {
                moves.push(Move::PASS, -MAX_POLICY_COST);
            }
            return Generated::All;
        }

        // Policy pruning. Defences are pruned only if they do not fit the list.
        let fork = self.board.first_fork(other);
        let (is_complete, count) = (self.compute_policy(fork), self.policy.len());
        let mut margin = policy_margin(window.depth);
        if fork.is_none() {
            self.policy.keep_within(margin);
        }
        while self.policy.len() >= MoveList::CAPACITY && margin > 0 {
            margin -= LOGIT_BIT / 2;
            self.policy.keep_within(margin.max(0));
        }
        for (cell, cost) in self.policy.costs() {
            if !self.board.forbids(cell, own) {
                let bonus = if tt_move == Some(Move::at(cell)) { TT_MOVE_BONUS } else { 0 };
                moves.push(Move::at(cell), bonus - cost.min(MAX_POLICY_COST));
            }
        }

        let is_complete = is_complete && self.policy.len() == count && count < MoveList::CAPACITY;
        // A pass does not stop a fork, and otherwise matters only to a proof.
        let wants_pass = fork.is_none() && (is_complete || window.is_exact());
        if self.follows_passes(1) || (self.passed.is_some() && wants_pass) {
            moves.push(Move::PASS, -MAX_POLICY_COST);
        }
        if moves.is_empty() && self.legal_move_from(0).is_none() {
            moves.push(Move::PASS, 0);
            Generated::All
        } else if is_complete {
            Generated::Selected { rest: -self.win(4) }
        } else if window.is_exact() {
            Generated::FirstStage
        } else if moves.is_empty() {
            Generated::Selected { rest: self.evaluate() }
        } else {
            Generated::Selected { rest: PRESUMED_LOSS - self.board.free() }
        }
    }

    fn legal_move_from(&self, from: usize) -> Option<usize> {
        let board = &self.board;
        (from..board.shape.cells())
            .find(|&cell| board.is_free(cell) && !board.forbids(cell, board.turn))
    }

    /// A forced move costs no depth, and the full search of any other move at most one ply.
    #[inline(always)]
    fn move_depth(&self, depth: i32, info: MoveInfo) -> MoveDepth {
        let cost = match info.priority {
            0 if info.count == 1 => 0,
            ..=0 => depth_cost(depth, -info.priority),
            _ => depth_cost(depth, TT_MOVE_BONUS - info.priority),
        };
        MoveDepth { full: depth - cost.min(PLY), reduced: depth - cost }
    }

    fn root_reduction(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        root_reduction(depth, rank, -ordering)
    }
}
