//! A position of any [`Variant`]: its turns, passes, repetitions and undoing.

use super::ages::Ages;
use super::{Board, Next, Variant};
use crate::base::{Bitset, Result, Stop, boxed, memory, mix};
use crate::rules::GameId;
use crate::rules::counting::{self, Counting};
use crate::rules::repetition::{PositionCounts, Repetition};
use crate::rules::setup::Setup;
use crate::rules::state::{
    CellList, Extra, Illegal, Played, State, WinningCells, extra_key, of_same_type,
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
    ages: Ages,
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
            ages: Ages::new(rules),
            variant: V::default(),
            turn: Player::First,
            history: Vec::new(),
            repetitions: PositionCounts::default(),
            is_counting: V::REPEATS || rules.keep > 0,
            frozen_twice: None,
        })
    }

    /// Whether positions can repeat.
    fn repeats(&self) -> bool {
        V::REPEATS || self.board.rules.keep > 0
    }

    /// Makes a legal move other than a pass.
    fn make(&mut self, mv: Move, player: Player) -> Next {
        let mark = self.board.mark();
        if let Some(oldest) = self.ages.due(player) {
            self.board.set(oldest, None);
        }
        self.ages.push(player, mv.index());
        let next = self.variant.play(&mut self.board, mv, player);
        let board = &self.board;
        if board.goal.overlines && board.rules.game != GameId::Caro {
            return next;
        }
        // A piece that leaves may shorten an overline or unblock a run. The mover's line comes first.
        let uncovers_line = |owner| {
            board.vacated_since(mark).any(|cell| {
                let mut beside = board
                    .topology
                    .directions()
                    .filter_map(|it| board.topology.ray(cell, it).next());
                beside.any(|it| board.get(it) == Some(owner) && self.variant.is_winning(board, it))
            })
        };
        let has_won = |&it: &Player| next == Next::won(it) || uncovers_line(it);
        [player, player.opponent()].into_iter().find(has_won).map_or(next, Next::won)
    }

    fn position_key(&self) -> u64 {
        self.key() ^ extra_key(self.variant.extra(None)) ^ mix(!(self.turn.index() as u64))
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
        self.ages.copy_from(&other.ages);
        self.history.clone_from(&other.history);
        self.repetitions.copy_from(&other.repetitions);
        (self.variant, self.turn, self.is_counting) =
            (other.variant, other.turn, other.is_counting);
        self.frozen_twice = other.frozen_twice;
        Ok(())
    }

    fn reset(&mut self) -> Option<Outcome> {
        self.board.clear();
        self.ages.clear();
        self.history.clear();
        self.repetitions.truncate(0);
        (self.variant, self.turn) = (V::default(), Player::First);
        None
    }

    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>> {
        let mut game = Self::new(&self.board.rules)?;
        game.reserve(setup.plies)?;
        game.board.write_all(setup);
        game.ages.set_up(setup)?;
        let next = game.variant.set_up(&game.board, setup)?;
        if matches!(next, Next::Turn(_)) {
            game.ages.check_in_play(setup)?;
        }
        *self = game;
        Ok(next.take_turn(&mut self.turn).map(|it| it.reversed_if(self.board.rules.misere)))
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.history, plies)?;
        if self.is_counting {
            self.repetitions.reserve(plies)?;
        }
        self.ages.reserve(plies)?;
        let vanished = if self.board.rules.keep > 0 { plies } else { 0 };
        self.board.reserve(V::max_changes(&self.board.rules, plies) + vanished)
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
            _ => self.make(mv, player).take_turn(&mut self.turn),
        };
        let outcome = outcome.map(|it| it.reversed_if(self.board.rules.misere));
        let has_occurred_twice =
            |key| self.repetitions.count(key) >= 2 || self.frozen_twice == Some(key);
        let is_third_time = || self.repeats() && has_occurred_twice(self.position_key());
        Played::Legal(outcome.or_else(|| is_third_time().then_some(Outcome::Draw)))
    }

    fn undo(&mut self, _: Move) {
        if let Some(UndoRecord { variant, turn, mark }) = self.history.pop() {
            self.board.roll_back(mark);
            self.ages.pop(turn);
            (self.variant, self.turn) = (variant, turn);
        }
        if self.is_counting {
            self.repetitions.truncate(self.history.len());
        }
    }

    fn key(&self) -> u64 {
        self.board.key ^ self.ages.key(|cell| cell)
    }

    fn history_key(&self, image: &dyn Fn(usize) -> usize) -> u64 {
        self.ages.key(image)
    }

    fn ages(&self, player: Player) -> &[u32] {
        self.ages.of(player)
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
        (!self.repeats()).then(|| self.variant.plies_left(&self.board))
    }

    fn landing_row(&self, col: usize) -> Option<usize> {
        self.board.landing(col).map(|cell| self.board.rules.stacks().locate(cell).0)
    }

    fn winning_cells(&self, _: Option<Move>) -> WinningCells<'_> {
        WinningCells::Tested(self, 0..self.board.goal.shape.cells())
    }

    fn is_winning(&self, cell: usize) -> bool {
        self.variant.is_winning(&self.board, cell)
    }

    fn score(&self, _: Option<Outcome>) -> [usize; 2] {
        self.variant.score()
    }

    fn extra(&self, outcome: Option<Outcome>) -> Extra {
        self.variant.extra(outcome)
    }

    fn flips(&self, mv: Move) -> CellList {
        let mut cells = CellList::new();
        if mv != Move::PASS {
            cells = self.variant.captures(&self.board, mv, self.turn);
            cells.extend(self.ages.due(self.turn));
        }
        cells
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
        self.repeats() && self.repetitions.count(self.position_key()) > 0
    }

    fn may_have_repeated(&self) -> bool {
        self.repeats() && self.board.vacated_since(0).next().is_some()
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
