//! Every line that is long enough to win, sorted by how near each player is to that.

use super::strip::{Strip, Window};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::{AXES, Shape};
use crate::engines::line::Sets;
use crate::engines::{edge, pieces};
use crate::rules::line::Goal;
use crate::{Game, Player};
use alloc::vec::Vec;

/// A line's stage is 0 if a player can never complete it and 1 if they have not begun. It then goes up
/// whenever the pieces that it holds double, and from half way whenever those that it lacks halve.
const STAGES: usize = 26;
const HALF_WAY: usize = 14;
/// The stage of a line that lacks one piece.
const LAST: usize = STAGES - 1;

fn stage(window: Window, k: usize) -> usize {
    let missing = usize::from(window.missing);
    match k.checked_sub(missing) {
        None => 0,
        Some(held) if held < missing => 1 + (usize::BITS - held.leading_zeros()) as usize,
        Some(_) => LAST - missing.next_power_of_two().ilog2() as usize,
    }
}

/// What a line at a stage adds to its player's position.
fn worth(stage: usize) -> i32 {
    (stage * stage / 4) as i32
}

#[derive(Clone, Copy)]
struct Line {
    axis: usize,
    first: (usize, usize),
    len: usize,
    /// Where its words begin.
    words: usize,
    counts: [u16; 2],
    best: [Window; 2],
}

/// A line, and a player who could complete it.
pub(super) type Prospect = (usize, Player);

pub(super) struct Lines {
    goal: Goal,
    /// Axis by axis, with those that are too short, which have no words.
    lines: Vec<Line>,
    words: Vec<[u64; 2]>,
    /// For each player and stage, its lines.
    stages: Sets<{ 2 * STAGES }>,
    worth: [i32; 2],
    /// For each move, the best windows that its lines had before it.
    journal: Vec<[[Window; 2]; 4]>,
}

/// On each of the [`AXES`], the number of the line through a cell, and the cell's place in it.
#[inline(always)]
fn through(shape: &Shape, (row, col): (usize, usize)) -> [(usize, usize); 4] {
    let (rows, cols) = (shape.rows, shape.cols);
    let (columns, falling) = (2 * rows + cols - 1, 2 * (rows + cols) - 1);
    [
        (row, col),
        (rows + row + col, row.min(cols - 1 - col)),
        (columns + col, row),
        (falling + rows - 1 + col - row, row.min(col)),
    ]
}

