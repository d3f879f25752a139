//! A tree of threats for df-pn, on a board whose cells fit in a word. It lets the threat solver work on cubes.
//!
//! A *four* is a segment that lacks one piece, whatever k is. The attacker plays fours, and moves that threaten
//! a VCF. Once the tree is widened, it may also make quiet moves. The defender tries every move.

use super::evaluators::all_segments;
use super::params::{QUIET_MOVE_COST, WIDENING_NODES};
use crate::base::{Result, memory, mix, ones};
use crate::search::{Expansion, ProofTree, UNIT, Win};
use crate::simd::Portable;
use crate::{Game, Move, Rules};
use alloc::vec::Vec;

/// A search for a VCF gives up after this many nodes.
const VCF_NODES: u64 = 200;

pub(super) struct ThreatTree {
    segments: Vec<u64>,
    cells: u64,
    /// The pieces of the side to move, and then the opponent's.
    sides: [u64; 2],
    is_attacker: bool,
    is_wide: bool,
    salt: u64,
}

fn moves(cells: u64) -> impl Iterator<Item = Move> {
    ones(cells).map(Move::at)
}

fn bit(mv: Move) -> u64 {
    1 << mv.index()
}

impl ThreatTree {
    pub(super) fn fits(rules: &Rules) -> bool {
        let is_plain = rules.overlines && !rules.gravity && !rules.misere && rules.keep == 0;
        rules.layers() > 1 && rules.shape.cells() <= 64 && is_plain
    }

    pub(super) fn new(game: &Game) -> Result<Self> {
        let (rules, turn) = (&game.rules, game.state.to_move());
        let mask = |cells: &[u16]| cells.iter().fold(0, |mask, cell| mask | 1 << cell);
        let (pieces, open) =
            (game.state.piece_bits(0), (0..rules.shape.cells()).filter(|&it| !rules.is_wall(it)));
        Ok(Self {
            segments: memory::collected(all_segments(rules)?.chunks(rules.k).map(mask))?,
            cells: open.fold(0, |cells, cell| cells | 1 << cell),
            sides: [pieces[turn.index()], pieces[turn.opponent().index()]],
            is_attacker: true,
            is_wide: false,
            salt: rules.hash_with(1),
        })
    }

    /// The free cells of the first side's segments that lack one piece, and of those that lack two.
    fn gaps(&self, [own, other]: [u64; 2]) -> [u64; 2] {
        let mut gaps = [0; 2];
        for free in self.segments.iter().filter(|&it| it & other == 0).map(|it| it & !own) {
            let rest = free & free.wrapping_sub(1);
            if rest & rest.wrapping_sub(1) == 0 {
                gaps[usize::from(rest != 0)] |= free;
            }
        }
        gaps
    }

    /// A win by fours for the first side, which is to move. It stops looking once `nodes` reaches `most`.
    fn vcf(&self, [own, other]: [u64; 2], nodes: &mut u64, most: u64) -> Option<Win> {
        let ([wins, fours], [blocks, _]) = (self.gaps([own, other]), self.gaps([other, own]));
        *nodes += 1;
        if let Some(mv) = moves(wins).next() {
            return Some(Win { mv, plies: 1 });
        }
        let allowed = [!0, blocks, 0][blocks.count_ones().min(2) as usize];
        moves(fours & allowed).find_map(|mv| {
            let [replies, _] = self.gaps([own | bit(mv), other]);
            let plies = match replies.count_ones() {
                1 if *nodes < most => {
                    self.vcf([own | bit(mv), other | replies], nodes, most)?.plies
                }
                0 | 1 => return None,
                _ => 1,
            };
            Some(Win { mv, plies: plies + 2 })
        })
    }

    fn find_vcf(&self, sides: [u64; 2], nodes: &mut u64) -> Option<Win> {
        let most = *nodes + VCF_NODES;
        self.vcf(sides, nodes, most)
    }
}

impl ProofTree for ThreatTree {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    fn key_after(&self, mv: Move) -> u64 {
        let salt = self.salt ^ u64::from(self.is_attacker) ^ u64::from(self.is_wide) << 1;
        mix(mix(mix(salt) ^ (self.sides[0] | bit(mv))) ^ self.sides[1])
    }

    fn play(&mut self, mv: Move) {
        (self.sides, self.is_attacker) =
            ([self.sides[1], self.sides[0] | bit(mv)], !self.is_attacker);
    }

    fn undo(&mut self, mv: Move) {
        (self.sides, self.is_attacker) =
            ([self.sides[1] ^ bit(mv), self.sides[0]], !self.is_attacker);
    }

    fn expand(&mut self, add: &mut impl FnMut(Move, u32), nodes: &mut u64) -> Expansion {
        let [own, other] = self.sides;
        let (free, [blocks, _]) = (self.cells & !(own | other), self.gaps([other, own]));
        match self.find_vcf(self.sides, nodes) {
            Some(win) if self.is_attacker => return Expansion::Won(win),
            None if free != 0 => {}
            _ => return Expansion::Lost,
        }
        if blocks != 0 {
            if blocks.is_power_of_two() {
                moves(blocks).for_each(|mv| add(mv, UNIT));
            } else if self.is_attacker {
                return Expansion::Lost;
            }
            return Expansion::Children { others_lose_in: if self.is_attacker { 0 } else { 2 } };
        }
        let mut others_lose_in = 0;
        for mv in moves(free) {
            // An attack threatens a VCF, and a defence leaves none.
            if self.is_attacker {
                match self.find_vcf([own | bit(mv), other], nodes) {
                    Some(_) => add(mv, UNIT),
                    None if self.is_wide => add(mv, QUIET_MOVE_COST * UNIT),
                    None => {}
                }
            } else {
                match self.find_vcf([other, own | bit(mv)], nodes) {
                    Some(win) => others_lose_in = others_lose_in.max(win.plies + 1),
                    None => add(mv, UNIT),
                }
            }
        }
        Expansion::Children { others_lose_in }
    }

    fn widen(&mut self, has_failed: bool, nodes: u64) -> bool {
        let widens = !self.is_wide && (has_failed || nodes > WIDENING_NODES);
        self.is_wide |= widens;
        widens
    }
}
