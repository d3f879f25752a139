//! Perft with the `magpie` crate, for the race: `magpie DEPTH OPENING...` prints seconds and leaves.

use magpie::othello::{Board, Position, Stone};
use std::time::Instant;

fn perft(board: &Board, stone: Stone, depth: u32, passed: bool) -> u64 {
    let moves = board.moves_for(stone);
    if depth == 1 {
        return moves.count_set().max(1).into();
    }
    if moves.is_empty() {
        return if passed { 1 } else { perft(board, stone.flip(), depth - 1, true) };
    }
    let below = |position| {
        let mut next = board.clone();
        next.play(stone, position);
        perft(&next, stone.flip(), depth - 1, false)
    };
    moves.hot_bits().map(below).sum()
}

fn main() {
    let mut args = std::env::args().skip(1);
    let depth = args.next().and_then(|depth| depth.parse().ok()).expect("a depth");
    let (start, mut leaves) = (Instant::now(), 0);
    for opening in args {
        let (mut board, mut stone) = (Board::standard(), Stone::Black);
        for at in (0..opening.len()).step_by(2) {
            board.play(stone, Position::try_from(&opening[at..at + 2]).expect("a move"));
            stone = stone.flip();
        }
        leaves += perft(&board, stone, depth, false);
    }
    println!("{} {leaves}", start.elapsed().as_secs_f64());
}
