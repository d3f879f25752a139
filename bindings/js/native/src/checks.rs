//! The two checks and the tally, for `checks.ts` and `tally.ts`. A board's cells are 0 if they are empty,
//! 1 for the player, 2 for the opponent, and 3 for anything else.

use crate::values::Result;
use gridrules_constants::{of_player, to_player};
use gridrules_core::{Grid, connect, reversi, tictactoe};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn check_move(cells: &[u8], rows: usize, cols: usize, row: usize, col: usize) -> Result<bool> {
    Ok(reversi::check_move(&Grid::new(cells, rows, cols, 0)?, row, col, 1, 2)?)
}

#[wasm_bindgen]
pub fn check_win(
    cells: &[u8],
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
    k: usize,
) -> Result<bool> {
    Ok(connect::check_win(&Grid::new(cells, rows, cols, 0)?, row, col, 1, k)?)
}

#[wasm_bindgen]
pub struct Tally(tictactoe::Tally);

#[wasm_bindgen]
impl Tally {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Result<Tally> {
        Ok(Self(tictactoe::Tally::new(n)?))
    }

    pub fn play(&mut self, row: usize, col: usize, player: i32) -> Result<i32> {
        Ok(of_player(self.0.play(row, col, to_player(player).unwrap())?))
    }

    pub fn undo(&mut self, row: usize, col: usize, player: i32) -> Result<()> {
        Ok(self.0.undo(row, col, to_player(player).unwrap())?)
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }
}
