//! The rules done the slowest and most obvious way, sharing nothing with the library.

mod renju;

use crate::support::{O, View, X};
use gridrules_core::{Kind, Move, Outcome, Player, Rules};
use std::collections::BTreeSet;

/// Rules of every variant, which the conformance suite holds to the model.
pub(crate) const VARIANTS: &[&str] = &[
    "renju",
    "renju:rows=7,cols=9",
    "renju:rows=1,cols=12",
    "caro:rows=8,cols=8",
    "caro:rows=2,cols=30,overlines=1",
    "connect6:rows=9,cols=8",
    "connect6:rows=3,cols=3",
    "connect6:rows=2,cols=360",
    "pente:rows=9,cols=9",
    "pente:rows=4,cols=4",
    "pente:rows=7,cols=7,tournament=1",
    "popout",
    "popout:rows=2,cols=3",
    "popout:rows=4,cols=4,k=3",
    "popout:rows=12,cols=60",
    "ultimate",
    "tictactoe:misere=1",
    "tictactoe:n=8,misere=1",
    "connect:misere=1",
    "gomoku:rows=12,cols=11,k=3,overlines=0,misere=1",
    "gomoku:rows=5,cols=5,k=3,walls=c3+a1+e2",
    "gomoku:rows=12,cols=12,k=4,walls=f6+g7+l12,misere=1",
    "reversi:misere=1",
    "reversi:walls=a1+d3+h7",
    "reversi:rows=4,cols=4,walls=a2+b1+c4",
    "reversi:rows=10,cols=10,misere=1,walls=a1+b1+a2+e4",
    "reversi:rows=6,cols=22,walls=k2+l5+v6",
];

const AXES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
const THREES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone)]
pub(crate) struct Model {
    rules: Rules,
    cells: Vec<Option<Player>>,
    turn: Player,
    ply: usize,
    last: Option<(Move, Player)>,
    /// In Pente, the pairs that each has captured.
    pairs: [usize; 2],
    /// In PopOut, every earlier position.
    seen: Vec<(Vec<Option<Player>>, Player)>,
}

/// The cell at a place of a block, in ultimate tic-tac-toe.
fn in_block(block: usize, place: usize) -> usize {
    (block / 3 * 3 + place / 3) * 9 + block % 3 * 3 + place % 3
}

