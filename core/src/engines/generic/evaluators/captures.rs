//! Where each player of Pente could capture, kept up to date move by move.

use super::super::params::{CAPTURE_BONUS, CAPTURE_THREAT_QUARTERS, CAPTURED_PAIRS};
use super::super::patterns::Sets;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::{DIRECTIONS, Shape};
use crate::rules::pente::PAIRS_TO_WIN;
use crate::rules::state::State;
use crate::search::Value;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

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
        for (cell, _) in game.cells().enumerate().filter(|(_, piece)| piece.is_some()) {
            captures.update(&*game.state, cell);
        }
        Ok(captures)
    }

    /// Looks again at every four cells in a row that include a changed `cell`.
    pub(super) fn update(&mut self, state: &dyn State, cell: usize) {
        let at = self.shape.locate(cell);
        // The opposite of direction `bit` is direction `7 - bit`.
        for (bit, &(down, right)) in DIRECTIONS[..4].iter().enumerate() {
            let mut line = [None; 7];
            let behind = self.shape.ray(at, (-down, -right)).zip((0..3).rev());
            let ahead = self.shape.ray(at, (down, right)).zip(4..7);
            for ((row, col), index) in behind.chain(ahead).chain([(at, 3)]) {
                line[index] = Some((self.shape.cell(row, col), state.piece(row, col)));
            }
            for four in line.windows(4) {
                let [Some((first, a)), Some((_, b)), Some((_, c)), Some((last, d))] = *four else {
                    continue;
                };
                let captor = b.filter(|_| b == c).map(Player::opponent);
                self.set(first, bit, captor.filter(|_| a.is_none() && d == captor));
                self.set(last, 7 - bit, captor.filter(|_| d.is_none() && a == captor));
            }
        }
    }

    /// Records who, if anyone, would capture from `cell` in the direction of this `bit`.
    #[inline]
    fn set(&mut self, cell: usize, bit: usize, captor: Option<Player>) {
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

    /// The cells that would bring a player who has captured this many `pairs` to a win.
    pub(super) fn winning(&self, player: Player, pairs: usize) -> impl Iterator<Item = usize> {
        self.cells(player).filter(move |&cell| pairs + self.pairs(cell, player) >= PAIRS_TO_WIN)
    }

    pub(super) fn ordering(&self, mv: Move, mover: Player) -> i32 {
        let bonus = |player| CAPTURE_BONUS * self.pairs(mv.index(), player) as i32;
        bonus(mover) + bonus(mover.opponent()) / 2
    }

    /// The pairs that are captured, and a share of the next pair for each of up to two threats.
    pub(super) fn evaluate(&self, state: &dyn State) -> Value {
        let value = |player: Player, quarters: i32| {
            let pairs = state.score(None)[player.index()].min(PAIRS_TO_WIN - 1);
            let next = CAPTURED_PAIRS.get(pairs + 1).map_or(0, |next| next - CAPTURED_PAIRS[pairs]);
            let threats = self.cells.count(player.index()).min(2) as i32;
            CAPTURED_PAIRS[pairs] + next * quarters * threats / 4
        };
        let [to_move, waiting] = CAPTURE_THREAT_QUARTERS;
        value(state.to_move(), to_move) - value(state.to_move().opponent(), waiting)
    }
}
