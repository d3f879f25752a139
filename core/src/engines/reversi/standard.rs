//! The search's view of 8 × 8 Reversi: a selective midgame, and an exact endgame.

use super::endgame::{self, freedom, odd_quadrants, stable_bound};
use super::evaluation::Node;
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::random::hash_pair;
use crate::rules::reversi::{Kernel, Standard};
use crate::search::{
    Candidate, EXACT, INFINITY, Listed, MoveList, PER_DISC, PLY, Position, ProbCut, Query,
    Standing, Table, Variation,
};
use crate::simd::Cpu;
use crate::{Game, Move};
use alloc::vec::Vec;

/// Depths from here up to [`EXACT`] go to the end of the game, taking fewer and fewer ProbCuts.
const TO_THE_END: i32 = 250;
/// Depths up to this are searched in one go, with no table.
const SHALLOW: i32 = 2 * PLY;

pub(super) struct Standard8<C> {
    kernel: Standard<C>,
    /// The root, and the position after each move since.
    path: Vec<Node>,
    salt: u64,
}

fn cells(word: u64) -> impl ExactSizeIterator<Item = usize> {
    CellSet([word]).cells()
}

/// Alpha-beta to a small depth, in plies.
#[inline(always)]
fn glance<C: Cpu>(
    kernel: Standard<C>,
    node: &Node,
    plies: i32,
    (alpha, beta): (i32, i32),
    nodes: &mut u64,
) -> i32 {
    kernel.run(
        #[inline(always)]
        move || {
            let placements = kernel.placements(node.own, node.other);
            if plies == 0 || (placements == 0 && kernel.placements(node.other, node.own) == 0) {
                return node.estimate(kernel);
            } else if placements == 0 {
                return -glance(kernel, &node.passed(), plies, (-beta, -alpha), nodes);
            }
            let (mut left, mut best) = (placements, -INFINITY);
            while left != 0 && best < beta {
                // Corners first, and the cells beside them last.
                let tiers = [left & endgame::CORNERS, left & 0x3C3C_FFFF_FFFF_3C3C];
                let cell =
                    tiers.into_iter().find(|&tier| tier != 0).unwrap_or(left).trailing_zeros()
                        as usize;
                let child = node.played(cell, kernel.flips(node.own, node.other, cell));
                (left, *nodes) = (left ^ 1 << cell, *nodes + 1);
                let window = (-beta, -alpha.max(best));
                best = best.max(-if plies == 1 {
                    child.estimate(kernel)
                } else {
                    glance(kernel, &child, plies - 1, window, nodes)
                });
            }
            best
        },
    )
}

impl<C: Cpu> Standard8<C> {
    pub(super) fn new(cpu: C, game: &Game) -> Result<Self> {
        let discs = |of_mover: bool| {
            let is_theirs =
                |piece: Option<_>| piece.is_some() && (piece == game.to_move()) == of_mover;
            game.cells()
                .enumerate()
                .fold(0, |discs, (cell, piece)| discs | u64::from(is_theirs(piece)) << cell)
        };
        let mut path = memory::with_capacity(2 * game.free_cells() + 2)?;
        path.push(Node::new(discs(true), discs(false)));
        Ok(Self { kernel: Standard(cpu), path, salt: game.rules().hash_with(0) })
    }

    #[inline(always)]
    fn node(&self) -> &Node {
        &self.path[self.path.len() - 1]
    }

    #[inline(always)]
    fn after(&self, node: &Node, mv: Move) -> Node {
        match mv.cell() {
            Some(cell) => node.played(cell, self.kernel.flips(node.own, node.other, cell)),
            None => node.passed(),
        }
    }

    /// How deeply to glance at each move in order to rank it, if at all.
    #[inline(always)]
    fn ranking_plies(&self, depth: i32) -> Option<i32> {
        match (depth >= TO_THE_END, self.node().free()) {
            (true, ..12) => None,
            (true, free) => Some(((free - 13) / 3).clamp(0, 2)),
            (false, _) => Some((depth / PLY / 12).min(2)),
        }
    }
}

impl<C: Cpu> Position for Standard8<C> {
    type Cpu = C;

    fn cpu(&self) -> C {
        self.kernel.0
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        hash_pair(self.node().own, self.node().other, self.salt)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) {
        self.path.push(self.after(self.node(), mv));
    }

    #[inline(always)]
    fn undo(&mut self, _: Move) {
        self.path.truncate(self.path.len() - 1);
    }

    #[inline(always)]
    fn settle(&mut self, query: Query, nodes: &mut u64) -> Option<i32> {
        let (kernel, node) = (self.kernel, self.node());
        if query.depth <= SHALLOW {
            return Some(glance(
                kernel,
                node,
                query.depth.max(0) / PLY,
                (query.alpha, query.beta),
                nodes,
            ));
        }
        let test = query.alpha.div_euclid(PER_DISC);
        if query.depth >= TO_THE_END {
            if node.free() <= endgame::MOST_FREE && query.beta <= (test + 1) * PER_DISC {
                return Some(endgame::solve(kernel, node.own, node.other, test, nodes) * PER_DISC);
            } else if let Some(most) = stable_bound(node.own, node.other, test) {
                return Some(most * PER_DISC);
            }
        }
        let is_over = kernel.placements(node.own, node.other) == 0
            && kernel.placements(node.other, node.own) == 0;
        is_over.then(|| endgame::final_score(node.own, node.other) * PER_DISC)
    }

