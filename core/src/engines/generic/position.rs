//! Any game's `State`, for alpha-beta.

use super::evaluators::{self, Evaluator, Outlook};
use super::params::*;
use crate::base::{Choices, Result, memory, mix};
use crate::rules::state::{LegalMoves, Played, State, extra_key, move_from};
use crate::search::{
    Bounds, Generated, MAX_EVALUATION, MoveDepth, MoveInfo, MoveList, PLY, Position, Table, Value,
    WIN, Window, win_in,
};
use crate::simd::Portable;
use crate::{Game, Move, Outcome, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;
use arrayvec::ArrayVec;

/// The moves that evaluators and the root play beyond the search's own path, to see what they do.
const LOOKAHEAD_PLIES: usize = 4;
/// The value of a position in which every searched move loses, but others were pruned.
const PRESUMED_LOSS: Value = 1 - WIN;

/// The plies that a game can still last.
pub(super) fn horizon(game: &Game) -> i32 {
    game.state.plies_left().map_or(ENDLESS_HORIZON, |plies| plies as i32)
}

pub(crate) struct GenericPosition {
    pub(super) state: Box<dyn State>,
    pub(super) evaluator: Box<dyn Evaluator>,
    pub(super) move_chunks: usize,
    pub(super) outcome: Option<Outcome>,
    /// Each move since the root, and who made it.
    path: Vec<(Move, Player)>,
    /// The length of the game's history at the root, and the plies that it can last from there.
    root_ply: usize,
    root_horizon: i32,
    /// A hash of the rules, and of the positions that would be drawn by repetition.
    salt: u64,
    gravity: bool,
    /// Whether having few moves means being under threat, so that they deserve an extension.
    extends_few_moves: bool,
    /// Whether the opponent threatens to win in their next turn. [`Position::bounds`] sets it.
    is_threatened: bool,
    /// In quiescence search, the static evaluation. Only forcing moves are then searched.
    stand_pat: Option<Value>,
}

/// Distinct moves that an evaluator has suggested. They leave room in a list for a pass.
#[derive(Default)]
pub(super) struct Suggestions {
    pub(super) moves: ArrayVec<Move, { MoveList::CAPACITY - 1 }>,
    pub(super) has_overflowed: bool,
}

impl Suggestions {
    pub(super) fn add(&mut self, mv: Move) {
        if !self.moves.contains(&mv) {
            self.has_overflowed |= self.moves.try_push(mv).is_err();
        }
    }
}

impl GenericPosition {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let mut state = game.state.try_clone()?;
        Ok(Self {
            salt: game.rules.hash_with(0) ^ state.freeze_repetitions(),
            state,
            evaluator: evaluators::for_game(game)?,
            move_chunks: game.rules.move_chunks(),
            outcome: None,
            path: Vec::new(),
            root_ply: game.history().len(),
            root_horizon: horizon(game),
            gravity: game.rules.gravity,
            extends_few_moves: evaluators::is_plain(&game.rules) && !game.rules.gravity,
            is_threatened: false,
            stand_pat: None,
        })
    }

    /// Moves the root to where `game` now is, by playing its new moves or undoing its undone ones.
    pub(crate) fn follow(&mut self, game: &Game) -> Result<()> {
        let ply = game.history().len();
        self.state.reserve(ply + self.path.capacity())?;
        for &mv in game.undone()[..self.root_ply.saturating_sub(ply)].iter().rev() {
            self.undo(mv);
        }
        for &mv in &game.history()[self.root_ply.min(ply)..] {
            self.play(mv);
            self.path.clear();
        }
        (self.root_ply, self.root_horizon) = (ply, horizon(game));
        Ok(())
    }

    fn horizon(&self) -> i32 {
        self.root_horizon - self.path.len() as i32
    }

    pub(super) fn win(&self, ply: i32) -> Value {
        win_in(self.horizon(), ply)
    }

    /// The bounds of a position, and whether its side to move is threatened.
    pub(super) fn static_bounds(&mut self) -> (Bounds<Value>, bool) {
        let outlook = match self.outcome {
            Some(Outcome::Draw) => return (Bounds::exact(0), false),
            Some(Outcome::Won(winner)) if winner == self.state.to_move() => Outlook::Win(0),
            Some(Outcome::Won(_)) => Outlook::Loss(0),
            None => self.evaluator.outlook(&mut *self.state, self.move_chunks),
        };
        match outlook {
            Outlook::Win(ply) => (Bounds::exact(self.win(ply)), false),
            Outlook::Loss(ply) => (Bounds::exact(-self.win(ply)), false),
            Outlook::Open { earliest_win, earliest_loss, is_threatened } => {
                let (lower, upper) = (-self.win(earliest_loss), self.win(earliest_win));
                (Bounds { lower, upper }, is_threatened)
            }
        }
    }

    /// Every move that might stop the opponent's threat, if there is a threat and they fit a list.
    pub(super) fn defences(&mut self) -> Option<Suggestions> {
        let mut defences = Suggestions::default();
        let has_threat = self.evaluator.defences(&mut *self.state, &mut |mv| defences.add(mv));
        (has_threat && !defences.has_overflowed).then_some(defences)
    }

    fn forcing_moves(&self, visit: &mut dyn FnMut(Move)) {
        let own_last = self.path.len().checked_sub(2).map(|at| self.path[at].0);
        self.evaluator.forcing_moves(&*self.state, own_last, visit);
    }

    /// Quiescence search. Returns the `evaluation` if it stands; otherwise the forcing moves are searched.
    fn quiescence(&mut self, evaluation: Value, window: Window) -> Option<Value> {
        let mut is_quiet = true;
        if evaluation < window.beta && window.depth > MIN_DEPTH {
            self.forcing_moves(&mut |_| is_quiet = false);
        }
        self.stand_pat = Some(evaluation);
        is_quiet.then_some(evaluation)
    }

    pub(super) fn ordering(&self, mv: Move) -> i32 {
        if mv == Move::PASS { 0 } else { self.evaluator.ordering(&*self.state, mv) }
    }

    fn add(&self, moves: &mut MoveList, mv: Move, tt_move: Option<Move>) {
        moves.push(mv, if tt_move == Some(mv) { i32::MAX } else { self.ordering(mv) });
    }

    /// Adds the suggestions that are legal.
    fn add_legal(&self, moves: &mut MoveList, suggestions: &Suggestions, tt_move: Option<Move>) {
        for &mv in suggestions.moves.iter().filter(|&&mv| self.state.check(mv).is_ok()) {
            self.add(moves, mv, tt_move);
        }
    }

    /// Adds a voluntary pass, if there is one. If the list would be empty, it adds any legal move.
    fn add_pass_or_any(&self, moves: &mut MoveList) {
        if (moves.is_empty() || self.state.choices() == Choices::PASS)
            && let Some(mv) = LegalMoves::new(&*self.state, self.move_chunks).next()
        {
            moves.push(mv, 0);
        }
    }
}

