//! Renju, by section 9 of the Renju International Federation's rules: Gomoku in which Black wins with
//! exactly five, and may not make an overline, two fours or two threes.

use crate::base::bits::Bitset;
use crate::base::shape::AXES;
use crate::rules::variant::{Board, Variant};
use crate::{Move, Player};

const BLACK: Player = Player::First;

#[derive(Clone, Copy, Default)]
pub(super) struct Renju;

impl Variant for Renju {
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        board.runs(cell).any(|run| run.len == 5 || (run.len > 5 && board.get(cell) != Some(BLACK)))
    }

    fn forbids(&self, board: &Board, mv: Move, player: Player) -> Option<&'static str> {
        let lines = |cell, axis| Line::through(board, cell, axis);
        match (player == BLACK).then(|| judge(&lines, mv.index(), None))? {
            Ruling::Forbidden(rule) => Some(rule),
            Ruling::Five | Ruling::Allowed => None,
        }
    }

    fn moves(&self, board: &Board, player: Player, chunk: usize) -> Bitset {
        let open = board.open(chunk);
        if player == BLACK {
            self.allowed(board, player, chunk, suspects(board, open))
        } else {
            open
        }
    }

    /// Black may have to pass in any turn.
    fn plies_left(&self, board: &Board) -> usize {
        board.free() + board.goal.shape.cells()
    }
}

#[derive(PartialEq)]
enum Ruling {
    Five,
    Forbidden(&'static str),
    Allowed,
}

/// Black stones that are only imagined, the latest first.
struct Imagined<'a> {
    cell: usize,
    earlier: Option<&'a Imagined<'a>>,
}

/// A board, as the line through a cell along the axis of that number.
type Lines<'a> = dyn Fn(usize, usize) -> Line + 'a;

/// Whether Black may not play a free `cell`, on an engine's own board.
pub(crate) fn is_forbidden(board: &Lines<'_>, cell: usize) -> bool {
    matches!(judge(board, cell, None), Ruling::Forbidden(_))
}

/// What a black stone on a free `cell` would be.
fn judge(board: &Lines<'_>, cell: usize, earlier: Option<&Imagined<'_>>) -> Ruling {
    let stones = Imagined { cell, earlier };
    let lines = [0, 1, 2, 3].map(|axis| {
        let imagined = core::iter::successors(earlier, |stone| stone.earlier);
        imagined.fold(board(cell, axis), |line, stone| line.imagining(stone.cell))
    });
    let may_be_three = |line: &&Line| line.open_fours().next().is_some();
    // A three is true if a stone that is allowed, and makes no five, makes it an open four.
    let is_true = |line: &&Line| {
        line.open_fours().any(|at| judge(board, line.cell(at), Some(&stones)) == Ruling::Allowed)
    };
    if lines.iter().any(|line| line.run() == 5) {
        Ruling::Five
    } else if lines.iter().any(|line| line.run() > 5) {
        Ruling::Forbidden("it makes an overline, six or more in a row")
    } else if lines.iter().map(Line::fours).sum::<u32>() > 1 {
        Ruling::Forbidden("it makes two fours")
    } else if lines.iter().filter(may_be_three).nth(1).is_some()
        && lines.iter().filter(may_be_three).filter(is_true).nth(1).is_some()
    {
        Ruling::Forbidden("it makes two threes")
    } else {
        Ruling::Allowed
    }
}

/// A stone and the five cells on either side of it along one axis, a bit for each.
///
/// ```text
/// 0 1 2 3 4 5 6 7 8 9 10
/// . . . X . * X . O . .      black 00010110000, free 11101001011
/// ```
#[derive(Clone, Copy)]
pub(crate) struct Line {
    black: u32,
    free: u32,
    /// The stone's cell, and the step to the next.
    middle: usize,
    step: isize,
}

const MIDDLE: u32 = 5;

impl Line {
    /// The line through a stone on `middle`, which the bits may still show as free.
    pub(crate) fn new(black: u32, free: u32, middle: usize, step: isize) -> Self {
        let others = (2 << (2 * MIDDLE)) - 1 - (1 << MIDDLE);
        Self { black: black & others | 1 << MIDDLE, free: free & others, middle, step }
    }

