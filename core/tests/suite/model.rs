//! The rules done the slowest and most obvious way, sharing nothing with the library.

use crate::support::{O, View, X};
use gridrules_core::{Kind, Move, Outcome, Player, Rules};
use std::collections::BTreeSet;

#[derive(Clone)]
pub(crate) struct Model {
    rules: Rules,
    cells: Vec<Option<Player>>,
    turn: Player,
}

impl Model {
    pub(crate) fn new(rules: Rules) -> Self {
        let (rows, cols) = (rules.rows(), rules.cols());
        let mut cells = vec![None; rows * cols];
        if rules.kind() == Kind::Reversi {
            for (row, col, player) in [(0, 0, O), (0, 1, X), (1, 0, X), (1, 1, O)] {
                cells[(rows / 2 - 1 + row) * cols + cols / 2 - 1 + col] = Some(player);
            }
        }
        Self { rules, cells, turn: X }
    }

    /// The cell `steps` away from `cell`, if it is on the board.
    fn step(&self, cell: usize, (down, right): (isize, isize), steps: isize) -> Option<usize> {
        let (rows, cols) = (self.rules.rows() as isize, self.rules.cols() as isize);
        let (row, col) =
            (cell as isize / cols + down * steps, cell as isize % cols + right * steps);
        ((0..rows).contains(&row) && (0..cols).contains(&col))
            .then_some((row * cols + col) as usize)
    }

    fn flips_for(&self, cell: usize, player: Player) -> Vec<usize> {
        let mut flips = Vec::new();
        for direction in (0..9).filter(|&i| i != 4).map(|i| (i / 3 - 1, i % 3 - 1)) {
            let line = (1..).map_while(|steps| self.step(cell, direction, steps));
            let run: Vec<_> =
                line.take_while(|&c| self.cells[c] == Some(player.opponent())).collect();
            if self
                .step(cell, direction, run.len() as isize + 1)
                .is_some_and(|end| self.cells[end] == Some(player))
            {
                flips.extend(run);
            }
        }
        flips.sort();
        flips
    }

    pub(crate) fn flips(&self, mv: Move) -> Vec<usize> {
        mv.cell()
            .filter(|_| self.rules.kind() == Kind::Reversi)
            .map_or(vec![], |cell| self.flips_for(cell, self.turn))
    }

    fn placements(&self, player: Player) -> Vec<Move> {
        let is_legal = |&cell: &usize| match self.rules.kind() {
            _ if self.cells[cell].is_some() => false,
            Kind::Reversi => !self.flips_for(cell, player).is_empty(),
            _ => {
                !self.rules.gravity()
                    || self.step(cell, (1, 0), 1).is_none_or(|below| self.cells[below].is_some())
            }
        };
        (0..self.cells.len()).filter(is_legal).map(Move::at).collect()
    }

    /// The cells of every window of k that wins.
    fn winning(&self) -> BTreeSet<usize> {
        let k = self.rules.k() as isize;
        let mut found = BTreeSet::new();
        for cell in (0..self.cells.len()).filter(|&cell| k > 0 && self.cells[cell].is_some()) {
            for axis in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let same = |steps| {
                    self.step(cell, axis, steps).is_some_and(|c| self.cells[c] == self.cells[cell])
                };
                if (0..k).all(same) && (self.rules.overlines() || !(same(-1) || same(k))) {
                    found.extend((0..k).filter_map(|steps| self.step(cell, axis, steps)));
                }
            }
        }
        found
    }

    pub(crate) fn play(&mut self, mv: Move) {
        for cell in self.flips(mv).into_iter().chain(mv.cell()) {
            self.cells[cell] = Some(self.turn);
        }
        self.turn = self.turn.opponent();
    }

    pub(crate) fn view(&self) -> View {
        let pieces =
            [X, O].map(|player| self.cells.iter().filter(|&&cell| cell == Some(player)).count());
        let (winning, mut legal) = (self.winning(), self.placements(self.turn));
        let (mut outcome, mut score) = (None, [0; 2]);
        if self.rules.kind() == Kind::Reversi {
            score = pieces;
            let free = self.cells.len() - pieces[0] - pieces[1];
            if legal.is_empty() && !self.placements(self.turn.opponent()).is_empty() {
                legal.push(Move::PASS);
            } else if legal.is_empty() && pieces[0] == pieces[1] {
                (outcome, score) = (Some(Outcome::Draw), pieces.map(|count| count + free / 2));
            } else if legal.is_empty() {
                let winner = if pieces[0] > pieces[1] { X } else { O };
                score[winner.index()] += free;
                outcome = Some(Outcome::Won(winner));
            }
        } else if let Some(&cell) = winning.first() {
            outcome = self.cells[cell].map(Outcome::Won);
            legal.clear();
        } else if legal.is_empty() {
            outcome = Some(Outcome::Draw);
        }
        let to_move = outcome.is_none().then_some(self.turn);
        View {
            cells: self.cells.clone(),
            to_move,
            outcome,
            legal,
            winning: winning.into_iter().collect(),
            pieces,
            score,
        }
    }
}
