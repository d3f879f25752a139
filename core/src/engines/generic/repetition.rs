//! Proving whether a side ever wins, in a game whose positions can repeat.
//!
//! Alpha-beta can only show that there is no win within N plies. This search goes depth first with no
//! horizon, and assumes that the attacker does not win in the positions on its path. A win that it finds
//! is real. If no assumption that it used turns out false, the defender can stay for ever among the
//! positions that held. Otherwise it makes another pass, knowing more wins.

use super::position::GenericPosition;
use crate::base::{Result, memory, mix};
use crate::rules::state::{Played, State, extra_key, move_from};
use crate::search::{AlphaBeta, Context, EXACT, Entry, Score, Searcher, Table, Value, Window};
use crate::{Game, Move, Outcome, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// An entry's value is this if the attacker wins, and otherwise the height of the frame that stored it.
const ATTACKER_WINS: Value = -1;
/// An entry's move holds the stamp of its pass, modulo this.
const STAMPS: u64 = 1 << 24;

/// A position whose moves are being searched.
struct Frame {
    key: u64,
    /// The move that led here.
    last_move: Move,
    /// The moves from this number on are still to be searched.
    next: u32,
    /// Whether a later position has assumed that this one holds.
    is_assumed: bool,
}

/// Whether `attacker` wins after the root move.
#[derive(Clone, Copy)]
struct Problem {
    root_move: Move,
    attacker: Player,
}

/// What stays the same throughout one pass.
#[derive(Clone, Copy)]
struct Pass<'a> {
    attacker: Player,
    stamp: u64,
    table: &'a Table,
}

impl Pass<'_> {
    fn store(self, key: u64, value: Value) {
        let best_move = Move::at((self.stamp % STAMPS) as usize);
        let entry =
            Entry { value, is_lower_bound: true, is_upper_bound: true, depth: EXACT, best_move };
        self.table.store(key, entry, 0);
    }

    /// Wins hold for ever, but other entries only within their pass.
    fn probe(self, key: u64) -> Option<Value> {
        let entry = self.table.probe(key)?;
        let is_current = entry.best_move.index() as u64 == self.stamp % STAMPS;
        (entry.value == ATTACKER_WINS || is_current).then_some(entry.value)
    }
}

pub(super) struct RepetitionSolver {
    /// It does every search that has a horizon.
    alphabeta: AlphaBeta<GenericPosition>,
    state: Box<dyn State>,
    move_chunks: usize,
    root_ply: usize,
    root_mover: Player,
    salt: u64,
    /// The search under way, unless it is alpha-beta's.
    problem: Option<Problem>,
    frames: Vec<Frame>,
    /// The stamp of the positions that have held, unless an assumption behind them may be false.
    stamp: Option<u64>,
    is_refuted: bool,
}

impl RepetitionSolver {
    pub(super) fn new(game: &Game, alphabeta: AlphaBeta<GenericPosition>) -> Result<Self> {
        let mut state = game.state.try_clone()?;
        Ok(Self {
            alphabeta,
            salt: !game.rules.hash_with(0) ^ state.freeze_repetitions(),
            state,
            move_chunks: game.rules.move_chunks(),
            root_ply: game.history().len(),
            root_mover: game.state.to_move(),
            problem: None,
            frames: Vec::new(),
            stamp: None,
            is_refuted: false,
        })
    }

    fn key(&self, pass: Pass<'_>) -> u64 {
        let sides = 2 * pass.attacker.index() + self.state.to_move().index();
        let salt = self.salt ^ (4 * (pass.stamp / STAMPS) + sides as u64);
        self.state.key() ^ extra_key(self.state.extra(None)) ^ mix(salt)
    }

    fn move_from(&self, from: usize) -> Option<Move> {
        move_from(&*self.state, self.move_chunks, from).map(Move::at)
    }

    /// Plays a move. If it is known whether the attacker then wins, undoes it and returns that.
    fn play_unless_known(&mut self, mv: Move, pass: Pass<'_>) -> Option<bool> {
        let wins = match self.state.play(mv) {
            Played::Legal(None) => {
                let key = self.key(pass);
                let value = pass.probe(key)?;
                if let Some(frame) = self.frames.get_mut(value as usize) {
                    frame.is_assumed |= frame.key == key;
                }
                value == ATTACKER_WINS
            }
            played => played == Played::Legal(Some(Outcome::Won(pass.attacker))),
        };
        self.state.undo(mv);
        Some(wins)
    }

