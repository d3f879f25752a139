//! A labelled position, as the network sees it.

use crate::games::{Label, Record};
use crate::layout::{OTHER, OWN, REACH, empty_pattern, place_value};

const AXES: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];
/// The search tries only moves within so many rows and columns of a stone.
const NEAR: isize = 2;

/// A free cell that has a stone in its patterns, or is near one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cell {
    pub(crate) index: u16,
    pub(crate) patterns: [u16; 4],
    pub(crate) is_near: bool,
    pub(crate) is_best: bool,
}

/// The cell so many steps along an axis from another, on a board with this `side`.
fn along(side: usize, cell: usize, (down, right): (isize, isize), steps: isize) -> Option<usize> {
    let row = (cell / side).checked_add_signed(down * steps).filter(|&row| row < side)?;
    let col = (cell % side).checked_add_signed(right * steps).filter(|&col| col < side)?;
    Some(row * side + col)
}

/// What never changes on a board of one size.
pub(crate) struct Geometry {
    empty: Vec<Cell>,
    /// For each cell, the cells whose patterns hold it: which, on what axis, and its place value there.
    watchers: Vec<Vec<(usize, usize, u16)>>,
    near: Vec<Vec<usize>>,
}

impl Geometry {
    pub(crate) fn new(side: usize) -> Self {
        let reach = REACH as isize;
        let empty = |cell| {
            let room =
                |axis, sign| (1..=reach).filter_map(move |n| along(side, cell, axis, sign * n));
            let pattern =
                |axis| empty_pattern(room(axis, -1).count(), room(axis, 1).count()) as u16;
            Cell { index: cell as u16, patterns: AXES.map(pattern), ..Cell::default() }
        };
        let watchers = |cell| {
            let ways = (0..4).flat_map(|axis| (-reach..=reach).map(move |steps| (axis, steps)));
            let watcher = |(axis, steps): (usize, isize)| {
                Some((along(side, cell, AXES[axis], steps)?, axis, place_value(-steps) as u16))
            };
            ways.filter(|&(_, steps)| steps != 0).filter_map(watcher).collect()
        };
        let near = |cell| {
            let ways =
                (-NEAR..=NEAR).flat_map(|down| (-NEAR..=NEAR).map(move |right| (down, right)));
            ways.filter_map(|way| along(side, cell, way, 1)).collect()
        };
        let cells = || 0..side * side;
        Self {
            empty: cells().map(empty).collect(),
            watchers: cells().map(watchers).collect(),
            near: cells().map(near).collect(),
        }
    }

    /// The cells that matter before a `ply` of a game.
    pub(crate) fn cells(&self, record: &Record, ply: usize, label: Label) -> Vec<Cell> {
        let (mut cells, mut matters) = (self.empty.clone(), vec![false; self.empty.len()]);
        let stones = &record.plies[..ply];
        for (stone, digit) in stones.iter().rev().zip([OTHER, OWN].into_iter().cycle()) {
            for &(cell, axis, place) in &self.watchers[stone.cell] {
                cells[cell].patterns[axis] += digit as u16 * place;
                matters[cell] = true;
            }
            for &cell in &self.near[stone.cell] {
                (cells[cell].is_near, matters[cell]) = (true, true);
            }
        }
        stones.iter().for_each(|stone| matters[stone.cell] = false);
        cells[label.best].is_best = true;
        let mut matters = matters.into_iter();
        cells.retain(|_| matters.next() == Some(true));
        cells
    }
}
