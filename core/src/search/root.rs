//! The root moves: what is known of each legal move, and which is best so far.

use super::{Bounds, MAX_EVALUATION, Scale, Score, Value, WIN};
use crate::Move;
use crate::base::{Result, memory};
use alloc::vec::Vec;
use core::cmp::Reverse;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub(crate) mv: Move,
    /// How good it looks before any search.
    pub(crate) ordering: i32,
    /// What is proven of its score.
    pub(crate) bounds: Bounds,
    /// Its value at `depth` plies. A depth of 0 means that it has not been searched.
    pub(crate) value: Value,
    pub(crate) depth: u8,
    /// Its value in the iteration under way.
    pub(crate) new_value: Value,
}

impl RootMove {
    pub(crate) fn new(mv: Move, ordering: i32, bounds: Bounds) -> Self {
        Self { mv, ordering, bounds, value: 0, depth: 0, new_value: 0 }
    }

    /// A move that its engine did not list. It is ordered after all that were.
    pub(crate) fn unlisted(mv: Move, bounds: Bounds) -> Self {
        Self::new(mv, i16::MIN.into(), bounds)
    }

    /// Whether neither a proof nor its value says that it loses.
    pub(crate) fn is_playable(&self) -> bool {
        !self.bounds.is_loss() && self.value > -MAX_EVALUATION
    }
}

/// The legal moves, as an engine gives them to the search.
pub(crate) struct RootList {
    /// In ascending order of move.
    pub(crate) moves: Vec<RootMove>,
    /// On a large board, the least promising moves are left out and never searched. These bounds hold
    /// for each of them.
    pub(crate) unlisted: Option<Bounds>,
}

impl RootList {
    /// A legal move, which is listed now if it was not before.
    pub(crate) fn get_or_insert(&mut self, mv: Move) -> Result<Option<&mut RootMove>> {
        let at = match (self.moves.binary_search_by_key(&mv, |it| it.mv), self.unlisted) {
            (Ok(at), _) => at,
            (Err(at), Some(bounds)) => {
                memory::reserve_one(&mut self.moves)?;
                self.moves.insert(at, RootMove::unlisted(mv, bounds));
                at
            }
            (Err(_), None) => return Ok(None),
        };
        Ok(Some(&mut self.moves[at]))
    }

    /// Treats these legal `moves`, in ascending order, as the only ones.
    pub(crate) fn restrict(&mut self, moves: &[Move]) -> Result<()> {
        let find = |&mv| match self.moves.binary_search_by_key(&mv, |it| it.mv) {
            Ok(at) => Some(self.moves[at]),
            Err(_) => self.unlisted.map(|bounds| RootMove::unlisted(mv, bounds)),
        };
        *self = Self { moves: memory::collected(moves.iter().filter_map(find))?, unlisted: None };
        Ok(())
    }
}

pub(crate) struct RootMoves {
    pub(crate) scale: Scale,
    /// The first `breadth` are in search order, best first. Iterative deepening searches only those.
    /// The others are in ascending order of move, until a proof promotes one.
    pub(super) moves: Vec<RootMove>,
    pub(super) breadth: usize,
    pub(super) unlisted: Option<Bounds>,
    /// What is proven of the position's own score.
    pub(super) bounds: Bounds,
    /// The most that any move beyond the first `breadth` could score at the start.
    pub(super) upper_beyond_breadth: Score,
    /// Whether all moves but one were known to lose at the start.
    pub(super) is_forced: bool,
}