    fn through(board: &Board, cell: usize, axis: usize) -> Self {
        let (down, right) = AXES[axis];
        let (mut black, mut free) = (0, 0);
        for sign in [-1, 1] {
            let ray = board.ray(cell, (sign * down, sign * right));
            for (distance, cell) in (1..=MIDDLE as isize).zip(ray) {
                let bit = 1 << (MIDDLE as isize + sign * distance);
                match board.get(cell) {
                    None => free |= bit,
                    Some(BLACK) => black |= bit,
                    Some(_) => break,
                }
            }
        }
        Self::new(black, free, cell, board.goal.shape.step(AXES[axis]))
    }

    /// The line with a stone on `cell`, if it has that cell free.
    fn imagining(self, cell: usize) -> Self {
        let at = (0..=2 * MIDDLE).find(|&at| self.free >> at & 1 == 1 && self.cell(at) == cell);
        at.map_or(self, |at| self.with(at))
    }

    fn cell(&self, at: u32) -> usize {
        self.middle.wrapping_add_signed((at as isize - MIDDLE as isize) * self.step)
    }

    /// The line with one more stone.
    fn with(&self, at: u32) -> Self {
        Self { black: self.black | 1 << at, free: self.free ^ 1 << at, ..*self }
    }

    /// The places just beyond the ends of the unbroken run through the stone. Only a run of six can
    /// reach the ends of the line, and then they stand for places beyond it.
    fn ends(&self) -> [u32; 2] {
        let before = (self.black << (32 - MIDDLE)).leading_ones();
        [(MIDDLE - 1).wrapping_sub(before), MIDDLE + (self.black >> MIDDLE).trailing_ones()]
    }

    fn run(&self) -> u32 {
        let [low, high] = self.ends();
        high.wrapping_sub(low) - 1
    }

    /// The line after a stone at each end of the run that is free, and that stone's place.
    fn extensions(&self) -> impl Iterator<Item = (u32, Self)> {
        let is_free = |&at: &u32| self.free.checked_shr(at).is_some_and(|free| free & 1 == 1);
        self.ends().into_iter().filter(is_free).map(|at| (at, self.with(at)))
    }

    /// How many cells would make exactly five.
    fn fives(&self) -> u32 {
        self.extensions().filter(|(_, line)| line.run() == 5).count() as u32
    }

    /// The fours through the stone. An unbroken one that is open at both ends counts once.
    fn fours(&self) -> u32 {
        if self.run() == 4 { self.fives().min(1) } else { self.fives() }
    }

    /// The places at which one more stone would make an open four.
    fn open_fours(&self) -> impl Iterator<Item = u32> {
        self.extensions().filter(|(_, line)| line.run() == 4 && line.fives() == 2).map(|(at, _)| at)
    }
}

/// The `open` cells that may be forbidden, found 64 at a time: those in windows of five with two black
/// stones and no white one on two axes, or with four black stones in reach on one. A step that wraps
/// round an edge only adds suspects, as it lies beyond any window that counts.
fn suspects(board: &Board, open: Bitset) -> Bitset {
    /// The bits of the 64 cells from `first` on, which may begin before the board.
    fn bits_from(words: &[u64], first: isize) -> u64 {
        let word = |index: isize| u128::from(words.get(index as usize).copied().unwrap_or(0));
        ((word((first >> 6) + 1) << 64 | word(first >> 6)) >> (first & 63)) as u64
    }
    /// The bits that are set in at least one, two, three and four of `words`.
    fn at_least(words: &[u64]) -> [u64; 4] {
        words.iter().fold([0; 4], |[one, two, three, four], word| {
            [one | word, two | one & word, three | two & word, four | three & word]
        })
    }
    let (mut suspects, shape) = (Bitset::EMPTY, board.goal.shape);
    for index in 0..shape.cells().div_ceil(64) {
        let (mut threes, mut crowded) = ([0; 4], 0);
        for (axis, step) in AXES.map(|axis| shape.step(axis)).into_iter().enumerate() {
            let [black, white] = Player::BOTH.map(|player| {
                let bits =
                    |cells| bits_from(board.words_of(player), 64 * index as isize + cells * step);
                [-4, -3, -2, -1, 1, 2, 3, 4].map(bits)
            });
            for first in 0..5 {
                let (black, white) = (&black[first..first + 4], &white[first..first + 4]);
                threes[axis] |= at_least(black)[1] & !at_least(white)[0];
            }
            crowded |= at_least(&black)[3];
        }
        suspects.0[index] = open.0[index] & (at_least(&threes)[1] | crowded);
    }
    suspects
}
