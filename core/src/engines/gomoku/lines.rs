//! A line of the board as bits, and the threats along it.

use crate::Player;

/// The bits before a line's first cell. With as many after its last, no shift mixes the two halves of a word.
pub(super) const MARGIN: usize = 5;
/// The most cells of a line.
pub(super) const MAX_LEN: usize = 32 - 2 * MARGIN;

/// A word has a bit for each cell for Black in its low half, and for White in its high half.
#[inline(always)]
pub(super) fn half(word: u64, player: Player) -> u32 {
    (word >> (32 * player.index())) as u32
}

/// The cells within `reach` of a bit of a line.
#[inline(always)]
pub(super) fn around(bit: usize, reach: usize) -> u32 {
    ((2 << (2 * reach)) - 1) << (bit - reach)
}

/// The fives that do not win. Each mask is all ones in the half of every player that it applies to.
#[derive(Clone, Copy)]
pub(super) struct Exceptions {
    /// Those that are part of a longer run.
    pub(super) overlines: u64,
    /// Caro: those with an enemy stone at both ends.
    pub(super) blocked: u64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub(super) stones: u64,
    /// The free cells at which a stone wins.
    pub(super) fives: u64,
    /// Those at which it makes a four: a threat to win.
    pub(super) fours: u64,
    /// Those at which it makes two such threats along this line, which one stone cannot stop.
    pub(super) forks: u64,
}

/// The segments in which each player could still make a five that wins. A segment is five cells in a
/// row, and has the bit of its first cell. The `free` cells are given in both halves.
#[inline(always)]
pub(super) fn open_segments(stones: u64, free: u64, exceptions: Exceptions) -> u64 {
    let (room, enemy) = (stones | free, stones.rotate_left(32));
    let pairs = room & room >> 1;
    (pairs & pairs >> 2 & room >> 4)
        & !(exceptions.overlines & (stones << 1 | stones >> 5))
        & !(exceptions.blocked & enemy << 1 & enemy >> 5)
}

impl Line {
    /// Finds the threats of both players, in all segments at once.
    #[inline(always)]
    pub(super) fn new(stones: u64, free: u64, exceptions: Exceptions) -> Self {
        let (segments, enemy) = (open_segments(stones, free, exceptions), stones.rotate_left(32));

        // The stones of each segment are counted in binary.
        let sum = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | (a ^ b) & c);
        let (odd, first_pair) = sum(stones, stones >> 1, stones >> 2);
        let (odd, second_pair) = sum(odd, stones >> 3, stones >> 4);
        let of_four = segments & first_pair & second_pair;
        let of_three = segments & (first_pair ^ second_pair) & odd;

        // A cell is a fork if it is free in two segments of three stones that have different free cells:
        //
        //     . X X X * .    A stone on * leaves a winning cell at each end.
        //     [-------]
        //       [-------]
        //
        // So a segment with the same free cells as the one before it is dropped. Then `once` and `twice`
        // count the segments over each cell.
        let distinct = of_three
            & !(of_three << 1 & stones << 1 & stones >> 4)
            & !(exceptions.blocked & (enemy << 1 | enemy >> 5));
        let (mut once, mut twice) = (distinct, 0);
        for shift in 1..5 {
            (once, twice) = (once | distinct << shift, twice | once & distinct << shift);
        }
        let cells = |segments: u64| {
            let pairs = segments | segments << 1;
            free & (pairs | pairs << 2 | segments << 4)
        };
        Self { stones, fives: cells(of_four), fours: cells(of_three), forks: free & twice }
    }
}
