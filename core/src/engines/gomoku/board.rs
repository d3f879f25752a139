//! The board as lines of bits, with their threats kept up to date.

use super::layout::REACH;
use super::lines::{Exceptions, Line, MARGIN, MAX_LEN, around, half, open_segments};
use crate::base::{AXES, Result, Shape, boxed, memory, ones, piece_key};
use crate::rules::{GameId, renju};
use crate::{Game, Player};
use alloc::boxed::Box;
use alloc::vec::Vec;

/// The number of the first line of each axis. In a set of lines, line N is bit N % 128. So lines 128 and 129
/// share their bits with lines 0 and 1, but all four are too short to hold a threat.
const FIRST_LINES: [usize; 4] = [2 * MAX_LEN - 1, 0, 3 * MAX_LEN - 1, 4 * MAX_LEN - 1];
/// More lines than a board has, so that any byte is a valid index.
const LINES: usize = 256;
const TURN_KEY: u64 = 0x9FB2_1C65_1E98_DF25;

/// A cell's line and bit on each axis.
#[derive(Clone, Copy)]
struct Place([(u8, u8); 4]);

/// Where a line lies: the cells that it has, in both halves of a word, and how to number them.
#[derive(Clone, Copy, Default)]
struct Track {
    cells: u64,
    origin: i16,
    step: i16,
}

/// A stone on the board, and what it replaced.
#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) cell: usize,
    pub(super) player: Player,
    lines: [Line; 4],
    active: [u128; 2],
}

pub(super) struct Board {
    pub(super) shape: Shape,
    pub(super) turn: Player,
    /// A Zobrist hash.
    pub(super) key: u64,
    /// In the order of their placing.
    pub(super) stones: Vec<Stone>,
    pub(super) is_renju: bool,
    exceptions: Exceptions,
    places: Vec<Place>,
    tracks: Box<[Track; LINES]>,
    lines: Box<[Line; LINES]>,
    /// For each player, the lines on which they can make a four or a five.
    active: [u128; 2],
}

impl Board {
    /// Every line that is long enough for a five has a number below this.
    pub(super) const LONG_LINES: usize = 128;

    pub(super) fn new(game: &Game) -> Result<Self> {
        let (rules, shape) = (&game.rules, game.rules.shape);
        let is_renju = rules.game == GameId::Renju;
        let all_if = |is_so| if is_so { u64::MAX } else { 0 };
        let overlines = if is_renju { u32::MAX.into() } else { all_if(!rules.overlines) };
        let mut board = Self {
            shape,
            turn: game.state.to_move(),
            key: rules.hash_with(0),
            stones: memory::with_capacity(shape.cells())?,
            is_renju,
            exceptions: Exceptions { overlines, blocked: all_if(rules.game == GameId::Caro) },
            places: memory::with_capacity(shape.cells())?,
            tracks: boxed([Track::default(); _])?,
            lines: boxed([Line::default(); _])?,
            active: [0; 2],
        };
        for cell in 0..shape.cells() {
            board.lay_out(cell);
        }
        for (cell, piece) in game.cells().enumerate() {
            if let Some(player) = piece {
                board.put(cell, player);
            }
        }
        board.key ^= TURN_KEY * board.turn.index() as u64;
        Ok(board)
    }

    fn lay_out(&mut self, cell: usize) {
        let (row, col) = self.shape.locate(cell);
        let across = [row, row + col, col, col + MAX_LEN - 1 - row];
        self.places.push(Place(core::array::from_fn(|axis| {
            let (line, bit) =
                (FIRST_LINES[axis] + across[axis], MARGIN + if axis == 0 { col } else { row });
            let (track, step) = (&mut self.tracks[line], self.shape.step(AXES[axis]) as i16);
            track.cells |= (1 << 32 | 1) << bit;
            (track.origin, track.step) = (cell as i16 - bit as i16 * step, step);
            (line as u8, bit as u8)
        })));
    }

    #[inline(always)]
    fn put(&mut self, cell: usize, player: Player) {
        let place = self.place(cell);
        let before = place.map(|(line, _)| self.lines[line]);
        self.stones.push(Stone { cell, player, lines: before, active: self.active });
        self.key ^= piece_key(cell, player);
        for (number, bit) in place {
            let stones = self.lines[number].stones | 1 << (32 * player.index() + bit);
            let free = self.tracks[number].cells & !(stones | stones.rotate_left(32));
            let line = Line::new(stones, free, self.exceptions);
            self.lines[number] = line;
            let mark = 1 << (number % 128);
            for (active, player) in self.active.iter_mut().zip(Player::BOTH) {
                let has_threats = half(line.fives | line.fours, player) != 0;
                *active = *active & !mark | if has_threats { mark } else { 0 };
            }
        }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, cell: usize) {
        self.put(cell, self.turn);
        (self.key, self.turn) = (self.key ^ TURN_KEY, self.turn.opponent());
    }

    #[inline(always)]
    pub(super) fn key_after(&self, cell: usize) -> u64 {
        self.key ^ piece_key(cell, self.turn) ^ TURN_KEY
    }

    #[inline(always)]
    pub(super) fn undo(&mut self) {
        let Some(Stone { cell, player, lines, active }) = self.stones.pop() else { return };
        for ((number, _), line) in self.place(cell).into_iter().zip(lines) {
            self.lines[number] = line;
        }
        (self.key, self.turn, self.active) =
            (self.key ^ piece_key(cell, player) ^ TURN_KEY, player, active);
    }

    /// Takes back all but the first `stones`.
    #[inline(always)]
    pub(super) fn undo_to(&mut self, stones: usize) {
        while self.stones.len() > stones {
            self.undo();
        }
    }

