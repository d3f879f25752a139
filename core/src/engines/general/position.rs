//! Which moves of any line game to search, how deeply, and what a position is worth.

use super::evaluator::Evaluator;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::mix;
use crate::rules::state::{LegalMoves, Played, State, extra_key, move_from};
use crate::search::{
    Bounds, Candidate, EXACT, Listed, MoveList, PLY, Position, Query, Scale, Standing, Table,
    Variation, WON, next_depth,
};
use crate::simd::Portable;
use crate::{Game, Move, Outcome, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// How far beyond its depth a search follows threats.
const LEAST_DEPTH: i32 = -8 * PLY;
/// The moves that are tried on top of a search's own, to see if they win.
const TRIAL_PLIES: usize = 4;

pub(super) struct General {
    state: Box<dyn State>,
    evaluator: Box<dyn Evaluator>,
    pages: usize,
    sees_threats: bool,
    /// Who made each move since the root.
    movers: Vec<Player>,
    outcome: Option<Outcome>,
    /// It still counts repetitions, so that a line ends where the game would.
    root: Box<dyn State>,
    /// The moves of the game before the root, and from the root to its horizon.
    before: usize,
    left: i32,
    salt: u64,
    /// On a vast board, the cells that the root is to list; and once it has, the bounds on any other move.
    likely: Option<CellSet<Vec<u64>>>,
    unlisted: Option<Bounds>,
}

impl General {
    pub(super) fn new(
        game: &Game,
        evaluator: Box<dyn Evaluator>,
        left: i32,
        sees_threats: bool,
    ) -> Result<Self> {
        let mut state = game.state.try_clone()?;
        let salt = game.rules.hash_with(0) ^ state.freeze_repetitions();
        Ok(Self {
            state,
            likely: evaluator.likely_cells(game)?,
            unlisted: None,
            evaluator,
            pages: game.rules.move_chunks(),
            sees_threats,
            movers: Vec::new(),
            outcome: None,
            root: game.state.try_clone()?,
            before: game.history().len(),
            left,
            salt,
        })
    }

    /// A score counts the plies left, so a position with another number of those has another key.
    fn key_of(&self, state: &dyn State, plies: usize) -> u64 {
        let clock =
            (self.left as u64).wrapping_sub(plies as u64) << 1 | state.to_move().index() as u64;
        state.key() ^ extra_key(state.extra(None)) ^ mix(self.salt ^ clock)
    }

    /// The exact score of winning with the `ply`-th move from here; 0 if that is beyond the horizon.
    fn score(&self, ply: i32) -> i32 {
        (self.left - self.movers.len() as i32 - ply + 1).max(0)
    }

    fn win(&self, ply: i32) -> i32 {
        Scale::line_value(self.score(ply))
    }

    fn is_threatened(&mut self) -> bool {
        self.evaluator.defences(&mut *self.state, &mut |_| {})
    }

    /// The moves that the evaluator `gives`, or none if they are too many to list.
    fn given(
        &mut self,
        gives: impl FnOnce(&dyn Evaluator, &mut dyn State, &mut dyn FnMut(Move)) -> bool,
    ) -> Option<MoveList> {
        let (mut moves, mut fits) = (MoveList::new(), true);
        let mut add = |mv| {
            if !moves.contains(mv) {
                fits &= moves.len() < MoveList::CAPACITY;
                moves.push(mv, 0);
            }
        };
        (gives(&*self.evaluator, &mut *self.state, &mut add) && fits).then_some(moves)
    }

    fn add(&self, moves: &mut MoveList, mv: Move, hint: Option<Move>) {
        let [attack, defence] = self.ordering(mv);
        moves.push(mv, if hint == Some(mv) { i32::MAX } else { attack + defence });
    }

    fn ordering(&self, mv: Move) -> [i32; 2] {
        if mv == Move::PASS { [0; 2] } else { self.evaluator.ordering(&*self.state, mv) }
    }

    /// Adds the legal ones of the moves that were `given`, or else any one legal move.
    fn add_legal(&self, moves: &mut MoveList, given: &MoveList, hint: Option<Move>) {
        let legal = given.iter().filter(|&mv| self.state.check(mv).is_ok());
        legal.for_each(|mv| self.add(moves, mv, hint));
        if moves.len() == 0 {
            LegalMoves::new(&*self.state, self.pages).take(1).for_each(|mv| moves.push(mv, 0));
        }
    }

    /// The legal moves that the root lists. If it leaves some out, also the one of them that is like those.
    fn root_moves(&mut self) -> Result<(Vec<Move>, Option<Move>)> {
        let Some(likely) = &mut self.likely else {
            return Ok((memory::collected(LegalMoves::new(&*self.state, self.pages))?, None));
        };
        self.evaluator.defences(&mut *self.state, &mut |mv| likely.insert(mv.index()));
        let idle =
            LegalMoves::new(&*self.state, self.pages).find(|mv| !likely.contains(mv.index()));
        idle.into_iter().for_each(|mv| likely.insert(mv.index()));
        let listed = CellSet(&likely.0[..]).cells().map(Move::at);
        Ok((memory::collected(listed.filter(|&mv| self.state.check(mv).is_ok()))?, idle))
    }

    /// Who is sure to win, and with which ply from here, by the end of the other side's next turn if
    /// the side to move plays `mv`. A loss is put off as long as it can be.
    fn verdict(&mut self, mv: Move) -> Option<(Player, i32)> {
        self.play(mv);
        let turn = self.state.to_move();
        let verdict = match self.outcome {
            Some(Outcome::Won(winner)) => Some((winner, 0)),
            Some(Outcome::Draw) => None,
            None => match self.evaluator.win(&mut *self.state, self.pages) {
                Some(plies) => Some((turn, plies)),
                None if self.keeps_turn() => self.verdict_of_defences(),
                None => None,
            },
        };
        self.undo(mv);
        verdict.map(|(winner, plies)| (winner, plies + 1))
    }

    /// The latest loss of a side that is threatened, if every defence loses.
    fn verdict_of_defences(&mut self) -> Option<(Player, i32)> {
        let defences = self.given(|evaluator, state, moves| evaluator.defences(state, moves))?;
        let (mut moves, winner) = (MoveList::new(), self.state.to_move().opponent());
        self.add_legal(&mut moves, &defences, None);
        let latest = moves.iter().try_fold(0, |latest: i32, mv| {
            self.verdict(mv)
                .filter(|verdict| verdict.0 == winner)
                .map(|(_, plies)| latest.max(plies))
        });
        Some((winner, latest?))
    }
}

impl Position for General {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    fn key(&self) -> u64 {
        self.key_of(&*self.state, self.movers.len())
    }

    fn play(&mut self, mv: Move) {
        self.movers.push(self.state.to_move());
        let played = self.state.play(mv);
        let Played::Legal(outcome) = played else { unreachable!("only legal moves are listed") };
        self.outcome = outcome;
        self.evaluator.update(&*self.state, self.state.last_changes(mv));
    }

    fn undo(&mut self, mv: Move) {
        let changed = self.state.last_changes(mv);
        self.state.undo(mv);
        self.evaluator.update(&*self.state, changed);
        self.movers.pop();
        self.outcome = None;
    }

    fn keeps_turn(&self) -> bool {
        self.movers.last() == Some(&self.state.to_move())
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.movers, plies + TRIAL_PLIES)?;
        self.state.reserve(self.before + plies + TRIAL_PLIES)
    }

    fn settle(&mut self, query: Query, _: &mut u64) -> Option<i32> {
        match self.outcome {
            Some(Outcome::Won(winner)) if winner == self.state.to_move() => {
                return Some(self.win(0));
            }
            Some(Outcome::Won(_)) => return Some(-self.win(0)),
            Some(Outcome::Draw) => return Some(0),
            None => {}
        }
        if let Some(plies) = self.evaluator.win(&mut *self.state, self.pages) {
            return Some(self.win(plies));
        }
        let [win, loss] = self.evaluator.earliest_ends(&*self.state);
        let (least, most) = (-self.win(loss), self.win(win));
        if least == most || least >= query.beta {
            return Some(least);
        } else if most <= query.alpha {
            return Some(most);
        } else if query.depth > 0 || (query.depth > LEAST_DEPTH && self.is_threatened()) {
            return None;
        }
        let (estimate, mut is_quiet) =
            (self.evaluator.estimate(&*self.state).clamp(least, most), true);
        if self.sees_threats && query.depth > LEAST_DEPTH && estimate < query.beta {
            self.evaluator.forcing_moves(&*self.state, &mut |_| is_quiet = false);
        }
        is_quiet.then_some(estimate)
    }

    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Listed {
        if let Some(defences) =
            self.given(|evaluator, state, moves| evaluator.defences(state, moves))
        {
            self.add_legal(moves, &defences, hint);
            return Listed::Wholly;
        }
        // A move that is not tried may hold, so a loss is not proven; but a later one is better.
        let unproven = Listed::Above(1 - WON + self.movers.len().min(1000) as i32);
        let (enough, incomplete) = match query.depth {
            EXACT => (MoveList::CAPACITY / 2, Listed::Partly),
            ..=0 => (0, Listed::Above(self.evaluator.estimate(&*self.state))),
            depth => ((8 + depth as usize / 2).min(MoveList::CAPACITY / 2), unproven),
        };
        let mut given = MoveList::new();
        let mut add = |mv| {
            if !given.contains(mv) {
                given.push(mv, 0);
            }
        };
        if query.depth <= 0 {
            self.evaluator.forcing_moves(&*self.state, &mut add);
        } else if !self.evaluator.best_moves(&*self.state, enough, &mut add) {
            let mut legal = LegalMoves::new(&*self.state, self.pages);
            legal.by_ref().take(MoveList::CAPACITY).for_each(|mv| self.add(moves, mv, hint));
            return if legal.next().is_none() { Listed::Wholly } else { incomplete };
        }
        self.add_legal(moves, &given, hint);
        if (1..EXACT).contains(&query.depth) {
            moves.keep_best(enough);
        }
        incomplete
    }

    fn placement_from(&self, from: usize) -> Option<usize> {
        move_from(&*self.state, self.pages, from)
    }

    /// A forced move costs little depth. A late one is first tried more shallowly.
    fn depths(&self, depth: i32, Standing { rank, count, .. }: Standing) -> (i32, i32) {
        let full = depth - if count == 1 { 1 } else { PLY };
        let reduction = (rank + 1).ilog2() as i32 * (2 + depth / (6 * PLY));
        (full, full - if depth > 2 * PLY { reduction } else { 0 })
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        let ((moves, idle), own) = (self.root_moves()?, self.state.to_move());
        let mut candidates = memory::with_capacity(moves.len())?;
        candidates.extend(moves.into_iter().map(|mv| {
            let [attack, defence] = self.ordering(mv);
            Candidate::new(mv, [attack + self.evaluator.tie_break(mv), defence], 0, 0)
        }));
        // Idle moves share one verdict. Until it is in, `most` marks the defences, which are not idle.
        self.evaluator.defences(&mut *self.state, &mut |mv| {
            if let Ok(index) = candidates.binary_search_by_key(&mv, |candidate| candidate.mv) {
                candidates[index].most = 1;
            }
        });
        let (mut of_idle, mut latest_loss) = (None, 1);
        for candidate in &mut candidates {
            let mv = candidate.mv;
            let verdict = match candidate.most == 0 && self.evaluator.is_idle(&*self.state, mv) {
                true => *of_idle.get_or_insert_with(|| self.verdict(mv)),
                false => self.verdict(mv),
            };
            (candidate.least, candidate.most) = match verdict {
                Some((winner, ply)) if winner == own => (self.score(ply), self.score(ply)),
                Some((_, ply)) => {
                    latest_loss = latest_loss.max(ply);
                    (-self.score(ply), -self.score(ply))
                }
                None => (i32::MIN, self.score(2)),
            };
        }
        // A move with no verdict outlasts every one that has lost.
        for candidate in candidates.iter_mut().filter(|candidate| candidate.least == i32::MIN) {
            candidate.least = -self.score(latest_loss + 1);
        }
        self.unlisted =
            idle.and_then(|idle| candidates.iter().find(|it| it.mv == idle)).map(Candidate::bounds);
        Ok(candidates)
    }

    fn unlisted(&self) -> Option<Bounds> {
        self.unlisted
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        let mut state = self.root.try_clone()?;
        state.reserve(self.before + Variation::CAPACITY)?;
        Ok(Variation::follow(first, |line| {
            let goes_on = state.play(*line.last()?) == Played::Legal(None);
            Some(table.get(self.key_of(&*state, line.len())).filter(|_| goes_on)?.best)
        }))
    }

    fn stride(&self) -> u64 {
        self.evaluator.stride()
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.left)
    }
}
