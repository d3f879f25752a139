//! Principal-variation search over any game's [`Position`].

use super::table::Entry;
use super::{Candidate, EXACT, INFINITY, Line, MoveList, PLY, Query, Search, Table, WON};
use crate::Move;
use crate::base::boxed::AutoTraits;
use crate::base::error::Result;
use crate::base::memory;
use crate::simd::Cpu;
use alloc::vec::Vec;

/// What a game brings to the search. Values are for the side to move.
pub(crate) trait Position: AutoTraits {
    /// The instructions that the search may be compiled for.
    type Cpu: Cpu;

    fn cpu(&self) -> Self::Cpu;
    fn key(&self) -> u64;
    fn play(&mut self, mv: Move);
    fn undo(&mut self, mv: Move);

    /// Whether the side to move also made the last move.
    #[inline(always)]
    fn keeps_turn(&self) -> bool {
        false
    }

    /// Makes room for so many moves from the root.
    fn reserve(&mut self, _plies: usize) -> Result<()> {
        Ok(())
    }

    /// The value, if it can be had without looking at the moves one by one: the game is over, the
    /// depth is used up, or a bound answers the query. It may take a few hundred microseconds.
    fn settle(&mut self, query: Query, nodes: &mut u64) -> Option<i32>;

    /// A shallower search that may stand in for this one.
    fn probcut(&self, _query: Query) -> Option<ProbCut> {
        None
    }

    /// Lists the moves worth trying, `hint` first: at least one, unless it says what the others are worth.
    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        table: &Table,
        nodes: &mut u64,
    ) -> Listed;

    /// The first legal placement on a cell from `from` on, for when a list was [`Listed::Partly`].
    fn placement_from(&self, _from: usize) -> Option<usize> {
        None
    }

    /// The depth below a move: the full one, and the one to try first.
    fn depths(&self, depth: i32, _standing: Standing) -> (i32, i32) {
        (depth - PLY, depth - PLY)
    }

    /// Whether a later move that would be tried at this depth is passed over, with all after it, once
    /// some move is known not to lose.
    #[inline(always)]
    fn is_too_shallow(&self, _trial: i32) -> bool {
        false
    }

    /// How much less deeply the `rank`-th move of the root, with this ordering score, is tried first.
    fn root_reduction(&self, depth: i32, rank: usize, _ordering: i32) -> i32 {
        let (full, trial) = self.depths(depth, Standing { rank: rank / 2, ..Standing::FIRST });
        full - trial
    }

    /// See [`Search::candidates`]. It is called at the root.
    fn candidates(&mut self) -> Result<Vec<Candidate>>;
    /// The play that the table expects after `first`, from the root.
    fn line(&self, first: Move, table: &Table) -> Result<Line>;
    /// See [`Search::stride`].
    fn stride(&self) -> u64;
    /// See [`Search::deepen`].
    fn deepen(&self, depth: i32, may_prove: bool) -> i32;
}

/// How a move stands among those of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) rank: usize,
    pub(crate) count: usize,
    /// As it was listed.
    #[cfg_attr(not(feature = "gomoku-weights"), allow(dead_code))]
    pub(crate) priority: i32,
}

impl Standing {
    /// The first of many moves, which nothing speaks for.
    pub(crate) const FIRST: Self = Self { rank: 0, count: usize::MAX, priority: i16::MIN as i32 };
}

/// How much of a position's moves a list holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Listed {
    /// All that matter.
    Wholly,
    /// The best. The others must be tried too.
    Partly,
    /// The best. The others are not tried, but one might be worth this much.
    Above(i32),
}

/// If a search to `depth` is above the window by `margin`, or below it by a negative one, the full
/// search is taken to be on that side too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProbCut {
    pub(crate) depth: i32,
    pub(crate) margin: i32,
}

