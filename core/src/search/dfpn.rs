//! Depth-first proof-number search (df-pn), which looks for a forced win of the side to move.
//!
//! A node's *proof number* estimates how many leaves must still be won to prove that the attacker wins
//! there, and its *disproof number* how many must be lost to refute that. The search always works on the
//! cheapest part, and stays below a node until one of its numbers reaches a threshold.

use super::{Context, EXACT, Entry, PLY, Table};
use crate::Move;
use crate::base::{AutoTraits, Result, memory};
use crate::simd::Cpu;
use alloc::vec::Vec;

const INFINITE: u32 = 1 << 24;
/// The initial proof or disproof number of an unexpanded child, unless its engine gives a higher one.
pub(crate) const UNIT: u32 = 4;
/// Limits on the path's length, and on the children of all its nodes together. Beyond them a node counts as
/// disproven, so that the search never allocates.
const MAX_HEIGHT: usize = 120;
const MAX_CHILDREN: usize = 4096;

/// The tree that an engine wants searched. The attacker and the defender take turns.
pub(crate) trait ProofTree: AutoTraits {
    type Cpu: Cpu;

    fn cpu(&self) -> Self::Cpu;
    /// The key of the position after `mv`. It must differ from all of alpha-beta's keys.
    fn key_after(&self, mv: Move) -> u64;
    fn play(&mut self, mv: Move);
    fn undo(&mut self, mv: Move);

    /// Solves the position, or calls `add(move, cost)` for each child. A less likely move costs more. The
    /// attacker may leave out any move, and the defender only those that are proven to lose.
    fn expand(&mut self, add: &mut impl FnMut(Move, u32), nodes: &mut u64) -> Expansion;

    /// Allows more kinds of attack, after the search has failed or has spent this many nodes. Returns
    /// whether that changed the tree.
    fn widen(&mut self, has_failed: bool, nodes: u64) -> bool;
}

pub(crate) enum Expansion {
    /// The attacker is to move, and wins.
    Won(Win),
    /// The attacker has no attack left.
    Lost,
    /// Any defence that is not a child loses within this many plies. The attacker gives 0.
    Children { others_lose_in: i32 },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Win {
    pub(crate) mv: Move,
    /// The game ends within this many plies, whatever the defence.
    pub(crate) plies: i32,
}

/// What came of a search for a forced win.
pub(crate) enum ProofResult {
    Win(Win),
    NoWin,
    Paused,
}

pub(crate) trait WinSearcher: AutoTraits {
    /// Lets the win begin with these legal moves only.
    fn restrict(&mut self, moves: &[Move]) -> Result<()>;

    fn resume(&mut self, context: Context<'_>) -> ProofResult;
}

#[derive(Clone, Copy)]
struct Numbers {
    proof: u32,
    disproof: u32,
    /// Once the proof number is 0, the length of the win.
    plies: i32,
}

impl Numbers {
    const DISPROVEN: Self = Self { proof: INFINITE, disproof: 0, plies: 0 };

    fn proven(plies: i32) -> Self {
        Self { proof: 0, disproof: INFINITE, plies }
    }

    /// The number that the side to move wants small, and the other one (φ and δ).
    #[inline(always)]
    fn for_side(self, is_attacker: bool) -> [u32; 2] {
        if is_attacker { [self.proof, self.disproof] } else { [self.disproof, self.proof] }
    }

    /// In the table, the value is the proof number or minus the plies, and the move is the disproof number.
    fn store(self, table: &Table, key: u64, nodes: u64) {
        let is_solved = self.proof == 0 || self.disproof == 0;
        let entry = Entry {
            value: if self.proof == 0 { -self.plies } else { self.proof as i32 },
            best_move: Move::at(self.disproof as usize),
            depth: if is_solved { EXACT } else { PLY },
            is_lower_bound: false,
            is_upper_bound: false,
        };
        table.store(key, entry, nodes);
    }

