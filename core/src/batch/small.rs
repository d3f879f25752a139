//! The quick way to show games of two planes and up to 64 cells. Each is boiled down to three words,
//! and the arrays are then filled from those in straight runs.

use super::arrays::{Arrays, rewards_of, row};
use super::planes::{unpack, unpack_pair};
use crate::{Game, Outcome, Player, Rules};

#[derive(Clone, Copy)]
pub(super) struct Glance {
    own: u64,
    other: u64,
    /// The legal actions but a pass.
    legal: u64,
    player: Player,
    outcome: Option<Outcome>,
}

impl Glance {
    pub(super) fn fits(game: &Game) -> bool {
        game.planes() == 2 && game.rules.shape.cells() <= 64
    }

    #[inline(always)]
    pub(super) fn at(game: &Game, gravity: bool) -> Self {
        let (player, bits) = (game.state.to_move(), game.state.piece_bits(0));
        let (own, other) = (bits[player.index()], bits[player.opponent().index()]);
        // With gravity the first cells are the top row, and a column has room if its top is free.
        let legal = if gravity { !(own | other) } else { game.state.moves(0).0[0] };
        Self { own, other, legal, player, outcome: game.outcome() }
    }
}

fn write_planes(glances: &[Glance], out: &mut [u8]) {
    let (cells, out) = (out.len() / glances.len() / 2, out.as_chunks_mut().0);
    for (index, glance) in glances.iter().enumerate() {
        // Whole eights are quickest, and the next game overwrites what spills.
        let end = out.len().min(index * cells + cells.next_multiple_of(8));
        unpack_pair(glance.own, glance.other, &mut out[index * cells..end]);
    }
}

fn write_masks(glances: &[Glance], rules: &Rules, out: &mut [u8]) {
    let (actions, has_passes) = (rules.actions(), rules.has_passes());
    let places = actions - usize::from(has_passes);
    for (index, glance) in glances.iter().enumerate() {
        let end = out.len().min(index * actions + places.next_multiple_of(8));
        unpack(glance.legal, &mut out[index * actions..end]);
        if has_passes {
            out[index * actions + places] = (glance.legal == 0).into();
        }
    }
}

/// Shows the `games` that have just moved and been glanced at, and begins again those that ended.
pub(super) fn finish_step(
    games: &mut [Game],
    glances: &mut [Glance],
    rules: &Rules,
    mut arrays: Arrays<'_>,
) {
    if let Some(out) = arrays.rewards {
        let pairs = out.as_chunks_mut().0.iter_mut();
        pairs.zip(&*glances).for_each(|(pair, glance)| *pair = rewards_of(glance.outcome));
    }
    if let Some(out) = arrays.terminated {
        out.iter_mut().zip(&*glances).for_each(|(end, it)| *end = it.outcome.is_some().into());
    }
    for (index, glance) in glances.iter_mut().enumerate().filter(|it| it.1.outcome.is_some()) {
        if let Some(out) = row(&mut arrays.final_observation, index, 2 * rules.shape.cells()) {
            unpack_pair(glance.own, glance.other, out.as_chunks_mut().0);
        }
        let game = &mut games[index];
        game.reset();
        *glance = Glance::at(game, rules.gravity);
    }
    if let Some(out) = arrays.observation {
        write_planes(glances, out);
    }
    if let Some(out) = arrays.legal_action_mask {
        write_masks(glances, rules, out);
    }
    if let Some(out) = arrays.current_player {
        out.iter_mut().zip(glances).for_each(|(player, it)| *player = it.player.index() as i32);
    }
}
