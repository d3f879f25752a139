//! A plain alpha-beta search. At the small depths of self-play it is far quicker to start than a bot.

use crate::Result;
use crate::network::{Board, DISC, Network};
use gridrules_core::reversi::raw::{flips, moves};
use std::cmp::Reverse;

pub(crate) const INFINITY: i32 = 65 * DISC;

pub(crate) fn cells(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

pub(crate) fn played(board: &Board, cell: usize) -> Board {
    board.played(cell, flips(board.own, board.other, cell))
}

fn final_value(own: u64, other: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    DISC * (lead + lead.signum() * (own | other).count_zeros() as i32)
}

/// A value, and the move that has it. A pass or a finished game has no cell.
pub(crate) type Found = (i32, Option<usize>);

pub(crate) struct Searcher {
    pub(crate) network: Box<Network>,
    /// A move whose evaluation is this far outside the window is not searched.
    pub(crate) margin: i32,
}

impl Searcher {
    pub(crate) fn new(path: &str, margin: i32) -> Result<Self> {
        let bytes =
            std::fs::read(path)?.try_into().map_err(|_| format!("{path} is not a network"))?;
        Ok(Self { network: Box::new(Network(bytes)), margin })
    }

    pub(crate) fn evaluate(&self, board: &Board) -> i32 {
        self.network.evaluate(board)
    }

    pub(crate) fn search(&self, board: &Board, depth: i32, alpha: i32, beta: i32) -> Found {
        let legal = moves(board.own, board.other);
        if depth == 0 || legal | moves(board.other, board.own) == 0 {
            return (self.evaluate(board), None);
        } else if legal == 0 {
            return (-self.search(&board.passed(), depth, -beta, -alpha).0, None);
        }
        let (mut ranked, mut count) = ([(0, 0); 36], 0);
        for cell in cells(legal) {
            let value = -self.evaluate(&played(board, cell));
            if value >= beta + if depth == 1 { 0 } else { self.margin } {
                return (value, Some(cell));
            }
            (ranked[count], count) = ((value, cell), count + 1);
        }
        let ranked = &mut ranked[..count];
        ranked.sort_unstable_by_key(|&(value, _)| Reverse(value));
        let mut best = (-INFINITY, None);
        for &(evaluation, cell) in &*ranked {
            let alpha = alpha.max(best.0);
            let is_leaf = depth == 1 || evaluation < alpha - self.margin;
            let value = match is_leaf {
                true => evaluation,
                false => -self.search(&played(board, cell), depth - 1, -beta, -alpha).0,
            };
            if value > best.0 {
                best = (value, Some(cell));
            }
            if is_leaf || value >= beta {
                break;
            }
        }
        best
    }
}

/// Searches to the end of the game, the moves that leave the fewest replies first.
pub(crate) fn solve(own: u64, other: u64, alpha: i32, beta: i32) -> Found {
    let legal = moves(own, other);
    if legal == 0 {
        let is_over = own | other == u64::MAX || moves(other, own) == 0;
        return (
            if is_over { final_value(own, other) } else { -solve(other, own, -beta, -alpha).0 },
            None,
        );
    }
    let child = |cell| {
        let flips = flips(own, other, cell);
        (other ^ flips, own ^ flips ^ 1 << cell)
    };
    let (mut ranks, count) = ([0; 32], legal.count_ones() as usize);
    let is_worth_ordering = count > 1 && (own | other).count_zeros() > 4;
    for (rank, cell) in ranks.iter_mut().zip(cells(legal)) {
        *rank = cell as u16;
        if is_worth_ordering {
            let (own, other) = child(cell);
            *rank |= (moves(own, other).count_ones() as u16) << 6;
        }
    }
    ranks[..count].sort_unstable();
    let mut best = (-INFINITY, None);
    for cell in ranks[..count].iter().map(|&rank| usize::from(rank % 64)) {
        let (own, other) = child(cell);
        let value = -solve(own, other, -beta, -alpha.max(best.0)).0;
        if value > best.0 {
            best = (value, Some(cell));
        }
        if value >= beta {
            break;
        }
    }
    best
}