impl Lines {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let (goal, shape) = (game.rules.goal(), game.rules.shape);
        let unset = Line {
            axis: 0,
            first: (0, 0),
            len: 0,
            words: 0,
            counts: [0; 2],
            best: [Window::NONE; 2],
        };
        let (mut lines, mut words) = (memory::filled(unset, 3 * (shape.rows + shape.cols) - 2)?, 0);
        for at in edge(shape) {
            for (axis, (line, place)) in through(&shape, at).into_iter().enumerate() {
                let line = &mut lines[line];
                let first = if place == 0 { at } else { line.first };
                *line = Line { axis, first, len: line.len.max(place + 1), ..unset };
            }
        }
        for line in lines.iter_mut().filter(|line| line.len >= goal.k) {
            (line.words, words) = (words, words + line.len.div_ceil(64));
        }
        let (stages, words) = (Sets::new(lines.len())?, memory::filled([0; 2], words)?);
        let mut all = Self { goal, lines, words, stages, worth: [0; 2], journal: Vec::new() };
        for (cell, player) in pieces(game) {
            all.toggle(cell, player, |_, _, _| {});
        }
        let empty = [Window { missing: goal.k as u16, start: 0 }; 2];
        for line in 0..all.lines.len() {
            (0..2).for_each(|player| all.stages.insert(player * STAGES, line));
            match all.lines[line] {
                Line { len, .. } if len < goal.k => {}
                Line { counts: [0, 0], .. } => all.set_best(line, empty),
                _ => all.set_best(line, all.strip(line).best(&goal)),
            }
        }
        Ok(all)
    }

    #[inline(always)]
    fn strip(&self, line: usize) -> Strip<'_> {
        let Line { len, words, counts, .. } = self.lines[line];
        Strip { words: &self.words[words..][..len.div_ceil(64)], len, counts }
    }

    #[inline(always)]
    fn set_best(&mut self, line: usize, best: [Window; 2]) {
        let old = core::mem::replace(&mut self.lines[line].best, best);
        for player in 0..2 {
            let (was, is) = (stage(old[player], self.goal.k), stage(best[player], self.goal.k));
            self.stages.remove(player * STAGES + was, line);
            self.stages.insert(player * STAGES + is, line);
            self.worth[player] += worth(is) - worth(was);
        }
    }

    /// Adds or removes a piece, and calls `then(self, axis, line)` for each line that could matter.
    #[inline(always)]
    fn toggle(
        &mut self,
        cell: usize,
        player: Player,
        mut then: impl FnMut(&mut Self, usize, usize),
    ) {
        let shape = self.goal.shape;
        for (axis, (index, place)) in through(&shape, shape.locate(cell)).into_iter().enumerate() {
            let line = &mut self.lines[index];
            if line.len >= self.goal.k {
                let word = &mut self.words[line.words + place / 64][player.index()];
                *word ^= 1 << (place % 64);
                let count = &mut line.counts[player.index()];
                *count = if *word >> (place % 64) & 1 == 1 { *count + 1 } else { *count - 1 };
                then(self, axis, index);
            }
        }
    }

    /// Makes room for so many moves.
    pub(super) fn reserve(&mut self, plies: usize) -> Result<()> {
        memory::reserve(&mut self.journal, plies)
    }

    pub(super) fn play(&mut self, cell: usize, player: Player) {
        let mut before = [[Window::NONE; 2]; 4];
        self.toggle(cell, player, |all, axis, line| {
            before[axis] = all.lines[line].best;
            if before[axis] != [Window::NONE; 2] {
                all.set_best(line, all.strip(line).best(&all.goal));
            }
        });
        self.journal.push(before);
    }

    pub(super) fn undo(&mut self, cell: usize, player: Player) {
        let Some(before) = self.journal.pop() else { return };
        self.toggle(cell, player, |all, axis, line| all.set_best(line, before[axis]));
    }

    /// How much better `player` stands than the other.
    pub(super) fn balance(&self, player: Player) -> i32 {
        self.worth[player.index()] - self.worth[player.opponent().index()]
    }

    /// No more than the pieces that `player` needs for a line, and exactly that if it is 1 or 2. There are
    /// none if they can never win.
    pub(super) fn fewest_missing(&self, player: Player) -> Option<i32> {
        let stage =
            (1..STAGES).rfind(|stage| self.stages.count(player.index() * STAGES + stage) > 0)?;
        Some(if stage < HALF_WAY {
            self.goal.k as i32 / 2 + 1
        } else {
            (1 << (LAST - stage)) / 2 + 1
        })
    }

    fn at_stage(&self, stage: usize, player: Player) -> impl Iterator<Item = Prospect> {
        self.stages.cells(player.index() * STAGES + stage).map(move |line| (line, player))
    }

    /// The lines that `player` could complete, the nearest to it first.
    pub(super) fn prospects(&self, player: Player) -> impl Iterator<Item = Prospect> {
        (1..STAGES).rev().flat_map(move |stage| self.at_stage(stage, player))
    }

    fn cell(&self, line: usize, place: usize) -> usize {
        let (Line { axis, first: (row, col), .. }, shape) = (self.lines[line], &self.goal.shape);
        shape.cell(row, col).wrapping_add_signed(place as isize * shape.step(AXES[axis]))
    }

    /// Calls `visit` at least once with each cell on which `player` would win.
    pub(super) fn winning_cells(&self, player: Player, mut visit: impl FnMut(usize)) {
        for (line, _) in self.at_stage(LAST, player) {
            self.strip(line).windows(&self.goal, |owner, Window { missing, start }| {
                if (owner, missing) == (player.index(), 1) {
                    self.strip(line)
                        .free_from(start.into())
                        .into_iter()
                        .for_each(|place| visit(self.cell(line, place)));
                }
            });
        }
    }

    /// The free cells that are worth trying in a line: one, or near its end those of its best window and
    /// the next, which may be as good.
    pub(super) fn next_cells(&self, (line, player): Prospect) -> impl Iterator<Item = usize> {
        let (strip, Window { missing, start }) =
            (self.strip(line), self.lines[line].best[player.index()]);
        let count = if missing <= 4 { usize::from(missing) + 1 } else { 1 };
        let places = core::iter::successors(strip.free_from(start.into()), move |&last| {
            strip.free_from(last + 1)
        });
        places.take(count).map(move |place| self.cell(line, place))
    }

    /// The cell that two lines share, if they do.
    pub(super) fn crossing(&self, line: usize, other: usize) -> Option<usize> {
        let (Line { axis, first, len, .. }, across) = (self.lines[line], self.lines[other].axis);
        let (down, right) = AXES[axis];
        let per_place = [down, down + right, right, right - down][across];
        let distance = other as isize - through(&self.goal.shape, first)[across].0 as isize;
        let place =
            distance.checked_div(per_place).filter(|place| place * per_place == distance)?;
        usize::try_from(place).ok().filter(|&place| place < len).map(|place| self.cell(line, place))
    }

    /// For each player, the worth of the lines whose best windows a free cell is in.
    pub(super) fn worth_of(&self, cell: usize) -> [i32; 2] {
        let (shape, k, mut sums) = (&self.goal.shape, self.goal.k, [0; 2]);
        for (line, place) in through(shape, shape.locate(cell)) {
            for (sum, &window) in sums.iter_mut().zip(&self.lines[line].best) {
                let stage = stage(window, k);
                if stage == 1 || (stage > 1 && place.wrapping_sub(window.start.into()) < k) {
                    *sum += 1 + worth(stage);
                }
            }
        }
        sums
    }
}
