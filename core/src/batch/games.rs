//! The games of a batch, and their step.

use super::arrays::{Arrays, check_len, rewards_of, row};
use super::small::{self, Snapshot};
use crate::base::{Error, ErrorKind, Random, Result, bail, check_size, error, memory};
use crate::rules::counting::random_move;
use crate::{Game, Outcome, Rules};
use alloc::vec::Vec;
use core::fmt;

/// The limit on the cells of all games together. It keeps every array's length within 32 bits.
const MAX_CELLS: usize = 1 << 28;
/// Each stage of a step handles this many games at a time. That overlaps their cache misses, and still
/// fits in the L1 cache.
const RUN: usize = 16;

/// Games of the same rules, all in play, which each make one move per [`step`](Self::step).
pub struct Batch {
    rules: Rules,
    planes: usize,
    games: Vec<Game>,
    /// Each game's position for the [fast path](small), if the games are small enough for it.
    snapshots: Option<Vec<Snapshot>>,
    steps: u64,
}

impl Batch {
    /// The most games that a batch can have.
    pub const MOST_GAMES: usize = 1 << 22;

    /// A batch of `games` new games: up to 4,194,304, with up to 2²⁸ cells in all.
    pub fn new(rules: Rules, games: usize) -> Result<Self> {
        Self::build(rules, games, |_| Game::new(rules))
    }

    /// A copy of each of these games, which must be in play and have the same rules. Once one ends, it
    /// restarts from the standard starting position.
    pub fn from_games(games: &[impl core::borrow::Borrow<Game>]) -> Result<Self> {
        check_size("games", games.len(), 1..=Self::MOST_GAMES)?;
        let rules = games[0].borrow().rules;
        Self::build(rules, games.len(), |index| {
            let game = games[index].borrow();
            let checked = check_rules(&game.rules, &rules).and_then(|()| game.check_in_play());
            checked.map_err(|error| error.at_index(index))?;
            let mut copy = game.try_clone()?;
            copy.forget_undone();
            Ok(copy)
        })
    }

    fn build(rules: Rules, count: usize, make: impl Fn(usize) -> Result<Game>) -> Result<Self> {
        check_size("games", count, 1..=Self::MOST_GAMES.min(MAX_CELLS / rules.shape.cells()))?;
        let start = Game::new(rules)?;
        if start.outcome().is_some() {
            bail!(GameOver, "under these rules a game is over before its first move");
        }
        let mut games = memory::with_capacity(count)?;
        for index in 0..count {
            games.push(make(index)?);
        }
        let snapshots = Snapshot::fits(&start)
            .then(|| memory::filled(Snapshot::at(&start, rules.gravity), count))
            .transpose()?;
        let mut batch = Self { rules, planes: start.planes(), games, snapshots, steps: 0 };
        batch.take_snapshots(0..count);
        Ok(batch)
    }

    #[inline(always)]
    fn take_snapshots(&mut self, slots: impl Iterator<Item = usize>) {
        if let Some(snapshots) = &mut self.snapshots {
            slots.for_each(|at| snapshots[at] = Snapshot::at(&self.games[at], self.rules.gravity));
        }
    }

    /// The rules of every game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many [planes](Game::observe) an observation has.
    pub fn planes(&self) -> usize {
        self.planes
    }

    /// The games, each with its history since it last began.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game in one slot.
    pub fn game(&self, slot: usize) -> Result<&Game> {
        self.games.get(slot).ok_or_else(|| {
            let (slot, last) = (slot as isize, self.games.len() - 1);
            error!(ErrorKind::BadArgument, "there is no slot {slot}: slots are 0 to {last}")
        })
    }

    /// For Python's pickles: the steps since the batch was made or reset, which vary its random actions.
    #[doc(hidden)]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Sets that count, to go on from a pickle.
    #[doc(hidden)]
    pub fn set_steps(&mut self, steps: u64) {
        self.steps = steps;
    }

    /// Takes every game back to the standard starting position, as in a new batch.
    pub fn reset(&mut self) {
        self.games.iter_mut().for_each(Game::reset);
        self.take_snapshots(0..self.games.len());
        self.steps = 0;
    }

    /// Plays one [action](Rules::actions) in each game, restarts those that end, and fills the
    /// `arrays`. One illegal action refuses the whole step, and its index is the error's position.
    pub fn step(&mut self, actions: &[i32], mut arrays: Arrays<'_>) -> Result<()> {
        check_len("actions", actions.len(), self.games.len())?;
        let writer = self.writer(&arrays)?;
        if let Err((index, error)) = self.play(actions) {
            for game in &mut self.games[..index] {
                game.undo()?;
                game.forget_undone();
            }
            self.take_snapshots(0..index);
            return Err(error.at_index(index));
        }
        if let Some(snapshots) = &mut self.snapshots {
            small::finish_step(&mut self.games, snapshots, &self.rules, arrays);
        } else {
            for (index, game) in self.games.iter_mut().enumerate() {
                let outcome = game.outcome().map(|it| it.reversed_if(game.is_swapped()));
                if outcome.is_some() {
                    writer.write_final(game, index, &mut arrays);
                    game.reset();
                }
                writer.write(game, outcome, index, &mut arrays);
            }
        }
        self.steps = self.steps.wrapping_add(1);
        Ok(())
    }

