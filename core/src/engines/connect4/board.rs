//! A Connect Four position in bitboards, and what can be proven of it without a search.
//!
//! ```text
//!  .  .  .      Each column runs up the word, with at least one spare bit on top. Adding the
//!  2 10 18      bottom row to the occupied cells carries into the lowest free cell of each
//!  1  9 17      column. Where the board allows, a column takes a byte, so that swapping bytes
//!  0  8 16      gives the mirror image.
//! ```
//!
//! A *threat* is a free cell that would complete a line. A *segment* is four cells in a row.

use super::kernel::{Gaps, Kernel, RunCells, Starts, Steps};
use super::params::{BLOCK_BONUS, MIRRORED_PIECES, SPOILED_THREAT_PENALTY, THREAT_BONUS};
use super::word::ColumnWord;
use crate::base::{Result, Shape, Word, memory};
use crate::search::{Bounds, RootMove, Score};
use crate::simd::Cpu;
use crate::{Game, Move, Rules};
use alloc::vec::Vec;

/// A position. `own` belongs to the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Board<W> {
    pub(super) own: W,
    pub(super) other: W,
    pub(super) own_threats: W,
    pub(super) other_threats: W,
    pub(super) free: i32,
}

/// The solver and the book count in *points*, as other Connect Four solvers do: a win with the winner's
/// last piece is worth 1, and each piece sooner 1 more. This is a win with the `ply`-th move from now.
#[inline(always)]
pub(super) fn win_points(free: i32, ply: i32) -> i32 {
    (free - ply + 2).max(0) / 2
}

/// Converts points to the search's scale. The side to move wins on an odd ply, and loses on an even one.
#[inline(always)]
pub(super) fn points_to_score(free: i32, points: i32) -> Score {
    let latest = free + 2 - 2 * points.abs();
    match points.signum() {
        1 => Score::win_in(free, (latest - 1) | 1),
        -1 => -Score::win_in(free, latest & !1),
        _ => Score::DRAW,
    }
}

/// A board's size, as masks.
#[derive(Clone, Copy)]
pub(in crate::engines) struct Geometry<K: Kernel> {
    pub(super) kernel: K,
    pub(super) shape: Shape,
    /// The bits from one column to the next.
    height: usize,
    steps: Steps,
    bottom: K::Word,
    pub(in crate::engines) cells: K::Word,
    first_column: K::Word,
    /// The second row from the top, the fourth, and so on: Allis's odd rows, on a board of even height.
    pub(in crate::engines) odd_rows: K::Word,
    /// A hash of the rules.
    pub(super) salt: u64,
}

impl<K: Kernel> Geometry<K> {
    pub(in crate::engines) fn new(kernel: K, rules: &Rules) -> Self {
        Self::of_shape(kernel, rules.shape, rules.hash_with(0))
    }

    /// Inlined, so that the masks of a constant `shape` are constants.
    #[inline(always)]
    pub(super) fn of_shape(kernel: K, shape: Shape, salt: u64) -> Self {
        let (zero, one) = (K::Word::ZERO, K::Word::ONE);
        let fits_bytes = K::Word::BITS == 64 && shape.rows < 8 && shape.cols <= 8;
        let height = if fits_bytes { 8 } else { shape.rows + 1 };
        let bottom = (0..shape.cols).fold(zero, |row, col| row | one << (col * height));
        let rows = |first: usize, step| {
            (first..shape.rows).step_by(step).fold(zero, |all, row| all | bottom << row)
        };
        // The top bit is spare, so a shift to it clears the word as any longer one would.
        let steps = [1, 2].map(|cells| {
            [1, height - 1, height, height + 1]
                .map(|step| (cells * step).min(K::Word::BITS - 1) as u64)
        });
        Self {
            kernel,
            shape,
            height,
            steps,
            bottom,
            cells: rows(0, 1),
            first_column: (one << shape.rows).wrapping_sub(one),
            odd_rows: rows(shape.rows % 2, 2),
            salt,
        }
    }

    pub(super) fn board(&self, game: &Game) -> Board<K::Word> {
        let (mut own, mut other, mover) = (K::Word::ZERO, K::Word::ZERO, game.to_move());
        for col in 0..self.shape.cols {
            let mut bit = K::Word::bit(col * self.height);
            for owner in (0..self.shape.rows).rev().map_while(|row| game.piece(row, col)) {
                let own_bit = if Some(owner) == mover { bit } else { K::Word::ZERO };
                (own, other, bit) = (own | own_bit, other | (bit ^ own_bit), bit << 1);
            }
        }
        let free = game.free_cells() as i32;
        let threats = |pieces| {
            self.kernel.cpu().run(
                #[inline(always)]
                || self.threats(pieces, own | other),
            )
        };
        Board { own, other, own_threats: threats(own), other_threats: threats(other), free }
    }