    /// ProbCut: a shallow search that lands well outside the window stands in for the deep one.
    #[inline(always)]
    fn probcut(&self, query: Query) -> Option<ProbCut> {
        let free = self.node().free();
        let to_the_end = query.depth >= TO_THE_END;
        if query.is_exact() || query.beta > query.alpha + 1 || (to_the_end && free < 12) {
            return None;
        }
        let plies = if to_the_end { free - 6 } else { query.depth / PLY };
        let pairs = if to_the_end { plies / 4 } else { (plies + 1) / 6 };
        let shallow = 2 * pairs + plies % 2;
        // About one standard deviation of the deep value from the shallow, which grows as the game
        // goes on; and then as much of that as the depth asks for. In the midgame, boldness wins matches.
        let deviation = if to_the_end {
            7 * PER_DISC - 32 * shallow
        } else {
            (300 + 26 * (plies - shallow) - 12 * shallow) * (100 - free) / 60
        };
        let margin =
            deviation * if to_the_end { 6 + 5 * (query.depth - TO_THE_END) } else { 6 } / 10;
        let estimate = self.node().estimate(self.kernel);
        match () {
            () if estimate >= query.beta + margin / 4 => {
                Some(ProbCut { depth: shallow * PLY, margin })
            }
            () if estimate <= query.alpha - margin / 4 => {
                Some(ProbCut { depth: shallow * PLY, margin: -margin })
            }
            () => None,
        }
    }

    #[inline(always)]
    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        table: &Table,
        nodes: &mut u64,
    ) -> Listed {
        let (kernel, node) = (self.kernel, self.node());
        let placements = kernel.placements(node.own, node.other);
        let (plies, odd) =
            (self.ranking_plies(query.depth), odd_quadrants(!(node.own | node.other)));
        let to_the_end = query.depth >= TO_THE_END;
        let next_depth = self.depths(query.depth, Standing::FIRST).0;
        let key_after = |cell: usize, flips| {
            hash_pair(node.other ^ flips, node.own ^ flips ^ 1 << cell, self.salt)
        };
        let mut flips = [0; 64];
        for cell in cells(placements) {
            flips[cell] = kernel.flips(node.own, node.other, cell);
            table.prefetch(key_after(cell, flips[cell]));
        }
        if next_depth > SHALLOW + PLY && node.free() > endgame::MOST_FREE + 2 {
            // The table may already know that one of the moves is good enough.
            let asked = Query { depth: next_depth, alpha: -query.beta, beta: INFINITY };
            for cell in cells(placements) {
                if let Some(entry) =
                    table.get(key_after(cell, flips[cell])).filter(|entry| entry.answers(asked))
                {
                    return Listed::Above(-entry.value);
                }
            }
        }
        for cell in cells(placements) {
            let replies =
                kernel.placements(node.other ^ flips[cell], node.own ^ flips[cell] ^ 1 << cell);
            let mut priority =
                -freedom(replies) * if to_the_end { 2 * PER_DISC } else { PER_DISC / 4 };
            *nodes += 1;
            if hint == Some(Move::at(cell)) {
                priority = i32::MAX;
            } else if let Some(plies) = plies {
                let window = (-INFINITY, -query.alpha.max(-64 * PER_DISC) + 10 * PER_DISC);
                priority -= glance(kernel, &node.played(cell, flips[cell]), plies, window, nodes);
            } else {
                priority +=
                    PER_DISC * ((odd >> cell & 1) + 2 * (endgame::CORNERS >> cell & 1)) as i32;
            }
            moves.push(Move::at(cell), priority);
        }
        if placements == 0 {
            moves.push(Move::PASS, 0);
        }
        Listed::Wholly
    }

    #[inline(always)]
    fn depths(&self, depth: i32, _: Standing) -> (i32, i32) {
        let next = if depth >= TO_THE_END { depth } else { depth - PLY };
        (next, next)
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        let (kernel, Node { own, other, .. }) = (self.kernel, self.path[0]);
        let gains = |cell| kernel.flips(own, other, cell).count_ones() as i32;
        kernel.run(
            #[inline(always)]
            || super::candidates(cells(kernel.placements(own, other)), 64, gains),
        )
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        let mut node = self.path[0];
        Ok(Variation::follow(first, |line| {
            node = self.after(&node, *line.last()?);
            Some(table.get(hash_pair(node.own, node.other, self.salt))?.best)
        }))
    }

    fn stride(&self) -> u64 {
        1024
    }

    fn deepen(&self, depth: i32, may_prove: bool) -> i32 {
        let free = self.path[0].free();
        match depth {
            _ if !may_prove => depth + PLY,
            ..TO_THE_END if depth / PLY + 6 < free => depth + PLY,
            ..TO_THE_END if free > 16 => TO_THE_END,
            TO_THE_END if free > 23 => TO_THE_END + 2,
            _ => EXACT,
        }
    }
}
