//! Black's forbidden moves.
//!
//! A three is *true* only if Black may extend it to a straight four. That move may itself make two threes,
//! so the rule is recursive, and a naive evaluation takes many seconds on some regular patterns of stones. This
//! one gives the same answers, but tries the cheapest evidence first and stops as soon as it can decide.

use super::line::{Line, MIDDLE};
use crate::base::{AXES, ones};
use arrayvec::ArrayVec;

/// A board, as a function from a cell and an index into [`AXES`] to the line through that cell.
type Lines<'a> = dyn Fn(usize, usize) -> Line + 'a;

/// Why Renju forbids a cell to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// A stone there makes six or more in a row.
    Overline = 1,
    /// It makes two fours.
    DoubleFour = 2,
    /// It makes two true threes.
    DoubleThree = 3,
}

impl Foul {
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::Overline => "it makes an overline, six or more in a row",
            Self::DoubleFour => "it makes two fours",
            Self::DoubleThree => "it makes two threes",
        }
    }
}

/// The rule that a black stone on a free `cell` would break, if any. Engines call this on their own boards.
pub(crate) fn foul(board: &Lines<'_>, cell: usize) -> Option<Foul> {
    match Verdict::of([0, 1, 2, 3].map(|axis| board(cell, axis))) {
        Verdict::Five | Verdict::Allowed => None,
        Verdict::Forbidden(rule) => Some(rule),
        Verdict::Threes(threes) => {
            let mut search = DoubleThreeSearch { board, imagined: [[0; 32]; 4] };
            search.has_two_true_threes((0, 0), &threes).then_some(Foul::DoubleThree)
        }
    }
}

/// What a stone makes, as far as its own four lines can tell.
enum Verdict {
    Five,
    Forbidden(Foul),
    Allowed,
    /// Two or more threes, which may or may not be true.
    Threes(Threes),
}

/// For each axis, the moves that would make a straight four. They are empty if the axis has no three.
type Threes = [ArrayVec<Extension, 2>; 4];

/// A move on one of a stone's lines.
struct Extension {
    cell: u16,
    /// Its signed distance from the stone.
    steps: i8,
}

impl Verdict {
    fn of(lines: [Line; 4]) -> Self {
        if lines.iter().any(|line| line.run() == 5) {
            return Self::Five;
        } else if lines.iter().any(|line| line.run() > 5) {
            return Self::Forbidden(Foul::Overline);
        } else if lines.iter().map(Line::fours).sum::<u32>() > 1 {
            return Self::Forbidden(Foul::DoubleFour);
        }
        let mut threes = Threes::default();
        for (line, three) in lines.iter().zip(&mut threes) {
            for bit in ones(line.straight_fours()) {
                three.push(Extension {
                    cell: line.cell(bit as u32) as u16,
                    steps: bit as i8 - MIDDLE as i8,
                });
            }
        }
        let count = threes.iter().filter(|three| !three.is_empty()).count();
        if count < 2 { Self::Allowed } else { Self::Threes(threes) }
    }
}

/// A cell as rows down and columns right from the move that is being judged.
type Offset = (isize, isize);

struct DoubleThreeSearch<'a> {
    board: &'a Lines<'a>,
    /// The stones added by the recursion: for each axis, a word per line and a bit per cell. Both wrap
    /// round at 32, which is more than any side of the board.
    imagined: [[u32; 32]; 4],
}

impl DoubleThreeSearch<'_> {
    /// Whether at least two of the `threes` of a stone `at` an offset are true.
    fn has_two_true_threes(&mut self, at: Offset, threes: &Threes) -> bool {
        self.toggle(at);
        // First settle the threes that need no recursion. For each other, keep the moves still in doubt.
        let mut true_threes = 0;
        let mut doubtful = ArrayVec::<ArrayVec<(Offset, Threes), 2>, 4>::new();
        for (three, (down, right)) in threes.iter().zip(AXES) {
            let mut moves = ArrayVec::new();
            for &Extension { cell, steps } in three {
                let next = (at.0 + down * isize::from(steps), at.1 + right * isize::from(steps));
                match self.verdict(cell.into(), next) {
                    Verdict::Allowed => {
                        true_threes += 1;
                        moves.clear();
                        break;
                    }
                    Verdict::Threes(threes) => moves.push((next, threes)),
                    Verdict::Five | Verdict::Forbidden(_) => {}
                }
            }
            if true_threes == 2 {
                break;
            } else if !moves.is_empty() {
                doubtful.push(moves);
            }
        }
        let mut left = doubtful.len();
        for moves in &mut doubtful {
            if true_threes == 2 || true_threes + left < 2 {
                break;
            }
            left -= 1;
            // The move with fewer extensions of its own is cheaper to search, and more often allowed.
            moves.sort_unstable_by_key(|(_, threes)| {
                threes.iter().map(ArrayVec::len).sum::<usize>()
            });
            if moves.iter().any(|(next, threes)| !self.has_two_true_threes(*next, threes)) {
                true_threes += 1;
            }
        }
        self.toggle(at);
        true_threes == 2
    }

    /// The verdict on a stone on `cell`, with the imagined stones on the board.
    fn verdict(&self, cell: usize, at: Offset) -> Verdict {
        Verdict::of([0, 1, 2, 3].map(|axis| {
            let (word, bit) = locate(at, axis);
            let stones = self.imagined[axis][word].rotate_right(bit).rotate_left(MIDDLE);
            (self.board)(cell, axis).with(stones)
        }))
    }

    /// Adds an imagined stone, or removes it.
    fn toggle(&mut self, at: Offset) {
        for (axis, words) in self.imagined.iter_mut().enumerate() {
            let (word, bit) = locate(at, axis);
            words[word] ^= 1 << bit;
        }
    }
}

/// The word and the bit of a cell in [`DoubleThreeSearch::imagined`]. A step along the axis is the next bit.
fn locate((row, col): Offset, axis: usize) -> (usize, u32) {
    let (line, along) = [(row, col), (row + col, row), (col, row), (row - col, row)][axis];
    (line as usize % 32, along as u32 % 32)
}