    /// Plays the `actions` and updates the snapshots. Stops at a refused action, and returns its index.
    fn play(&mut self, actions: &[i32]) -> core::result::Result<(), (usize, Error)> {
        let rules = self.rules;
        if let Some(snapshots) = self.snapshots.as_mut().filter(|_| rules.gravity) {
            return small::drop_pieces(&mut self.games, snapshots, &rules, actions);
        }
        for first in (0..actions.len()).step_by(RUN) {
            let run = first..actions.len().min(first + RUN);
            let mut cells = [None; RUN];
            for (index, cell) in run.clone().zip(&mut cells) {
                *cell = self.games[index].cell_of(&rules, actions[index] as usize);
            }
            for (index, cell) in run.clone().zip(cells) {
                let game = &mut self.games[index];
                let mv = cell.map_or_else(|| game.move_of(actions[index] as usize), Ok);
                mv.and_then(|mv| game.play(mv)).map_err(|error| (index, error))?;
            }
            self.take_snapshots(run);
        }
        Ok(())
    }

    /// Fills the `arrays` without a step, so every reward is 0 and no game is terminated.
    pub fn observe(&self, mut arrays: Arrays<'_>) -> Result<()> {
        let writer = self.writer(&arrays)?;
        for (index, game) in self.games.iter().enumerate() {
            writer.write(game, None, index, &mut arrays);
        }
        Ok(())
    }

    fn writer(&self, arrays: &Arrays<'_>) -> Result<Writer> {
        let Self { rules, planes, .. } = *self;
        let (size, actions) = (rules.shape.cells() * planes, rules.actions());
        arrays.check(self.games.len(), size, actions)?;
        Ok(Writer { rules, planes, size, actions })
    }

    /// A uniformly random legal action for each game. They depend on the `seed`, the
    /// positions and the number of steps so far, so one seed serves a whole run on any platform.
    pub fn random_actions(&self, seed: u64) -> impl ExactSizeIterator<Item = i32> + Clone {
        let first = self.steps.wrapping_mul(self.games.len() as u64);
        self.games.iter().enumerate().map(move |(index, game)| {
            let mut random = Random::new(seed, first.wrapping_add(index as u64));
            self.rules.action(random_move(&*game.state, &self.rules, &mut random)) as i32
        })
    }

    /// Copies the game in each of the slots `sources` into the matching one of `targets`. The sources are
    /// this batch's unless there is another `source`. All are read before any is written, and of two
    /// copies into one slot the later stays.
    pub fn copy_slots(
        &mut self,
        source: Option<&Self>,
        sources: &[i32],
        targets: &[i32],
    ) -> Result<()> {
        let source = source.unwrap_or(self);
        check_rules(&source.rules, &self.rules)?;
        check_len("targets", targets.len(), sources.len())?;
        let mut copies = memory::with_capacity(sources.len())?;
        for (index, (&from, &to)) in sources.iter().zip(targets).enumerate() {
            let game = self.game(to as usize).and(source.game(from as usize));
            copies.push(game.map_err(|error| error.at_index(index))?.try_clone()?);
        }
        targets.iter().zip(copies).for_each(|(&to, copy)| self.games[to as usize] = copy);
        self.take_snapshots(targets.iter().map(|&to| to as usize));
        Ok(())
    }
}

fn check_rules(rules: &Rules, wanted: &Rules) -> Result<()> {
    if rules == wanted {
        return Ok(());
    }
    Err(error!(
        ErrorKind::BadRules,
        "the rules differ, and all the games of a batch must have the same"
    ))
}

/// Writes games into arrays whose lengths have been checked.
struct Writer {
    rules: Rules,
    planes: usize,
    /// The items of one observation.
    size: usize,
    actions: usize,
}

impl Writer {
    fn write_final(&self, game: &Game, index: usize, arrays: &mut Arrays<'_>) {
        if let Some(out) = row(&mut arrays.final_observation, index, self.size) {
            game.write_planes(&self.rules, self.planes, game.state.to_move(), out);
        }
    }

    /// Writes a game in play, given how the previous game in its slot `ended` in this step, if it did.
    #[inline(always)]
    fn write(&self, game: &Game, ended: Option<Outcome>, index: usize, arrays: &mut Arrays<'_>) {
        let player = game.state.to_move();
        if let Some(out) = row(&mut arrays.observation, index, self.size) {
            game.write_planes(&self.rules, self.planes, player, out);
        }
        if let Some(mask) = row(&mut arrays.legal_action_mask, index, self.actions) {
            game.write_mask(&self.rules, mask);
        }
        if let Some(players) = &mut arrays.current_player {
            players[index] = game.seat(player).index() as i32;
        }
        if let Some(rewards) = row(&mut arrays.rewards, index, 2) {
            rewards.copy_from_slice(&rewards_of(ended));
        }
        if let Some(terminated) = &mut arrays.terminated {
            terminated[index] = ended.is_some().into();
        }
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("rules", &self.rules)
            .field("games", &self.games.len())
            .finish_non_exhaustive()
    }
}
