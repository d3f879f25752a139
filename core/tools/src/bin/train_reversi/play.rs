//! Self-play, labelled by search and by what happened later in the game (TD(λ)).

use crate::Result;
use crate::network::{Board, DISC};
use crate::sample::Sample;
use crate::search::{INFINITY, Searcher, cells, played, solve};
use fastrand::Rng;
use gridrules_core::reversi::raw::moves;

/// How many moves in a hundred are careless, since a search meets bad positions too.
const CARELESS_PERCENT: u32 = 8;
/// Only one in four positions with fewer empty cells than this is kept, since few searches evaluate them.
const FEW_EMPTIES: i32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) depth: i32,
    /// With this many empty cells or fewer, a position is solved.
    pub(crate) solved_from: i32,
    /// How much of a label comes from the next position's, in percent. Later knows better, but also has
    /// the mistakes in between.
    pub(crate) lambda: i32,
}

/// The position after the side to move has passed, if it must. There is none if the game is over.
fn in_play(board: Board) -> Option<Board> {
    [board, board.passed()].into_iter().find(|board| moves(board.own, board.other) != 0)
}

/// The move whose evaluation is best once up to `noise` discs are added to each.
fn careless_move(searcher: &Searcher, board: &Board, noise: i32, rng: &mut Rng) -> Option<usize> {
    cells(moves(board.own, board.other))
        .max_by_key(|&cell| rng.i32(0..=noise * DISC) - searcher.evaluate(&played(board, cell)))
}

/// A position after `plies` careless moves, unless the game ends sooner.
pub(crate) fn random_start(searcher: &Searcher, plies: usize, rng: &mut Rng) -> Option<Board> {
    let mut board = Board::new(1 << 28 | 1 << 35, 1 << 27 | 1 << 36);
    // The longer the start, the less noise it takes to leave the beaten track.
    let noise = rng.i32(1..=8) * (2 + 40 / (plies as i32 + 1));
    for _ in 0..plies {
        board = in_play(played(&board, careless_move(searcher, &board, noise, rng)?))?;
    }
    Some(board)
}

fn one_game(searcher: &Searcher, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let plies = if rng.bool() { rng.usize(2..14) } else { rng.usize(2..48) };
    // Each position, and the sign with which the next one's label counts for it.
    let (mut trail, mut next) = (Vec::new(), random_start(searcher, plies, rng));
    while let Some(board) = next {
        let is_solved = board.empties() <= effort.solved_from;
        let (label, best) = match is_solved {
            true => solve(board.own, board.other, -INFINITY, INFINITY),
            false => searcher.search(&board, effort.depth, -INFINITY, INFINITY),
        };
        let is_careless = rng.u32(..100) < CARELESS_PERCENT;
        let cell = if is_careless { careless_move(searcher, &board, 24, rng) } else { best };
        let child = cell.map(|cell| played(&board, cell));
        next = child.and_then(in_play);
        let sign = match child.zip(next) {
            Some((child, next)) if cell == best && !is_solved => {
                1 - 2 * i32::from(child.own == next.own)
            }
            _ => 0,
        };
        trail.push((Sample { own: board.own, other: board.other, label }, sign));
    }
    for at in (1..trail.len()).rev() {
        let later = trail[at].0.label;
        let (sample, sign) = &mut trail[at - 1];
        sample.label += sign.abs() * effort.lambda * (*sign * later - sample.label) / 100;
    }
    let is_late =
        |sample: &Sample| ((sample.own | sample.other).count_zeros() as i32) < FEW_EMPTIES;
    trail.into_iter().map(|it| it.0).filter(|it| !is_late(it) || rng.u32(..4) == 0).collect()
}

/// Writes games with at least `positions` positions in all to `path`.
pub(crate) fn games(
    searcher: &Searcher,
    path: &str,
    seed: u64,
    positions: usize,
    effort: Effort,
) -> Result<()> {
    let (mut rng, mut samples) = (Rng::with_seed(seed), Vec::new());
    while samples.len() < positions {
        samples.extend(one_game(searcher, effort, &mut rng).iter().map(Sample::pack));
    }
    Ok(std::fs::write(path, samples.as_flattened())?)
}
