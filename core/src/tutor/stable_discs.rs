//! Reversi's stable discs, on any board.

use crate::base::{AXES, Bitset};
use crate::{Game, Kind};

impl Game {
    /// In Reversi, the cells of discs that can never be flipped, in ascending order. A disc counts if on
    /// each axis its line is full, or it has an edge, a wall or a stable disc of its colour beside it.
    pub fn stable_discs(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let (rules, shape, mut stable) = (&self.rules, self.rules.shape, Bitset::EMPTY);
        let ray = |cell, direction| {
            shape.cell_ray(cell, direction).take_while(|&cell| !rules.is_wall(cell))
        };
        let owner = |cell| self.owner(cell);
        let is_safe = |cell, (down, right): (isize, isize), stable: &Bitset| {
            let ways = [(down, right), (-down, -right)];
            let is_anchor = |next| stable.contains(next) && owner(next) == owner(cell);
            ways.iter().any(|&way| ray(cell, way).next().is_none_or(is_anchor))
                || ways.iter().all(|&way| ray(cell, way).all(|cell| owner(cell).is_some()))
        };
        let mut has_grown = rules.kind() == Kind::Reversi;
        while core::mem::take(&mut has_grown) {
            for cell in (0..shape.cells()).filter(|&cell| owner(cell).is_some()) {
                if !stable.contains(cell) && AXES.iter().all(|&axis| is_safe(cell, axis, &stable)) {
                    stable.insert(cell);
                    has_grown = true;
                }
            }
        }
        stable.cells()
    }
}
