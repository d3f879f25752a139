//! A file of games, for `archive.ts`.

use crate::tree::Tree;
use crate::values::Result;
use gridrules_core::records;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Archive(records::Archive);

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], rules: Option<String>) -> Result<Archive> {
        Ok(Self(records::Archive::open(bytes, rules.map(|text| text.parse()).transpose()?)?))
    }

    pub fn add_names(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.0.add_names(bytes)?)
    }

    pub fn tree(&self, index: usize) -> Result<Tree> {
        Ok(Tree(self.0.tree(index)?))
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn save(&self, index: usize) -> Result<String> {
        Ok(self.0.game(index)?.save()?.to_string())
    }
}
