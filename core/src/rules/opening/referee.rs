//! The referee of an opening rule and of Renju's voluntary passes. It wraps the state of the stones,
//! which knows nothing of either.

use super::{MAX_OFFERS, MAX_OPENING_PLIES, Progress, Step, StoneSymmetries, Zone};
use crate::base::{Bitset, Choices, Result, Stop, bail, boxed, memory, mix};
use crate::rules::counting::{self, Counting};
use crate::rules::repetition::Repetition;
use crate::rules::setup::Setup;
use crate::rules::state::{CellList, Extra, Illegal, Played, State, WinningCells, of_same_type};
use crate::{Move, Outcome, Player, Rules, Totals};
use alloc::boxed::Box;
use alloc::vec::Vec;

#[derive(Clone, Copy, Default)]
struct Status {
    progress: Progress,
    /// How many of the last moves were passes.
    passes: usize,
}

pub(crate) struct Referee {
    rules: Rules,
    pub(crate) stones: Box<dyn State>,
    now: Status,
    /// The status before each move.
    history: Vec<Status>,
    /// The offered cells come first.
    offered: [usize; MAX_OFFERS],
}

impl Referee {
    pub(in crate::rules) fn start(rules: &Rules, stones: Box<dyn State>) -> Result<Box<dyn State>> {
        let (now, history) = (Status::default(), Vec::new());
        Ok(boxed(Self { rules: *rules, stones, now, history, offered: [0; _] })?)
    }

    pub(crate) fn progress(&self) -> Progress {
        self.now.progress
    }

    /// The fifth moves that are on offer, in the order of their offering.
    pub(crate) fn offered(&self) -> &[usize] {
        let Progress { steps, offered, .. } = self.progress();
        &self.offered[..if steps.is_empty() { 0 } else { offered }]
    }

    /// Gives the rule, if any, that keeps the player to move from a free cell.
    fn restriction(&self) -> impl Fn(usize) -> Option<&'static str> {
        let (shape, step) = (self.rules.shape, self.progress().steps.first());
        let symmetries =
            matches!(step, Some(Step::Offer)).then(|| StoneSymmetries::of(&*self.stones, shape));
        move |cell| match *step? {
            Step::Stone(_, Zone(min, max, rule)) => {
                (!(min..=max).contains(&shape.distance_from_centre(cell))).then_some(rule)
            }
            Step::Offer if self.offered().contains(&cell) => Some("it has been offered already"),
            Step::Offer => (symmetries.as_ref()?.images(cell))
                .any(|image| self.offered().contains(&image))
                .then_some("it is symmetric to a move that has been offered"),
            Step::Keep if self.offered().contains(&cell) => None,
            _ => Some(self.demand()),
        }
    }

    /// What the player to move must do.
    fn demand(&self) -> &'static str {
        match self.progress().steps.first() {
            None => "the opening is over",
            Some(Step::Stone(..)) => "the player must place a stone",
            Some(Step::Choose(_, None)) => "the player must choose swap or stay",
            Some(Step::Choose(_, Some((Move::MORE, _)))) => {
                "the player must choose swap, stay or more"
            }
            Some(Step::Choose(..)) => "the player must choose swap, stay or offer10",
            Some(Step::Declare(_, 8)) => "the player must declare one of offer1 to offer8",
            Some(Step::Declare(..)) => "the player must declare one of offer1 to offer10",
            Some(Step::Offer) => "the player must offer a cell",
            Some(Step::Keep) => "the player must keep one of the offered cells",
        }
    }

    fn opening_key(&self, image: &dyn Fn(usize) -> usize) -> u64 {
        let Progress { steps, offers, .. } = self.progress();
        // The leading ones keep these numbers apart from all others that are hashed.
        let key = |number: usize| mix(0b111 << 61 | number as u64);
        let step = if steps.is_empty() { 0 } else { key(1 << 30 | offers << 8 | steps.len()) };
        self.offered().iter().fold(step, |all, &cell| all ^ key(image(cell)))
    }

    fn last_placed_a_stone(&self, last: Move) -> bool {
        last != Move::PASS && self.history.last().is_some_and(|it| it.progress.places_stone())
    }

    fn pass_turn(&mut self) {
        self.stones.set_turn(self.stones.to_move().opponent());
    }
}

impl State for Referee {
    fn try_clone(&self) -> Result<Box<dyn State>> {
        let mut history = memory::with_capacity(self.history.capacity())?;
        history.extend_from_slice(&self.history);
        Ok(boxed(Self { stones: self.stones.try_clone()?, history, ..*self })?)
    }

    fn copy_from(&mut self, other: &dyn State) -> Result<()> {
        let other: &Self = of_same_type(other);
        self.stones.copy_from(&*other.stones)?;
        self.history.clone_from(&other.history);
        (self.now, self.offered) = (other.now, other.offered);
        Ok(())
    }

    fn reset(&mut self) -> Option<Outcome> {
        self.history.clear();
        self.now = Status { progress: Progress::start(self.rules.opening), passes: 0 };
        self.stones.reset()
    }

