//! Finding the cells of winning lines.

use super::WinRule;
use crate::Player;
use crate::base::{AXES, CellSet, Result, memory};
use alloc::vec::Vec;

/// The cells of the winning runs through one cell, in ascending order. There is at most one per axis.
#[derive(Clone)]
pub(crate) struct Runs([Option<Run>; 4]);

/// The cells from `next` to `last`, in steps of `step`.
#[derive(Clone, Copy)]
struct Run {
    next: usize,
    last: usize,
    step: usize,
}

impl Runs {
    pub(crate) const NONE: Self = Self([None; 4]);

    /// The winning runs of `owned` cells through `cell`.
    pub(super) fn through(
        goal: WinRule,
        cell: usize,
        owned: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let at = goal.shape.locate(cell);
        Self(AXES.map(|(down, right)| {
            let back = goal.run(at, (-down, -right), usize::MAX, owned);
            let forth = goal.run(at, (down, right), usize::MAX, owned);
            let step = goal.shape.step((down, right)) as usize;
            let wins = goal.is_met_by(back + 1 + forth);
            wins.then(|| Run { next: cell - back * step, last: cell + forth * step, step })
        }))
    }
}

impl Iterator for Runs {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let least = self.0.iter().flatten().map(|run| run.next).min()?;
        for run in &mut self.0 {
            if let Some(Run { next, last, step }) = *run
                && next == least
            {
                *run = (next < last).then_some(Run { next: next + step, last, step });
            }
        }
        Some(least)
    }
}

/// The cells of all `player`'s winning runs on a whole board, in ascending order. Each run is
/// measured once, from its first cell, so the time is linear in the board.
pub(super) fn anywhere(
    goal: WinRule,
    cells: &[Option<Player>],
    player: Player,
) -> Result<Vec<u32>> {
    let shape = goal.shape;
    let owned = |row, col| cells[shape.cell(row, col)] == Some(player);
    let mut marked = CellSet::new(cells.len())?;
    for at in (0..cells.len()).map(|cell| shape.locate(cell)).filter(|&(row, col)| owned(row, col))
    {
        for (down, right) in AXES {
            if goal.run(at, (-down, -right), 1, owned) > 0 {
                continue;
            }
            let rest = goal.run(at, (down, right), usize::MAX, owned);
            if goal.is_met_by(1 + rest) {
                for (row, col) in shape.ray(at, (down, right)).take(rest).chain([at]) {
                    marked.insert(shape.cell(row, col));
                }
            }
        }
    }
    let mut found = memory::with_capacity(marked.len())?;
    found.extend(marked.cells().map(|cell| cell as u32));
    Ok(found)
}