    pub(in crate::engines) fn bit(&self, mv: Move) -> K::Word {
        let (row, col) = self.shape.locate(mv.index());
        K::Word::bit(col * self.height + self.shape.rows - 1 - row)
    }

    pub(super) fn mv(&self, bit: K::Word) -> Move {
        let (col, level) = (bit.first() / self.height, bit.first() % self.height);
        Move::at(self.shape.cell(self.shape.rows - 1 - level, col))
    }

    pub(in crate::engines) fn column(&self, col: usize) -> K::Word {
        self.first_column << (self.height * col)
    }

    /// The cells of each column, from the middle outwards.
    pub(in crate::engines) fn columns(&self) -> impl Iterator<Item = K::Word> + Clone {
        let middle = self.shape.cols / 2;
        let col = move |i: usize| {
            if i.is_multiple_of(2) { middle + i / 2 } else { middle - i.div_ceil(2) }
        };
        (0..self.shape.cols).map(move |i| self.column(col(i)))
    }

    #[inline(always)]
    pub(in crate::engines) fn has_line(&self, pieces: K::Word) -> bool {
        self.kernel.all::<Starts, 1>([pieces], &self.steps) != K::Word::ZERO
    }

    /// The first cells of the segments on one `axis` that hold only `pieces` and `free` cells: all of
    /// them, those with at least one piece, and those with at least two.
    #[inline(always)]
    pub(in crate::engines) fn segments(
        &self,
        axis: usize,
        pieces: K::Word,
        free: K::Word,
    ) -> [K::Word; 3] {
        let [one, two] = [self.steps[0][axis] as usize, self.steps[1][axis] as usize];
        let pairs = (pieces | free) & (pieces | free) >> one;
        let open = pairs & pairs >> two;
        let (either, both) = (pieces | pieces >> one, pieces & pieces >> one);
        [
            open,
            open & (either | either >> two),
            open & (both | both >> two | (either & either >> two)),
        ]
    }

