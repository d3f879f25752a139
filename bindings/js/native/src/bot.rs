//! Starts a search, steps it and reads its results, for `searcher.ts`.

use crate::values::{Result, of_indexes, of_moves};
use gridrules_constants::{of_fault, of_grade, of_outcome, of_player};
use gridrules_core::bots::{self, Choice, Limits, Review, Task};
use gridrules_core::{Game, Move};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_nanos((milliseconds * 1e6) as u64)
}

/// The fields of a `Choice` in `values.ts`, in order.
fn of_choice(it: Choice) -> Vec<f64> {
    vec![
        i32::from(it.mv).into(),
        it.score.into(),
        u8::from(it.exact).into(),
        it.nodes as f64,
        of_outcome(it.outcome).into(),
        it.plies.unwrap_or(0) as f64,
        it.chance.into(),
        it.depth as f64,
        u8::from(it.resign).into(),
    ]
}

/// The numbers of a `Review` in `values.ts`, in order.
fn of_review(ply: usize, it: Review) -> [i32; 11] {
    [
        ply as i32,
        of_player(Some(it.player)),
        it.played.into(),
        it.best.into(),
        it.before as i32,
        it.after as i32,
        of_grade(it.grade),
        of_fault(it.reason),
        it.count as i32,
        it.best_plies.unwrap_or(0) as i32,
        it.played_plies.unwrap_or(0) as i32,
    ]
}

#[wasm_bindgen]
pub struct Bot {
    bot: bots::Bot,
    /// The game of the latest search, in which names of moves are read.
    game: Option<Game>,
}

#[wasm_bindgen]
impl Bot {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Bot> {
        Ok(Self { bot: bots::Bot::new(options)?, game: None })
    }

    pub fn reset(&mut self) {
        self.bot.reset();
        self.game = None;
    }

    pub fn counters(&mut self) -> Vec<u64> {
        self.bot.counters().map(|counter| *counter).into()
    }

    pub fn set_counters(&mut self, values: &[u64]) {
        self.bot.counters().into_iter().zip(values).for_each(|(counter, &value)| *counter = value);
    }

    pub fn rating(&self, rules: &str) -> Result<i32> {
        Ok(self.bot.rating(&rules.parse()?))
    }

    #[allow(clippy::too_many_arguments, reason = "the fields of a `Request` cross one by one")]
    pub fn start(
        &mut self,
        job: &str,
        save: &str,
        plies: usize,
        milliseconds: Option<f64>,
        nodes: Option<f64>,
        depth: Option<usize>,
        outcome_only: bool,
        among: Option<Vec<i32>>,
    ) -> Result<()> {
        let (bot, game, mut limits) = (&mut self.bot, Game::load(save)?, Limits::default());
        limits = milliseconds.map_or(limits, |time| limits.time(duration(time)));
        limits = nodes.map_or(limits, |nodes| limits.nodes(nodes as u64));
        limits = depth.map_or(limits, |depth| limits.depth(depth));
        limits = if outcome_only { limits.outcome_only() } else { limits };
        let mut search = |task| match &among {
            Some(moves) => bot.start_among(task, &game, moves.iter().map(|&mv| mv.into()), limits),
            None => bot.start(task, &game, limits),
        };
        match job {
            "choose" => search(Task::Choose),
            "solve" => search(Task::Solve),
            "hints" => search(Task::Hints),
            "puzzle" => bot.start_puzzle(&game, plies, limits),
            "makePuzzle" => bot.start_making_puzzle(&game, plies),
            "review" => bot.start_review(&game, limits),
            _ => bot.start_opening(&game, plies),
        }?;
        self.game = Some(game);
        Ok(())
    }

    pub fn step(&mut self, milliseconds: f64) -> Result<bool> {
        Ok(self.bot.step(duration(milliseconds), &|| duration(now()))?)
    }

    pub fn result(&self) -> Result<Vec<f64>> {
        Ok(of_choice(self.bot.result()?))
    }

    /// With no game there is no search, so `hint` refuses whichever move this gives.
    pub fn read_move(&self, name: &str) -> Result<i32> {
        Ok(self.game.as_ref().map_or(Ok(Move::PASS), |game| game.read_move(name))?.into())
    }

    pub fn hint(&self, mv: i32) -> Result<Vec<f64>> {
        Ok(of_choice(self.bot.hint(mv.into())?))
    }

    pub fn ranking(&self) -> Result<Vec<i32>> {
        Ok(of_moves(self.bot.ranking()?))
    }

    pub fn solutions(&self) -> Result<Vec<i32>> {
        Ok(of_moves(self.bot.solutions()?))
    }

    pub fn line(&self) -> Result<Vec<i32>> {
        Ok(of_moves(self.bot.line()?))
    }

    /// Its solution and its plies.
    pub fn made_puzzle(&self) -> Result<Vec<i32>> {
        let made = self.bot.made_puzzle()?;
        Ok(vec![made.solution.into(), made.plies as i32])
    }

    pub fn refutation(&self, ply: usize) -> Result<Vec<i32>> {
        Ok(of_moves(self.bot.explanation(ply)?.refutation.iter().copied()))
    }

    pub fn better_line(&self, ply: usize) -> Result<Vec<i32>> {
        Ok(of_moves(self.bot.explanation(ply)?.better_line.iter().copied()))
    }

    pub fn review_cells(&self, ply: usize) -> Result<Vec<i32>> {
        Ok(of_indexes(self.bot.explanation(ply)?.cells.iter().copied()))
    }

    /// The moves reviewed so far, in the order of play.
    pub fn reviews(&self) -> Result<Vec<i32>> {
        Ok(self.bot.reviews()?.flat_map(|(ply, review)| of_review(ply, review)).collect())
    }
}
