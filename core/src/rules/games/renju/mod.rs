//! Renju, by section 9 of the Renju International Federation's rules: Gomoku in which Black wins with
//! exactly five, and may not make an overline, two fours or two threes.

mod forbidden;
mod line;

pub(crate) use forbidden::is_forbidden;
pub(crate) use line::Line;

use crate::base::bits::Bitset;
use crate::base::shape::AXES;
use crate::rules::variant::{Board, Variant};
use crate::{Move, Player};

const BLACK: Player = Player::First;

#[derive(Clone, Copy, Default)]
pub(super) struct Renju;

impl Variant for Renju {
    fn is_winning(&self, board: &Board, cell: usize) -> bool {
        board.runs(cell).any(|run| run.len == 5 || (run.len > 5 && board.get(cell) != Some(BLACK)))
    }

    fn forbids(&self, board: &Board, mv: Move, player: Player) -> Option<&'static str> {
        let lines = |cell, axis| Line::through(board, cell, axis);
        if player == BLACK { forbidden::broken_rule(&lines, mv.index()) } else { None }
    }

    fn moves(&self, board: &Board, player: Player, chunk: usize) -> Bitset {
        let open = board.open(chunk);
        if player == BLACK {
            self.allowed(board, player, chunk, suspects(board, open))
        } else {
            open
        }
    }

    /// Black may have to pass in any turn.
    fn plies_left(&self, board: &Board) -> usize {
        board.free() + board.goal.shape.cells()
    }
}

/// A fast filter, 64 cells at a time, for the `open` cells that may be forbidden. Two threes or fours need,
/// on two axes, a window of five cells with two black stones and no white one. An overline, or two fours
/// on one axis, needs four black stones nearby. Steps that wrap round an edge only add false suspects.
fn suspects(board: &Board, open: Bitset) -> Bitset {
    /// The bits of the 64 cells from `first` on, which may begin before the board.
    fn bits_from(words: &[u64], first: isize) -> u64 {
        let word = |index: isize| u128::from(words.get(index as usize).copied().unwrap_or(0));
        ((word((first >> 6) + 1) << 64 | word(first >> 6)) >> (first & 63)) as u64
    }
    /// The bits that are set in at least one, two, three and four of `words`.
    fn at_least(words: &[u64]) -> [u64; 4] {
        words.iter().fold([0; 4], |[one, two, three, four], word| {
            [one | word, two | one & word, three | two & word, four | three & word]
        })
    }
    let (mut suspects, shape) = (Bitset::EMPTY, board.goal.shape);
    for index in 0..shape.cells().div_ceil(64) {
        let (mut threes, mut crowded) = ([0; 4], 0);
        for (axis, step) in AXES.map(|axis| shape.step(axis)).into_iter().enumerate() {
            let [black, white] = Player::BOTH.map(|player| {
                let bits =
                    |cells| bits_from(board.words_of(player), 64 * index as isize + cells * step);
                [-4, -3, -2, -1, 1, 2, 3, 4].map(bits)
            });
            for first in 0..5 {
                let (black, white) = (&black[first..first + 4], &white[first..first + 4]);
                threes[axis] |= at_least(black)[1] & !at_least(white)[0];
            }
            crowded |= at_least(&black)[3];
        }
        suspects.0[index] = open.0[index] & (at_least(&threes)[1] | crowded);
    }
    suspects
}
