//! The rules done the slowest and most obvious way, sharing nothing with the library.

mod opening;
mod renju;

use crate::support::{O, View, X};
use gridrules_core::{Kind, Move, Outcome, Phase, Player, Rules};
use std::collections::BTreeSet;

/// Rules of every variant, which the conformance suite holds to the model.
pub(crate) const VARIANTS: &[&str] = &[
    "renju",
    "renju:rows=7,cols=9",
    "renju:rows=1,cols=12",
    "renju:n=6,passes=1,walls=c3",
    "renju:n=9,opening=taraguchi10",
    "renju:n=9,opening=soosyrv8",
    "caro:rows=8,cols=8",
    "caro:rows=2,cols=30,overlines=1",
    "connect6:rows=9,cols=8",
    "connect6:rows=3,cols=3",
    "connect6:rows=2,cols=360",
    "pente:rows=9,cols=9",
    "pente:rows=4,cols=4",
    "pente:rows=7,cols=7,tournament=1",
    "pente:rows=5,cols=4,wrap=1,walls=b2",
    "keryo:n=7",
    "popout",
    "popout:rows=4,cols=5,k=3,misere=1,walls=b1+c3",
    "popout:rows=2,cols=3",
    "popout:rows=4,cols=4,k=3",
    "popout:rows=12,cols=60",
    "ultimate",
    "qubic",
    "qubic:n=3,k=2,wrap=1,overlines=0",
    "scorefour",
    "scorefour:n=3,walls=b2+a5",
    "tictactoe:keep=3",
    "tictactoe:n=4,wrap=1",
    "tictactoe:misere=1",
    "tictactoe:n=8,misere=1",
    "connect:misere=1",
    "connect:wrap=1",
    "connect:walls=a1+d3+g6",
    "gomoku:n=7,k=4,opening=swap2",
    "gomoku:n=9,k=4,opening=yamaguchi",
    "gomoku:n=4,k=3,keep=5,overlines=0,wrap=1",
    "gomoku:rows=12,cols=11,k=3,overlines=0,misere=1",
    "gomoku:rows=5,cols=5,k=3,walls=c3+a1+e2",
    "gomoku:rows=12,cols=12,k=4,walls=f6+g7+l12,misere=1",
    "reversi:misere=1",
    "reversi:walls=a1+d3+h7",
    "reversi:rows=4,cols=4,walls=a2+b1+c4",
    "reversi:rows=10,cols=10,misere=1,walls=a1+b1+a2+e4",
    "reversi:rows=6,cols=22,walls=k2+l5+v6",
];

/// Across the layers, down and right.
type Direction = [isize; 3];
const AXES: [Direction; 4] = [[0, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1, -1]];
const THREES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone)]
pub(crate) struct Model {
    rules: Rules,
    cells: Vec<Option<Player>>,
    turn: Player,
    ply: usize,
    last: Option<(Move, Player)>,
    /// The stones that each has captured, with a pair of Pente's as one.
    captures: [usize; 2],
    /// Each player's cells, in the order of their placing.
    placed: [Vec<usize>; 2],
    /// Where positions can repeat, every earlier one.
    seen: Vec<Standing>,
    /// Under an opening rule or with voluntary passes, every move.
    history: Vec<Move>,
    opening_is_over: bool,
    is_set_up: bool,
    keep: usize,
}

