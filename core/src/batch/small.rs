//! The fast path for games with two planes and up to 64 cells. Each game is reduced to three bitboards,
//! and each array is then filled in one pass.

use super::arrays::{Arrays, rewards_of, row};
use super::planes::{unpack, unpack_pair};
use crate::{Error, Game, Move, Outcome, Player, Rules};

#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    own: u64,
    other: u64,
    /// The legal actions but a pass.
    legal: u64,
    player: Player,
    outcome: Option<Outcome>,
}

impl Snapshot {
    pub(super) fn fits(game: &Game) -> bool {
        game.planes() == 2 && game.rules.shape.cells() <= 64
    }

    #[inline(always)]
    pub(super) fn at(game: &Game, gravity: bool) -> Self {
        let (player, bits) = (game.state.to_move(), game.state.piece_bits(0));
        let (own, other) = (bits[player.index()], bits[player.opponent().index()]);
        // With gravity the first cells are the top row, and a column has room if its top is free.
        let legal = match if gravity { !(own | other) } else { game.state.few_moves() } {
            0 if !gravity => game.state.moves(0).0[0],
            legal => legal,
        };
        Self { own, other, legal, player, outcome: game.outcome() }
    }

    /// With gravity, the lowest free cell of a `column`, which is a bitboard.
    #[inline(always)]
    fn landing(&self, column: u64) -> Option<usize> {
        (column & self.legal).checked_ilog2().map(|cell| cell as usize)
    }

    /// With gravity, the snapshot after a piece lands on `cell`.
    #[inline(always)]
    fn dropped(&self, cell: usize, outcome: Option<Outcome>) -> Self {
        let (other, legal) = (self.own | 1 << cell, self.legal ^ 1 << cell);
        Self { own: self.other, other, legal, player: self.player.opponent(), outcome }
    }
}

/// Plays a column in each game with gravity, and updates its snapshot without reading the game's board.
/// Returns the index and the error of the first action that is refused.
pub(super) fn drop_pieces(
    games: &mut [Game],
    snapshots: &mut [Snapshot],
    rules: &Rules,
    actions: &[i32],
) -> Result<(), (usize, Error)> {
    let first_column = rules.stack(0).fold(0, |cells, cell| cells | 1 << cell);
    let cols = rules.stacks().cols;
    for (index, ((game, snapshot), &action)) in
        games.iter_mut().zip(snapshots).zip(actions).enumerate()
    {
        let col = action as usize;
        let column = if col < cols { first_column << col } else { 0 };
        let mv =
            snapshot.landing(column).map_or_else(|| game.move_of(col), |cell| Ok(Move::at(cell)));
        let mv = mv.map_err(|error| (index, error))?;
        *snapshot = snapshot.dropped(mv.index(), game.play(mv).map_err(|error| (index, error))?);
    }
    Ok(())
}

fn write_planes(snapshots: &[Snapshot], out: &mut [u8]) {
    let (cells, out) = (out.len() / snapshots.len() / 2, out.as_chunks_mut().0);
    for (index, snapshot) in snapshots.iter().enumerate() {
        // Writing eight cells at a time is fastest. The next game overwrites any excess.
        let end = out.len().min(index * cells + cells.next_multiple_of(8));
        unpack_pair(snapshot.own, snapshot.other, &mut out[index * cells..end]);
    }
}

fn write_masks(snapshots: &[Snapshot], rules: &Rules, out: &mut [u8]) {
    let (actions, has_passes) = (rules.actions(), rules.has_passes());
    let places = actions - usize::from(has_passes);
    for (index, snapshot) in snapshots.iter().enumerate() {
        let end = out.len().min(index * actions + places.next_multiple_of(8));
        unpack(snapshot.legal, &mut out[index * actions..end]);
        if has_passes {
            out[index * actions + places] = (snapshot.legal == 0).into();
        }
    }
}

/// Fills the arrays from the `snapshots` taken after a step, and restarts the games that ended.
pub(super) fn finish_step(
    games: &mut [Game],
    snapshots: &mut [Snapshot],
    rules: &Rules,
    mut arrays: Arrays<'_>,
) {
    if let Some(out) = arrays.rewards {
        let pairs = out.as_chunks_mut().0.iter_mut();
        pairs.zip(&*snapshots).for_each(|(pair, snapshot)| *pair = rewards_of(snapshot.outcome));
    }
    if let Some(out) = arrays.terminated {
        out.iter_mut().zip(&*snapshots).for_each(|(end, it)| *end = it.outcome.is_some().into());
    }
    for (index, snapshot) in snapshots.iter_mut().enumerate().filter(|it| it.1.outcome.is_some()) {
        if let Some(out) = row(&mut arrays.final_observation, index, 2 * rules.shape.cells()) {
            unpack_pair(snapshot.own, snapshot.other, out.as_chunks_mut().0);
        }
        let game = &mut games[index];
        game.reset();
        *snapshot = Snapshot::at(game, rules.gravity);
    }
    if let Some(out) = arrays.observation {
        write_planes(snapshots, out);
    }
    if let Some(out) = arrays.legal_action_mask {
        write_masks(snapshots, rules, out);
    }
    if let Some(out) = arrays.current_player {
        out.iter_mut().zip(snapshots).for_each(|(player, it)| *player = it.player.index() as i32);
    }
}