impl RootMoves {
    pub(crate) fn new(list: RootList, scale: Scale, breadth: usize) -> Self {
        let RootList { mut moves, unlisted } = list;
        let breadth = breadth.min(moves.len());

        // Known wins come first, the quickest first, and known losses last.
        let order = |it: &RootMove| {
            let proven = it.bounds.nearest_draw();
            (Reverse((proven, it.ordering)), it.mv)
        };
        if breadth < moves.len() {
            moves.select_nth_unstable_by_key(breadth, order);
            moves[breadth..].sort_unstable_by_key(|it| it.mv);
        }
        moves[..breadth].sort_unstable_by_key(order);

        let bounds_from = |rank: usize| moves[rank..].iter().map(|it| it.bounds).chain(unlisted);
        let lower = moves.iter().map(|it| it.bounds.lower).max().unwrap_or(Score::DRAW);
        let upper_from = |rank| bounds_from(rank).map(|it| it.upper).fold(lower, Score::max);
        Self {
            scale,
            breadth,
            unlisted,
            bounds: Bounds { lower, upper: upper_from(0) },
            upper_beyond_breadth: upper_from(breadth),
            is_forced: bounds_from(0).filter(|it| !it.is_loss()).count() == 1,
            moves,
        }
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self { moves: memory::copied(&self.moves)?, ..*self })
    }

    /// Adds to what is proven of the move at `rank`.
    pub(super) fn narrow(&mut self, rank: usize, bounds: Bounds) {
        self.moves[rank].bounds.narrow(bounds);
        self.bounds.lower = self.bounds.lower.max(self.moves[rank].bounds.lower);
    }

    /// Moves the move at rank `from` up to rank `to`.
    pub(super) fn promote(&mut self, from: usize, to: usize) {
        if from < self.breadth {
            self.moves[to..=from].rotate_right(1);
        } else {
            self.moves.swap(to, from);
        }
    }

    /// A value, kept within what is proven.
    pub(super) fn clamp(&self, value: Value, bounds: Bounds) -> Value {
        value.clamp(self.scale.value(bounds.lower), self.scale.value(bounds.upper))
    }

    /// Every listed move, searched or not.
    pub(crate) fn listed(&self) -> impl Iterator<Item = RootMove> {
        self.moves.iter().copied()
    }

    /// The moves that iterative deepening searches, best first.
    pub(crate) fn searched(&self) -> impl Iterator<Item = RootMove> + Clone {
        let clamped = |it: &RootMove| RootMove { value: self.clamp(it.value, it.bounds), ..*it };
        self.moves[..self.breadth].iter().map(clamped)
    }

    /// Raises the upper bound of `chosen` to the highest of any move, so that its bounds hold for the
    /// position too.
    pub(crate) fn for_position(&self, chosen: RootMove) -> RootMove {
        let all = self.moves.iter().map(|it| it.bounds).chain(self.unlisted);
        let upper = all.map(|it| it.upper).fold(chosen.bounds.upper, Score::max);
        RootMove { bounds: Bounds { upper, ..chosen.bounds }, ..chosen }
    }

    /// The first move in search order that is not refuted. It may not be the very first, as a search can
    /// stop just after refuting that one. If `keeps_proof`, it must be proven to reach the position's
    /// lower bound.
    pub(super) fn best(&self, keeps_proof: bool) -> RootMove {
        let keeps_proof = keeps_proof || self.bounds.is_win();
        let moves =
            self.searched().filter(|it| !keeps_proof || it.bounds.lower >= self.bounds.lower);
        let slowest_loss = || match self.scale {
            Scale::Distance { .. } => moves.clone().min_by_key(|it| Reverse(it.bounds.upper)),
            Scale::Points { .. } => moves.clone().next(),
        };
        (moves.clone().find(RootMove::is_playable))
            .or_else(|| moves.clone().find(|it| !it.bounds.is_loss()))
            .or_else(slowest_loss)
            .unwrap_or(self.moves[0])
    }

    /// What is known of each listed move, after a search of [every move](super::EVERY_MOVE).
    pub(crate) fn results(&self) -> impl Iterator<Item = RootMove> + Clone {
        let worst = self.worst_value();
        self.moves.iter().map(move |&it| self.with_value(it, worst))
    }

    /// The same for one legal move, listed or not.
    pub(crate) fn result_of(&self, mv: Move) -> Option<RootMove> {
        let found = self.find(mv).or(self.unlisted.map(|bounds| RootMove::unlisted(mv, bounds)))?;
        Some(self.with_value(found, self.worst_value()))
    }

    pub(crate) fn find(&self, mv: Move) -> Option<RootMove> {
        let (searched, others) = self.moves.split_at(self.breadth);
        match others.binary_search_by_key(&mv, |it| it.mv) {
            Ok(index) => Some(others[index]),
            Err(_) => searched.iter().copied().find(|it| it.mv == mv),
        }
    }

    /// A move that was not searched is taken to be as bad as the `worst` that was.
    fn with_value(&self, it: RootMove, worst: Value) -> RootMove {
        RootMove { value: self.clamp(if it.depth > 0 { it.value } else { worst }, it.bounds), ..it }
    }

    fn worst_value(&self) -> Value {
        let values = self.moves[..self.breadth].iter().filter(|it| it.depth > 0).map(|it| it.value);
        values.filter(|value| value.abs() < WIN).min().unwrap_or(0)
    }

    pub(crate) fn has_unlisted(&self) -> bool {
        self.unlisted.is_some()
    }

    /// A key that sorts results best first: proven wins, then draws and evaluations, then proven losses.
    pub(crate) fn ranking_key(&self, it: &RootMove) -> impl Ord + Copy + use<> {
        let proven = it.bounds.nearest_draw().0;
        let class = if self.scale.counts_points() { proven.signum() } else { proven };
        (Reverse((class, it.value, it.bounds.lower, it.depth > 0, it.ordering)), it.mv)
    }
}
