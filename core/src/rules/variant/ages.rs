//! The order in which each player's pieces were placed, under rules where the oldest vanishes.

use crate::base::{Result, bail, memory, mix};
use crate::rules::setup::Setup;
use crate::{Player, Rules};
use alloc::vec::Vec;

pub(super) struct Ages {
    /// The most pieces of a player. If it is 0 there is no limit, and nothing is stored.
    keep: usize,
    /// Every cell that each player has played, so that a move can be undone.
    placed: [Vec<u32>; 2],
}

impl Ages {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { keep: rules.keep.into(), placed: Default::default() }
    }

    /// Becomes a copy of `other`, whose moves must fit in the reserved capacity.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.placed.clone_from(&other.placed);
    }

    pub(super) fn clear(&mut self) {
        self.placed.iter_mut().for_each(Vec::clear);
    }

    pub(super) fn reserve(&mut self, plies: usize) -> Result<()> {
        let room = if self.keep == 0 { 0 } else { self.keep + plies };
        self.placed.iter_mut().try_for_each(|cells| memory::reserve(cells, room))
    }

    /// Takes the order from a position's extra state, if it has one.
    pub(super) fn set_up(&mut self, setup: &Setup<'_>) -> Result<()> {
        let (keep, order) = (self.keep, &setup.extra.order);
        if keep == 0 {
            return Ok(());
        } else if setup.counts().into_iter().any(|count| count > keep) {
            bail!(BadPosition, "a player has more than the {keep} pieces of keep={keep}");
        }
        let rank = |cell: &u32| order.iter().position(|listed| listed.index() == *cell as usize);
        let is_listed = |(cell, _)| rank(&(cell as u32)).is_some();
        if !(order.is_empty()
            || order.len() == setup.pieces().count() && setup.pieces().all(is_listed))
        {
            bail!(BadPosition, "order= must list each piece once, and no other cell");
        }
        setup.pieces().for_each(|(cell, player)| self.push(player, cell));
        self.placed.iter_mut().for_each(|cells| cells.sort_unstable_by_key(|it| (rank(it), *it)));
        Ok(())
    }

    /// Refuses a set-up of a game in play that leaves the ages or the turn unknown.
    pub(super) fn check_in_play(&self, setup: &Setup<'_>) -> Result<()> {
        let most = self.placed[0].len().max(self.placed[1].len());
        if most > 1 && setup.extra.order.is_empty() {
            bail!(
                BadPosition,
                "the pieces' ages are not given: read a position that lists them, as in order=b2+a1+c3"
            );
        } else if most > 0 && most == self.keep && setup.to_move.is_none() {
            bail!(NoSideToMove, "no side to move is given, and pieces that vanish do not tell");
        }
        Ok(())
    }

    /// The cells of a player's pieces, oldest first.
    pub(super) fn of(&self, player: Player) -> &[u32] {
        let placed = &self.placed[player.index()];
        &placed[placed.len().saturating_sub(self.keep)..]
    }

    /// The piece that the player's next move removes, if any.
    #[inline]
    pub(super) fn due(&self, player: Player) -> Option<usize> {
        let cells = self.of(player);
        cells.first().filter(|_| cells.len() == self.keep).map(|&cell| cell as usize)
    }

    #[inline]
    pub(super) fn push(&mut self, player: Player, cell: usize) {
        if self.keep > 0 {
            self.placed[player.index()].push(cell as u32);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self, player: Player) {
        self.placed[player.index()].pop();
    }

    /// A hash of each piece's age, with its cell mapped by `image`.
    #[inline]
    pub(super) fn key(&self, image: impl Fn(usize) -> usize) -> u64 {
        let pieces = Player::BOTH.into_iter().flat_map(|player| self.of(player).iter().zip(0..));
        // The leading ones keep these numbers apart from all others that are hashed.
        let key =
            |(&cell, age): (&u32, u64)| mix(0b1111 << 60 | age << 32 | image(cell as usize) as u64);
        pieces.map(key).fold(0, |all, key| all ^ key)
    }
}
