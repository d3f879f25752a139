//! Many games a step, for `batch.ts`.

use crate::values::{Result, of_indexes};
use gridrules_core::Game;
use gridrules_core::batch::{self, Arrays};
use wasm_bindgen::prelude::*;

/// The arrays are those of the latest step, and are read as copies.
#[wasm_bindgen(getter_with_clone)]
pub struct Batch {
    batch: batch::Batch,
    #[wasm_bindgen(readonly)]
    pub observation: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub legal_action_mask: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub current_player: Vec<i32>,
    #[wasm_bindgen(readonly)]
    pub rewards: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub terminated: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub final_observation: Vec<u8>,
}

fn loaded(saves: &[String]) -> Result<batch::Batch> {
    let games = saves.iter().map(|save| Ok(Game::load(save)?)).collect::<Result<Vec<_>>>()?;
    Ok(batch::Batch::from_games(&games)?)
}

fn zeros<T: Clone + Default>(games: usize, each: usize) -> Result<Vec<T>> {
    let (mut array, length) = (Vec::new(), games.saturating_mul(each));
    array.try_reserve_exact(length)?;
    array.resize(length, T::default());
    Ok(array)
}

impl Batch {
    fn around(batch: batch::Batch) -> Result<Self> {
        let (rules, games) = (batch.rules(), batch.games().len());
        let observation = rules.rows() * rules.cols() * batch.planes();
        let mut made = Self {
            batch,
            observation: zeros(games, observation)?,
            legal_action_mask: zeros(games, rules.actions())?,
            current_player: zeros(games, 1)?,
            rewards: zeros(games, 2)?,
            terminated: zeros(games, 1)?,
            final_observation: zeros(games, observation)?,
        };
        made.observe().map(|()| made)
    }

    fn parts(&mut self) -> (&mut batch::Batch, Arrays<'_>) {
        let arrays = Arrays {
            observation: Some(&mut self.observation),
            legal_action_mask: Some(&mut self.legal_action_mask),
            current_player: Some(&mut self.current_player),
            rewards: Some(&mut self.rewards),
            terminated: Some(&mut self.terminated),
            final_observation: Some(&mut self.final_observation),
        };
        (&mut self.batch, arrays)
    }

    fn observe(&mut self) -> Result<()> {
        let (batch, arrays) = self.parts();
        Ok(batch.observe(arrays)?)
    }
}

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, games: usize) -> Result<Batch> {
        Self::around(batch::Batch::new(rules.parse()?, games)?)
    }

    pub fn from_saves(saves: Vec<String>) -> Result<Batch> {
        Self::around(loaded(&saves)?)
    }

    pub fn rules(&self) -> String {
        self.batch.rules().to_string()
    }

    pub fn games(&self) -> usize {
        self.batch.games().len()
    }

    pub fn step(&mut self, actions: &[i32]) -> Result<()> {
        let (batch, arrays) = self.parts();
        Ok(batch.step(actions, arrays)?)
    }

    pub fn reset(&mut self) -> Result<()> {
        self.batch.reset();
        self.observe()
    }

    pub fn copy_slots(&mut self, from: &[i32], to: &[i32]) -> Result<()> {
        self.batch.copy_slots(None, from, to)?;
        self.observe()
    }

    /// `Batch` instances share no memory, so another's games come as saves.
    pub fn copy_saves(&mut self, saves: Vec<String>, to: &[i32]) -> Result<()> {
        let from = of_indexes(0..saves.len());
        self.batch.copy_slots(Some(&loaded(&saves)?), &from, to)?;
        self.observe()
    }

    pub fn canonical_hashes(&self) -> Vec<u64> {
        self.batch.games().iter().map(Game::canonical_hash).collect()
    }

    pub fn random_actions(&self, seed: u64) -> Vec<i32> {
        self.batch.random_actions(seed).collect()
    }

    pub fn save(&self, slot: usize) -> Result<String> {
        Ok(self.batch.game(slot)?.save()?.to_string())
    }
}
