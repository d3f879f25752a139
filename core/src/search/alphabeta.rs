//! Fail-soft principal variation search over any engine's [`Position`].
//!
//! It is the usual recursive function, turned into a loop over an explicit stack so that it can pause.
//! [`enter`](AlphaBeta::enter) is the part before the first recursive call, and
//! [`back_up`](AlphaBeta::back_up) is the part after each one.

use super::frame::{Frame, Split};
use super::{
    Claims, Context, Generated, INFINITY, MoveInfo, Position, ProbCut, Searcher, Table, Value,
    Window,
};
use crate::Move;
use crate::base::{Result, memory};
use crate::simd::Cpu;
use alloc::vec::Vec;

/// Room for this many frames is reserved at the start. Only an exact search goes deeper.
const RESERVED_FRAMES: usize = 192;

pub(crate) struct AlphaBeta<P> {
    position: P,
    /// The first `height` frames are the path from the root move to the position on the board.
    frames: Vec<Frame>,
    height: usize,
    root_move: Option<Move>,
    /// The window for the position on the board.
    window: Window,
    /// Whether that position is being entered again, after its ProbCut search failed to cut.
    is_reentry: bool,
}

/// Converts a window to the side that is to move after the last move.
#[inline(always)]
fn for_child(position: &impl Position, window: Window) -> Window {
    if position.keeps_turn() { window } else { window.negated() }
}

/// Converts a value to the side that made the last move.
#[inline(always)]
fn for_parent(position: &impl Position, value: Value) -> Value {
    if position.keeps_turn() { value } else { -value }
}

impl<P: Position> AlphaBeta<P> {
    pub(crate) fn new(mut position: P) -> Result<Self> {
        position.reserve(RESERVED_FRAMES + 1)?;
        Ok(Self {
            position,
            frames: memory::with_capacity(RESERVED_FRAMES)?,
            height: 0,
            root_move: None,
            window: Window::default(),
            is_reentry: false,
        })
    }

    /// Abandons the search, and returns the root position.
    pub(crate) fn unwind(&mut self) -> &mut P {
        let path = self.frames[..self.height].iter().rev().filter_map(|frame| frame.current);
        for mv in path.chain(self.root_move.take()) {
            self.position.undo(mv);
        }
        (self.height, self.is_reentry) = (0, false);
        &mut self.position
    }

    #[cold]
    fn add_frame(&mut self) -> Result<()> {
        self.position.reserve(self.frames.len() + 2)?;
        memory::push(&mut self.frames, Frame::new())
    }

    /// Returns the value of the position on the board, or pushes a frame and goes down to its first child.
    #[inline(always)]
    fn enter(&mut self, table: &Table, nodes: &mut u64) -> Option<Value> {
        let (window, key) = (self.window, self.position.key());
        let is_reentry = core::mem::take(&mut self.is_reentry);
        table.prefetch(key);
        *nodes += u64::from(!is_reentry);

        // 1. Terminal test and mate distance pruning.
        let bounds = self.position.bounds(window);
        if bounds.is_exact() || bounds.lower >= window.beta {
            return Some(bounds.lower);
        } else if bounds.upper <= window.alpha {
            return Some(bounds.upper);
        }

        // 2. Static evaluation or quiescence search at a leaf.
        if let Some(value) = self.position.leaf_value(window, nodes) {
            return Some(bounds.clamp(value));
        }

        // 3. Futility pruning and razoring.
        if let Some(value) = self.position.prune(window, nodes) {
            return Some(bounds.clamp(value));
        }

        // 4. Transposition table cutoff.
        let entry = table.probe(key);
        if let Some(entry) = entry.filter(|entry| entry.cuts_off(window)) {
            return Some(entry.value);
        }
        let frame = &mut self.frames[self.height];
        (frame.key, frame.window, frame.nodes_at_entry, frame.split) = (key, window, *nodes, None);

        // 5. ProbCut: search this same position less deeply first.
        if !is_reentry && let Some(ProbCut { depth, margin }) = self.position.probcut(window) {
            frame.current = None;
            frame.child_window = Window::null(window.alpha + margin, depth);
            self.window = frame.child_window;
            self.height += 1;
            return None;
        }

        // 6. Move generation and ordering.
        frame.moves.clear();
        let tt_move = entry.map(|entry| entry.best_move);
        (frame.best_value, frame.second_stage) =
            match self.position.generate(&mut frame.moves, window, tt_move, table, nodes) {
                Generated::All => (-INFINITY, None),
                Generated::FirstStage => (-INFINITY, Some(0)),
                Generated::Selected { rest } if rest >= window.beta => return Some(rest),
                Generated::Selected { rest } => (rest, None),
            };

        // 7. Search the first move.
        let Some(mv) = frame.next_move(&self.position) else { return Some(frame.best_value) };
        frame.best_move = mv;
        self.position.play(mv);
        self.window = for_child(&self.position, frame.child_window);
        self.height += 1;
        None
    }

