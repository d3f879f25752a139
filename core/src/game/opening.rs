//! Questions about a game's opening rule.

use super::Game;
use crate::base::{Result, memory};
use crate::rules::opening::{Progress, Referee};
use crate::rules::state::State;
use crate::{Move, Phase, Player, Rules};
use core::any::Any;

impl Game {
    #[inline]
    fn referee(&self) -> Option<&Referee> {
        self.rules.has_referee().then(|| (&*self.state as &dyn Any).downcast_ref())?
    }

    #[inline]
    pub(crate) fn progress(&self) -> Progress {
        self.referee().map(Referee::progress).unwrap_or_default()
    }

    /// The position without the opening. Its side to move is the colour of the next stone.
    pub(crate) fn stones(&self) -> &dyn State {
        self.referee().map_or(&*self.state, |referee| &*referee.stones)
    }

    /// What the player to move must do. The choices of an opening rule are moves like any other, and
    /// [`to_move`](Self::to_move) is the colour now held by the person who must act.
    ///
    /// ```
    /// use gridrules_core::{Game, Move, Phase, Player};
    ///
    /// let mut game = Game::new("gomoku:opening=swap2".parse()?)?;
    /// game.read_moves("h8 i9 l7")?;
    /// assert_eq!((game.phase(), game.to_move()), (Phase::Choose, Some(Player::Second)));
    /// game.play(Move::SWAP)?;
    /// assert_eq!((game.phase(), game.is_swapped()), (Phase::Play, true));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    #[inline]
    pub fn phase(&self) -> Phase {
        self.progress().phase()
    }

    /// Whether the person who began the game now has White.
    #[inline]
    pub fn is_swapped(&self) -> bool {
        self.progress().is_swapped
    }

    /// How many fifth moves Black offers in this opening, or 0 if that is not known yet or there are none.
    #[inline]
    pub fn offers(&self) -> usize {
        self.progress().offers
    }

    /// The cells that are on offer as the fifth move, in the order of their offering.
    #[inline]
    pub fn offered(&self) -> &[usize] {
        self.referee().map_or(&[], Referee::offered)
    }

    /// The colour that the holder of this one began with. A swap does not change it, so it names a person.
    pub(crate) fn seat(&self, colour: Player) -> Player {
        if self.is_swapped() { colour.opponent() } else { colour }
    }

    pub(crate) fn seat_to_move(&self) -> Player {
        self.seat(self.state.to_move())
    }

    /// The history without the opening's choices and offers.
    pub(crate) fn board_moves(&self) -> impl Iterator<Item = Move> {
        let start = Progress::start(self.rules.opening.filter(|_| self.progress().stones > 0));
        let moves = self.history().iter().scan(start, |progress, &mv| {
            Some(core::mem::replace(progress, progress.after(mv)).places_stone().then_some(mv))
        });
        moves.flatten()
    }

    /// The same start, moves and tags under other `rules`, which have the same board.
    pub(crate) fn under(&self, rules: Rules) -> Result<Self> {
        let (mut game, start) = (Self::new(rules)?, self.rewound()?);
        if self.is_set_up {
            game.set_up(&memory::collected(start.cells())?, start.to_move(), &start.extra_state())?;
        }
        game.play_all(self.history().iter().copied())?;
        Ok(Self { tags: start.tags, ..game })
    }
}
