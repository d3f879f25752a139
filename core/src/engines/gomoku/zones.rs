//! The cells that matter to a threat search: the attacks, and the defences against a VCF.

use super::board::Board;
use super::layout::REACH;
use super::lines::{MAX_LEN, around, half};
use super::vcf::{Chain, MAX_CHAIN};
use crate::Player;
use crate::base::{CellSet, ones};
use arrayvec::ArrayVec;

pub(super) type Cells = CellSet<[u64; (MAX_LEN * MAX_LEN).div_ceil(64)]>;

/// The first cells of the segments within `room` that hold at least two of the `stones`, and at least
/// three. Unlike the board's own threats, this ignores overlines and blocked ends.
#[inline(always)]
fn segments(stones: u32, room: u32) -> [u32; 2] {
    let (mut open, mut one, mut two, mut three) = (!0, 0, 0, 0);
    for shift in 0..5 {
        let next = stones >> shift;
        (open, one, two, three) =
            (open & room >> shift, one | next, two | one & next, three | two & next);
    }
    [open & two, open & three]
}

/// All the cells of those segments.
#[inline(always)]
fn cells_of(starts: u32) -> u32 {
    let pairs = starts | starts << 1;
    pairs | pairs << 2 | starts << 4
}

impl Board {
    /// The cells of a line that are free or hold a stone of `player`'s.
    #[inline(always)]
    fn room_for(&self, line: usize, player: Player) -> u32 {
        self.free_on(line) | half(self.line(line).stones, player)
    }

    #[inline(always)]
    fn add_free(&self, cells: &mut Cells, line: usize, bits: u32) {
        for bit in ones(bits & self.free_on(line)) {
            cells.insert(self.cell(line, bit));
        }
    }

    /// The moves that may be threats: fours, threes, and stones that take away a counter-four.
    #[inline(always)]
    pub(super) fn attacks(&self, only_fours: bool) -> Cells {
        let (mut cells, own) = (CellSet([0; _]), self.turn);
        self.fours(own, |cell, _| cells.insert(cell));
        if !only_fours {
            self.fours(own.opponent(), |cell, _| cells.insert(cell));
            for line in 0..Self::LONG_LINES {
                let [twos, _] =
                    segments(half(self.line(line).stones, own), self.room_for(line, own));
                self.add_free(&mut cells, line, cells_of(twos));
            }
        }
        cells
    }

    /// Whether a black stone on `cell` might make an open three on two axes.
    fn may_be_double_three(&self, cell: usize) -> bool {
        let may_be_three = |&(line, bit): &(usize, usize)| {
            let black = half(self.line(line).stones, Player::First);
            let [twos, threes] = segments(black, self.room_for(line, Player::First));
            let exactly_two = twos & !threes;
            cells_of(exactly_two & exactly_two >> 1) >> bit & 1 == 1
        };
        self.place(cell).into_iter().filter(may_be_three).count() > 1
    }

    /// The relevance zone of a winning `chain` of the side to move. If the defender gets an extra stone
    /// outside it, the chain still wins.
    #[inline(always)]
    pub(super) fn relevance_zone(&mut self, chain: &Chain) -> Cells {
        let (attacker, defender, base) = (self.turn, self.turn.opponent(), self.stones.len());
        let mut zone = CellSet([0; _]);
        // In Renju, a stone far away can make a false three true, or a true one false.
        let mut depends_on_threes = false;

        // The cells that the chain uses.
        for &cell in chain {
            zone.insert(cell);
            depends_on_threes |=
                self.is_renju && attacker == Player::First && self.may_be_double_three(cell);
            self.play(cell);
            for (line, bit) in self.place(cell) {
                let fives = half(self.line(line).fives, attacker);
                let ends =
                    if fives != 0 && self.has_blocking_ends() { around(bit, REACH + 1) } else { 0 };
                self.add_free(&mut zone, line, fives | ends);
            }
            let Some(threat) = self.fives_through(cell, attacker) else { break };
            match ones(self.blocks(threat)).next() {
                Some(bit) => self.play(self.cell(threat.line, bit)),
                None => depends_on_threes |= self.is_renju && !threat.is_double,
            }
        }

        // The cells that would make a counter-four, alone or with the defender's blocks.
        let blocks = self.stones[base..].iter().filter(|stone| stone.player == defender);
        let lines = blocks.flat_map(|stone| self.place(stone.cell));
        let with_blocks: ArrayVec<_, { 4 * MAX_CHAIN }> =
            lines.map(|(line, _)| (line, half(self.line(line).stones, defender))).collect();
        self.undo_to(base);
        self.fours(defender, |cell, _| zone.insert(cell));
        for (line, stones) in with_blocks {
            let [_, threes] = segments(stones, self.room_for(line, defender));
            self.add_free(&mut zone, line, cells_of(threes));
        }

        if depends_on_threes {
            for cell in self.free_cells() {
                zone.insert(cell);
            }
        }
        zone
    }

    /// Whether a stone of the side to move on `cell` stops the opponent's `chain` from winning as it stands.
    #[inline(always)]
    pub(super) fn refutes(&mut self, cell: usize, chain: &Chain) -> bool {
        let base = self.stones.len();
        self.play(cell);
        let mut wins = false;
        for &four in chain {
            let Some((line, blocks)) = self.is_free(four).then(|| self.play_four(four)).flatten()
            else {
                break;
            };
            wins = blocks == 0;
            if !blocks.is_power_of_two() {
                break;
            }
            self.play(self.cell(line, blocks.trailing_zeros() as usize));
        }
        self.undo_to(base);
        !wins
    }
}
