//! Reversi on any board, judged as a club player would: by corners and by freedom to move.

use crate::base::bits::Bitset;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::piece_key;
use crate::base::shape::{AXES, DIRECTIONS};
use crate::rules::reversi::margin;
use crate::rules::state::{Played, State};
use crate::search::{
    Candidate, Listed, MoveList, PER_DISC, PLY, Position, Query, Table, Variation, next_depth,
};
use crate::simd::Portable;
use crate::{Game, Move, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// What things are worth, in the units of [`PER_DISC`].
struct Weights {
    corner: i32,
    edge: i32,
    /// A cell straight beside a corner, and one diagonally inside it, while that is free and once it
    /// is taken.
    beside: [i32; 2],
    inside: [i32; 2],
    /// A placement more than the opponent has.
    mobility: i32,
    /// A disc more, before the last quarter of the game and at its end.
    disc: [i32; 2],
    /// Being due to fill the last cell.
    parity: i32,
}

const USUAL: Weights = Weights {
    corner: 1400,
    edge: 0,
    beside: [-250, 125],
    inside: [-700, 0],
    mobility: 150,
    disc: [0, PER_DISC],
    parity: 0,
};
/// A corner is a burden, and so are the discs that it keeps safe.
const MISERE: Weights = Weights {
    corner: -690,
    edge: -50,
    beside: [80, -70],
    inside: [-60, -100],
    mobility: 80,
    disc: [-38, -32],
    parity: -300,
};

fn weights(rules: &Rules) -> &'static Weights {
    if rules.misere { &MISERE } else { &USUAL }
}

const TURN_KEY: u64 = 0x2545_F491_4F6C_DD1D;

type At = (usize, usize);

/// A cell whose worth may depend on a corner: a cell that edges and walls keep from ever being flipped.
#[derive(Clone, Copy)]
struct NearCorner {
    cell: At,
    corner: At,
    /// What a disc here is worth while the corner is free, and once it is taken.
    worth: [i32; 2],
}

pub(super) struct AnySize {
    state: Box<dyn State>,
    rules: Rules,
    near_corners: Vec<NearCorner>,
    is_over: bool,
    key: u64,
    /// The position at the root, and its key and free cells.
    root: Box<dyn State>,
    root_key: u64,
    root_free: i32,
}

/// What `mv`, the last move, added to a key: its disc, its flips, and the change of turn.
fn move_key(state: &dyn State, mv: Move) -> u64 {
    let Some(cell) = mv.cell() else { return TURN_KEY };
    let turned = |cell| piece_key(cell, Player::First) ^ piece_key(cell, Player::Second);
    let placed = TURN_KEY ^ piece_key(cell, state.to_move().opponent());
    state.last_flips(mv).into_iter().fold(placed, |key, cell| key ^ turned(cell))
}

fn near_corners(rules: &Rules) -> Result<Vec<NearCorner>> {
    let (shape, mut found) = (rules.shape, Vec::new());
    let is_cell = |&(row, col): &At| !rules.is_wall(shape.cell(row, col));
    let next = |at, direction| shape.ray(at, direction).next().filter(is_cell);
    let flipping_axes = |at: At| {
        let can_flip =
            |&&(down, right): &&_| next(at, (down, right)).and(next(at, (-down, -right))).is_some();
        AXES.iter().filter(can_flip).count()
    };
    let weights = weights(rules);
    for corner in (0..shape.cells()).map(|cell| shape.locate(cell)).filter(is_cell) {
        let mut add = |cell, worth| memory::push(&mut found, NearCorner { cell, corner, worth });
        match flipping_axes(corner) {
            0 => add(corner, [weights.corner; 2])?,
            1 if weights.edge != 0 => {
                add(corner, [weights.edge; 2])?;
                continue;
            }
            _ => continue,
        }
        for (down, right) in DIRECTIONS {
            if let Some(cell) = next(corner, (down, right)) {
                add(cell, if down * right == 0 { weights.beside } else { weights.inside })?;
            }
        }
    }
    Ok(found)
}