    /// Any position but the start comes after the opening.
    fn set_up(&mut self, setup: &Setup<'_>) -> Result<Option<Outcome>> {
        let stones = setup.pieces().count();
        let is_start =
            stones == 0 && !setup.extra.is_swapped && setup.to_move != Some(Player::Second);
        if !is_start && self.rules.opening.is_some_and(|it| stones < it.min_stones()) {
            bail!(
                BadPosition,
                "the opening is not over with so few stones: play its moves, or read a position that lists them, as in steps=h8+swap+i9"
            );
        }
        // After two passes the game is over, so the text names no side to move.
        let to_move = setup.to_move.or((setup.extra.numbers[0] == 2).then_some(Player::First));
        let outcome = self.stones.set_up(&Setup { to_move, ..*setup })?;
        let mut progress = Progress::start(self.rules.opening.filter(|_| is_start));
        progress.is_swapped = setup.extra.is_swapped;
        self.history.clear();
        self.now = Status { progress, passes: if is_start { 0 } else { setup.extra.numbers[0] } };
        Ok(outcome.or((self.now.passes == 2).then_some(Outcome::Draw)))
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.history, plies)?;
        self.stones.reserve(plies)
    }

    fn to_move(&self) -> Player {
        self.progress().actor().unwrap_or(self.stones.to_move())
    }

    /// Only positions after the opening are searched.
    fn set_turn(&mut self, player: Player) {
        self.stones.set_turn(player);
    }

    fn check(&self, mv: Move) -> core::result::Result<(), Illegal> {
        if self.choices().contains(mv) {
            return Ok(());
        } else if mv.cell().is_none() {
            return Err(Illegal::Forbidden(self.demand()));
        }
        self.stones.check(mv)?;
        self.restriction()(mv.index()).map_or(Ok(()), |rule| Err(Illegal::Forbidden(rule)))
    }

    fn moves(&self, chunk: usize) -> Bitset {
        let mut moves = self.stones.moves(chunk);
        if !self.progress().steps.is_empty() {
            let (restriction, first) = (self.restriction(), chunk * Bitset::CAPACITY);
            moves
                .cells()
                .filter(|at| restriction(first + at).is_some())
                .for_each(|at| moves.remove(at));
        }
        moves
    }

    fn choices(&self) -> Choices {
        let is_under_way = self.progress().steps.is_empty() && self.stones.pieces() != [0; 2];
        if self.rules.passes && is_under_way { Choices::PASS } else { self.progress().choices() }
    }

    fn play(&mut self, mv: Move) -> Played {
        if self.check(mv).is_err() {
            return Played::Refused;
        }
        let Status { progress, passes } = self.now;
        self.history.push(self.now);
        self.now = Status { progress: progress.after(mv), passes: 0 };
        if mv == Move::PASS {
            self.pass_turn();
            self.now.passes = passes + 1;
        } else if progress.places_stone() {
            return self.stones.play(mv);
        } else if let Some(cell) = mv.cell() {
            self.offered[progress.offered] = cell;
        }
        Played::Legal((self.now.passes == 2).then_some(Outcome::Draw))
    }

    fn undo(&mut self, mv: Move) {
        if mv == Move::PASS {
            self.pass_turn();
        } else if self.last_placed_a_stone(mv) {
            self.stones.undo(mv);
        }
        self.now = self.history.pop().unwrap_or(self.now);
    }

    fn key(&self) -> u64 {
        self.stones.key() ^ self.opening_key(&|cell| cell)
    }

    fn history_key(&self, image: &dyn Fn(usize) -> usize) -> u64 {
        self.stones.history_key(image) ^ self.opening_key(image)
    }

    fn piece(&self, row: usize, col: usize) -> Option<Player> {
        self.stones.piece(row, col)
    }

    fn piece_bits(&self, word: usize) -> [u64; 2] {
        self.stones.piece_bits(word)
    }

    fn pieces(&self) -> [usize; 2] {
        self.stones.pieces()
    }

    fn ages(&self, player: Player) -> &[u32] {
        self.stones.ages(player)
    }

    fn extra(&self, _: Option<Outcome>) -> Extra {
        [self.now.passes, 0]
    }

    /// Renju's own bound allows for a pass before each stone, and two more end the game.
    fn plies_left(&self) -> Option<usize> {
        let opening = if self.progress().steps.is_empty() { 0 } else { MAX_OPENING_PLIES };
        Some(self.stones.plies_left()? + opening + 2 * usize::from(self.rules.passes))
    }

    fn winning_cells(&self, last: Option<Move>) -> WinningCells<'_> {
        self.stones.winning_cells(last)
    }

    fn flips(&self, mv: Move) -> CellList {
        mv.cell().map(|_| self.stones.flips(mv)).unwrap_or_default()
    }

    fn last_flips(&self, last: Move) -> CellList {
        if self.last_placed_a_stone(last) { self.stones.last_flips(last) } else { CellList::new() }
    }
}

impl Counting for Referee {
    fn perft(&self, rules: &Rules, depth: usize, stop: Stop<'_>) -> Result<u64> {
        let mut copy = self.try_clone()?;
        copy.reserve(self.history.len() + depth)?;
        Ok(counting::perft(&mut *copy, rules, depth, stop))
    }

    fn playouts(&self, rules: &Rules, games: u64, seed: u64, stop: Stop<'_>) -> Result<Totals> {
        counting::playouts(&mut *self.try_clone()?, self.history.len(), rules, games, seed, stop)
    }
}

impl Repetition for Referee {
    fn is_repeated(&self) -> bool {
        self.stones.is_repeated()
    }

    fn may_have_repeated(&self) -> bool {
        self.stones.may_have_repeated()
    }

    fn freeze_repetitions(&mut self) -> u64 {
        self.stones.freeze_repetitions()
    }
}
