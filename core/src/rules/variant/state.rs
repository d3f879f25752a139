//! A position of any [`Variant`]: its turns, passes, repetitions and undoing.

use super::{Board, Variant};
use crate::base::bits::Bitset;
use crate::base::boxed::boxed;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::mix;
use crate::base::stop::Stop;
use crate::rules::counting::{self, Counting};
use crate::rules::repetition::{PositionCounts, Repetition};
use crate::rules::setup::Setup;
use crate::rules::state::{
    CellList, Extra, Illegal, Played, State, WinTest, WinningCells, extra_key, of_same_type,
};
use crate::{Move, Outcome, Player, Rules, Totals};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub(in crate::rules) fn start<V: Variant>(rules: &Rules) -> Result<Box<dyn State>> {
    Ok(boxed(VariantGame::<V>::new(rules)?)?)
}

/// What is needed to undo one move.
#[derive(Clone, Copy)]
struct UndoRecord<V> {
    variant: V,
    turn: Player,
    mark: usize,
}

struct VariantGame<V> {
    board: Board,
    variant: V,
    turn: Player,
    history: Vec<UndoRecord<V>>,
    /// The positions before each move, if positions can repeat.
    repetitions: PositionCounts,
    /// False if positions cannot repeat, or once repetitions are frozen.
    is_counting: bool,
    /// The position at which repetitions were frozen, if that was its second occurrence.
    frozen_twice: Option<u64>,
}

impl<V: Variant> VariantGame<V> {
    fn new(rules: &Rules) -> Result<Self> {
        Ok(Self {
            board: Board::new(rules)?,
            variant: V::default(),
            turn: Player::First,
            history: Vec::new(),
            repetitions: PositionCounts::default(),
            is_counting: V::REPEATS,
            frozen_twice: None,
        })
    }

    fn position_key(&self) -> u64 {
        self.board.key ^ extra_key(self.variant.extra(None)) ^ mix(!(self.turn.index() as u64))
    }

    /// Whether every open move is forbidden. It stops at the first that is not.
    fn must_pass(&self) -> bool {
        (0..self.board.rules.move_chunks()).all(|chunk| {
            let mut open =
                self.board.open(chunk).cells().map(|at| Move::at(chunk * Bitset::CAPACITY + at));
            open.all(|mv| self.variant.forbids(&self.board, mv, self.turn).is_some())
        })
    }

    fn last_changes(&self) -> impl Iterator<Item = usize> {
        self.board.changes_since(self.history.last().map_or(0, |before| before.mark))
    }
}

impl<V: Variant> WinTest for VariantGame<V> {
    fn is_winning(&self, cell: usize) -> bool {
        self.variant.is_winning(&self.board, cell)
    }
}

impl<V: Variant> State for VariantGame<V> {
    fn try_clone(&self) -> Result<Box<dyn State>> {
        let mut copy = Self::new(&self.board.rules)?;
        copy.reserve(self.history.capacity())?;
        copy.copy_from(self)?;
        Ok(boxed(copy)?)
    }

    fn copy_from(&mut self, other: &dyn State) -> Result<()> {
        let other: &Self = of_same_type(other);
        self.board.copy_from(&other.board);
        self.history.clone_from(&other.history);
        self.repetitions.copy_from(&other.repetitions);
        (self.variant, self.turn, self.is_counting) =
            (other.variant, other.turn, other.is_counting);
        self.frozen_twice = other.frozen_twice;
        Ok(())
    }