impl AnySize {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let (rules, turn) = (game.rules, game.state.to_move());
        let key = game.state.key() ^ rules.hash_with(0) ^ (TURN_KEY * turn.index() as u64);
        Ok(Self {
            state: game.state.try_clone()?,
            rules,
            near_corners: near_corners(&rules)?,
            is_over: false,
            key,
            root: game.state.try_clone()?,
            root_key: key,
            root_free: game.free_cells() as i32,
        })
    }

    /// The worth of the corners, if each cell counts as `owner` says: 1, 0 or -1.
    fn corner_worth(&self, owner: impl Fn(At) -> i32) -> i32 {
        let worth = |&NearCorner { cell, corner: (row, col), worth }| match owner(cell) {
            0 => 0,
            sign => sign * worth[usize::from(self.state.piece(row, col).is_some())],
        };
        self.near_corners.iter().map(worth).sum()
    }

    fn placements(&self) -> Bitset {
        self.state.moves(0)
    }

    fn estimate(&mut self) -> i32 {
        let (turn, cells) = (self.state.to_move(), self.rules.playable_cells() as i32);
        self.state.set_turn(turn.opponent());
        let replies = self.placements().len() as i32;
        self.state.set_turn(turn);
        let weights = weights(&self.rules);
        let mobility = weights.mobility * (self.placements().len() as i32 - replies);
        let owner =
            |(row, col)| self.state.piece(row, col).map_or(0, |it| if it == turn { 1 } else { -1 });
        let discs = self.state.pieces().map(|count| count as i32);
        let (placed, [early, last]) = (discs[0] + discs[1], weights.disc);
        let lateness = (4 * placed - 3 * cells).max(0);
        let lead = discs[turn.index()] - discs[turn.opponent().index()];
        let of_discs = lead * early + lead * (last - early) * lateness / cells;
        let parity = if (cells - placed) % 2 == 1 { weights.parity } else { -weights.parity };
        let value = self.corner_worth(owner) + mobility + of_discs + parity;
        value.clamp(1 - cells * PER_DISC, cells * PER_DISC - 1)
    }

    /// What a disc is worth at the end.
    fn sign(&self) -> i32 {
        if self.rules.misere { -1 } else { 1 }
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
        self.is_over = self.state.play(mv) != Played::Legal(None);
        self.key ^= move_key(&*self.state, mv);
    }

    fn undo(&mut self, mv: Move) {
        self.key ^= move_key(&*self.state, mv);
        self.state.undo(mv);
        self.is_over = false;
    }

    fn settle(&mut self, query: Query, _: &mut u64) -> Option<i32> {
        if self.is_over {
            return Some(margin(&self.rules, self.state.pieces(), self.state.to_move()) * PER_DISC);
        }
        (query.depth <= 0).then(|| self.estimate())
    }

    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        nodes: &mut u64,
    ) -> Listed {
        let (placements, shape) = (self.placements(), self.rules.shape);
        // Leaving few answers makes for good moves and small trees, but takes time to find out.
        let counts_answers = query.depth > 2 * PLY && shape.cells() <= 128;
        for cell in placements.cells() {
            let (mv, at) = (Move::at(cell), shape.locate(cell));
            let mut priority = self.corner_worth(|other| (other == at).into());
            if counts_answers {
                *nodes += 1;
                self.state.play(mv);
                priority -= 2 * weights(&self.rules).mobility * self.placements().len() as i32;
                self.state.undo(mv);
            }
            moves.push(mv, if hint == Some(mv) { i32::MAX } else { priority });
        }
        if moves.len() == 0 {
            moves.push(Move::PASS, 0);
        }
        if placements.len() > MoveList::CAPACITY { Listed::Partly } else { Listed::Wholly }
    }

    fn placement_from(&self, from: usize) -> Option<usize> {
        self.placements().first_from(from)
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        let gains = |cell| self.sign() * self.state.flips(Move::at(cell)).len() as i32;
        super::candidates(self.placements().cells(), self.rules.playable_cells() as i32, gains)
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        let (mut state, mut key) = (self.root.try_clone()?, self.root_key);
        Ok(Variation::follow(first, |line| {
            let &mv = line.last()?;
            (state.play(mv) == Played::Legal(None)).then(|| key ^= move_key(&*state, mv))?;
            Some(table.get(key)?.best)
        }))
    }

    fn stride(&self) -> u64 {
        let usual = if self.rules.shape.cells() <= 128 { 128 } else { 8 };
        (usual / (1 + self.near_corners.len() as u64 / 32)).max(1)
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.root_free)
    }
}
