//! The rules as they are written, for any size: an array of cells, and a walk in each direction.

use super::board::{Placed, ReversiBoard};
use crate::base::{Bitset, DIRECTIONS, Result, Shape, memory};
use crate::{Player, Rules};
use alloc::vec::Vec;

/// How many discs a placement flips in each of the [`DIRECTIONS`].
type RunLengths = [u8; 8];

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    disc: Option<Player>,
    /// How many discs are adjacent to it.
    neighbours: u8,
    /// What the placement here flipped.
    flipped: RunLengths,
}

#[derive(Debug)]
pub(super) struct Plain {
    shape: Shape,
    walls: Bitset,
    cells: Vec<Cell>,
    discs: [usize; 2],
    /// The free cells beside a disc. Only they can be placements, so no move scans the board.
    frontier: Bitset,
}

impl Plain {
    pub(super) fn new(&Rules { shape, walls, .. }: &Rules) -> Result<Self> {
        let cells = memory::filled(Cell::default(), shape.cells())?;
        Ok(Self { shape, walls, cells, discs: [0; 2], frontier: Bitset::EMPTY })
    }

    /// How many of the opponent's discs lie between `cell` and one of the player's.
    fn run(&self, cell: usize, direction: (isize, isize), player: Player) -> u8 {
        for (between, next) in self.shape.cell_ray(cell, direction).enumerate() {
            match self.get(next) {
                Some(owner) if owner == player => return between as u8,
                Some(_) => {}
                None => break,
            }
        }
        0
    }

    fn runs(&self, cell: usize, player: Player) -> RunLengths {
        match self.get(cell) {
            None if !self.walls.contains(cell) => {
                DIRECTIONS.map(|direction| self.run(cell, direction, player))
            }
            _ => [0; 8],
        }
    }

    fn cells_of(&self, cell: usize, runs: RunLengths) -> Bitset {
        let mut cells = Bitset::EMPTY;
        for (direction, run) in DIRECTIONS.into_iter().zip(runs) {
            self.shape
                .cell_ray(cell, direction)
                .take(run.into())
                .for_each(|cell| cells.insert(cell));
        }
        cells
    }

    fn each_placement(&self, player: Player) -> impl Iterator<Item = usize> {
        let flips =
            move |&cell: &usize| DIRECTIONS.iter().any(|&to| self.run(cell, to, player) > 0);
        self.frontier.cells().filter(flips)
    }

    /// Gives `owner` the discs that the placement on `cell` flips.
    fn turn_over(&mut self, cell: usize, owner: Player) {
        for flipped in self.flipped_by(cell).cells() {
            self.cells[flipped].disc = Some(owner);
            self.discs[owner.index()] += 1;
            self.discs[owner.opponent().index()] -= 1;
        }
    }

    /// Fills or frees a cell, and updates the frontier around it.
    fn set(&mut self, cell: usize, disc: Option<Player>) {
        self.cells[cell].disc = disc;
        self.update_frontier(cell);
        for direction in DIRECTIONS {
            if let Some(next) = self.shape.cell_ray(cell, direction).next() {
                let count = &mut self.cells[next].neighbours;
                *count = if disc.is_some() { *count + 1 } else { *count - 1 };
                self.update_frontier(next);
            }
        }
    }

    fn update_frontier(&mut self, cell: usize) {
        match self.cells[cell] {
            Cell { disc: None, neighbours: 1.., .. } if !self.walls.contains(cell) => {
                self.frontier.insert(cell)
            }
            _ => self.frontier.remove(cell),
        }
    }
}

impl ReversiBoard for Plain {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { cells: memory::copied(&self.cells)?, ..*self })
    }

    fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        (self.discs, self.frontier) = (other.discs, other.frontier);
    }

    fn get(&self, cell: usize) -> Option<Player> {
        self.cells[cell].disc
    }

    fn discs(&self) -> [usize; 2] {
        self.discs
    }

    fn clear(&mut self) {
        self.cells.fill(Cell::default());
        (self.discs, self.frontier) = ([0; 2], Bitset::EMPTY);
    }

    fn put(&mut self, cell: usize, player: Player) {
        self.set(cell, Some(player));
        self.discs[player.index()] += 1;
    }

    fn placements(&self, player: Player) -> Bitset {
        let mut cells = Bitset::EMPTY;
        self.each_placement(player).for_each(|cell| cells.insert(cell));
        cells
    }

    fn can_place(&self, player: Player) -> bool {
        self.each_placement(player).next().is_some()
    }

    fn flips(&self, cell: usize, player: Player) -> Bitset {
        self.cells_of(cell, self.runs(cell, player))
    }

    fn place(&mut self, cell: usize, player: Player) -> Placed {
        let runs = self.runs(cell, player);
        if runs == [0; 8] {
            return Placed::Refused;
        }
        self.cells[cell].flipped = runs;
        self.put(cell, player);
        self.turn_over(cell, player);
        let in_play = self.can_place(player.opponent()) || self.can_place(player);
        if in_play { Placed::InPlay } else { Placed::Over }
    }

    fn flipped_by(&self, cell: usize) -> Bitset {
        self.cells_of(cell, self.cells[cell].flipped)
    }

    fn undo(&mut self, cell: usize, player: Player) {
        self.turn_over(cell, player.opponent());
        self.set(cell, None);
        self.discs[player.index()] -= 1;
    }
}
