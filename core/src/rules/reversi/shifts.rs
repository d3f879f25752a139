//! The rules on bitboards of any shape that fits a word or two, where a cell's number is its bit.

use super::bitboard::Kernel;
use crate::Rules;
use crate::base::Word;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shifts<W> {
    cols: usize,
    /// Every cell but the walls.
    board: W,
    /// Every column but the first and the last; see the 8 × 8 kernel.
    inner: W,
}

impl<W: Word> Shifts<W> {
    pub(super) fn new(&Rules { shape, walls, .. }: &Rules) -> Self {
        let (mut board, mut inner) = (W::ZERO, W::ZERO);
        for cell in (0..shape.cells()).filter(|&cell| !walls.contains(cell)) {
            board = board | W::bit(cell);
            if (1..shape.cols - 1).contains(&(cell % shape.cols)) {
                inner = inner | W::bit(cell);
            }
        }
        Self { cols: shape.cols, board, inner }
    }

    /// The union over all directions of `pick(run, beyond)`, given the runs of `other` that begin
    /// next to `from` and the cells just beyond them.
    #[inline(always)]
    fn each_direction(self, from: W, other: W, pick: impl Fn(W, W) -> W) -> W {
        #[inline(always)]
        fn follow<W: Word>(from: W, other: W, step: impl Fn(W) -> W) -> (W, W) {
            let (mut run, mut front) = (W::ZERO, step(from) & other);
            while front != W::ZERO {
                run = run | front;
                front = step(front) & other;
            }
            (run, step(run))
        }
        let (cols, inner) = (self.cols, other & self.inner);
        let axes = [(1, inner), (cols, other), (cols - 1, inner), (cols + 1, inner)];
        axes.into_iter().fold(W::ZERO, |found, (step, other)| {
            let up = follow(from, other, |x| x << step);
            let down = follow(from, other, |x| x >> step);
            found | pick(up.0, up.1) | pick(down.0, down.1)
        })
    }
}

impl<W: Word> Kernel for Shifts<W> {
    type Word = W;

    fn placements(self, own: W, other: W) -> W {
        self.each_direction(own, other, |_, beyond| beyond) & self.board & !(own | other)
    }

    fn flips(self, own: W, other: W, cell: usize) -> W {
        let closed = |run, beyond| if beyond & own == W::ZERO { W::ZERO } else { run };
        self.each_direction(W::bit(cell) & self.board, other, closed)
    }
}