    #[inline(always)]
    pub(super) fn free(&self) -> i32 {
        (self.shape.cells() - self.stones.len()) as i32
    }

    /// Whether a stone beside a five can stop it, as in Caro.
    #[inline(always)]
    pub(super) fn has_blocking_ends(&self) -> bool {
        self.exceptions.blocked != 0
    }

    /// The number of the line through a cell on each axis, and the cell's bit in it.
    #[inline(always)]
    pub(super) fn place(&self, cell: usize) -> [(usize, usize); 4] {
        let Place([a, b, c, d]) = self.places[cell];
        let widen = |(line, bit): (u8, u8)| (usize::from(line), usize::from(bit) % 32);
        [widen(a), widen(b), widen(c), widen(d)]
    }

    #[inline(always)]
    pub(super) fn line(&self, number: usize) -> &Line {
        &self.lines[number % LINES]
    }

    #[inline(always)]
    pub(super) fn cell(&self, line: usize, bit: usize) -> usize {
        let Track { origin, step, .. } = self.tracks[line % LINES];
        (isize::from(origin) + bit as isize * isize::from(step)) as usize
    }

    /// How many cells a line has before one of its bits, and after.
    pub(super) fn room(&self, line: usize, bit: usize) -> [usize; 2] {
        let cells = self.tracks[line].cells as u32;
        [cells << (32 - bit), cells >> (bit + 1)].map(|cells| cells.count_ones() as usize)
    }

    #[inline(always)]
    fn free_among(&self, line: usize, stones: u64) -> u32 {
        (self.tracks[line % LINES].cells & !(stones | stones >> 32)) as u32
    }

    #[inline(always)]
    pub(super) fn free_on(&self, line: usize) -> u32 {
        self.free_among(line, self.line(line).stones)
    }

    pub(super) fn is_free(&self, cell: usize) -> bool {
        let (line, bit) = self.place(cell)[0];
        self.free_on(line) >> bit & 1 == 1
    }

    pub(super) fn free_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.shape.cells()).filter(|&cell| self.is_free(cell))
    }

    /// Whether a player has any segment left in which to make five.
    pub(super) fn has_room_for_five(&self, player: Player) -> bool {
        self.lines.iter().zip(&*self.tracks).any(|(line, track)| {
            let free = track.cells & !(line.stones | line.stones.rotate_left(32));
            half(open_segments(line.stones, free, self.exceptions), player) != 0
        })
    }

    /// The lines on which a player can make a four or a five.
    #[inline(always)]
    pub(super) fn active_set(&self, player: Player) -> u128 {
        self.active[player.index()]
    }

    #[inline(always)]
    pub(super) fn active_lines(&self, player: Player) -> impl Iterator<Item = usize> + use<> {
        let mut lines = self.active_set(player);
        core::iter::from_fn(
            #[inline(always)]
            move || {
                let first = (lines != 0).then_some(lines.trailing_zeros() as usize);
                lines &= lines.wrapping_sub(1);
                first
            },
        )
    }

    /// The cells in reach of a stone that were free when it was placed: a byte for each axis, and in
    /// that a bit for each cell, in order.
    #[inline(always)]
    pub(super) fn free_around(&self, stone: &Stone) -> u32 {
        let mut cells = 0;
        for (axis, (line, bit)) in self.place(stone.cell).into_iter().enumerate() {
            let free = self.free_among(line, stone.lines[axis].stones) >> (bit - REACH);
            cells |= (free & 0x0F | free >> 1 & 0xF0) << (8 * axis);
        }
        cells
    }

    /// Visits the free cells within two rows and columns of a stone.
    #[inline(always)]
    pub(super) fn near_cells(&self, mut visit: impl FnMut(usize)) {
        let mut spread = [0; MAX_LEN + 4];
        for (spread, line) in spread[2..].iter_mut().zip(&self.lines[FIRST_LINES[0]..][..MAX_LEN]) {
            let stones = (line.stones | line.stones >> 32) as u32;
            *spread = stones | stones << 1 | stones << 2 | stones >> 1 | stones >> 2;
        }
        for (row, rows) in spread.windows(5).enumerate().take(self.shape.rows) {
            let near = rows.iter().fold(0, |near, row| near | row);
            for bit in ones(near & self.free_on(FIRST_LINES[0] + row)) {
                visit(row * self.shape.cols + bit - MARGIN);
            }
        }
    }

    /// The black stones in reach of a cell, on each axis.
    #[inline(always)]
    fn black_around(&self, cell: usize) -> [u32; 4] {
        let mut counts = [0; 4];
        for (count, (line, bit)) in counts.iter_mut().zip(self.place(cell)) {
            *count =
                (half(self.line(line).stones, Player::First) & around(bit, REACH)).count_ones();
        }
        counts
    }

    /// On how many axes a black stone on a cell might make a three or more.
    #[inline(always)]
    pub(super) fn crowded_axes(&self, cell: usize) -> usize {
        self.black_around(cell).into_iter().filter(|&count| count >= 2).count()
    }

    /// Whether Renju forbids a free cell to a player.
    #[inline(always)]
    pub(super) fn forbids(&self, cell: usize, player: Player) -> bool {
        self.is_renju
            && player == Player::First
            && (self.crowded_axes(cell) > 1 || self.black_around(cell).iter().any(|&it| it >= 4))
            && renju::foul(&|cell, axis| self.renju_line(cell, axis), cell).is_some()
    }

    fn renju_line(&self, cell: usize, axis: usize) -> renju::Line {
        let (line, bit) = self.place(cell)[axis];
        let [black, free] = [half(self.line(line).stones, Player::First), self.free_on(line)]
            .map(|it| it >> (bit - MARGIN));
        renju::Line::new(black, free, cell, self.tracks[line].step.into())
    }
}
