//! The policy: some moves of one position, and the network's logit for each being the best.

use super::lines::MAX_LEN;
use super::network::LOGIT_BIT;

/// Room for every cell, and for eight more.
const ROOM: usize = MAX_LEN * MAX_LEN + 8;

pub(super) struct Policy {
    cells: [u16; ROOM],
    logits: [i32; ROOM],
    len: usize,
    max: i32,
}

impl Policy {
    pub(super) const EMPTY: Self = Self { cells: [0; _], logits: [0; _], len: 0, max: 0 };

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize) {
        self.cells[self.len] = cell as u16;
        self.len += 1;
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Takes the cells' `logits`, eight at a time. The last eight are filled up with repeats.
    #[inline(always)]
    pub(super) fn set_logits(&mut self, logits: impl Fn(&[u16; 8]) -> [i32; 8]) {
        let (first, mut max) = (self.cells[0], [i32::MIN; 8]);
        self.cells[self.len..][..8].fill(first);
        let eights = self.cells.as_chunks().0.iter().zip(self.logits.as_chunks_mut().0);
        for (cells, eight) in eights.take(self.len.div_ceil(8)) {
            *eight = logits(cells);
            for (max, logit) in max.iter_mut().zip(eight) {
                *max = (*max).max(*logit);
            }
        }
        self.max = max.into_iter().fold(i32::MIN, i32::max);
    }

    /// Keeps the cells whose logit is within `margin` of the greatest.
    #[inline(always)]
    pub(super) fn keep_within(&mut self, margin: i32) {
        let mut kept = 0;
        for at in 0..self.len {
            let logit = self.logits[at];
            (self.cells[kept], self.logits[kept]) = (self.cells[at], logit);
            kept += usize::from(self.max - logit <= margin);
        }
        self.len = kept;
    }

    /// Each cell and its policy cost: minus the logarithm of its probability, by a softmax.
    #[inline(always)]
    pub(super) fn costs(&self) -> impl Iterator<Item = (usize, i32)> {
        // Powers of two and logarithms are interpolated linearly, in fixed point.
        const ONE: u32 = 15;
        let (logits, unit) = (&self.logits[..self.len], LOGIT_BIT as u32);
        let power = |below: u32| {
            (((2 * unit - below % unit) << (ONE - 1)) / unit) >> (below / unit).min(31)
        };
        let sum = logits.iter().map(|&it| power((self.max - it) as u32)).sum::<u32>().max(1 << ONE);
        let min_cost = ((sum.ilog2() - ONE) * unit + ((sum * unit) >> sum.ilog2()) - unit) as i32;
        let cost = move |(&cell, logit): (&u16, &i32)| (cell.into(), min_cost + (self.max - logit));
        self.cells.iter().zip(logits).map(cost)
    }
}