    #[inline(always)]
    pub(in crate::engines) fn threats(&self, pieces: K::Word, occupied: K::Word) -> K::Word {
        self.kernel.all::<Gaps, 1>([pieces], &self.steps) & self.cells & !occupied
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    pub(in crate::engines) fn landings(&self, occupied: K::Word) -> K::Word {
        occupied.wrapping_add(self.bottom) & self.cells
    }

    #[inline(always)]
    pub(super) fn playable(&self, board: &Board<K::Word>) -> K::Word {
        self.landings(board.own | board.other)
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(super) fn non_losing(&self, board: &Board<K::Word>) -> K::Word {
        let playable = self.playable(board);
        let blocks = playable & board.other_threats;
        let allowed = if blocks == K::Word::ZERO {
            playable
        } else if blocks.is_single() {
            blocks
        } else {
            K::Word::ZERO
        };
        allowed & !(board.other_threats >> 1)
    }

    #[inline(always)]
    pub(super) fn play(&self, board: &Board<K::Word>, bit: K::Word) -> Board<K::Word> {
        let mover = board.own | bit;
        Board {
            own: board.other,
            other: mover,
            own_threats: board.other_threats & !bit,
            other_threats: self.threats(mover, mover | board.other),
            free: board.free - 1,
        }
    }

    /// The `marked` cells and all above them in their columns.
    #[inline(always)]
    pub(in crate::engines) fn and_above(&self, marked: K::Word) -> K::Word {
        // Subtracting the bottom row changes each column's bits up to its lowest mark, or up to the
        // spare bit if it has none.
        let stopped = marked | self.cells.wrapping_add(self.bottom);
        (marked | !(stopped ^ stopped.wrapping_sub(self.bottom))) & self.cells
    }

    /// Claimeven (Allis): an upper bound on the mover's points, if the opponent can answer every move on
    /// top of it and so leave the mover no line.
    ///
    /// The free cells of each column fall into pairs. The mover gets the lower of each, and the opponent
    /// the upper. If an even number of columns have a cell left over, the opponent answers one of those
    /// with another. If the number is odd, an odd threat of the opponent's makes it even, by ending its
    /// column there.
    #[inline(always)]
    pub(super) fn claimeven_bound(&self, board: &Board<K::Word>) -> Option<i32> {
        let mut free = self.cells & !(board.own | board.other);
        let (mut lower_cells, mut bound) = (self.odd_rows, 0);
        if board.free % 2 == 1 {
            let threat = (board.other_threats & lower_cells).lowest();
            if threat == K::Word::ZERO {
                return None;
            }
            // Under the threat the pairs shift by one, and the cell just below it is the mover's.
            let column = self.column(threat.first() / self.height);
            let beyond = column & !threat.wrapping_sub(K::Word::ONE);
            (free, lower_cells) = (free & !beyond, lower_cells ^ column);
            bound = -win_points(beyond.count() as i32, 1);
        }
        let for_mover = free & (lower_cells | self.playable(board));
        let for_other = free & !for_mover;
        // The mover never reaches a cell above one with which the opponent wins.
        let reached = for_mover & !self.and_above(board.other_threats & for_other);
        if self.has_line(board.own | reached) {
            return None;
        }
        let loses = self.has_line(board.other | for_other);
        Some(bound.min(-i32::from(loses)))
    }

    /// The bits that a [`code`](Self::code) can have.
    pub(super) fn code_bits(&self) -> usize {
        (self.shape.cols - 1) * self.height + self.shape.rows + 1
    }

    /// A number that only equivalent positions share: the mover's pieces, and a bit on top of each column.
    /// Of a position and its mirror image, the lesser code counts. A *dead* piece, which can matter to no
    /// line of either side, counts as the opponent's.
    ///
    /// It also returns, for each side, a superset of the cells of the lines that it can still complete.
    #[inline(always)]
    pub(super) fn code(&self, board: &Board<K::Word>) -> (K::Word, [K::Word; 2]) {
        let (occupied, steps) = (board.own | board.other, &self.steps);
        let own_lines = self.kernel.all::<RunCells, 1>([self.cells ^ board.other], steps);
        let recoloured = self.cells & !(board.own & own_lines);
        let other_lines =
            self.kernel.all::<RunCells, 2>([recoloured, self.cells ^ occupied], steps);
        let code = occupied.wrapping_add(self.bottom) | board.own & (own_lines | other_lines);
        (code.min(self.mirror(code, board)), [own_lines, other_lines])
    }

    /// The mirror image of `word`, or `word` itself where that is not worth the time.
    #[inline(always)]
    fn mirror(&self, word: K::Word, board: &Board<K::Word>) -> K::Word {
        if K::Word::BITS == 64 && self.height == 8 {
            return word.swap_bytes() >> (64 - 8 * self.shape.cols);
        }
        if self.shape.cells() - board.free as usize > MIRRORED_PIECES {
            return word;
        }
        let with_spare = self.first_column << 1 | K::Word::ONE;
        let moved = |col: usize| {
            (word >> (col * self.height) & with_spare)
                << ((self.shape.cols - 1 - col) * self.height)
        };
        (0..self.shape.cols).fold(K::Word::ZERO, |image, col| image | moved(col))
    }

    pub(super) fn root_moves(&self, root: &Board<K::Word>) -> Result<Vec<RootMove>> {
        let (playable, non_losing) = (self.playable(root), self.non_losing(root));
        let win = |ply| Score::win_in(root.free, ply);
        let mut moves = memory::with_capacity(playable.count())?;
        for (centre_distance, column) in self.columns().enumerate() {
            let bit = column & playable;
            let contains = |cells| bit & cells != K::Word::ZERO;
            let bounds = if bit == K::Word::ZERO {
                continue;
            } else if contains(root.own_threats) {
                Bounds::exact(win(1))
            } else if contains(non_losing) {
                Bounds { lower: -win(4), upper: win(3) }
            } else {
                Bounds::exact(-win(2))
            };
            let ordering = self.kernel.cpu().run(
                #[inline(always)]
                || self.ordering(root, bit, &self.play(root, bit)),
            );
            let bonus = BLOCK_BONUS * i32::from(contains(root.other_threats));
            moves.push(RootMove::new(
                self.mv(bit),
                ordering + bonus - centre_distance as i32,
                bounds,
            ));
        }
        moves.sort_unstable_by_key(|it| it.mv);
        Ok(moves)
    }

    /// The ordering score of the move `bit`, which leads from `before` to `after`.
    #[inline(always)]
    pub(super) fn ordering(
        &self,
        before: &Board<K::Word>,
        bit: K::Word,
        after: &Board<K::Word>,
    ) -> i32 {
        let threats = after.other_threats & !(after.own_threats << 1);
        let spoils = (bit << 1) & before.own_threats != K::Word::ZERO;
        THREAT_BONUS * threats.count() as i32 - SPOILED_THREAT_PENALTY * i32::from(spoils)
    }
}
