//! A board stored as one bitboard per player. A [`Kernel`] generates its moves.

use super::board::{Placed, ReversiBoard, key_by_cells};
use crate::Player;
use crate::base::{AutoTraits, Bitset, Result, Word, memory, word_key};
use alloc::vec::Vec;

/// Move generation for one kind of bitboard. `own` is the discs of the side to move.
pub(crate) trait Kernel: Copy + AutoTraits {
    type Word: Word;

    /// Runs `work` compiled for the instructions that the kernel needs.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn placements(self, own: Self::Word, other: Self::Word) -> Self::Word;

    /// The placements of the side to move, and those that the opponent would have.
    #[inline(always)]
    fn both_placements(self, own: Self::Word, other: Self::Word) -> [Self::Word; 2] {
        [self.placements(own, other), self.placements(other, own)]
    }

    /// What a placement on a free `cell` flips.
    fn flips(self, own: Self::Word, other: Self::Word, cell: usize) -> Self::Word;

    /// What a placement flips, and the opponent's placements afterwards.
    #[inline(always)]
    fn flips_and_replies(
        self,
        own: Self::Word,
        other: Self::Word,
        cell: usize,
    ) -> (Self::Word, Self::Word) {
        let flips = self.flips(own, other, cell);
        (flips, self.placements(other ^ flips, own ^ flips ^ Self::Word::bit(cell)))
    }
}

#[derive(Debug)]
pub(super) struct Bitboard<K: Kernel> {
    kernel: K,
    discs: [K::Word; 2],
    /// A cache of the next player's placements. Each move computes them to see whether the game is over,
    /// and callers usually ask for them next.
    replies: Option<(Player, K::Word)>,
    /// For each cell, what the placement there flipped.
    flipped: Vec<K::Word>,
}

impl<K: Kernel> Bitboard<K> {
    pub(super) fn new(kernel: K) -> Result<Self> {
        let flipped = memory::filled(K::Word::ZERO, K::Word::BITS)?;
        Ok(Self { kernel, discs: [K::Word::ZERO; 2], replies: None, flipped })
    }

    /// The discs of `player`, and of the opponent.
    #[inline(always)]
    fn sides(&self, player: Player) -> (K::Word, K::Word) {
        (self.discs[player.index()], self.discs[player.opponent().index()])
    }

    #[inline(always)]
    fn flips_word(&self, cell: usize, player: Player) -> K::Word {
        let (own, other) = self.sides(player);
        if (own | other).has(cell) { K::Word::ZERO } else { self.kernel.flips(own, other, cell) }
    }

    /// Makes a placement, or takes it back.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, player: Player, flips: K::Word) {
        let (own, other) = self.sides(player);
        self.discs[player.index()] = own ^ flips ^ K::Word::bit(cell);
        self.discs[player.opponent().index()] = other ^ flips;
        self.replies = None;
    }

    #[inline]
    fn placements_word(&self, player: Player) -> K::Word {
        if let Some((_, replies)) = self.replies.filter(|&(owner, _)| owner == player) {
            return replies;
        }
        let (kernel, (own, other)) = (self.kernel, self.sides(player));
        kernel.run(
            #[inline(always)]
            move || kernel.placements(own, other),
        )
    }
}

impl<K: Kernel> ReversiBoard for Bitboard<K> {
    fn try_clone(&self) -> Result<Self> {
        Ok(Self { flipped: memory::copied(&self.flipped)?, ..*self })
    }

    fn copy_from(&mut self, other: &Self) {
        (self.discs, self.replies) = (other.discs, other.replies);
        self.flipped.copy_from_slice(&other.flipped);
    }

    fn key(&self, cells: usize) -> u64 {
        if K::Word::BITS > 64 || cfg!(gridrules_small) {
            return key_by_cells(cells, |cell| self.get(cell));
        }
        word_key(self.discs.map(|discs| discs.into() as u64))
    }

    #[inline]
    fn get(&self, cell: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.discs[player.index()].has(cell))
    }

    fn discs(&self) -> [usize; 2] {
        self.discs.map(Word::count)
    }

    fn piece_bits(&self, _: usize, word: usize) -> [u64; 2] {
        self.discs.map(|discs| discs.word(word))
    }

    fn clear(&mut self) {
        (self.discs, self.replies) = ([K::Word::ZERO; 2], None);
    }

    fn put(&mut self, cell: usize, player: Player) {
        self.toggle(cell, player, K::Word::ZERO);
    }

    #[inline]
    fn placements(&self, player: Player) -> Bitset {
        Bitset::from_word(self.placements_word(player))
    }

    #[inline]
    fn few_placements(&self, player: Player) -> u64 {
        if K::Word::BITS == 64 { self.placements_word(player).into() as u64 } else { 0 }
    }

    fn can_place(&self, player: Player) -> bool {
        self.placements_word(player) != K::Word::ZERO
    }

    fn flips(&self, cell: usize, player: Player) -> Bitset {
        Bitset::from_word(self.kernel.run(
            #[inline(always)]
            || self.flips_word(cell, player),
        ))
    }

    #[inline]
    fn place(&mut self, cell: usize, player: Player) -> Placed {
        self.kernel.run(
            #[inline(always)]
            move || {
                let (own, other) = self.sides(player);
                let (flips, replies) = self.kernel.flips_and_replies(own, other, cell);
                if (own | other).has(cell) || flips == K::Word::ZERO {
                    return Placed::Refused;
                }
                self.flipped[cell] = flips;
                self.toggle(cell, player, flips);
                self.replies = Some((player.opponent(), replies));
                let can_answer = replies != K::Word::ZERO;
                if can_answer || self.can_place(player) { Placed::InPlay } else { Placed::Over }
            },
        )
    }

    fn flipped_by(&self, cell: usize) -> Bitset {
        Bitset::from_word(self.flipped[cell])
    }

    #[inline]
    fn undo(&mut self, cell: usize, player: Player) {
        self.toggle(cell, player, self.flipped[cell]);
    }
}
