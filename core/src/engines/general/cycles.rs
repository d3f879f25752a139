//! Proving whether a side ever wins, in a game whose positions can repeat.
//!
//! Alpha-beta can only say that there is no win within so many plies. This search goes depth first with
//! no horizon, and assumes of each position on its path that the attacker does not win there. A win
//! that it finds is real. If no assumption that it used turns out false, the defender can stay for
//! ever among the positions that held. Otherwise it makes another pass, knowing more wins.

use super::position::General;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::mix;
use crate::rules::state::{Played, State, extra_key, move_from};
use crate::search::{
    AlphaBeta, Candidate, Claims, EXACT, Entry, Query, Scale, Search, Table, Variation,
};
use crate::{Game, Move, Outcome, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// An entry's value is this for a win, and otherwise the height of the frame that made it. Its move is
/// the stamp of its pass, below [`STAMPS`].
const WIN: i32 = -1;
const STAMPS: u64 = 1 << 24;

/// A position whose moves are being tried.
struct Frame {
    key: u64,
    /// The move that led here.
    arrival: Move,
    /// The moves from this one on are still to be tried.
    next: u32,
    /// Whether a position below has relied on this one to hold.
    is_assumed: bool,
}

pub(super) struct Cycles {
    /// It answers every question that has a horizon.
    bounded: AlphaBeta<General>,
    state: Box<dyn State>,
    pages: usize,
    before: usize,
    salt: u64,
    mover: Player,
    /// The root's move and the side whose win is in question, unless the question has a horizon.
    question: Option<(Move, Player)>,
    frames: Vec<Frame>,
    /// The stamp of the positions that have held, unless an assumption behind them may be false.
    stamp: Option<u64>,
    is_refuted: bool,
}

impl Cycles {
    pub(super) fn new(game: &Game, bounded: AlphaBeta<General>) -> Result<Self> {
        let mut state = game.state.try_clone()?;
        Ok(Self {
            bounded,
            salt: !game.rules.hash_with(0) ^ state.freeze_repetitions(),
            state,
            pages: game.rules.move_chunks(),
            before: game.history().len(),
            mover: game.state.to_move(),
            question: None,
            frames: Vec::new(),
            stamp: None,
            is_refuted: false,
        })
    }

    fn key(&self, attacker: Player, stamp: u64) -> u64 {
        let sides = 2 * attacker.index() + self.state.to_move().index();
        let salt = self.salt ^ (4 * (stamp / STAMPS) + sides as u64);
        self.state.key() ^ extra_key(self.state.extra(None)) ^ mix(salt)
    }

    fn move_from(&self, from: usize) -> Option<Move> {
        move_from(&*self.state, self.pages, from).map(Move::at)
    }

    /// Makes a move. If it is known whether the attacker then wins, takes it back and says.
    fn enter(&mut self, mv: Move, attacker: Player, stamp: u64, table: &Table) -> Option<bool> {
        let known = match self.state.play(mv) {
            Played::Legal(None) => {
                let key = self.key(attacker, stamp);
                let is_current = |entry: &Entry| entry.best.index() as u64 == stamp % STAMPS;
                let entry =
                    table.get(key).filter(|entry| entry.value == WIN || is_current(entry))?;
                if let Some(frame) = self.frames.get_mut(entry.value as usize) {
                    frame.is_assumed |= frame.key == key;
                }
                entry.value == WIN
            }
            played => played == Played::Legal(Some(Outcome::Won(attacker))),
        };
        self.state.undo(mv);
        Some(known)
    }

    /// Opens a frame for the position that `arrival` led to. Says whether the attacker wins there, if a
    /// look at each move settles that.
    fn open(&mut self, arrival: Move, attacker: Player, stamp: u64, table: &Table) -> Option<bool> {
        let (key, goal) = (self.key(attacker, stamp), self.state.to_move() == attacker);
        remember(table, key, self.frames.len() as i32, stamp);
        self.frames.push(Frame { key, arrival, next: 0, is_assumed: false });
        let mut from = 0;
        while let Some(mv) = self.move_from(from) {
            match self.enter(mv, attacker, stamp, table) {
                Some(wins) if wins == goal => return Some(goal),
                Some(_) => {}
                None => self.state.undo(mv),
            }
            from = mv.index() + 1;
        }
        None
    }

    /// Hands a result to the frames above, until one has more to try. Gives it if none has.
    fn close(&mut self, wins: bool, attacker: Player, stamp: u64, table: &Table) -> Option<bool> {
        while let Some(frame) = self.frames.pop() {
            if wins {
                remember(table, frame.key, WIN, stamp);
                self.is_refuted |= frame.is_assumed;
            }
            self.state.undo(frame.arrival);
            if !self.frames.is_empty() && (self.state.to_move() == attacker) != wins {
                return None;
            }
        }
        Some(wins)
    }

    /// Tries one more move. Says whether the attacker wins, if that ends a pass.
    fn step(&mut self, (first, attacker): (Move, Player), table: &mut Table) -> Option<bool> {
        let stamp = *self.stamp.get_or_insert_with(|| table.fresh_stamp());
        let goal = self.state.to_move() == attacker;
        let mv =
            self.frames.last().map_or(Some(first), |frame| self.move_from(frame.next as usize));
        let Some(mv) = mv else { return self.close(!goal, attacker, stamp, table) };
        self.frames.last_mut().into_iter().for_each(|frame| frame.next = mv.index() as u32 + 1);
        let wins = match self.enter(mv, attacker, stamp, table) {
            Some(wins) if wins == goal || self.frames.is_empty() => wins,
            Some(_) => return None,
            None => self.open(mv, attacker, stamp, table)?,
        };
        self.close(wins, attacker, stamp, table)
    }

    /// Goes back to the root, and trusts nothing that rested on the path or on a false assumption.
    fn end_pass(&mut self) {
        if core::mem::take(&mut self.is_refuted) || !self.frames.is_empty() {
            self.stamp = None;
        }
        self.frames.drain(..).rev().for_each(|frame| self.state.undo(frame.arrival));
    }
}

fn remember(table: &Table, key: u64, value: i32, stamp: u64) {
    let best = Move::at((stamp % STAMPS) as usize);
    table.put(key, Entry { value, bounds: [true; 2], depth: EXACT, best }, 0);
}

impl Search for Cycles {
    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.bounded.candidates()
    }

    fn ask(&mut self, mv: Move, query: Query) {
        self.end_pass();
        self.question = match Scale::line_score(query.alpha) {
            0 if query.is_exact() => Some((mv, self.mover)),
            -1 if query.is_exact() => Some((mv, self.mover.opponent())),
            _ => None,
        };
        self.bounded.ask(mv, query);
    }

    fn work(
        &mut self,
        table: &mut Table,
        claims: Option<&Claims>,
        nodes: &mut u64,
        until: u64,
    ) -> Result<Option<i32>> {
        let Some(question) = self.question else {
            return self.bounded.work(table, claims, nodes, until);
        };
        while *nodes < until {
            *nodes += 1;
            // A path that outgrows the table has been forgotten in part, and may be going in circles.
            if self.frames.len() >= table.capacity().min(STAMPS as usize) {
                self.end_pass();
            }
            memory::reserve_one(&mut self.frames)?;
            self.state.reserve(self.before + self.frames.len() + 2)?;
            let Some(wins) = self.step(question, table) else { continue };
            let is_proven = wins || !self.is_refuted;
            self.end_pass();
            if is_proven {
                let score = i32::from(wins) * if question.1 == self.mover { 1 } else { -1 };
                return Ok(Some(Scale::line_value(score)));
            }
        }
        Ok(None)
    }

    /// What a pass stores holds only for its own path.
    fn is_shareable(&self) -> bool {
        self.question.is_none()
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        self.bounded.line(first, table)
    }

    fn stride(&self) -> u64 {
        self.bounded.stride()
    }

    fn deepen(&self, depth: i32, may_prove: bool) -> i32 {
        self.bounded.deepen(depth, may_prove)
    }

    fn trial_depth(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        self.bounded.trial_depth(depth, rank, ordering)
    }
}
