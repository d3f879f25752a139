//! Where each player of Pente could capture, kept up to date move by move.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::{DIRECTIONS, Shape};
use crate::engines::line::Sets;
use crate::engines::pieces;
use crate::rules::state::State;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

/// What so many captured pairs are worth. The fifth wins.
const PAIRS: [i32; 5] = [0, 90, 200, 350, 600];
/// The ordering score of a move for each pair that it captures.
const ORDERING: i32 = 250;

pub(super) struct Captures {
    shape: Shape,
    /// For each cell and player, the [`DIRECTIONS`] in which a stone there would capture, as bits.
    directions: Vec<[u8; 2]>,
    /// For each player, the cells that have any.
    cells: Sets<2>,
}

impl Captures {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let shape = game.rules.shape;
        let directions = memory::filled([0; 2], shape.cells())?;
        let mut captures = Self { shape, directions, cells: Sets::new(shape.cells())? };
        captures.update(&*game.state, pieces(game).map(|(cell, _)| cell));
        Ok(captures)
    }

    /// Looks again at every four cells in a row that hold one of the `changed` ones.
    pub(super) fn update(&mut self, state: &dyn State, changed: impl Iterator<Item = usize>) {
        for cell in changed {
            let at = self.shape.locate(cell);
            // Each direction's opposite is as far from the other end of the list.
            for (bit, &(down, right)) in DIRECTIONS[..4].iter().enumerate() {
                let mut line = [None; 7];
                let behind = self.shape.ray(at, (-down, -right)).zip((0..3).rev());
                let ahead = self.shape.ray(at, (down, right)).zip(4..7);
                for ((row, col), place) in behind.chain(ahead).chain([(at, 3)]) {
                    line[place] = Some((self.shape.cell(row, col), state.piece(row, col)));
                }
                for four in line.windows(4) {
                    if let [Some((first, a)), Some((_, b)), Some((_, c)), Some((last, d))] = *four {
                        let pair = b.filter(|_| b == c);
                        self.note(
                            first,
                            bit,
                            d.filter(|it| a.is_none() && pair == Some(it.opponent())),
                        );
                        self.note(
                            last,
                            7 - bit,
                            a.filter(|it| d.is_none() && pair == Some(it.opponent())),
                        );
                    }
                }
            }
        }
    }

    /// Notes who, if anyone, would capture from `cell` in the direction of this `bit`.
    #[inline]
    fn note(&mut self, cell: usize, bit: usize, captor: Option<Player>) {
        for player in Player::BOTH {
            let directions = &mut self.directions[cell][player.index()];
            let could = *directions != 0;
            *directions = *directions & !(1 << bit) | u8::from(captor == Some(player)) << bit;
            match (could, *directions != 0) {
                (false, true) => self.cells.insert(player.index(), cell),
                (true, false) => self.cells.remove(player.index(), cell),
                _ => {}
            }
        }
    }

    pub(super) fn cells(&self, player: Player) -> impl Iterator<Item = usize> {
        self.cells.cells(player.index())
    }

    fn pairs(&self, cell: usize, player: Player) -> usize {
        self.directions.get(cell).map_or(0, |both| both[player.index()].count_ones() as usize)
    }

    /// The cells that would bring a player who has so many `pairs` to five.
    pub(super) fn winning(&self, player: Player, pairs: usize) -> impl Iterator<Item = usize> {
        self.cells(player).filter(move |&cell| pairs + self.pairs(cell, player) >= PAIRS.len())
    }

    pub(super) fn ordering(&self, mv: Move, player: Player) -> i32 {
        ORDERING * self.pairs(mv.index(), player) as i32
    }

    /// The pairs captured, and a share of the next for each threat: most of it for the side to move.
    pub(super) fn estimate(&self, state: &dyn State) -> i32 {
        let worth = |player: Player, quarters: i32| {
            let pairs = state.score(None)[player.index()].min(PAIRS.len() - 1);
            let next = PAIRS.get(pairs + 1).map_or(0, |next| next - PAIRS[pairs]);
            PAIRS[pairs] + next * quarters * self.cells.count(player.index()).min(2) as i32 / 4
        };
        worth(state.to_move(), 3) - worth(state.to_move().opponent(), 1)
    }
}
