//! Observations: a position as planes of 0s and 1s.

use super::arrays::check_len;
use crate::base::{BYTES, Bitset, Result, ones, spread};
use crate::rules::opening::MAX_OFFERS;
use crate::rules::pente::Capturing;
use crate::rules::{GameId, ultimate};
use crate::{Game, Phase, Player, Rules};

/// How many planes a game has for what its pieces do not show, apart from walls.
fn extra_planes(rules: &Rules) -> usize {
    let of_game = match rules.game {
        GameId::Renju | GameId::Connect6 | GameId::PopOut | GameId::Ultimate => 1,
        _ => Capturing::of(rules).map_or(0, |it| 2 * it.goal),
    };
    let of_keep = if rules.keep > 0 { usize::from(rules.keep) + 1 } else { 0 };
    of_game + of_keep + rules.opening.map_or(0, |_| 3 + MAX_OFFERS) + usize::from(rules.passes)
}

/// Fills planes one after another. They are all zeros to begin with.
struct PlaneWriter<'a> {
    out: &'a mut [u8],
    planes: usize,
    next: usize,
}

impl PlaneWriter<'_> {
    fn cells(&mut self, cells: impl IntoIterator<Item = usize>) {
        cells.into_iter().for_each(|cell| self.out[cell * self.planes + self.next] = 1);
        self.next += 1;
    }

    fn uniform(&mut self, is_set: bool) {
        self.cells(0..if is_set { self.out.len() / self.planes } else { 0 });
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
        2 + extra_planes(&self.rules) + usize::from(self.rules.has_walls())
    }

    /// Writes the position in 0s and 1s of the shape `[rows, cols, planes]`. It is seen by `player`, or
    /// else by the side to move; after the last move of a game, by the player who did not make it.
    ///
    /// The planes are the player's pieces, the opponent's, and then:
    ///
    /// | Rules | Further planes |
    /// |---|---|
    /// | Renju | All ones if the player is Black |
    /// | Connect6 | All ones if two stones are left in the turn |
    /// | Pente | All ones if the player has at least 1, 2, 3, 4 and 5 pairs; then five for the opponent |
    /// | Keryo | The same for 1 to 15 stones |
    /// | PopOut | All ones if the position has occurred before |
    /// | Ultimate | The blocks that may be played in |
    /// | `keep=N` | Each side's oldest piece, its second oldest, and so on to N; all ones if the position has occurred before |
    /// | `opening` | All ones until the opening is over; all ones at a choice of colour; the offered cells; all ones if at least 1, 2 and so on to 10 offers are due |
    /// | `passes` | All ones after a pass |
    /// | `walls` | The walls |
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
            ones(own).for_each(|at| cells[at * planes] = 1);
            ones(other).for_each(|at| cells[at * planes + 1] = 1);
        }
        self.write_extra_planes(rules, player, PlaneWriter { out, planes, next: 2 });
    }

    fn write_extra_planes(&self, rules: &Rules, player: Player, mut out: PlaneWriter<'_>) {
        let state = &*self.state;
        match rules.game {
            GameId::Renju => out.uniform(player == Player::First),
            GameId::Connect6 => out.uniform(state.extra(None)[0] == 2),
            GameId::PopOut => out.uniform(state.is_repeated()),
            GameId::Ultimate => {
                out.cells(Bitset::from_word(ultimate::playable_cells(state)).cells())
            }
            _ => {}
        }
        if let Some(Capturing { goal, .. }) = Capturing::of(rules) {
            for captor in [player, player.opponent()] {
                (0..goal)
                    .for_each(|points| out.uniform(state.score(None)[captor.index()] > points));
            }
        }
        if rules.keep > 0 {
            for age in 0..usize::from(rules.keep) {
                out.cells(
                    Player::BOTH.iter().filter_map(|&it| Some(*state.ages(it).get(age)? as usize)),
                );
            }
            out.uniform(state.is_repeated());
        }
        if rules.opening.is_some() {
            let is_opening = self.phase() != Phase::Play;
            out.uniform(is_opening);
            out.uniform(self.phase() == Phase::Choose);
            out.cells(self.offered().iter().copied());
            (0..MAX_OFFERS).for_each(|count| out.uniform(is_opening && self.offers() > count));
        }
        if rules.passes {
            out.uniform(state.extra(None)[0] > 0);
        }
        out.cells(rules.walls());
    }
}
