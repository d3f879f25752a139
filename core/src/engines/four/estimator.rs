//! The general search's view of Connect Four, for where the solver would not finish.

use super::board::{Geometry, Node};
use super::judge;
use super::kernel::Kernel;
use super::word::ColumnWord;
use crate::base::bits::Word;
use crate::base::error::Result;
use crate::base::memory;
use crate::search::{
    Candidate, Listed, MoveList, PLY, Position, Query, Scale, Standing, Table, Variation,
    next_depth,
};
use crate::{Game, Move};
use alloc::vec::Vec;

pub(in crate::engines) struct Estimator<K: Kernel> {
    geometry: Geometry<K>,
    /// The root, and the position after each move since.
    path: Vec<Node<K::Word>>,
}

impl<K: Kernel> Estimator<K> {
    pub(super) fn new(kernel: K, game: &Game) -> Result<Self> {
        let geometry = Geometry::new(kernel, game);
        let mut path = memory::with_capacity(game.free_cells() + 1)?;
        path.push(geometry.board(game));
        Ok(Self { geometry, path })
    }

    #[inline(always)]
    fn board(&self) -> &Node<K::Word> {
        &self.path[self.path.len() - 1]
    }
}

impl<K: Kernel> Position for Estimator<K> {
    type Cpu = K::Cpu;

    fn cpu(&self) -> K::Cpu {
        self.geometry.kernel.cpu()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.geometry.plain_key(self.board())
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.path.push(self.geometry.play(self.board(), self.geometry.bit(mv)));
    }

    #[inline(always)]
    fn undo(&mut self, _: Move) {
        self.path.truncate(self.path.len() - 1);
    }

    /// Only safe moves are played, so the side to move cannot win at once.
    #[inline(always)]
    fn settle(&mut self, query: Query, _: &mut u64) -> Option<i32> {
        let (geometry, board) = (&self.geometry, self.board());
        let win = |ply| Scale::line_value(Scale::win(board.free, ply));
        let safe = geometry.safe(board);
        if safe == K::Word::ZERO {
            return Some(-win(2));
        } else if safe.is_single() {
            return None;
        }
        let least = -win(4);
        let most =
            geometry.most_against_pairing(board).map_or(win(3), Scale::line_value).max(least);
        match () {
            () if most <= query.alpha => Some(most),
            () if least >= query.beta => Some(least),
            () => (query.depth <= 0).then(
                #[inline(always)]
                || judge::estimate(geometry, board).clamp(least, most),
            ),
        }
    }

    #[inline(always)]
    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Listed {
        let (geometry, board) = (&self.geometry, self.board());
        let safe = geometry.safe(board);
        for (index, column) in geometry.columns().enumerate() {
            let bit = safe & column;
            if bit == K::Word::ZERO {
                continue;
            }
            let (mv, after) = (geometry.mv(bit), geometry.play(board, bit));
            let priority = match () {
                () if hint == Some(mv) => i32::MAX,
                () if query.depth > PLY => -judge::estimate(geometry, &after),
                () => geometry.ordering(board, bit, &after) - index as i32,
            };
            moves.push(mv, priority);
        }
        Listed::Wholly
    }

    /// A forced move costs no depth. A late one is first tried more shallowly.
    #[inline(always)]
    fn depths(&self, depth: i32, Standing { rank, count, .. }: Standing) -> (i32, i32) {
        let next = if count == 1 { depth } else { depth - PLY };
        (next, if rank >= 2 && depth > 3 * PLY { next - 2 * PLY } else { next })
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.geometry.candidates(&self.path[0])
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        let (geometry, mut board) = (&self.geometry, self.path[0]);
        Ok(Variation::follow(first, |line| {
            board = geometry.play(&board, geometry.bit(*line.last()?));
            Some(table.get(geometry.plain_key(&board))?.best)
        }))
    }

    fn stride(&self) -> u64 {
        K::STRIDE
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.path[0].free)
    }
}