    #[inline(always)]
    fn probe(table: &Table, key: u64) -> Option<Self> {
        let Entry { value, best_move, .. } = table.probe(key)?;
        let open = Self { proof: value as u32, disproof: best_move.index() as u32, plies: 0 };
        Some(if value < 0 { Self::proven(-value) } else { open })
    }
}

#[derive(Clone, Copy)]
struct Child {
    mv: Move,
    key: u64,
    numbers: Numbers,
}

struct Frame {
    /// Its own index in `children`, unless it is the root. Its children begin at `first_child`.
    index: Option<usize>,
    first_child: usize,
    /// The thresholds of φ and δ.
    thresholds: [u32; 2],
    others_lose_in: i32,
    nodes_at_entry: u64,
}

pub(crate) struct Dfpn<T> {
    tree: T,
    /// The attacker is to move in the first frame, the third, and so on.
    frames: Vec<Frame>,
    children: Vec<Child>,
    /// The only first moves, unless the tree may choose them.
    root_moves: Option<Vec<Move>>,
    nodes: u64,
}

impl<T: ProofTree> Dfpn<T> {
    pub(crate) fn new(tree: T) -> Result<Self> {
        let (frames, children) =
            (memory::with_capacity(MAX_HEIGHT)?, memory::with_capacity(MAX_CHILDREN)?);
        Ok(Self { tree, frames, children, root_moves: None, nodes: 0 })
    }

    /// Expands the position on the board, and pushes a frame for it unless that solves it.
    #[inline(always)]
    fn enter(&mut self, index: Option<usize>, thresholds: [u32; 2], table: &Table) -> Expansion {
        let (first_child, is_attacker) = (self.children.len(), self.frames.len().is_multiple_of(2));
        let mut fits = self.frames.len() < MAX_HEIGHT;
        let mut add = |mv, cost| {
            let [proof, disproof] = if is_attacker { [cost, UNIT] } else { [UNIT, cost] };
            fits &= self.children.len() < MAX_CHILDREN;
            if fits {
                self.children.push(Child {
                    mv,
                    key: 0,
                    numbers: Numbers { proof, disproof, plies: 0 },
                });
            }
        };
        let nodes_at_entry = self.nodes;
        self.nodes += 1;
        let expansion = match self.root_moves.as_ref().filter(|_| index.is_none()) {
            Some(moves) => {
                moves.iter().for_each(|&mv| add(mv, UNIT));
                Expansion::Children { others_lose_in: 0 }
            }
            None => self.tree.expand(&mut add, &mut self.nodes),
        };
        let Expansion::Children { others_lose_in } = expansion else { return expansion };
        if !fits {
            self.children.truncate(first_child);
            return Expansion::Lost;
        }
        for child in &mut self.children[first_child..] {
            child.key = self.tree.key_after(child.mv);
            table.prefetch(child.key);
        }
        for child in &mut self.children[first_child..] {
            child.numbers = Numbers::probe(table, child.key).unwrap_or(child.numbers);
        }
        self.frames.push(Frame { index, first_child, thresholds, others_lose_in, nodes_at_entry });
        expansion
    }

