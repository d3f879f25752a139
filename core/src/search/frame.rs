//! One node on alpha-beta's stack: which move to search next, and with which window.

use super::{
    Claim, Claims, Entry, MAX_EVALUATION, MoveDepth, MoveInfo, MoveList, Position, Value, Window,
};
use crate::Move;

pub(super) struct Frame {
    pub(super) key: u64,
    /// The window that the node was entered with.
    pub(super) window: Window,
    pub(super) nodes_at_entry: u64,
    pub(super) best_value: Value,
    pub(super) best_move: Move,
    pub(super) moves: MoveList,
    /// After the listed moves come the other legal moves from this number on, if it is set.
    pub(super) second_stage: Option<usize>,
    /// The move being searched. There is none during a ProbCut search.
    pub(super) current: Option<Move>,
    /// The window of that search, for this node's side to move.
    pub(super) child_window: Window,
    /// The current move's depth without its reduction.
    full_depth: i32,
    /// Present while other threads may be searching this node's moves too.
    pub(super) split: Option<Split>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    /// A bit for the rank of each move that was left to another thread.
    deferred: u64,
    /// Whether only those moves remain.
    is_second_pass: bool,
}

impl Frame {
    pub(super) fn new() -> Self {
        Self {
            key: 0,
            window: Window::default(),
            nodes_at_entry: 0,
            best_value: 0,
            best_move: Move::PASS,
            moves: MoveList::new(),
            second_stage: None,
            current: None,
            child_window: Window::default(),
            full_depth: 0,
            split: None,
        }
    }

    /// Picks the next move to search, and its window.
    #[inline(always)]
    pub(super) fn next_move(&mut self, position: &impl Position) -> Option<Move> {
        let rank = self.moves.picked();
        let mv = self.moves.pick().or_else(|| self.next_of_second_stage(position))?;
        self.begin_move(mv, rank, position)
    }

    fn next_of_second_stage(&mut self, position: &impl Position) -> Option<Move> {
        loop {
            let index = position.legal_move_from(self.second_stage?)?;
            self.second_stage = Some(index + 1);
            if !self.moves.contains(Move::at(index)) {
                return Some(Move::at(index));
            }
        }
    }

    /// Makes `mv` the current move, unless it is pruned.
    #[inline(always)]
    fn begin_move<P: Position>(&mut self, mv: Move, rank: usize, position: &P) -> Option<Move> {
        let depth = self.window.depth;
        let MoveDepth { full, reduced } = if self.window.is_exact() {
            MoveDepth { full: depth, reduced: depth }
        } else {
            let (count, priority) = (self.moves.len(), self.moves.priority_at(rank));
            position.move_depth(depth, MoveInfo { rank, count, priority })
        };

        // Late move pruning.
        if rank > 0 && self.best_value > -MAX_EVALUATION && reduced < P::MIN_REDUCED_DEPTH {
            return None;
        }

        // Principal variation search: only the first move gets the full window and depth.
        let alpha = self.window.alpha.max(self.best_value);
        self.child_window = if rank == 0 {
            Window { alpha, beta: self.window.beta, depth: full }
        } else {
            Window::null(alpha, reduced)
        };
        (self.current, self.full_depth) = (Some(mv), full);
        self.current
    }

    /// Sets up a re-search if the current move's `value` calls for one: first without the reduction,
    /// and then with the full window.
    #[inline(always)]
    pub(super) fn needs_re_search(&mut self, value: Value) -> bool {
        if value <= self.child_window.alpha {
            false
        } else if self.child_window.depth < self.full_depth {
            self.child_window.depth = self.full_depth;
            true
        } else {
            let was_null_window = self.child_window.beta < self.window.beta;
            self.child_window.beta = self.window.beta;
            was_null_window && value < self.window.beta
        }
    }

    /// Records the final value of the current move.
    #[inline(always)]
    pub(super) fn update(&mut self, mv: Move, value: Value) {
        self.best_value = self.best_value.max(value);
        if value == self.best_value && value > self.child_window.alpha {
            self.best_move = mv;
        }
    }

    #[inline(always)]
    pub(super) fn has_cutoff(&self) -> bool {
        self.best_value >= self.window.beta
    }

    /// The result of the finished node, for the table.
    #[inline(always)]
    pub(super) fn entry(&self) -> Entry {
        Entry {
            value: self.best_value,
            is_lower_bound: self.best_value > self.window.alpha,
            is_upper_bound: self.best_value < self.window.beta,
            depth: self.window.depth,
            best_move: self.best_move,
        }
    }

    /// The ABDADA claim on the current move.
    pub(super) fn claim(&self) -> Option<Claim> {
        let Window { depth, alpha, .. } = self.window;
        let work = (alpha as u64) << 36 ^ (i32::from(self.current?) as u64) << 8 ^ depth as u64;
        Some(Claim::new(self.key, work))
    }

    /// [`next_move`](Self::next_move) for a split node. Moves that other threads have claimed come last.
    #[cold]
    pub(super) fn next_shared_move(
        &mut self,
        claims: &Claims,
        position: &impl Position,
    ) -> Option<Move> {
        claims.release(self.claim()?);
        let mut split = self.split.filter(|_| !self.has_cutoff())?;
        while !split.is_second_pass {
            let rank = self.moves.picked();
            if self.moves.pick().and_then(|mv| self.begin_move(mv, rank, position)).is_none() {
                split.is_second_pass = true;
            } else if claims.make(self.claim()?) {
                self.split = Some(split);
                return self.current;
            } else {
                split.deferred |= 1 << rank;
            }
        }
        self.split = Some(split);
        if split.deferred == 0 {
            let mv = self.next_of_second_stage(position)?;
            return self.begin_move(mv, self.moves.picked(), position);
        }
        let rank = split.deferred.trailing_zeros() as usize;
        self.split = Some(Split { deferred: split.deferred ^ 1 << rank, ..split });
        self.begin_move(self.moves.move_at(rank), rank, position)
    }
}
