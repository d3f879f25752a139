//! The patterns of a game's position, from nothing.

use super::board::{PatternBoard, Tallies};
use super::changes::Changes;
use super::pattern;
use crate::Game;
use crate::base::error::Result;
use crate::base::shape::Shape;
use crate::engines::keys::root_key;
use crate::engines::{edge, pieces};

/// Playing a piece takes about as long as sweeping so many cells, times k.
const CELLS_A_PIECE: usize = 8;

impl PatternBoard {
    /// The patterns of `game`, where `overlines` says for whom a longer run wins. Without `gravity`,
    /// every free cell counts as a legal move.
    pub(in crate::engines) fn new(
        game: &Game,
        gravity: bool,
        overlines: [bool; 2],
    ) -> Result<Self> {
        let count: usize = game.pieces().iter().sum();
        let is_sparse = count <= game.rules.shape.cells() / (CELLS_A_PIECE * game.rules.k);
        Self::set_up(game, gravity, overlines, is_sparse && !game.rules.has_walls())
    }

    /// Either `plays` each piece on an empty board, or sweeps each line.
    fn set_up(game: &Game, gravity: bool, overlines: [bool; 2], plays: bool) -> Result<Self> {
        let (goal, shape) = (game.rules.goal(), game.rules.shape);
        let mut board = Self {
            goal,
            gravity,
            changes: Changes::new(goal, overlines)?,
            tallies: Tallies::new(shape)?,
            turn: game.state.to_move(),
            free: game.free_cells() as i32,
            key: 0,
        };
        board.each_line(|board, axis, first, len| board.changes.clear_line(axis, first, len));
        if plays {
            (0..shape.rows).for_each(|row| board.tally_empty_row(row));
            for (cell, player) in pieces(game) {
                if !gravity {
                    board.tallies.close(cell);
                }
                board.toggle(cell, player);
            }
        } else {
            board.sweep(game);
        }
        if gravity {
            game.legal_moves().for_each(|mv| board.tallies.open(mv.index()));
        }
        board.key = root_key(game);
        Ok(board)
    }

    /// Calls `visit(self, axis, first cell, length)` for each line.
    fn each_line(&mut self, mut visit: impl FnMut(&mut Self, usize, (usize, usize), usize)) {
        for at in edge(self.goal.shape) {
            for axis in 0..4 {
                if let (0, after) = self.room(axis, at) {
                    visit(self, axis, at, after + 1);
                }
            }
        }
    }

    fn tally_empty_row(&mut self, row: usize) {
        let (shape @ Shape { cols, .. }, k) = (self.goal.shape, self.goal.k);
        let windows = |board: &Self, col| {
            let count = |(before, after): (usize, usize)| {
                (before.min(k - 1) + after.min(k - 1) + 2).saturating_sub(k)
            };
            [0, 1, 2, 3].map(|axis| count(board.room(axis, (row, col))))
        };
        // The cells that have two windows on every axis lie together, and their patterns are alike.
        let is_inner = |&col: &usize| windows(self, col).iter().all(|&count| count >= 2);
        let first = (0..cols).find(is_inner).unwrap_or(cols);
        let inner = first..(first..cols).rfind(is_inner).map_or(cols, |last| last + 1);
        let outer = (0..inner.start).chain(inner.end..cols).map(|col| col..col + 1);
        for run in outer.chain([inner]).filter(|run| !run.is_empty()) {
            let patterns = windows(self, run.start).map(|count| pattern::of_empty(count, k));
            let cells = shape.cell(row, run.start)..shape.cell(row, run.end);
            self.tallies.fill(cells, u32::from_le_bytes(patterns), !self.gravity);
        }
    }

    fn sweep(&mut self, game: &Game) {
        let shape = self.goal.shape;
        pieces(game)
            .for_each(|(cell, player)| self.changes.put(shape.locate(cell), player.number() as u8));
        game.rules.walls().for_each(|cell| self.changes.put(shape.locate(cell), pattern::WALL));
        self.each_line(|board, axis, first, len| {
            let cells =
                core::iter::once(first).chain(shape.ray(first, board.changes.direction(axis)));
            for ((row, col), &pattern) in cells.zip(board.changes.patterns(axis, first, len)) {
                board.tallies.patterns[shape.cell(row, col)] |= u32::from(pattern) << (8 * axis);
            }
        });
        for cell in 0..shape.cells() {
            let is_open = !self.gravity && self.changes.is_free(shape.locate(cell));
            self.tallies.fill(cell..cell + 1, self.tallies.patterns[cell], is_open);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Class;
    use super::*;
    use crate::Player;
    use crate::base::random::Random;
    use alloc::{format, vec::Vec};

    #[test]
    fn playing_the_pieces_gives_what_sweeping_does() {
        let mut random = Random::new(1, 0);
        for _ in 0..400 {
            let [rows, cols, k, gravity, overlines] =
                [12, 80, 10, 2, 2].map(|bound| random.below(bound));
            let (rows, cols, k) = (rows + 1, cols + 1, k + 1);
            let rules = format!(
                "connect:rows={rows},cols={cols},k={k},gravity={gravity},overlines={overlines}"
            );
            let mut game = Game::new(rules.parse().unwrap()).unwrap();
            for _ in 0..random.below(rows * cols / 2 + 1) {
                let mv = game.legal_moves().nth(random.below(game.legal_moves().count())).unwrap();
                if game.play(mv).unwrap().is_some() {
                    game.undo().unwrap();
                }
            }
            let [played, swept] = [true, false].map(|plays| {
                let board =
                    PatternBoard::set_up(&game, gravity == 1, [overlines == 1; 2], plays).unwrap();
                let classes =
                    |player| Class::ALL.map(|class| Vec::from_iter(board.cells(player, class)));
                let balances = Player::BOTH.map(|player| board.balance(player));
                (
                    board.tallies.patterns.clone(),
                    Player::BOTH.map(classes),
                    balances,
                    board.open_count(),
                )
            });
            assert!(played == swept, "{game:?}");
        }
    }
}