impl Position for GenericPosition {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    /// A score counts the plies to the horizon, so the key covers that too.
    fn key(&self) -> u64 {
        let clock = (self.horizon() as u64) << 1 | self.state.to_move().index() as u64;
        self.state.key() ^ extra_key(self.state.extra(None)) ^ mix(self.salt ^ clock)
    }

    fn play(&mut self, mv: Move) {
        self.path.push((mv, self.state.to_move()));
        let played = self.state.play(mv);
        let Played::Legal(outcome) = played else { unreachable!("only legal moves are searched") };
        self.outcome = outcome;
        self.evaluator.update(&*self.state, &self.state.last_changes(mv));
    }

    fn undo(&mut self, mv: Move) {
        let changed = self.state.last_changes(mv);
        self.state.undo(mv);
        self.evaluator.update(&*self.state, &changed);
        self.path.pop();
        self.outcome = None;
    }

    fn keeps_turn(&self) -> bool {
        self.path.last().is_some_and(|&(_, mover)| mover == self.state.to_move())
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.path, plies + LOOKAHEAD_PLIES)?;
        self.state.reserve(self.root_ply + self.path.capacity())
    }

    fn bounds(&mut self, _: Window) -> Bounds<Value> {
        let bounds;
        (bounds, self.is_threatened) = self.static_bounds();
        self.stand_pat = None;
        bounds
    }

    /// A threatened side cannot stand pat, so its defences are searched beyond the depth.
    fn leaf_value(&mut self, window: Window, _: &mut u64) -> Option<Value> {
        if window.depth > 0 || (self.is_threatened && window.depth > MIN_DEPTH) {
            return None;
        }
        self.quiescence(self.evaluator.evaluate(&*self.state), window)
    }

    fn prune(&mut self, window: Window, _: &mut u64) -> Option<Value> {
        let (Window { alpha, beta, depth }, own) = (window, self.state.to_move());
        if window.is_exact() {
            // The window asks whether one side wins, so it is enough to know that it cannot.
            let attacker = if alpha >= 0 { own } else { own.opponent() };
            let asks_about_one_side = alpha >= 0 || beta <= 0;
            return (asks_about_one_side && self.evaluator.cannot_win(attacker, own)).then_some(0);
        }
        let may_prune = (1..=MAX_PRUNING_DEPTH).contains(&depth)
            && window.is_null()
            && alpha.abs() < MAX_EVALUATION
            && self.evaluator.is_quiet(own);
        if !may_prune {
            return None;
        }
        let evaluation = self.evaluator.evaluate(&*self.state);
        if evaluation - FUTILITY_MARGIN * depth >= beta
            || evaluation + RAZORING_MARGIN * depth <= alpha
        {
            return self.quiescence(evaluation, window);
        }
        None
    }

    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Generated {
        let mut suggestions = Suggestions::default();
        if let Some(stand_pat) = self.stand_pat {
            self.forcing_moves(&mut |mv| suggestions.add(mv));
            self.add_legal(moves, &suggestions, tt_move);
            return Generated::Selected { rest: stand_pat };
        }
        if let Some(defences) = self.defences() {
            self.add_legal(moves, &defences, tt_move);
            self.add_pass_or_any(moves);
            return Generated::All;
        }

        let count = move_count(window.depth.max(0)).min(MoveList::CAPACITY / 2);
        if self.evaluator.best_moves(&*self.state, count, &mut |mv| suggestions.add(mv)) {
            self.add_legal(moves, &suggestions, tt_move);
            if !window.is_exact() {
                moves.keep_best(count);
            }
            self.add_pass_or_any(moves);
        } else {
            let mut legal = LegalMoves::new(&*self.state, self.move_chunks);
            for mv in legal.by_ref().take(MoveList::CAPACITY) {
                self.add(moves, mv, tt_move);
            }
            if legal.next().is_none() {
                return Generated::All;
            }
        }
        if window.is_exact() {
            return Generated::FirstStage;
        }
        // A later loss is better than an earlier one.
        Generated::Selected { rest: PRESUMED_LOSS + self.path.len().min(1000) as i32 }
    }

    fn legal_move_from(&self, from: usize) -> Option<usize> {
        move_from(&*self.state, self.move_chunks, from)
    }

    /// A forced move costs almost no depth, and one of a few defences half a ply.
    fn move_depth(&self, depth: i32, info: MoveInfo) -> MoveDepth {
        let full = match info.count {
            1 => depth - 1,
            2..=MAX_EXTENDED_MOVES if self.extends_few_moves => depth - PLY / 2,
            _ => depth - PLY,
        };
        MoveDepth { full, reduced: full - late_move_reduction(depth, info.rank, self.gravity) }
    }
}
