//! Principal-variation search over any game's [`Position`].

use super::frame::{Frame, Split};
use super::{
    Bounds, Candidate, Claims, EXACT, Entry, INFINITY, Listed, Position, ProbCut, Query, Search,
    Standing, Table, Variation,
};
use crate::Move;
use crate::base::error::Result;
use crate::base::memory;
use crate::simd::Cpu;
use alloc::vec::Vec;

/// A question about the last move, as the side to move sees it.
#[inline(always)]
fn below(position: &impl Position, query: Query) -> Query {
    if position.keeps_turn() { query } else { query.reversed() }
}

/// A value for the side to move, as the side that made the last move sees it.
#[inline(always)]
fn above(position: &impl Position, value: i32) -> i32 {
    if position.keeps_turn() { value } else { -value }
}

pub(crate) struct AlphaBeta<P> {
    position: P,
    /// The first `height` are in use. The rest are kept so as not to be set up again.
    frames: Vec<Frame>,
    height: usize,
    /// The root's move that is on the board.
    first: Option<Move>,
    /// What is asked of the position on the board.
    query: Query,
    /// Whether it has been entered before, and is to go without a ProbCut.
    needs_moves: bool,
}

impl<P: Position> AlphaBeta<P> {
    pub(crate) fn new(mut position: P) -> Result<Self> {
        let frames = memory::with_capacity(192)?;
        position.reserve(frames.capacity() + 1)?;
        Ok(Self {
            position,
            frames,
            height: 0,
            first: None,
            query: Frame::NEW.query,
            needs_moves: false,
        })
    }

    #[cold]
    fn add_frame(&mut self) -> Result<()> {
        self.position.reserve(self.frames.len() + 2)?;
        memory::push(&mut self.frames, Frame::NEW)
    }

    /// Gives the value of the position on the board, or else opens a frame for it.
    #[inline(always)]
    fn enter(&mut self, table: &Table, nodes: &mut u64) -> Option<i32> {
        let (query, key) = (self.query, self.position.key());
        let needs_moves = core::mem::take(&mut self.needs_moves);
        if !needs_moves {
            table.prefetch(key);
            *nodes += 1;
            if let Some(value) = self.position.settle(query, nodes) {
                return Some(value);
            }
        }
        let entry = table.get(key);
        if let Some(entry) = entry.filter(|entry| entry.answers(query)) {
            return Some(entry.value);
        }
        let frame = &mut self.frames[self.height];
        (frame.key, frame.query, frame.nodes_before, frame.split) = (key, query, *nodes, None);
        if !needs_moves && let Some(ProbCut { depth, margin }) = self.position.probcut(query) {
            (frame.current, frame.asked) = (None, Query::above(query.alpha + margin, depth));
            (self.query, self.height) = (frame.asked, self.height + 1);
            return None;
        }
        frame.moves.clear();
        let hint = entry.map(|entry| entry.best);
        (frame.best, frame.unlisted) =
            match self.position.list(&mut frame.moves, query, hint, table, nodes) {
                Listed::Wholly => (-INFINITY, None),
                Listed::Partly => (-INFINITY, Some(0)),
                Listed::Above(floor) if floor >= query.beta => return Some(floor),
                Listed::Above(floor) => (floor, None),
            };
        let Some(first) = frame.advance(&self.position) else { return Some(frame.best) };
        frame.best_move = first;
        self.position.play(first);
        self.query = below(&self.position, frame.asked);
        self.height += 1;
        None
    }

