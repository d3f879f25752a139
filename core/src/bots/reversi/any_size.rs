//! Reversi on any board, judged as a club player would: by corners and by freedom to move.

use crate::base::error::Result;
use crate::base::random::piece_key;
use crate::base::shape::Shape;
use crate::bots::search::{
    Candidate, EXACT, Line, Listed, MoveList, PER_DISC, PLY, Position, Query, Table,
};
use crate::reversi::{self, Cells};
use crate::simd::Portable;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

/// What each is worth, in the units of [`PER_DISC`]: a corner, the cell diagonally beside a free
/// corner, an edge cell beside one, and a placement more than the opponent has.
const CORNER: i32 = 1400;
const INSIDE_CORNER: i32 = -700;
const BESIDE_CORNER: i32 = -250;
const MOBILITY: i32 = 150;

const TURN_KEY: u64 = 0x2545_F491_4F6C_DD1D;

pub(in crate::bots) struct AnySize {
    position: reversi::Position,
    shape: Shape,
    turn: Player,
    key: u64,
    /// The key and the free cells at the root.
    root: (u64, i32),
    /// The discs and the side to move at the root, from which a line is followed.
    start: reversi::Position,
    first: Player,
}

/// What a move adds to a key: its disc, its flips, and the change of turn.
fn move_key(position: &reversi::Position, mv: Move, player: Player) -> u64 {
    let Some(cell) = mv.cell() else { return TURN_KEY };
    let turned = |cell| piece_key(cell, Player::First) ^ piece_key(cell, Player::Second);
    position
        .board()
        .flipped_by(cell)
        .cells()
        .fold(TURN_KEY ^ piece_key(cell, player), |key, cell| key ^ turned(cell))
}

impl AnySize {
    pub(in crate::bots) fn new(game: &Game) -> Result<Self> {
        let (shape, turn) = (game.rules().shape, game.to_move().unwrap_or(Player::First));
        let mut position = reversi::Position::new(shape, game.path)?;
        position.set_up(game.cells().enumerate().filter_map(|(cell, disc)| Some((cell, disc?))));
        let key = game.pieces_hash() ^ game.rules().hash_with(0) ^ (TURN_KEY * turn.index() as u64);
        let free = game.free_cells() as i32;
        Ok(Self {
            start: position.try_clone()?,
            position,
            shape,
            turn,
            key,
            root: (key, free),
            first: turn,
        })
    }

    /// Each corner, with the cell diagonally beside it and the two along its edges.
    fn corners(&self) -> [[usize; 4]; 4] {
        let Shape { rows, cols, .. } = self.shape;
        [
            (0, 1, 0, 1),
            (0, 1, cols - 1, cols - 2),
            (rows - 1, rows - 2, 0, 1),
            (rows - 1, rows - 2, cols - 1, cols - 2),
        ]
        .map(|(row, inner_row, col, inner_col)| {
            [(row, col), (inner_row, inner_col), (row, inner_col), (inner_row, col)]
                .map(|(row, col)| self.shape.cell(row, col))
        })
    }

    /// The worth of the corners, if each cell counts as `owner` says: 1, 0 or -1.
    fn corner_worth(&self, owner: impl Fn(usize) -> i32) -> i32 {
        let worth = |[corner, inside, a, b]: [usize; 4]| match self.position.board().get(corner) {
            Some(_) => CORNER * owner(corner) - BESIDE_CORNER / 2 * (owner(a) + owner(b)),
            None => {
                CORNER * owner(corner)
                    + INSIDE_CORNER * owner(inside)
                    + BESIDE_CORNER * (owner(a) + owner(b))
            }
        };
        self.corners().map(worth).iter().sum()
    }

    fn final_value(&self) -> i32 {
        let score = reversi::score(self.position.board().discs(), self.shape.cells());
        (score[self.turn.index()] as i32 - score[self.turn.opponent().index()] as i32) * PER_DISC
    }

    fn estimate(&self, own: &Cells, other: &Cells) -> i32 {
        let (board, cells) = (self.position.board(), self.shape.cells() as i32);
        let owner =
            |cell| board.get(cell).map_or(0, |owner| if owner == self.turn { 1 } else { -1 });
        let discs = board.discs().map(|count| count as i32);
        // Discs count for nothing until the last quarter of the game, and for everything at its end.
        let lateness = (4 * (discs[0] + discs[1]) - 3 * cells).max(0);
        let lead =
            (discs[self.turn.index()] - discs[self.turn.opponent().index()]) * PER_DISC * lateness
                / cells;
        let value =
            self.corner_worth(owner) + MOBILITY * (own.len() as i32 - other.len() as i32) + lead;
        value.clamp(1 - cells * PER_DISC, cells * PER_DISC - 1)
    }
}

impl Position for AnySize {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn play(&mut self, mv: Move) {
        self.position.play(mv, self.turn, self.shape.cells());
        self.key ^= move_key(&self.position, mv, self.turn);
        self.turn = self.turn.opponent();
    }

    fn undo(&mut self, mv: Move) {
        self.turn = self.turn.opponent();
        self.key ^= move_key(&self.position, mv, self.turn);
        self.position.undo(mv, self.turn);
    }

    fn settle(&mut self, query: Query, _: &mut u64) -> Option<i32> {
        if self.position.outcome().is_some() {
            return Some(self.final_value());
        }
        let placements = |player| self.position.placements(player);
        (query.depth <= 0)
            .then(|| self.estimate(&placements(self.turn), &placements(self.turn.opponent())))
    }

    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        nodes: &mut u64,
    ) -> Listed {
        let placements = self.position.placements(self.turn);
        // Leaving few answers makes for good moves and small trees, but takes time to find out.
        let counts_answers = query.depth > 2 * PLY && self.shape.cells() <= 128;
        for cell in placements.cells() {
            let (mv, mut priority) =
                (Move::at(cell), self.corner_worth(|other| (other == cell).into()));
            if counts_answers {
                *nodes += 1;
                self.position.play(mv, self.turn, self.shape.cells());
                priority -=
                    2 * MOBILITY * self.position.placements(self.turn.opponent()).len() as i32;
                self.position.undo(mv, self.turn);
            }
            moves.push(mv, if hint == Some(mv) { i32::MAX } else { priority });
        }
        if moves.len() == 0 {
            moves.push(Move::PASS, 0);
        }
        if placements.len() > MoveList::CAPACITY { Listed::Partly } else { Listed::Wholly }
    }

    fn placement_from(&self, from: usize) -> Option<usize> {
        self.position.placements(self.turn).first_from(from)
    }

    fn candidates(&self, game: &Game) -> Result<Vec<Candidate>> {
        super::candidates(game)
    }

    fn line(&self, first: Move, table: &Table) -> Result<Line> {
        let (mut position, mut turn, mut key) = (self.start.try_clone()?, self.first, self.root.0);
        Ok(Line::follow(first, |line| {
            let &mv = line.last()?;
            position.play(mv, turn, self.shape.cells())?;
            key ^= move_key(&position, mv, turn);
            turn = turn.opponent();
            Some(table.get(key)?.best)
        }))
    }

    fn stride(&self) -> u64 {
        if self.shape.cells() <= 128 { 128 } else { 8 }
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        if depth >= (self.root.1 * PLY).min(60 * PLY) { EXACT } else { depth + PLY }
    }
}