    /// Passes the value of the position on the board up the stack, until a frame has more to search.
    /// Returns the value of the root move if none has.
    #[inline(always)]
    fn back_up(
        &mut self,
        mut value: Value,
        table: &Table,
        claims: Option<&Claims>,
        nodes: u64,
    ) -> Option<Value> {
        loop {
            let Some(frame) = self.frames[..self.height].last_mut() else {
                return Some(for_parent(&self.position, value));
            };

            // 8. A ProbCut search either cuts off, or the node is entered again without it.
            let Some(mv) = frame.current else {
                self.height -= 1;
                let threshold = frame.child_window.alpha;
                let expected_high = threshold > frame.window.alpha;
                if expected_high == (value > threshold) {
                    value = if expected_high { frame.window.beta } else { frame.window.alpha };
                    continue;
                }
                (self.window, self.is_reentry) = (frame.window, true);
                return None;
            };

            // 9. Re-search a move that beat alpha at a reduced depth or with a null window.
            value = for_parent(&self.position, value);
            if frame.needs_re_search(value) {
                self.window = for_child(&self.position, frame.child_window);
                return None;
            }

            // 10. Search the next move, unless this one caused a beta cutoff.
            self.position.undo(mv);
            frame.update(mv, value);
            let next = match claims {
                Some(claims) if frame.split.is_some() => {
                    frame.next_shared_move(claims, &self.position)
                }
                _ if frame.has_cutoff() => None,
                _ => frame.next_move(&self.position),
            };
            if let Some(next) = next {
                self.position.play(next);
                self.window = for_child(&self.position, frame.child_window);
                return None;
            }

            // 11. Store the node's value.
            table.store(frame.key, frame.entry(), nodes - frame.nodes_at_entry);
            value = frame.best_value;
            self.height -= 1;
        }
    }

    /// Abandons any part of the path that another thread has finished, and claims the moves of the rest.
    #[cold]
    fn sync_with_threads(&mut self, table: &Table, claims: &Claims) {
        let is_finished = |frame: &Frame| {
            table.probe(frame.key).is_some_and(|entry| entry.cuts_off(frame.window))
        };
        if let Some(height) = self.frames[..self.height].iter().position(is_finished) {
            for frame in self.frames[height..self.height].iter().rev() {
                if let Some(claim) = frame.split.and(frame.claim()) {
                    claims.release(claim);
                }
                if let Some(mv) = frame.current {
                    self.position.undo(mv);
                }
            }
            (self.height, self.window) = (height, self.frames[height].window);
            self.is_reentry = true;
        }
        for frame in self.frames[..self.height].iter_mut().filter(|frame| frame.split.is_none()) {
            frame.split = Some(Split::default());
            if let Some(claim) = frame.claim() {
                claims.make(claim);
            }
        }
    }

    fn play(&mut self, mv: Move) {
        self.position.cpu().run(
            #[inline(always)]
            || self.position.play(mv),
        );
    }
}

impl<P: Position> Searcher for AlphaBeta<P> {
    fn start(&mut self, mv: Move, window: Window) {
        self.unwind();
        self.play(mv);
        self.root_move = Some(mv);
        self.window = for_child(&self.position, window);
        if !window.is_exact() {
            self.window.depth = self.position.move_depth(window.depth, MoveInfo::ROOT).full;
        }
    }

    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>> {
        let Context { table, claims, nodes, pause_at } = context;
        if let Some(claims) = claims {
            self.sync_with_threads(table, claims);
        }
        self.position.cpu().run(
            #[inline(always)]
            || {
                while *nodes < pause_at {
                    if self.height == self.frames.len() {
                        self.add_frame()?;
                    }
                    if let Some(value) = self.enter(table, nodes)
                        && let Some(result) = self.back_up(value, table, claims, *nodes)
                    {
                        return Ok(Some(result));
                    }
                }
                Ok(None)
            },
        )
    }

    fn play_and_probe(&mut self, mv: Move, table: &Table) -> Option<Move> {
        self.play(mv);
        Some(table.probe(self.position.key())?.best_move)
    }

    fn next_depth(&self, depth: i32, will_prove: bool) -> i32 {
        self.position.next_depth(depth, will_prove)
    }

    fn root_reduction(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        self.position.root_reduction(depth, rank, ordering)
    }
}