/// A position whose moves are being tried, or for which a ProbCut is.
struct Frame {
    key: u64,
    /// As it was asked.
    query: Query,
    best: i32,
    best_move: Move,
    moves: MoveList,
    /// The cell from which unlisted moves are still to be tried.
    unlisted: Option<usize>,
    /// The move being tried, what is asked of it, and its full depth.
    /// There is no move during a ProbCut.
    current: Option<Move>,
    asked: Query,
    full_depth: i32,
}

impl Frame {
    const NEW: Self = {
        let query = Query { depth: 0, alpha: 0, beta: 0 };
        let (best_move, current, moves) = (Move::PASS, None, MoveList::new());
        Self {
            key: 0,
            query,
            best: 0,
            best_move,
            moves,
            unlisted: None,
            current,
            asked: query,
            full_depth: 0,
        }
    };

    /// Picks the next move, and what to ask of it: everything of the first, and of the others only
    /// whether they are better.
    #[inline(always)]
    fn advance(&mut self, position: &impl Position) -> Option<Move> {
        let rank = self.moves.taken();
        self.current = Some(self.moves.take().or_else(|| self.next_unlisted(position))?);
        let (depth, trial) = match self.query.depth {
            EXACT => (EXACT, EXACT),
            depth => {
                let (count, priority) = (self.moves.len(), self.moves.priority());
                position.depths(depth, Standing { rank, count, priority })
            }
        };
        if rank > 0 && self.best > -WON / 2 && position.is_too_shallow(trial) {
            return None;
        }
        let alpha = self.query.alpha.max(self.best);
        self.full_depth = depth;
        self.asked = if rank == 0 {
            Query { depth, alpha, ..self.query }
        } else {
            Query::above(alpha, trial)
        };
        self.current
    }

    fn next_unlisted(&mut self, position: &impl Position) -> Option<Move> {
        loop {
            let cell = position.placement_from(self.unlisted?)?;
            self.unlisted = Some(cell + 1);
            if !self.moves.contains(Move::at(cell)) {
                return Some(Move::at(cell));
            }
        }
    }

    /// Whether the current move, having shown `value`, must be asked again more fully.
    #[inline(always)]
    fn asks_again(&mut self, value: i32) -> bool {
        if value <= self.asked.alpha {
            false
        } else if self.asked.depth < self.full_depth {
            self.asked.depth = self.full_depth;
            true
        } else {
            let was_narrow = self.asked.beta < self.query.beta;
            self.asked.beta = self.query.beta;
            was_narrow && value < self.query.beta
        }
    }
}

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
    /// Whether a ProbCut has just failed for it.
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
        (frame.key, frame.query) = (key, query);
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
    fn leave(&mut self, mut value: i32, table: &mut Table) -> Option<i32> {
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
                let next = if frame.best < frame.query.beta {
                    frame.advance(&self.position)
                } else {
                    None
                };
                let Some(next) = next else {
                    let Query { depth, alpha, beta } = frame.query;
                    value = frame.best;
                    let bounds = [value > alpha, value < beta];
                    table.put(frame.key, Entry { value, bounds, depth, best: frame.best_move });
                    self.height -= 1;
                    continue;
                };
                self.position.play(next);
            }
            self.query = below(&self.position, frame.asked);
            return None;
        }
    }
}

impl<P: Position> Search for AlphaBeta<P> {
    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.position.candidates()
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

    fn work(&mut self, table: &mut Table, nodes: &mut u64, until: u64) -> Result<Option<i32>> {
        self.position.cpu().run(
            #[inline(always)]
            || {
                while *nodes < until {
                    if self.height == self.frames.len() {
                        self.add_frame()?;
                    }
                    if let Some(value) = self.enter(table, nodes)
                        && let Some(answer) = self.leave(value, table)
                    {
                        return Ok(Some(answer));
                    }
                }
                Ok(None)
            },
        )
    }

    fn line(&self, first: Move, table: &Table) -> Result<Line> {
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