/// The members of the rows of three that one player owns.
fn in_threes(owner: impl Fn(usize) -> Option<Player>) -> Vec<usize> {
    let is_owned = |three: &[usize; 3]| [X, O].iter().any(|&p| three.map(&owner) == [Some(p); 3]);
    THREES.into_iter().filter(is_owned).flatten().collect()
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
        Self { rules, cells, turn: X, ply: 0, last: None, pairs: [0; 2], seen: vec![] }
    }

    /// The position of a game in play, whose rules have no state beyond the cells.
    #[allow(dead_code, reason = "the tests of the C ABI share this file")]
    pub(crate) fn of(game: &gridrules_core::Game) -> Self {
        let (cells, turn) = (game.cells().collect(), game.to_move().unwrap());
        Self { cells, turn, ..Self::new(game.rules()) }
    }

    fn is(&self, name: &str) -> bool {
        self.rules.name() == name
    }

    fn is_free(&self, cell: usize) -> bool {
        self.cells[cell].is_none() && !self.rules.is_wall(cell)
    }

    /// The cell `steps` away from `cell`, if it is on the board.
    fn step(&self, cell: usize, (down, right): (isize, isize), steps: isize) -> Option<usize> {
        let (rows, cols) = (self.rules.rows() as isize, self.rules.cols() as isize);
        let (row, col) =
            (cell as isize / cols + down * steps, cell as isize % cols + right * steps);
        ((0..rows).contains(&row) && (0..cols).contains(&col))
            .then_some((row * cols + col) as usize)
    }

    /// The cells that follow `cell` in a direction and hold `piece`, and what comes after them.
    fn following(
        &self,
        cell: usize,
        direction: (isize, isize),
        piece: Option<Player>,
    ) -> (Vec<usize>, Option<Player>) {
        let line = (1..).map_while(|steps| self.step(cell, direction, steps));
        let run: Vec<_> = line.take_while(|&c| self.cells[c] == piece).collect();
        let end = self.step(cell, direction, run.len() as isize + 1);
        (run, end.and_then(|end| self.cells[end]))
    }

    /// The unbroken run through the piece on `cell`, in ascending order.
    fn run(&self, cell: usize, (down, right): (isize, isize)) -> Vec<usize> {
        let half = |direction| self.following(cell, direction, self.cells[cell]).0;
        let mut run = [half((down, right)), half((-down, -right)), vec![cell]].concat();
        run.sort();
        run
    }

    fn flips_for(&self, cell: usize, player: Player) -> Vec<usize> {
        let mut flips = Vec::new();
        for direction in (0..9).filter(|&i| i != 4).map(|i| (i / 3 - 1, i % 3 - 1)) {
            let (run, end) = self.following(cell, direction, Some(player.opponent()));
            if end == Some(player) && (self.is("reversi") || (self.is("pente") && run.len() == 2)) {
                flips.extend(run);
            }
        }
        flips.sort();
        flips
    }

    pub(crate) fn flips(&self, mv: Move) -> Vec<usize> {
        let cell = mv.cell().filter(|&cell| cell < self.cells.len());
        cell.map_or(vec![], |cell| self.flips_for(cell, self.turn))
    }

    /// In ultimate tic-tac-toe, the cells of the lines in a block.
    fn lines_in(&self, block: usize) -> Vec<usize> {
        let places = in_threes(|place| self.cells[in_block(block, place)]);
        places.into_iter().map(|place| in_block(block, place)).collect()
    }

    fn holder(&self, block: usize) -> Option<Player> {
        self.cells[*self.lines_in(block).first()?]
    }

    fn block_outcome(&self, block: usize) -> Option<Outcome> {
        let is_full = (0..9).all(|place| !self.is_free(in_block(block, place)));
        self.holder(block).map(Outcome::Won).or(is_full.then_some(Outcome::Draw))
    }

    fn block(&self) -> Option<usize> {
        let last = self.last.filter(|_| self.is("ultimate"))?.0.cell()?;
        Some(last / 9 % 3 * 3 + last % 3).filter(|&block| self.block_outcome(block).is_none())
    }

    fn may_place(&self, cell: usize, player: Player) -> bool {
        let (rows, cols) = (self.rules.rows(), self.rules.cols());
        let from_centre = (cell / cols).abs_diff(rows / 2).max((cell % cols).abs_diff(cols / 2));
        let block = cell / 27 * 3 + cell % 9 / 3;
        match self.rules.name() {
            _ if !self.is_free(cell) => false,
            "reversi" => !self.flips_for(cell, player).is_empty(),
            "renju" => player == O || !self.is_forbidden_to_black(cell),
            "pente" if self.ply < 3 && self.rules.to_string().contains("tournament") => {
                [from_centre == 0, true, from_centre > 2][self.ply]
            }
            "ultimate" => {
                self.block_outcome(block).is_none() && self.block().is_none_or(|it| it == block)
            }
            _ => {
                !self.rules.gravity() || self.step(cell, (1, 0), 1).is_none_or(|c| !self.is_free(c))
            }
        }
    }

    fn moves(&self, player: Player) -> Vec<Move> {
        let (cells, cols) = (self.cells.len(), self.rules.cols());
        let pops = (cells..cells + cols)
            .filter(|pop| self.is("popout") && self.cells[pop - cols] == Some(player));
        (0..cells).filter(|&cell| self.may_place(cell, player)).chain(pops).map(Move::at).collect()
    }

    /// The cells of `player`'s lines.
    fn lines(&self, player: Player) -> BTreeSet<usize> {
        if self.is("ultimate") {
            let blocks = in_threes(|block| self.holder(block).filter(|&holder| holder == player));
            return blocks.into_iter().flat_map(|block| self.lines_in(block)).collect();
        }
        let (k, mut found) = (self.rules.k(), BTreeSet::new());
        let overlines = self.rules.overlines() && !(self.is("renju") && player == X);
        for cell in (0..self.cells.len()).filter(|&cell| k > 0 && self.cells[cell] == Some(player))
        {
            for (down, right) in AXES {
                let run = self.run(cell, (down, right));
                let is_blocked =
                    |direction| self.following(cell, direction, Some(player)).1.is_some();
                let is_dead =
                    self.is("caro") && is_blocked((down, right)) && is_blocked((-down, -right));
                if (run.len() == k && !is_dead) || (run.len() > k && overlines) {
                    found.extend(run);
                }
            }
        }
        found
    }

    pub(crate) fn play(&mut self, mv: Move) {
        let (player, cells, cols) = (self.turn, self.cells.len(), self.rules.cols());
        if self.is("popout") {
            self.seen.push((self.cells.clone(), player));
        }
        for cell in self.flips(mv) {
            self.cells[cell] = self.is("reversi").then_some(player);
        }
        match mv.cell() {
            Some(cell) if cell < cells => self.cells[cell] = Some(player),
            Some(pop) => (pop % cols..cells).step_by(cols).rev().for_each(|cell| {
                self.cells[cell] = cell.checked_sub(cols).and_then(|above| self.cells[above]);
            }),
            None => {}
        }
        (self.ply, self.last) = (self.ply + 1, Some((mv, player)));
        if self.is("pente") && mv != Move::PASS {
            let placed = (self.ply + player.index()) / 2;
            let left = self.cells.iter().filter(|&&cell| cell == Some(player.opponent())).count();
            self.pairs[player.index()] = (placed - left) / 2;
        }
        if !self.is("connect6") || self.ply % 2 == 1 {
            self.turn = player.opponent();
        }
    }

    /// How Reversi ends with these discs, and its score.
    fn counted(&self, discs: [usize; 2]) -> (Outcome, [usize; 2]) {
        let free = (0..self.cells.len()).filter(|&cell| self.is_free(cell)).count();
        let (free, mut score) = (if self.rules.misere() { 0 } else { free }, discs);
        if discs[0] == discs[1] {
            return (Outcome::Draw, discs.map(|count| count + free / 2));
        }
        let winner = if (discs[0] > discs[1]) != self.rules.misere() { X } else { O };
        score[winner.index()] += free;
        (Outcome::Won(winner), score)
    }

    pub(crate) fn view(&self) -> View {
        let pieces =
            [X, O].map(|player| self.cells.iter().filter(|&&cell| cell == Some(player)).count());
        let (mut legal, mut winning) = (self.moves(self.turn), BTreeSet::new());
        let (mut outcome, mut score) = (None, if self.is("reversi") { pieces } else { self.pairs });
        // The last mover's line comes first.
        for player in self.last.iter().flat_map(|&(_, mover)| [mover.opponent(), mover]) {
            let lines = self.lines(player);
            if !lines.is_empty() || self.pairs[player.index()] >= 5 {
                let winner = if self.rules.misere() { player.opponent() } else { player };
                (outcome, winning) = (Some(Outcome::Won(winner)), lines);
            }
        }
        let stood = self.seen.iter().filter(|seen| (&seen.0, seen.1) == (&self.cells, self.turn));
        if legal.is_empty() && !self.is("popout") && !self.moves(self.turn.opponent()).is_empty() {
            legal.push(Move::PASS);
        } else if legal.is_empty() && self.is("reversi") {
            let end = self.counted(pieces);
            (outcome, score) = (Some(end.0), end.1);
        } else if legal.is_empty() || stood.count() == 2 {
            outcome = outcome.or(Some(Outcome::Draw));
        }
        let (in_play, has_two) = (outcome.is_none(), self.is("connect6") && self.ply % 2 == 1);
        View {
            cells: self.cells.clone(),
            to_move: in_play.then_some(self.turn),
            outcome,
            legal: if in_play { legal } else { vec![] },
            winning: winning.into_iter().collect(),
            pieces,
            score,
            stones_left: if in_play { 1 + usize::from(has_two) } else { 0 },
            block: self.block().filter(|_| in_play),
            blocks: (0..9)
                .filter(|_| self.is("ultimate"))
                .map(|it| self.block_outcome(it))
                .collect(),
        }
    }
}
