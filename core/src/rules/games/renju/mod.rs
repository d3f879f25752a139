//! Renju, by section 9 of the Renju International Federation's rules: Gomoku in which Black wins with
//! exactly five, and may not make an overline, two fours or two threes.

mod forbidden;
mod line;

pub use forbidden::Foul;
pub(crate) use forbidden::foul;
pub(crate) use line::Line;

use crate::base::{AXES, Bitset};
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
        let lines = |cell, axis| Line::through(&board.rules, |it| board.get(it), cell, axis);
        if player == BLACK { foul(&lines, mv.index()).map(Foul::reason) } else { None }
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

/// A set of cells with two empty words on each side, so that it can be read up to four rows off the board.
type Padded = [u64; 2 + Bitset::CAPACITY / 64 + 2];

/// A fast filter, 64 cells at a time, for the `open` cells that may be forbidden. Those make a three or a
/// four on two axes, or a four with another black stone nearby on one. Steps that wrap round an edge only
/// add false suspects.
fn suspects(board: &Board, open: Bitset) -> Bitset {
    /// The bits that are set in at least one, two, three and four of `words`.
    #[inline(always)]
    fn at_least(words: &[u64]) -> [u64; 4] {
        words.iter().fold([0; 4], |[one, two, three, four], word| {
            [one | word, two | one & word, three | two & word, four | three & word]
        })
    }
    let all = |words: &[u64]| words.iter().fold(!0, |all, word| all & word);
    let (shape, stones) = (board.goal.shape, board.words_of(BLACK));
    let [mut black, mut free]: [Padded; 2] = [[0; _]; 2];
    black[2..][..stones.len()].copy_from_slice(stones);
    free[2..][..open.0.len()].copy_from_slice(&open.0);
    let (mut once, mut suspects) = (Bitset::EMPTY, Bitset::EMPTY);
    for step in AXES.map(|axis| shape.step(axis)) {
        // The four cells on each side of a cell, as a word and a bit relative to it in a padded set.
        let around = [-4, -3, -2, -1, 1, 2, 3, 4].map(|cells| (128 + cells * step) as usize % 256);
        for index in 0..stones.len().min(open.0.len()) {
            let (mut blacks, mut frees, mut usable) = ([0; 8], [0; 8], [0; 8]);
            for (at, offset) in around.into_iter().enumerate() {
                let (word, bit) = (index + offset / 64, offset % 64);
                let read = |set: &Padded| set[word] >> bit | set[word + 1] << 1 << (63 - bit);
                (blacks[at], frees[at]) = (read(&black), read(&free));
                usable[at] = blacks[at] | frees[at];
            }
            // With the cell, a four is a window of five, and a three is a window of four with free ends.
            let (mut fours, mut threes) = (0, 0);
            for first in 0..5 {
                fours |= at_least(&blacks[first..first + 4])[2] & all(&usable[first..first + 4]);
            }
            for first in 1..5 {
                let inside =
                    at_least(&blacks[first..first + 3])[1] & all(&usable[first..first + 3]);
                threes |= inside & frees[first - 1] & frees[first + 3];
            }
            let found = (once.0[index] & (fours | threes)) | (fours & at_least(&blacks)[3]);
            suspects.0[index] |= found & open.0[index];
            once.0[index] |= fours | threes;
        }
    }
    suspects
}
