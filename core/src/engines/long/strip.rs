//! The pieces of one line, and its windows: the runs of k cells that a player could still complete.

use crate::rules::line::Goal;

/// A run of k cells, by its first one's place in the line, and how many pieces it lacks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Window {
    pub(super) missing: u16,
    pub(super) start: u16,
}

impl Window {
    /// The best window of a line that has none.
    pub(super) const NONE: Self = Self { missing: u16::MAX, start: 0 };
}

#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    /// For each 64 places, a word of each player's pieces.
    pub(super) words: &'a [[u64; 2]],
    pub(super) len: usize,
    /// Each player's pieces in all.
    pub(super) counts: [u16; 2],
}

impl Strip<'_> {
    /// For each player, 1 if they have a piece at `place`.
    #[inline(always)]
    fn at(self, place: usize) -> [u16; 2] {
        let [first, second] = if place < self.len { self.words[place / 64] } else { [0; 2] };
        [(first >> (place % 64)) as u16 & 1, (second >> (place % 64)) as u16 & 1]
    }

    /// Calls `visit(player, window)` for each window, in time linear in how much longer than k the line is.
    #[inline(always)]
    pub(super) fn windows(self, goal: &Goal, mut visit: impl FnMut(usize, Window)) {
        let mut held = (goal.k..self.len)
            .map(|place| self.at(place))
            .fold(self.counts, |held, it| [held[0] - it[0], held[1] - it[1]]);
        let mut before = [0; 2];
        for start in 0..=self.len - goal.k {
            let (first, after) = (self.at(start), self.at(start + goal.k));
            for player in 0..2 {
                if held[1 - player] == 0 && (goal.overlines || before[player] + after[player] == 0)
                {
                    visit(
                        player,
                        Window { missing: goal.k as u16 - held[player], start: start as u16 },
                    );
                }
            }
            (held, before) =
                ([held[0] + after[0] - first[0], held[1] + after[1] - first[1]], first);
        }
    }

    /// Each player's first window of those that lack the least.
    #[inline]
    pub(super) fn best(self, goal: &Goal) -> [Window; 2] {
        let mut best = [Window::NONE; 2];
        self.windows(goal, |player, window| {
            if window.missing < best[player].missing {
                best[player] = window;
            }
        });
        best
    }

    /// The first free place from `from` on.
    pub(super) fn free_from(self, from: usize) -> Option<usize> {
        let found = (from / 64..self.words.len()).find_map(|index| {
            let wanted = if index == from / 64 { !0 << (from % 64) } else { !0 };
            let free = wanted & !(self.words[index][0] | self.words[index][1]);
            (free != 0).then(|| 64 * index + free.trailing_zeros() as usize)
        });
        found.filter(|&place| place < self.len)
    }
}
