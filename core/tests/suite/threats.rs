//! Pente's forks, where a capture can make wins all over the board.

use crate::support::*;
use gridrules_core::{Game, Move, Outcome};

/// Pente with X to move, who has captured `pairs`. `piece` gives each cell as `X`, `O` or `.`.
fn pente(side: usize, pairs: usize, mut piece: impl FnMut(usize, usize) -> char) -> Game {
    let rows: Vec<String> =
        (0..side).map(|row| (0..side).map(|col| piece(row, col)).collect()).collect();
    let text = format!("{} X captures={pairs}+0", rows.join("/"));
    let mut game = game(&format!("pente:rows={side},cols={side}"));
    // A random position in which both players have a line is refused, and leaves an empty board.
    _ = game.read_position(text, None);
    game
}

/// X's winning moves, found by playing every move on a copy in which X is to move.
fn wins_by_trial(game: &Game) -> Vec<Move> {
    let text = game.write_position().to_string().replace(" O", " X");
    let mut game = set_up(&game.rules().to_string(), &text);
    let mut moves: Vec<_> = game.legal_moves().collect();
    moves.retain(|&mv| {
        let outcome = game.play(mv).unwrap();
        game.undo().unwrap();
        outcome == Some(Outcome::Won(X))
    });
    moves
}

#[test]
fn pente_forks_match_trying_every_pair_of_moves() {
    let (mut dice, mut forks) = (Dice(1), 0);
    for round in 0..200 {
        let game = pente(9, round % 5, |_, _| ['X', 'O', 'O', '.', '.', '.'][dice.below(6)]);
        if game.outcome().is_some() {
            continue;
        }
        let old = wins_by_trial(&game);
        let is_fork = |&mv: &Move| {
            let mut after = game.clone();
            let goes_on = after.play(mv).unwrap().is_none();
            let wins = if goes_on { wins_by_trial(&after) } else { vec![] };
            wins.len() > 1 && wins.iter().any(|mv| !old.contains(mv))
        };
        let expected: Vec<_> = game.legal_moves().filter(is_fork).collect();
        forks += expected.len();
        assert_eq!(game.forks(X).unwrap(), expected, "{}", game.write_position());
    }
    assert!(forks > 300, "{forks}");
}

/// Scanning the board after each of these 15,000 captures would take minutes.
#[test]
fn pente_forks_are_found_on_a_large_board_full_of_captures() {
    let tile = |row: usize, col: usize| match (row % 3, col % 8) {
        (0, 0) => 'X',
        (0, 1 | 2) => 'O',
        _ => '.',
    };
    assert_eq!(pente(600, 0, tile).forks(X).unwrap().len(), 0);
    // The fourth pair turns every other capture into a win.
    let game = pente(600, 3, tile);
    let captures = game.legal_moves().filter(|&mv| game.flips(mv).unwrap().len() > 0);
    assert_eq!(captures.clone().count(), 15_000);
    assert!(captures.eq(game.forks(X).unwrap()));
}