    fn reset(&mut self) -> Option<Outcome> {
        self.board.clear();
        self.history.clear();
        self.repetitions.truncate(0);
        (self.variant, self.turn) = (V::default(), Player::First);
        None
    }

    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>> {
        let mut game = Self::new(&self.board.rules)?;
        game.reserve(setup.plies)?;
        game.board.write_all(setup);
        let next = game.variant.set_up(&game.board, setup)?;
        *self = game;
        Ok(next.take_turn(&mut self.turn))
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.history, plies)?;
        if self.is_counting {
            self.repetitions.reserve(plies)?;
        }
        self.board.reserve(V::max_changes(&self.board.rules, plies))
    }

    fn to_move(&self) -> Player {
        self.turn
    }

    fn set_turn(&mut self, player: Player) {
        self.turn = player;
    }

    fn check(&self, mv: Move) -> core::result::Result<(), Illegal> {
        if self.board.is_open(mv.index()) {
            let rule = self.variant.forbids(&self.board, mv, self.turn);
            return rule.map_or(Ok(()), |rule| Err(Illegal::Forbidden(rule)));
        }
        if mv == Move::PASS && self.must_pass() { Ok(()) } else { Err(Illegal::NotOpen) }
    }

    fn moves(&self, chunk: usize) -> Bitset {
        self.variant.moves(&self.board, self.turn, chunk)
    }

    fn play(&mut self, mv: Move) -> Played {
        if self.check(mv).is_err() {
            return Played::Refused;
        }
        if self.is_counting {
            self.repetitions.push(self.position_key());
        }
        let player = self.turn;
        self.history.push(UndoRecord {
            variant: self.variant,
            turn: player,
            mark: self.board.mark(),
        });
        self.turn = player.opponent();
        let outcome = match mv {
            Move::PASS => None,
            _ => self.variant.play(&mut self.board, mv, player).take_turn(&mut self.turn),
        };
        let has_occurred_twice =
            |key| self.repetitions.count(key) >= 2 || self.frozen_twice == Some(key);
        let is_third_time = || V::REPEATS && has_occurred_twice(self.position_key());
        Played::Legal(outcome.or_else(|| is_third_time().then_some(Outcome::Draw)))
    }

    fn undo(&mut self, _: Move) {
        if let Some(UndoRecord { variant, turn, mark }) = self.history.pop() {
            self.board.roll_back(mark);
            (self.variant, self.turn) = (variant, turn);
        }
        if self.is_counting {
            self.repetitions.truncate(self.history.len());
        }
    }

    fn key(&self) -> u64 {
        self.board.key
    }

    fn piece(&self, row: usize, col: usize) -> Option<Player> {
        self.board.get(self.board.goal.shape.cell(row, col))
    }

    fn pieces(&self) -> [usize; 2] {
        self.board.counts
    }

    fn piece_bits(&self, word: usize) -> [u64; 2] {
        Player::BOTH.map(|player| self.board.words_of(player)[word])
    }

    fn plies_left(&self) -> Option<usize> {
        (!V::REPEATS).then(|| self.variant.plies_left(&self.board))
    }

    fn landing_row(&self, col: usize) -> Option<usize> {
        self.board.landing_row(col)
    }

    fn winning_cells(&self, _: Option<Move>) -> WinningCells<'_> {
        WinningCells::Tested(self, 0..self.board.goal.shape.cells())
    }

    fn score(&self, _: Option<Outcome>) -> [usize; 2] {
        self.variant.score()
    }

    fn extra(&self, outcome: Option<Outcome>) -> Extra {
        self.variant.extra(outcome)
    }

    fn flips(&self, mv: Move) -> CellList {
        if mv == Move::PASS {
            CellList::new()
        } else {
            self.variant.captures(&self.board, mv, self.turn)
        }
    }

    fn last_flips(&self, last: Move) -> CellList {
        // What a pop empties is not captured.
        let is_placement = last.index() < self.board.goal.shape.cells();
        self.last_changes().filter(|&cell| is_placement && self.board.get(cell).is_none()).collect()
    }

    fn last_changes(&self, _: Move) -> CellList {
        self.last_changes().collect()
    }
}

impl<V: Variant> Counting for VariantGame<V> {
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64> {
        let mut copy = self.try_clone()?;
        copy.reserve(self.history.len() + depth)?;
        Ok(counting::perft(&mut *copy, rules, depth, stop))
    }

    fn playouts(&self, rules: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals> {
        counting::playouts(&mut *self.try_clone()?, self.history.len(), rules, games, seed, stop)
    }
}

impl<V: Variant> Repetition for VariantGame<V> {
    fn is_repeated(&self) -> bool {
        V::REPEATS && self.repetitions.count(self.position_key()) > 0
    }

    fn may_have_repeated(&self) -> bool {
        V::REPEATS && self.board.has_lost_a_piece()
    }

    fn freeze_repetitions(&mut self) -> u64 {
        if !self.is_counting {
            return 0;
        }
        self.is_counting = false;
        // The current position is not counted yet, and a later move may lead back to it.
        self.frozen_twice = self.is_repeated().then(|| self.position_key());
        self.repetitions.repeated().chain(self.frozen_twice).fold(0, |all, key| all ^ mix(key))
    }
}
