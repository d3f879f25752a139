//! VCT, victory by continuous threats: the tree that proof-number search explores.
//!
//! The attacker plays fours, and moves that would win by VCF if the defender passed. Against such a
//! threat, every defence that could spoil that VCF is searched. Against a quiet move, which
//! threatens nothing, every legal move is. So a win that is found is a real proof.

use super::board::Board;
use super::params::*;
use super::position::GomokuPosition;
use super::vcf::Chain;
use crate::base::{mix, ones};
use crate::search::{Expansion, Position, ProofTree, UNIT, Win};
use crate::simd::Cpu;
use crate::{Move, Player};

/// The attacks that are allowed. The search goes through these in order, as each costs far more.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fours,
    Threats,
    /// The first move may also be quiet.
    QuietStart,
}

pub(super) struct VctTree<C> {
    position: GomokuPosition<C>,
    attacker: Player,
    root_horizon: i32,
    stage: Stage,
}

impl<C: Cpu> VctTree<C> {
    pub(super) fn new(position: GomokuPosition<C>) -> Self {
        let (attacker, root_horizon) = (position.board.turn, position.horizon);
        Self { position, attacker, root_horizon, stage: Stage::Fours }
    }

    /// The stage that holds `plies` from now. After the first move and its answer, every move must threaten.
    #[inline(always)]
    fn stage_in(&self, plies: i32) -> Stage {
        let is_start = self.root_horizon - self.position.horizon + plies < 2;
        if self.stage == Stage::QuietStart && !is_start { Stage::Threats } else { self.stage }
    }
}

/// A win by continuous fours for the side to move. A fork is preferred, as it has the fewest defences.
#[inline(always)]
fn find_chain(board: &mut Board, nodes: &mut u64) -> Option<Chain> {
    if let Some(fork) = board.first_fork(board.turn) {
        return Some(Chain::from_iter([fork]));
    }
    let (mut budget, mut chain) = (VCT_VCF_BUDGET, Chain::new());
    let win =
        board.vcf(&mut budget, |stones| chain.extend(stones.iter().step_by(2).map(|it| it.cell)));
    *nodes += (VCT_VCF_BUDGET - budget) / FOURS_PER_NODE;
    win.map(|_| chain)
}

fn plies(chain: &Chain) -> i32 {
    2 * chain.len() as i32 + 1
}

impl<C: Cpu> ProofTree for VctTree<C> {
    type Cpu = C;

    fn cpu(&self) -> C {
        self.position.cpu()
    }

    #[inline(always)]
    fn key_after(&self, mv: Move) -> u64 {
        let tree = 2 * self.stage_in(1) as u64 + self.attacker.index() as u64;
        self.position.key_after(mv) ^ mix(!tree << 32)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.position.play(mv);
    }

    #[inline(always)]
    fn undo(&mut self, mv: Move) {
        self.position.undo(mv);
    }

    #[inline(always)]
    fn expand(&mut self, add: &mut impl FnMut(Move, u32), nodes: &mut u64) -> Expansion {
        let stage = self.stage_in(0);
        let may_pass = self.position.passed.is_some();
        let GomokuPosition { board, policy, .. } = &mut self.position;
        let (own, is_attacker) = (board.turn, board.turn == self.attacker);
        if let Some(five) = board.fives(own) {
            let win = Win { mv: Move::at(five.cell), plies: 1 };
            return if is_attacker { Expansion::Won(win) } else { Expansion::Lost };
        }
        if let Some(threat) = board.fives(own.opponent()) {
            for bit in ones(board.blocks(threat)) {
                add(Move::at(board.cell(threat.line, bit)), UNIT);
            }
            return Expansion::Children { others_lose_in: if is_attacker { 0 } else { 2 } };
        }

        policy.clear();
        let mut others_lose_in = 0;
        if is_attacker {
            if let Some(chain) = find_chain(board, nodes) {
                return Expansion::Won(Win { mv: Move::at(chain[0]), plies: plies(&chain) });
            }
            let mut attacks = board.attacks(stage == Stage::Fours);
            if stage == Stage::QuietStart {
                board.near_cells(|cell| attacks.insert(cell));
            }
            for cell in attacks.cells() {
                if !board.forbids(cell, own) {
                    policy.push(cell);
                }
            }
        } else if stage == Stage::Fours {
            return Expansion::Lost;
        } else {
            // The null move: what would the attacker do if the defender passed?
            board.turn = self.attacker;
            let threat =
                find_chain(board, nodes).map(|chain| (board.relevance_zone(&chain), chain));
            board.turn = own;
            match threat {
                Some((zone, chain)) => {
                    *nodes += (zone.len() * chain.len()) as u64 / FOURS_PER_NODE;
                    for cell in zone.cells() {
                        if !board.forbids(cell, own) && board.refutes(cell, &chain) {
                            policy.push(cell);
                        }
                    }
                    others_lose_in = plies(&chain) + 1;
                }
                None if stage == Stage::QuietStart => {
                    for cell in board.free_cells().filter(|&cell| !board.forbids(cell, own)) {
                        policy.push(cell);
                    }
                    // With no legal move, the defender passes or the game is drawn.
                    if policy.len() == 0 {
                        return Expansion::Lost;
                    } else if may_pass {
                        add(Move::PASS, UNIT);
                    }
                }
                None => return Expansion::Lost,
            }
        }
        if policy.len() > 0 {
            *nodes += 1;
            self.position.rate_moves();
            for (cell, cost) in self.position.policy.costs() {
                add(Move::at(cell), proof_cost(cost, is_attacker));
            }
        }
        Expansion::Children { others_lose_in }
    }

    fn widen(&mut self, has_failed: bool, nodes: u64) -> bool {
        self.stage = match self.stage {
            Stage::Fours if has_failed || nodes >= FOURS_ONLY_NODES => Stage::Threats,
            Stage::Threats if has_failed || nodes >= THREATS_ONLY_NODES => Stage::QuietStart,
            _ => return false,
        };
        true
    }
}
