//! The rules as they are written: an array of cells, and counting outwards from the move.

use crate::Player;
use crate::base::{Result, memory};
use crate::rules::line::{LineBoard, WinRule};
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct Plain {
    goal: WinRule,
    cells: Vec<Option<Player>>,
}

impl LineBoard for Plain {
    fn new(goal: WinRule) -> Result<Self> {
        Ok(Self { goal, cells: memory::filled(None, goal.shape.cells())? })
    }

    fn get(&self, row: usize, col: usize) -> Option<Player> {
        self.cells[self.goal.shape.cell(row, col)]
    }

    fn put(&mut self, row: usize, col: usize, player: Player) -> bool {
        self.cells[self.goal.shape.cell(row, col)] = Some(player);
        self.goal.is_met_at((row, col), |row, col| self.get(row, col) == Some(player))
    }

    fn toggle(&mut self, row: usize, col: usize, player: Player) {
        let cell = &mut self.cells[self.goal.shape.cell(row, col)];
        *cell = cell.xor(Some(player));
    }

    fn clear(&mut self) {
        self.cells.fill(None);
    }

    fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
    }
}
