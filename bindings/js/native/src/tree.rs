//! A game tree, for `tree.ts`. Games cross as saves, since they may live in another instance.

use crate::values::Result;
use gridrules_constants::{of_mark, of_move, of_player, to_format, to_mark};
use gridrules_core as core;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Tree(pub(crate) core::Tree);

#[wasm_bindgen]
impl Tree {
    pub fn load(text: &[u8]) -> Result<Tree> {
        Ok(Self(core::Tree::load(text)?))
    }

    pub fn last(&self) -> u32 {
        self.0.last()
    }

    pub fn game(&self, node: u32) -> Result<String> {
        Ok(self.0.game(node)?.save()?.to_string())
    }

    /// The parent, move, player, mark, time left and time spent, with -1 for none.
    pub fn node(&self, node: u32) -> Result<Vec<i32>> {
        let it = self.0.node(node)?;
        let [parent, left, spent] =
            [it.parent, it.left_ms, it.spent_ms].map(|value| value.map_or(-1, |it| it as i32));
        Ok(vec![parent, of_move(it.mv), of_player(it.player), of_mark(it.mark), left, spent])
    }

    pub fn comment(&self, node: u32) -> Result<String> {
        Ok(self.0.node(node)?.comment.into())
    }

    pub fn children(&self, node: u32) -> Result<Vec<i32>> {
        Ok(self.0.children(node)?.map(|child| child as i32).collect())
    }

    pub fn skipped(&self) -> Vec<String> {
        self.0.skipped().iter().map(ToString::to_string).collect()
    }

    pub fn add(&mut self, parent: u32, mv: i32) -> Result<u32> {
        Ok(self.0.add(parent, mv.into())?)
    }

    pub fn promote(&mut self, node: u32) -> Result<()> {
        Ok(self.0.promote(node)?)
    }

    pub fn remove(&mut self, node: u32) -> Result<()> {
        Ok(self.0.remove(node)?)
    }

    pub fn set_game(&mut self, save: &str) -> Result<()> {
        Ok(self.0.set_game(&core::Game::load(save)?)?)
    }

    pub fn set_comment(&mut self, node: u32, comment: &str) -> Result<()> {
        Ok(self.0.set_comment(node, comment)?)
    }

    pub fn set_mark(&mut self, node: u32, mark: i32) -> Result<()> {
        Ok(self.0.set_mark(node, to_mark(mark).unwrap())?)
    }

    pub fn set_clock(&mut self, node: u32, left: Option<u32>, spent: Option<u32>) -> Result<()> {
        Ok(self.0.set_clock(node, left, spent)?)
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.0.save()?.to_string())
    }

    pub fn write_record(&self, format: i32) -> Result<String> {
        Ok(self.0.write_record(to_format(format).unwrap())?.to_string())
    }
}
