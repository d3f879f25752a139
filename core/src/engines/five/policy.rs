//! Some moves of one position, and how likely the network finds each to be the best.

use super::lines::LONGEST;
use super::network::PER_BIT;

/// Room for every cell, and for eight more.
const ROOM: usize = LONGEST * LONGEST + 8;

pub(super) struct Policy {
    cells: [u16; ROOM],
    logits: [i32; ROOM],
    len: usize,
    most: i32,
}

impl Policy {
    pub(super) const EMPTY: Self = Self { cells: [0; _], logits: [0; _], len: 0, most: 0 };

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
    pub(super) fn weigh(&mut self, logits: impl Fn(&[u16; 8]) -> [i32; 8]) {
        let (first, mut most) = (self.cells[0], [i32::MIN; 8]);
        self.cells[self.len..][..8].fill(first);
        let eights = self.cells.as_chunks().0.iter().zip(self.logits.as_chunks_mut().0);
        for (cells, weighed) in eights.take(self.len.div_ceil(8)) {
            *weighed = logits(cells);
            most.iter_mut().zip(weighed).for_each(|(most, logit)| *most = (*most).max(*logit));
        }
        self.most = most.into_iter().fold(i32::MIN, i32::max);
    }

    /// Keeps the cells whose logit is within `gap` of the greatest.
    #[inline(always)]
    pub(super) fn keep_within(&mut self, gap: i32) {
        let mut kept = 0;
        for at in 0..self.len {
            let logit = self.logits[at];
            (self.cells[kept], self.logits[kept]) = (self.cells[at], logit);
            kept += usize::from(self.most - logit <= gap);
        }
        self.len = kept;
    }

    /// Each cell, and its surprise: minus the logarithm of its share of the likelihood.
    #[inline(always)]
    pub(super) fn surprises(&self) -> impl Iterator<Item = (usize, i32)> {
        // Powers of two and their logarithm, on straight lines between the whole ones.
        const ONE: u32 = 15;
        let (logits, unit) = (&self.logits[..self.len], PER_BIT as u32);
        let power = |below: u32| {
            (((2 * unit - below % unit) << (ONE - 1)) / unit) >> (below / unit).min(31)
        };
        let sum =
            logits.iter().map(|&it| power((self.most - it) as u32)).sum::<u32>().max(1 << ONE);
        let least = ((sum.ilog2() - ONE) * unit + ((sum * unit) >> sum.ilog2()) - unit) as i32;
        let surprise =
            move |(&cell, logit): (&u16, &i32)| (cell.into(), least + (self.most - logit));
        self.cells.iter().zip(logits).map(surprise)
    }
}