    /// Pushes a frame. Returns whether the attacker wins there, if some move's result is known and decides it.
    fn enter(&mut self, last_move: Move, pass: Pass<'_>) -> Option<bool> {
        let (key, is_attacking) = (self.key(pass), self.state.to_move() == pass.attacker);
        pass.store(key, self.frames.len() as i32);
        self.frames.push(Frame { key, last_move, next: 0, is_assumed: false });
        let mut from = 0;
        while let Some(mv) = self.move_from(from) {
            match self.play_unless_known(mv, pass) {
                Some(wins) if wins == is_attacking => return Some(wins),
                Some(_) => {}
                None => self.state.undo(mv),
            }
            from = mv.index() + 1;
        }
        None
    }

    /// Passes a result up the stack, until a frame has more to search. Returns the result if none has.
    fn back_up(&mut self, wins: bool, pass: Pass<'_>) -> Option<bool> {
        while let Some(frame) = self.frames.pop() {
            if wins {
                pass.store(frame.key, ATTACKER_WINS);
                self.is_refuted |= frame.is_assumed;
            }
            self.state.undo(frame.last_move);
            if !self.frames.is_empty() && (self.state.to_move() == pass.attacker) != wins {
                return None;
            }
        }
        Some(wins)
    }

    /// Searches one more move. Returns whether the attacker wins, if that ends the pass.
    fn step(&mut self, root_move: Move, pass: Pass<'_>) -> Option<bool> {
        let is_attacking = self.state.to_move() == pass.attacker;
        let next =
            self.frames.last().map_or(Some(root_move), |it| self.move_from(it.next as usize));
        let Some(mv) = next else { return self.back_up(!is_attacking, pass) };
        if let Some(frame) = self.frames.last_mut() {
            frame.next = mv.index() as u32 + 1;
        }
        let wins = match self.play_unless_known(mv, pass) {
            Some(wins) if wins == is_attacking || self.frames.is_empty() => wins,
            Some(_) => return None,
            None => self.enter(mv, pass)?,
        };
        self.back_up(wins, pass)
    }

    /// Goes back to the root. What rested on an unfinished path or a false assumption is forgotten.
    fn end_pass(&mut self) {
        if core::mem::take(&mut self.is_refuted) || !self.frames.is_empty() {
            self.stamp = None;
        }
        while let Some(frame) = self.frames.pop() {
            self.state.undo(frame.last_move);
        }
    }
}

impl Searcher for RepetitionSolver {
    /// Only the two tests beside a draw have no horizon.
    fn start(&mut self, root_move: Move, window: Window) {
        self.end_pass();
        let attacker = match Score::of_distance(window.alpha) {
            Score(0) if window.is_exact() => Some(self.root_mover),
            Score(-1) if window.is_exact() => Some(self.root_mover.opponent()),
            _ => None,
        };
        self.problem = attacker.map(|attacker| Problem { root_move, attacker });
        self.alphabeta.start(root_move, window);
    }

    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>> {
        let Some(Problem { root_move, attacker }) = self.problem else {
            return self.alphabeta.resume(context);
        };
        let Context { table, nodes, pause_at, .. } = context;
        while *nodes < pause_at {
            *nodes += 1;
            // A path that outgrows the table has been forgotten in part, and may be going in circles.
            if self.frames.len() >= (2 * table.bucket_count()).min(STAMPS as usize) {
                self.end_pass();
            }
            memory::reserve_one(&mut self.frames)?;
            self.state.reserve(self.root_ply + self.frames.len() + 2)?;
            let stamp = *self.stamp.get_or_insert_with(|| table.new_stamp());
            let Some(wins) = self.step(root_move, Pass { attacker, stamp, table }) else {
                continue;
            };
            let is_proven = wins || !self.is_refuted;
            self.end_pass();
            if is_proven {
                let sign = if attacker == self.root_mover { 1 } else { -1 };
                return Ok(Some(Score(sign * i32::from(wins)).distance_value()));
            }
        }
        Ok(None)
    }

    /// What a pass stores holds only for its own path.
    fn is_shareable(&self) -> bool {
        self.problem.is_none()
    }

    fn play_and_probe(&mut self, mv: Move, table: &Table) -> Option<Move> {
        self.alphabeta.play_and_probe(mv, table)
    }

    fn root_reduction(&self, depth: i32, rank: usize, ordering: i32) -> i32 {
        self.alphabeta.root_reduction(depth, rank, ordering)
    }
}
