//! Observations: a position as planes of 0s and 1s.

use super::arrays::check_len;
use crate::base::bits::{BYTES, Bitset, CellSet, spread};
use crate::base::error::Result;
use crate::rules::pente::PAIRS_TO_WIN;
use crate::rules::state::State;
use crate::rules::{GameId, ultimate};
use crate::{Game, Player, Rules};

/// How many planes a game has for what its pieces do not show, apart from walls.
fn extra_planes(game: GameId) -> usize {
    match game {
        GameId::TicTacToe | GameId::Reversi | GameId::Connect | GameId::Caro => 0,
        GameId::Renju | GameId::Connect6 | GameId::PopOut | GameId::Ultimate => 1,
        GameId::Pente => 2 * PAIRS_TO_WIN,
    }
}

/// A plane other than the pieces and the walls.
enum Plane {
    /// All ones or all zeros.
    Uniform(bool),
    Cells(Bitset),
}

/// Extends [`State`] with observation planes, which are all derived from what its rules expose.
trait Planes {
    /// One of the [`extra_planes`], as `player` sees it.
    fn extra_plane(&self, game: GameId, plane: usize, player: Player) -> Plane;
}

impl Planes for dyn State {
    fn extra_plane(&self, game: GameId, plane: usize, player: Player) -> Plane {
        match game {
            GameId::TicTacToe | GameId::Reversi | GameId::Connect | GameId::Caro => {
                Plane::Uniform(false)
            }
            GameId::Renju => Plane::Uniform(player == Player::First),
            GameId::Connect6 => Plane::Uniform(self.extra(None)[0] == 2),
            GameId::Pente => {
                let captor = if plane < PAIRS_TO_WIN { player } else { player.opponent() };
                Plane::Uniform(self.score(None)[captor.index()] > plane % PAIRS_TO_WIN)
            }
            GameId::PopOut => Plane::Uniform(self.is_repeated()),
            GameId::Ultimate => Plane::Cells(Bitset::from_word(ultimate::playable_cells(self))),
        }
    }
}

static EVEN_BYTES: [[u8; 16]; 256] = spread();

/// Writes the lowest bits of `word`, one to a byte.
#[inline]
pub(super) fn unpack(mut word: u64, bytes: &mut [u8]) {
    let (eights, rest) = bytes.as_chunks_mut();
    for eight in eights {
        (*eight, word) = (BYTES[usize::from(word as u8)], word >> 8);
    }
    for byte in rest {
        (*byte, word) = (word as u8 & 1, word >> 1);
    }
}

/// The same for two words, interleaved.
#[inline]
pub(super) fn unpack_pair(mut own: u64, mut other: u64, cells: &mut [[u8; 2]]) {
    let (eights, rest) = cells.as_chunks_mut::<8>();
    for eight in eights {
        let spread = |bits: u64| &EVEN_BYTES[usize::from(bits as u8)];
        let (evens, odds) = (spread(own).as_chunks::<2>().0, spread(other).as_chunks::<2>().0);
        *eight = core::array::from_fn(|at| {
            (u16::from_le_bytes(evens[at]) | u16::from_le_bytes(odds[at]) << 8).to_le_bytes()
        });
        (own, other) = (own >> 8, other >> 8);
    }
    for cell in rest {
        (*cell, own, other) = ([own as u8 & 1, other as u8 & 1], own >> 1, other >> 1);
    }
}

impl Game {
    /// How many planes an [observation](Self::observe) has.
    pub fn planes(&self) -> usize {
        2 + extra_planes(self.rules.game) + usize::from(self.rules.has_walls())
    }

    /// Writes the position in 0s and 1s of the shape `[rows, cols, planes]`. It is seen by `player`, or
    /// else by the side to move; after the last move of a game, by the player who did not make it.
    ///
    /// The planes are the player's pieces, the opponent's, and then:
    ///
    /// | Rules | Further planes |
    /// |---|---|
    /// | Walls | The walls |
    /// | Renju | All ones if the player is Black |
    /// | Connect6 | All ones if two stones are left in the turn |
    /// | Pente | All ones if the player has at least 1, 2, 3, 4 and 5 pairs; then five for the opponent |
    /// | PopOut | All ones if the position has occurred before |
    /// | Ultimate | The blocks that may be played in |
    pub fn observe(&self, player: Option<Player>, observation: &mut [u8]) -> Result<()> {
        check_len("observation", observation.len(), self.rules.shape.cells() * self.planes())?;
        let player = player.unwrap_or(self.state.to_move());
        self.write_planes(&self.rules, self.planes(), player, observation);
        Ok(())
    }

    /// Writes an observation into `out`, whose length has been checked.
    #[inline]
    pub(super) fn write_planes(
        &self,
        rules: &Rules,
        planes: usize,
        player: Player,
        out: &mut [u8],
    ) {
        let pieces = |word| {
            let bits = self.state.piece_bits(word);
            (bits[player.index()], bits[player.opponent().index()])
        };
        if planes == 2 {
            for (word, cells) in out.as_chunks_mut().0.chunks_mut(64).enumerate() {
                let (own, other) = pieces(word);
                unpack_pair(own, other, cells);
            }
            return;
        }
        out.fill(0);
        for (word, cells) in out.chunks_mut(64 * planes).enumerate() {
            let (own, other) = pieces(word);
            CellSet([own]).cells().for_each(|at| cells[at * planes] = 1);
            CellSet([other]).cells().for_each(|at| cells[at * planes + 1] = 1);
        }
        for plane in 0..extra_planes(rules.game) {
            let out = &mut out[2 + plane..];
            match self.state.extra_plane(rules.game, plane, player) {
                Plane::Uniform(false) => {}
                Plane::Uniform(true) => out.iter_mut().step_by(planes).for_each(|cell| *cell = 1),
                Plane::Cells(cells) => cells.cells().for_each(|cell| out[cell * planes] = 1),
            }
        }
        if rules.has_walls() {
            rules.walls().for_each(|cell| out[cell * planes + planes - 1] = 1);
        }
    }
}
