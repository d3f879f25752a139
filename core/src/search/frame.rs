//! One position on alpha-beta's stack: which move to try next, and what to ask of it.

use super::{Claim, Claims, EXACT, MoveList, Position, Query, Standing, WON};
use crate::Move;

/// A position whose moves are being tried, or for which a ProbCut is.
pub(super) struct Frame {
    pub(super) key: u64,
    /// As it was asked.
    pub(super) query: Query,
    pub(super) nodes_before: u64,
    pub(super) best: i32,
    pub(super) best_move: Move,
    pub(super) moves: MoveList,
    /// The cell from which unlisted moves are still to be tried.
    pub(super) unlisted: Option<usize>,
    /// The move being tried, what is asked of it, and its full depth.
    /// There is no move during a ProbCut.
    pub(super) current: Option<Move>,
    pub(super) asked: Query,
    full_depth: i32,
    /// Unless it has its moves to itself.
    pub(super) split: Option<Split>,
}

/// What a frame keeps while its moves are shared among threads.
#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    /// A bit for the rank of each move that was left to another thread.
    deferred: u64,
    /// Whether only those are still to be tried.
    is_revisiting: bool,
}

impl Frame {
    pub(super) const NEW: Self = {
        let query = Query { depth: 0, alpha: 0, beta: 0 };
        let (best_move, current, moves) = (Move::PASS, None, MoveList::new());
        Self {
            key: 0,
            query,
            nodes_before: 0,
            best: 0,
            best_move,
            moves,
            unlisted: None,
            current,
            asked: query,
            full_depth: 0,
            split: None,
        }
    };

    /// Picks the next move.
    #[inline(always)]
    pub(super) fn advance(&mut self, position: &impl Position) -> Option<Move> {
        let rank = self.moves.taken();
        let mv = self.moves.take().or_else(|| self.next_unlisted(position))?;
        self.begin(mv, rank, position)
    }

    /// Picks what to ask of a move, unless it is passed over: everything of the first, and of the others
    /// only whether they are better.
    #[inline(always)]
    fn begin(&mut self, mv: Move, rank: usize, position: &impl Position) -> Option<Move> {
        let (depth, trial) = match self.query.depth {
            EXACT => (EXACT, EXACT),
            depth => {
                let (count, priority) = (self.moves.len(), self.moves.priority(rank));
                position.depths(depth, Standing { rank, count, priority })
            }
        };
        if rank > 0 && self.best > -WON / 2 && position.is_too_shallow(trial) {
            return None;
        }
        let alpha = self.query.alpha.max(self.best);
        (self.current, self.full_depth) = (Some(mv), depth);
        self.asked = if rank == 0 {
            Query { depth, alpha, ..self.query }
        } else {
            Query::above(alpha, trial)
        };
        self.current
    }

    /// The claim to the current move.
    pub(super) fn claim(&self) -> Option<Claim> {
        let Query { depth, alpha, .. } = self.query;
        let question = (alpha as u64) << 36 ^ (i32::from(self.current?) as u64) << 8 ^ depth as u64;
        Some(Claim::new(self.key, question))
    }

    /// Lets go of the current move. Unless that was good enough, picks the next that no other thread has
    /// claimed, or failing that the first that one had.
    #[cold]
    pub(super) fn advance_among(
        &mut self,
        claims: &Claims,
        position: &impl Position,
    ) -> Option<Move> {
        claims.release(self.claim()?);
        let mut split = self.split.filter(|_| self.best < self.query.beta)?;
        while !split.is_revisiting {
            let rank = self.moves.taken();
            match self.moves.take().and_then(|mv| self.begin(mv, rank, position)) {
                None => split.is_revisiting = true,
                Some(_) if claims.make(self.claim()?) => {
                    self.split = Some(split);
                    return self.current;
                }
                Some(_) => split.deferred |= 1 << rank,
            }
        }
        let rank = split.deferred.trailing_zeros() as usize;
        self.split =
            Some(Split { deferred: split.deferred & split.deferred.wrapping_sub(1), ..split });
        match split.deferred {
            0 => self
                .next_unlisted(position)
                .and_then(|mv| self.begin(mv, self.moves.taken(), position)),
            _ => self.begin(self.moves.at(rank), rank, position),
        }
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
    pub(super) fn asks_again(&mut self, value: i32) -> bool {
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