    /// Goes down to the top frame's most promising child, or pops the frame if it has reached a threshold.
    #[inline(always)]
    fn step(&mut self, table: &Table) -> ProofResult {
        let is_attacker = !self.frames.len().is_multiple_of(2);
        let Some(frame) = self.frames.last() else {
            return match self.enter(None, [INFINITE; 2], table) {
                Expansion::Won(win) => ProofResult::Win(win),
                Expansion::Lost => ProofResult::NoWin,
                Expansion::Children { .. } => ProofResult::Paused,
            };
        };

        // φ is the least of the children's numbers for this side, and δ the sum of their other numbers.
        let (mut phi, mut second, mut delta, mut best) = (INFINITE, INFINITE, 0, frame.first_child);
        for (index, child) in self.children.iter().enumerate().skip(frame.first_child) {
            let [own, other] = child.numbers.for_side(is_attacker);
            delta = (delta + other).min(INFINITE - 1);
            second = second.min(own.max(phi));
            if own < phi {
                (phi, best) = (own, index);
            }
        }
        let [max_phi, max_delta] = frame.thresholds;
        if phi == 0 || delta == 0 || phi >= max_phi || delta >= max_delta {
            return self.leave([phi, delta], is_attacker, table);
        }

        // The child is left once it looks worse than the second best, by a margin that saves re-expansions.
        let Child { mv, numbers, .. } = self.children[best];
        let child_phi = max_delta - delta + numbers.for_side(is_attacker)[1];
        let child_delta = max_phi.min(second + second / 2 + 1);
        self.tree.play(mv);
        match self.enter(Some(best), [child_phi, child_delta], table) {
            Expansion::Won(win) => self.update(best, Numbers::proven(win.plies), 0, table),
            Expansion::Lost => self.update(best, Numbers::DISPROVEN, 0, table),
            Expansion::Children { .. } => {}
        }
        ProofResult::Paused
    }

    /// Pops the top frame, and passes its numbers to its parent.
    fn leave(&mut self, [phi, delta]: [u32; 2], is_attacker: bool, table: &Table) -> ProofResult {
        let Some(frame) = self.frames.pop() else { return ProofResult::NoWin };
        let [proof, disproof] = if is_attacker { [phi, delta] } else { [delta, phi] };
        let won = self.children[frame.first_child..].iter().filter(|it| it.numbers.proof == 0);
        let wins = won.map(|it| Win { mv: it.mv, plies: it.numbers.plies + 1 });
        let quickest = wins.clone().min_by_key(|win| win.plies);
        let numbers = match quickest {
            _ if disproof == 0 => Numbers::DISPROVEN,
            _ if proof > 0 => Numbers { proof, disproof, plies: 0 },
            Some(win) if is_attacker => Numbers::proven(win.plies),
            _ => Numbers::proven(wins.map(|win| win.plies).fold(frame.others_lose_in, i32::max)),
        };
        self.children.truncate(frame.first_child);
        let Some(index) = frame.index else {
            return quickest.map_or(ProofResult::NoWin, ProofResult::Win);
        };
        self.update(index, numbers, self.nodes - frame.nodes_at_entry, table);
        ProofResult::Paused
    }

    /// Records the numbers of the child that is on the board, and undoes its move.
    fn update(&mut self, index: usize, numbers: Numbers, nodes: u64, table: &Table) {
        let child = &mut self.children[index];
        child.numbers = numbers;
        numbers.store(table, child.key, nodes);
        self.tree.undo(child.mv);
    }

    fn unwind(&mut self) {
        for index in self.frames.drain(..).rev().filter_map(|frame| frame.index) {
            self.tree.undo(self.children[index].mv);
        }
        self.children.clear();
    }
}

impl<T: ProofTree> WinSearcher for Dfpn<T> {
    fn restrict(&mut self, moves: &[Move]) -> Result<()> {
        self.root_moves =
            Some(memory::collected(moves.iter().copied().filter(|&mv| mv != Move::PASS))?);
        Ok(())
    }

    fn resume(&mut self, context: Context<'_>) -> ProofResult {
        let (start, budget) = (self.nodes, context.pause_at.saturating_sub(*context.nodes));
        let mut finding = ProofResult::Paused;
        self.tree.cpu().run(
            #[inline(always)]
            || {
                while matches!(finding, ProofResult::Paused) && self.nodes - start < budget {
                    finding = self.step(context.table);
                }
            },
        );
        *context.nodes += self.nodes - start;
        let has_failed = matches!(finding, ProofResult::NoWin);
        if !matches!(finding, ProofResult::Win(_)) && self.tree.widen(has_failed, self.nodes) {
            self.unwind();
            return ProofResult::Paused;
        }
        finding
    }
}
