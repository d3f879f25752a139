//! Small `Copy` positions of the two most searched games, for a program's own search. They build a
//! [`Game`] to explain an illegal move, so that both give the same errors.

pub(crate) mod connect;
pub(crate) mod reversi;

use crate::base::{Error, Result, bail};
use crate::{Game, Move, Player};

/// Each player's pieces, if `game` has the `rules` of that name.
fn bitboards(game: &Game, rules: &'static str) -> Result<[u64; 2]> {
    if game.rules() != rules.parse()? {
        bail!(BadArgument, "this position is for the rules \"{rules}\", but the game has others");
    }
    game.bitboards()
}

/// A game that is set up with each player's `pieces`.
fn game(rules: &str, pieces: [u64; 2], to_move: Option<Player>) -> Result<Game> {
    let mut game = Game::new(rules.parse()?)?;
    game.set_bitboards(pieces, to_move)?;
    Ok(game)
}

/// Why `mv` is not legal in `game`.
#[cold]
fn refusal(game: Result<Game>, mv: Move) -> Error {
    game.map_or_else(|error| error, |game| game.refusal(mv))
}

/// Whether `mv` is one of the `cells`.
#[inline(always)]
fn contains(mv: Move, cells: u64) -> bool {
    mv.index() < 64 && cells >> mv.index() & 1 != 0
}

/// The legal moves on a board of up to 64 cells, in ascending order.
#[derive(Clone)]
struct FewMoves {
    cells: u64,
    must_pass: bool,
}

impl FewMoves {
    #[inline(always)]
    fn new(cells: u64, is_in_play: bool) -> Self {
        Self { cells, must_pass: is_in_play && cells == 0 }
    }
}

impl Iterator for FewMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.cells == 0 {
            return core::mem::take(&mut self.must_pass).then_some(Move::PASS);
        }
        let cell = self.cells.trailing_zeros();
        self.cells &= self.cells - 1;
        Some(Move::from(cell as i32))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.cells.count_ones() as usize + usize::from(self.must_pass);
        (len, Some(len))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for FewMoves {}
