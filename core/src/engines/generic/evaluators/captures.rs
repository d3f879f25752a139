//! Where each player of Pente or Keryo could capture, kept up to date move by move.

use super::super::params::{CAPTURE_BONUS, CAPTURE_THREAT_QUARTERS, captured_value};
use super::super::patterns::Sets;
use crate::base::{DIRECTIONS, Result, Shape, memory};
use crate::rules::pente::Capturing;
use crate::rules::state::State;
use crate::search::Value;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

pub(super) struct Captures {
    shape: Shape,
    /// For each cell and player, the [`DIRECTIONS`] in which a stone there would capture, as bits: a
    /// byte for pairs, and a byte for triples.
    directions: Vec<[u16; 2]>,
    rule: Capturing,
    /// For each player, the cells that have any.
    cells: Sets<2>,
}

impl Captures {
    pub(super) fn new(game: &Game, rule: Capturing) -> Result<Self> {
        let shape = game.rules.shape;
        let directions = memory::filled([0; 2], shape.cells())?;
        let mut captures = Self { shape, directions, rule, cells: Sets::new(shape.cells())? };
        for (cell, _) in game.cells().enumerate().filter(|(_, piece)| piece.is_some()) {
            captures.update(&*game.state, cell);
        }
        Ok(captures)
    }

    /// Looks again at every bracket that includes a changed `cell`.
    pub(super) fn update(&mut self, state: &dyn State, cell: usize) {
        let at = self.shape.locate(cell);
        // The opposite of direction `bit` is direction `7 - bit`.
        for (bit, &(down, right)) in DIRECTIONS[..4].iter().enumerate() {
            let mut line = [None; 9];
            let behind =
                self.shape.ray(at, (-down, -right)).take(self.rule.longest + 1).zip((0..4).rev());
            let ahead = self.shape.ray(at, (down, right)).take(self.rule.longest + 1).zip(5..9);
            for ((row, col), index) in behind.chain(ahead).chain([(at, 4)]) {
                line[index] = Some((self.shape.cell(row, col), state.piece(row, col)));
            }
            for len in 2..=self.rule.longest {
                for bracket in line[3 - len..6 + len].windows(len + 2) {
                    let [Some((first, a)), Some((_, b)), ref rest @ .., Some((last, z))] = *bracket
                    else {
                        continue;
                    };
                    let is_run = rest.iter().all(|it| it.is_some_and(|it| it.1 == b));
                    let (captor, byte) =
                        (b.filter(|_| is_run).map(Player::opponent), 8 * (len - 2));
                    self.set(first, byte + bit, captor.filter(|_| a.is_none() && z == captor));
                    self.set(last, byte + 7 - bit, captor.filter(|_| z.is_none() && a == captor));
                }
            }
        }
    }

    /// Records who, if anyone, would capture from `cell` in the direction of this `bit`.
    #[inline]
    fn set(&mut self, cell: usize, bit: usize, captor: Option<Player>) {
        for player in Player::BOTH {
            let directions = &mut self.directions[cell][player.index()];
            let could = *directions != 0;
            *directions = *directions & !(1 << bit) | u16::from(captor == Some(player)) << bit;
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

    /// How many stones a move would capture.
    fn stones(&self, cell: usize, player: Player) -> usize {
        let bits = self.directions.get(cell).map_or(0, |both| both[player.index()]);
        (2 * bits.count_ones() + (bits >> 8).count_ones()) as usize
    }

    /// The cells that would bring a player with this `score` to a win.
    pub(super) fn winning(&self, player: Player, score: usize) -> impl Iterator<Item = usize> {
        let needed = self.rule.goal.saturating_sub(score) * self.rule.unit;
        self.cells(player).filter(move |&cell| self.stones(cell, player) >= needed)
    }

    pub(super) fn ordering(&self, mv: Move, mover: Player) -> i32 {
        let bonus = |player| CAPTURE_BONUS * self.stones(mv.index(), player) as i32 / 2;
        bonus(mover) + bonus(mover.opponent()) / 2
    }

    /// The stones that are captured, and a share of the next pair for each of up to two threats.
    pub(super) fn evaluate(&self, state: &dyn State) -> Value {
        let value = |player: Player, quarters: i32| {
            let score = state.score(None)[player.index()];
            let [now, next] =
                [0, 2 / self.rule.unit].map(|it| captured_value(self.rule, score + it));
            let threats = self.cells.count(player.index()).min(2) as i32;
            now + (next - now) * quarters * threats / 4
        };
        let [to_move, waiting] = CAPTURE_THREAT_QUARTERS;
        value(state.to_move(), to_move) - value(state.to_move().opponent(), waiting)
    }
}
