//! Black's forbidden moves, by trying stones on a copy of the board.

use super::{AXES, Direction, Model};
use crate::support::X;

impl Model {
    fn with_black(&self, cell: usize) -> Self {
        let mut model = Self {
            seen: vec![],
            history: vec![],
            placed: Default::default(),
            cells: self.cells.clone(),
            ..*self
        };
        model.cells[cell] = Some(X);
        model
    }

    /// The free cells near `cell` on an axis.
    fn free_near(&self, cell: usize, axis: Direction) -> impl Iterator<Item = usize> {
        (-4..=4).filter_map(move |steps| self.step(cell, axis, steps)).filter(|&c| self.is_free(c))
    }

    /// Each way to make exactly five through `cell` with one more stone, as the four that is there.
    fn fours(&self, cell: usize, axis: Direction) -> Vec<Vec<usize>> {
        let five = |added| (added, self.with_black(added).run(cell, axis));
        let fives = self.free_near(cell, axis).map(five).filter(|(_, run)| run.len() == 5);
        fives.map(|(added, run)| run.into_iter().filter(|&c| c != added).collect()).collect()
    }

    fn has_five(&self, cell: usize) -> bool {
        AXES.iter().any(|&axis| self.run(cell, axis).len() == 5)
    }

    pub(super) fn is_forbidden_to_black(&self, cell: usize) -> bool {
        let after = self.with_black(cell);
        let near = |axis| {
            (-4..=4).filter(move |&s| {
                self.step(cell, axis, s).is_some_and(|c| self.cells[c] == Some(X))
            })
        };
        let axes = || AXES.into_iter().filter(|&axis| near(axis).count() >= 2);
        let fours = |axis| {
            let mut fours = after.fours(cell, axis);
            fours.dedup();
            fours.len()
        };
        let is_three = |&axis: &_| {
            after.free_near(cell, axis).any(|added| {
                let next = after.with_black(added);
                let (run, fours) = (next.run(cell, axis), next.fours(cell, axis));
                let is_open_four = run.contains(&added) && fours == [run.clone(), run];
                is_open_four && !next.has_five(added) && !after.is_forbidden_to_black(added)
            })
        };
        !after.has_five(cell)
            && (axes().any(|axis| after.run(cell, axis).len() > 5)
                || axes().map(fours).sum::<usize>() > 1
                || (axes().count() > 1 && axes().filter(is_three).count() > 1))
    }
}
