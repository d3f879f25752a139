//! Simple players that share nothing with our bots. The levels are measured against them.

use crate::players::Player;
use crate::process::Silence;
use gridrules_benches::Dice;
use gridrules_core::{Game, Kind, Move, Outcome, Player as Side};

/// A script that plays a random one of the moves that it likes most.
pub(crate) struct Script {
    pub(crate) liking: fn(&mut Game, Move) -> i64,
    pub(crate) dice: Dice,
}

impl Player for Script {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        let mut trial = game.clone();
        let key = |&mv: &Move| ((self.liking)(&mut trial, mv), self.dice.below(1 << 30));
        Ok(game.legal_moves().max_by_key(key).expect("a legal move"))
    }
}

pub(crate) fn random(_: &mut Game, _: Move) -> i64 {
    0
}

/// What `look` makes of the position after a move, for the side that made it.
fn after(game: &mut Game, mv: Move, look: impl FnOnce(&Game, Side) -> i64) -> i64 {
    let side = game.to_move().expect("a game in play");
    let value = match game.play(mv).expect("a legal move") {
        Some(Outcome::Won(winner)) => 1_000_000 * if winner == side { 1 } else { -1 },
        _ => look(game, side),
    };
    game.undo().expect("a move to undo");
    value
}

/// The longest run of `side`'s pieces through a cell, counting the cell.
fn longest_run(game: &Game, mv: Move, side: Side) -> i64 {
    let (cell, cols) = (mv.cell().unwrap_or(usize::MAX / 2), game.rules().cols());
    let run = |down: isize, right: isize| {
        let at = |step| {
            game.cell(
                (cell / cols).wrapping_add_signed(down * step),
                (cell % cols).wrapping_add_signed(right * step),
            )
        };
        (1..).take_while(|&step| at(step) == Ok(Some(side))).count() as i64
    };
    let axes = [(0, 1), (1, 0), (1, 1), (1, -1)];
    axes.map(|(down, right)| 1 + run(down, right) + run(-down, -right))
        .into_iter()
        .fold(0, i64::max)
}

/// Takes a win, and otherwise flips the most discs or makes its longest run. It never defends.
pub(crate) fn greedy(game: &mut Game, mv: Move) -> i64 {
    let sign = if game.rules().misere() { -1 } else { 1 };
    after(game, mv, |game, side| match game.rules().kind() {
        Kind::Reversi => sign * game.last_flips().len() as i64,
        _ => sign * longest_run(game, mv, side),
    })
}

/// A beginner's script. It wins, blocks, makes forks, stops forks and extends its runs. In Reversi it takes
/// corners, keeps away from them while they are empty, and flips the most discs.
pub(crate) fn tactician(game: &mut Game, mv: Move) -> i64 {
    let (rules, plain) = (game.rules(), greedy(game, mv));
    if rules.kind() == Kind::Reversi {
        let (cell, [rows, cols]) = (mv.cell().unwrap_or(0), [rules.rows(), rules.cols()]);
        let (row, col) = (cell / cols, cell % cols);
        let corner =
            (if 2 * row < rows { 0 } else { rows - 1 }, if 2 * col < cols { 0 } else { cols - 1 });
        let bonus = match row.abs_diff(corner.0).max(col.abs_diff(corner.1)) {
            0 => 100,
            1 if game.cell(corner.0, corner.1) == Ok(None) => -50,
            _ => 0,
        };
        return plain + if rules.misere() { -bonus } else { bonus };
    }
    // On a large board it looks only next to the pieces.
    let is_apart = [Side::First, Side::Second].iter().all(|&side| longest_run(game, mv, side) == 1);
    if is_apart && game.cells().len() > 100 {
        return -20_000;
    }
    plain
        + after(game, mv, |game, side| {
            let wins = |side| game.winning_moves(side).expect("memory").len();
            if wins(side.opponent()) > 0 {
                -10_000
            } else if wins(side) > 1 {
                1_000
            } else {
                -100 * i64::from(!game.forks(side.opponent()).expect("memory").is_empty())
            }
        })
}