    /// Hands the value of the position on the board to the frames above it, until one has another
    /// question. Gives the value of the root's move if none has.
    #[inline(always)]
    fn leave(
        &mut self,
        mut value: i32,
        table: &Table,
        claims: Option<&Claims>,
        nodes: u64,
    ) -> Option<i32> {
        loop {
            let Some(frame) = self.frames[..self.height].last_mut() else {
                return Some(above(&self.position, value));
            };
            let Some(current) = frame.current else {
                self.height -= 1;
                let (Query { alpha, beta, .. }, test) = (frame.query, frame.asked.alpha);
                if (value > test) == (test > alpha) {
                    value = if test > alpha { beta } else { alpha };
                    continue;
                }
                (self.query, self.needs_moves) = (frame.query, true);
                return None;
            };
            value = above(&self.position, value);
            if !frame.asks_again(value) {
                self.position.undo(current);
                frame.best = frame.best.max(value);
                if value == frame.best && value > frame.asked.alpha {
                    frame.best_move = current;
                }
                let next = match claims {
                    Some(claims) if frame.split.is_some() => {
                        frame.advance_among(claims, &self.position)
                    }
                    _ if frame.best < frame.query.beta => frame.advance(&self.position),
                    _ => None,
                };
                let Some(next) = next else {
                    let Query { depth, alpha, beta } = frame.query;
                    value = frame.best;
                    let bounds = [value > alpha, value < beta];
                    let entry = Entry { value, bounds, depth, best: frame.best_move };
                    table.put(frame.key, entry, nodes - frame.nodes_before);
                    self.height -= 1;
                    continue;
                };
                self.position.play(next);
            }
            self.query = below(&self.position, frame.asked);
            return None;
        }
    }

    /// Goes back to the first position on the path that another thread has settled, if there is one,
    /// and shares the moves of those before it.
    #[cold]
    fn catch_up(&mut self, table: &Table, claims: &Claims) {
        let is_settled =
            |frame: &Frame| table.get(frame.key).is_some_and(|it| it.answers(frame.query));
        if let Some(height) = self.frames[..self.height].iter().position(is_settled) {
            for frame in self.frames[height..self.height].iter().rev() {
                frame.split.and(frame.claim()).into_iter().for_each(|claim| claims.release(claim));
                frame.current.into_iter().for_each(|mv| self.position.undo(mv));
            }
            (self.height, self.query, self.needs_moves) = (height, self.frames[height].query, true);
        }
        for frame in self.frames[..self.height].iter_mut().filter(|frame| frame.split.is_none()) {
            frame.split = Some(Split::default());
            frame.claim().into_iter().for_each(|claim| _ = claims.make(claim));
        }
    }
}

impl<P: Position> Search for AlphaBeta<P> {
    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.position.candidates()
    }

    fn unlisted(&self) -> Option<Bounds> {
        self.position.unlisted()
    }

    fn ask(&mut self, mv: Move, query: Query) {
        let played = self.frames[..self.height].iter().rev().filter_map(|frame| frame.current);
        played.chain(self.first).for_each(|mv| self.position.undo(mv));
        self.position.cpu().run(
            #[inline(always)]
            || self.position.play(mv),
        );
        self.needs_moves = false;
        let depth = if query.is_exact() {
            EXACT
        } else {
            self.position.depths(query.depth, Standing::FIRST).0
        };
        (self.height, self.first, self.query) =
            (0, Some(mv), Query { depth, ..below(&self.position, query) });
    }

    fn work(
        &mut self,
        table: &mut Table,
        claims: Option<&Claims>,
        nodes: &mut u64,
        until: u64,
    ) -> Result<Option<i32>> {
        if let Some(claims) = claims {
            self.catch_up(table, claims);
        }
        self.position.cpu().run(
            #[inline(always)]
            || {
                while *nodes < until {
                    if self.height == self.frames.len() {
                        self.add_frame()?;
                    }
                    if let Some(value) = self.enter(table, nodes)
                        && let Some(answer) = self.leave(value, table, claims, *nodes)
                    {
                        return Ok(Some(answer));
                    }
                }
                Ok(None)
            },
        )
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        self.position.line(first, table)
    }

    fn stride(&self) -> u64 {
        self.position.stride()
    }

    fn deepen(&self, depth: i32, may_prove: bool) -> i32 {
        self.position.deepen(depth, may_prove)
    }

    fn trial_depth(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        depth - self.position.root_reduction(depth, rank, ordering)
    }
}
