//! Connect Four for alpha-beta, which plays where the solver would not finish.

use super::board::{Board, Geometry, points_to_score};
use super::evaluation::evaluate;
use super::kernel::Kernel;
use super::params::{LMR_MIN_DEPTH, LMR_MIN_RANK, LMR_REDUCTION};
use super::word::ColumnWord;
use crate::Move;
use crate::base::{Result, Word, hash_pair, memory};
use crate::search::{
    Bounds, Generated, MoveDepth, MoveInfo, MoveList, PLY, Position, Table, Value, Window, win_in,
};
use alloc::vec::Vec;

pub(super) struct Connect4Position<K: Kernel> {
    geometry: Geometry<K>,
    /// The root, and the position after each move since.
    path: Vec<Board<K::Word>>,
}

impl<K: Kernel> Connect4Position<K> {
    pub(super) fn new(geometry: Geometry<K>, root: Board<K::Word>) -> Result<Self> {
        let mut path = memory::with_capacity(root.free as usize + 1)?;
        path.push(root);
        Ok(Self { geometry, path })
    }

    #[inline(always)]
    fn board(&self) -> &Board<K::Word> {
        &self.path[self.path.len() - 1]
    }
}

impl<K: Kernel> Position for Connect4Position<K> {
    type Cpu = K::Cpu;

    fn cpu(&self) -> K::Cpu {
        self.geometry.kernel.cpu()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        hash_pair(self.board().own.fold(), self.board().other.fold(), self.geometry.salt)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.path.push(self.geometry.play(self.board(), self.geometry.bit(mv)));
    }

    #[inline(always)]
    fn undo(&mut self, _: Move) {
        self.path.pop();
    }

    /// Only non-losing moves are searched, so the side to move cannot win at once.
    #[inline(always)]
    fn bounds(&mut self, _: Window) -> Bounds<Value> {
        let (geometry, board) = (&self.geometry, self.board());
        let moves = geometry.non_losing(board);
        if moves == K::Word::ZERO {
            return Bounds::exact(-win_in(board.free, 2));
        } else if moves.is_single() {
            return Bounds::UNKNOWN;
        }
        let lower = -win_in(board.free, 4);
        let upper = match geometry.claimeven_bound(board) {
            Some(points) => points_to_score(board.free, points).distance_value().max(lower),
            None => win_in(board.free, 3),
        };
        Bounds { lower, upper }
    }

    /// A position with a forced move is never a leaf.
    #[inline(always)]
    fn leaf_value(&mut self, window: Window, _: &mut u64) -> Option<Value> {
        if window.depth > 0 || self.geometry.non_losing(self.board()).is_single() {
            return None;
        }
        Some(evaluate(&self.geometry, self.board()))
    }

    #[inline(always)]
    fn generate(
        &mut self,
        moves: &mut MoveList,
        window: Window,
        tt_move: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Generated {
        let (geometry, board) = (&self.geometry, self.board());
        let non_losing = geometry.non_losing(board);
        for (centre_distance, column) in geometry.columns().enumerate() {
            let bit = non_losing & column;
            if bit == K::Word::ZERO {
                continue;
            }
            let (mv, after) = (geometry.mv(bit), geometry.play(board, bit));
            let priority = if tt_move == Some(mv) {
                i32::MAX
            } else if window.depth > PLY {
                -evaluate(geometry, &after)
            } else {
                geometry.ordering(board, bit, &after) - centre_distance as i32
            };
            moves.push(mv, priority);
        }
        Generated::All
    }

    /// A forced move costs no depth.
    #[inline(always)]
    fn move_depth(&self, depth: i32, info: MoveInfo) -> MoveDepth {
        let full = if info.count == 1 { depth } else { depth - PLY };
        let is_late = info.rank >= LMR_MIN_RANK && depth > LMR_MIN_DEPTH;
        MoveDepth { full, reduced: if is_late { full - LMR_REDUCTION } else { full } }
    }
}
