//! Perft on `reversi::Position`, for the race: `position DEPTH OPENING...` prints seconds and leaves.

use gridrules_core::{Error, Game, reversi::Position};
use std::time::Instant;

fn perft(position: Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 || moves.len() == 0 {
        return moves.len().max(1) as u64;
    }
    moves.map(|mv| perft(position.play(mv).expect("a legal move"), depth - 1)).sum()
}

fn main() -> Result<(), Error> {
    let mut args = std::env::args().skip(1);
    let depth = args.next().and_then(|depth| depth.parse().ok()).expect("a depth");
    let (start, mut leaves) = (Instant::now(), 0);
    for opening in args {
        let mut game = Game::new("reversi".parse()?)?;
        game.read_moves(&opening)?;
        leaves += perft(Position::try_from(&game)?, depth);
    }
    println!("{} {leaves}", start.elapsed().as_secs_f64());
    Ok(())
}