/// The cells, the pieces' ages, the side to move, and whether that has two stones to place.
type Standing = (Vec<Option<Player>>, [Vec<usize>; 2], Player, bool);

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
        let (captures, placed, seen, history) = Default::default();
        let (opening_is_over, is_set_up) = (false, false);
        let model = Self {
            rules,
            cells,
            turn: X,
            ply: 0,
            last: None,
            captures,
            placed,
            seen,
            history,
            opening_is_over,
            is_set_up,
            keep: 0,
        };
        Self { keep: model.key("keep").map_or(0, |it| it.parse().unwrap()), ..model }
    }

    /// The position of a game in play, whose rules have no state beyond the cells.
    #[allow(dead_code, reason = "the tests of the C ABI share this file")]
    pub(crate) fn of(game: &gridrules_core::Game) -> Self {
        let (cells, turn) = (game.cells().collect(), game.to_move().unwrap());
        Self { cells, turn, is_set_up: true, ..Self::new(game.rules()) }
    }

    fn is(&self, name: &str) -> bool {
        self.rules.name() == name
    }

    /// The value of a key that the canonical text has.
    fn key(&self, key: &str) -> Option<String> {
        let text = self.rules.to_string();
        text.split([':', ','])
            .find_map(|it| it.strip_prefix(key)?.strip_prefix('='))
            .map(String::from)
    }

    fn directions(&self) -> Vec<Direction> {
        let all = (0..27).filter(|&it| it != 13).map(|it| [it / 9 - 1, it / 3 % 3 - 1, it % 3 - 1]);
        all.filter(|it| it[0] == 0 || self.rules.layers() > 1).collect()
    }

    fn distance_from_centre(&self, cell: usize) -> usize {
        let (rows, cols) = (self.rules.rows(), self.rules.cols());
        (cell / cols).abs_diff(rows / 2).max((cell % cols).abs_diff(cols / 2))
    }

    /// The cells under this one that are not walls, nearest first.
    fn under(&self, cell: usize) -> Vec<usize> {
        let step = if self.rules.layers() > 1 { self.rules.rows() } else { self.rules.cols() };
        (cell + step..self.cells.len())
            .step_by(step)
            .filter(|&it| !self.rules.is_wall(it))
            .collect()
    }

    /// The cells of a column that are not walls, from the bottom up.
    fn column(&self, col: usize) -> Vec<usize> {
        (col..self.cells.len())
            .step_by(self.rules.cols())
            .rev()
            .filter(|&it| !self.rules.is_wall(it))
            .collect()
    }

    fn standing(&self) -> Standing {
        let ages = if self.keep > 0 { self.placed.clone() } else { Default::default() };
        (self.cells.clone(), ages, self.turn, self.is("connect6") && self.ply % 2 == 1)
    }

    fn may_pass(&self) -> bool {
        let has_rule = self.key("passes").or(self.key("opening")).is_some();
        self.is("renju") && has_rule && self.cells.iter().any(Option::is_some)
    }

    fn is_free(&self, cell: usize) -> bool {
        self.cells[cell].is_none() && !self.rules.is_wall(cell)
    }

    /// The cell `steps` away from `cell`, if it is on the board.
    fn step(&self, cell: usize, direction: Direction, steps: isize) -> Option<usize> {
        let (layers, cols) = (self.rules.layers() as isize, self.rules.cols() as isize);
        let (rows, cell) = (self.rules.rows() as isize / layers, cell as isize);
        let falls_along = self.rules.gravity().then_some(usize::from(layers == 1));
        let mut next = 0;
        for (index, (side, at)) in
            [(layers, cell / cols / rows), (rows, cell / cols % rows), (cols, cell % cols)]
                .into_iter()
                .enumerate()
        {
            let at = at + direction[index] * steps;
            if !(0..side).contains(&at) && (!self.rules.wrap() || falls_along == Some(index)) {
                return None;
            }
            next = next * side + at.rem_euclid(side);
        }
        Some(next as usize)
    }

    /// The cells that follow `cell` in a direction and hold `piece`, and what comes after them.
    fn following(
        &self,
        cell: usize,
        direction: Direction,
        piece: Option<Player>,
    ) -> (Vec<usize>, Option<Player>) {
        let line =
            (1..).map_while(|steps| self.step(cell, direction, steps).filter(|&it| it != cell));
        let run: Vec<_> = line.take_while(|&c| self.cells[c] == piece).collect();
        let end = self.step(cell, direction, run.len() as isize + 1).filter(|&it| it != cell);
        (run, end.and_then(|end| self.cells[end]))
    }

    /// The unbroken run through the piece on `cell`, in ascending order.
    fn run(&self, cell: usize, axis: Direction) -> Vec<usize> {
        let half = |direction| self.following(cell, direction, self.cells[cell]).0;
        let mut run = [half(axis), half(axis.map(|it| -it)), vec![cell]].concat();
        run.sort();
        run.dedup();
        run
    }

    fn flips_for(&self, cell: usize, player: Player) -> Vec<usize> {
        let mut flips = Vec::new();
        for direction in self.directions() {
            let (run, end) = self.following(cell, direction, Some(player.opponent()));
            let is_taken = matches!(
                (self.rules.name(), run.len()),
                ("reversi", _) | ("pente" | "keryo", 2) | ("keryo", 3)
            );
            if end == Some(player) && is_taken {
                flips.extend(run);
            }
        }
        let own = &self.placed[player.index()];
        flips.extend(own.first().filter(|_| own.len() == self.keep));
        flips.sort();
        flips.dedup();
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
        let from_centre = self.distance_from_centre(cell);
        let block = cell / 27 * 3 + cell % 9 / 3;
        match self.rules.name() {
            _ if !self.is_free(cell) => false,
            "reversi" => !self.flips_for(cell, player).is_empty(),
            "renju" => player == O || !self.is_forbidden_to_black(cell),
            "pente" | "keryo" if self.ply < 3 && self.rules.to_string().contains("tournament") => {
                [from_centre == 0, true, from_centre > 2][self.ply]
            }
            "ultimate" => {
                self.block_outcome(block).is_none() && self.block().is_none_or(|it| it == block)
            }
            _ => !self.rules.gravity() || self.under(cell).iter().all(|&it| !self.is_free(it)),
        }
    }

    fn moves(&self, player: Player) -> Vec<Move> {
        let (cells, cols) = (self.cells.len(), self.rules.cols());
        let pops = (cells..cells + cols).filter(|pop| {
            self.is("popout")
                && self
                    .column(pop - cells)
                    .first()
                    .is_some_and(|&it| self.cells[it] == Some(player))
        });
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
            for axis in self.directions().into_iter().filter(|&it| it > [0; 3]) {
                let run = self.run(cell, axis);
                let is_blocked =
                    |direction| self.following(cell, direction, Some(player)).1.is_some();
                let is_dead = self.is("caro") && is_blocked(axis) && is_blocked(axis.map(|it| -it));
                if (run.len() == k && !is_dead) || (run.len() > k && overlines) {
                    found.extend(run);
                }
            }
        }
        found
    }

    pub(crate) fn play(&mut self, mv: Move) {
        let phase = self.demand().map_or(Phase::Play, |it| it.phase);
        self.opening_is_over |= phase == Phase::Play;
        if self.key("opening").is_some() || self.may_pass() {
            self.history.push(mv);
        }
        if matches!(phase, Phase::Choose | Phase::Declare | Phase::Offer) {
            return;
        }
        let (player, cells, flips) = (self.turn, self.cells.len(), self.flips(mv));
        if self.is("popout") || self.keep > 0 {
            self.seen.push(self.standing());
        }
        flips.iter().for_each(|&cell| self.cells[cell] = self.is("reversi").then_some(player));
        self.placed[player.index()].retain(|cell| !flips.contains(cell));
        match mv.cell() {
            Some(cell) if cell < cells => {
                self.cells[cell] = Some(player);
                self.placed[player.index()].extend((self.keep > 0).then_some(cell));
            }
            Some(pop) => {
                let column = self.column(pop - cells);
                for (index, &cell) in column.iter().enumerate() {
                    self.cells[cell] = column.get(index + 1).and_then(|&above| self.cells[above]);
                }
            }
            None => {}
        }
        (self.ply, self.last) = (self.ply + 1, Some((mv, player)));
        self.captures[player.index()] += match self.rules.name() {
            "pente" => flips.len().div_ceil(2),
            "keryo" => flips.len(),
            _ => 0,
        };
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
        let (mut outcome, mut score) =
            (None, if self.is("reversi") { pieces } else { self.captures });
        // The last mover's line comes first.
        for player in self.last.iter().flat_map(|&(_, mover)| [mover.opponent(), mover]) {
            let lines = self.lines(player);
            if !lines.is_empty()
                || self.captures[player.index()] >= if self.is("keryo") { 15 } else { 5 }
            {
                let winner = if self.rules.misere() { player.opponent() } else { player };
                (outcome, winning) = (Some(Outcome::Won(winner)), lines);
            }
        }
        let standing = self.standing();
        let (stood, demand) = (self.seen.iter().filter(|&it| *it == standing), self.demand());
        if let Some(demand) = &demand {
            legal = demand.legal.clone();
        } else if self.may_pass() && self.history.ends_with(&[Move::PASS; 2]) {
            outcome = Some(Outcome::Draw);
        } else if self.may_pass() && (0..self.cells.len()).any(|cell| self.is_free(cell)) {
            legal.insert(0, Move::PASS);
        } else if legal.is_empty()
            && !self.is("popout")
            && !self.moves(self.turn.opponent()).is_empty()
        {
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
            to_move: in_play.then_some(demand.as_ref().map_or(self.turn, |it| it.actor)),
            outcome,
            legal: if in_play { legal } else { vec![] },
            winning: winning.into_iter().collect(),
            pieces,
            score,
            stones_left: demand
                .as_ref()
                .map_or(usize::from(in_play) << usize::from(has_two), |it| it.left),
            phase: demand.map_or(Phase::Play, |it| it.phase),
            is_swapped: self.history.iter().filter(|&&mv| mv == Move::SWAP).count() % 2 == 1,
            offered: self.offered(),
            block: self.block().filter(|_| in_play),
            blocks: (0..9)
                .filter(|_| self.is("ultimate"))
                .map(|it| self.block_outcome(it))
                .collect(),
        }
    }
}
