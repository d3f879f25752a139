//! The opening rules of Gomoku and Renju, each as a list of steps.
//!
//! In a step, "Black" and "White" are whoever holds that colour at the moment. The stones alternate in
//! colour, whoever places them.

mod offers;
mod referee;

pub(crate) use offers::StoneSymmetries;
pub(crate) use referee::Referee;

use crate::base::Choices;
use crate::{Move, Player};
use Player::{First as Black, Second as White};
use Step::{Choose, Declare, Keep, Offer, Stone};

/// The most fifth moves that can be offered.
pub(crate) const MAX_OFFERS: usize = 10;
/// No opening has more moves.
pub(crate) const MAX_OPENING_PLIES: usize = 20;

/// What the player to move must do. Only a game with an opening rule has any phase but `Play`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Make an ordinary move.
    Play = 0,
    /// Place a stone of the opening, which may be of the other colour.
    Place = 1,
    /// Choose [`Move::SWAP`] or [`Move::STAY`], or a third way if the rule has one here.
    Choose = 2,
    /// Say how many fifth moves will be offered, with [`Move::offer`].
    Declare = 3,
    /// Offer a fifth move, by playing its cell. No stone is placed.
    Offer = 4,
    /// Keep one of the offered moves, by playing its cell. That places the black stone.
    Keep = 5,
}

/// Where a stone may go: its least and greatest distance from the centre, and that rule in words.
#[derive(Clone, Copy)]
pub(crate) struct Zone(usize, usize, &'static str);

const ANYWHERE: Zone = Zone(0, usize::MAX, "");
const CENTRE: Zone = Zone(0, 0, "the first stone goes on the centre");
const IN_3: Zone = Zone(0, 1, "the second stone goes within the central 3 by 3");
const IN_5: Zone = Zone(0, 2, "the third stone goes within the central 5 by 5");
const IN_7: Zone = Zone(0, 3, "the fourth stone goes within the central 7 by 7");
const IN_9: Zone = Zone(0, 4, "the fifth stone goes within the central 9 by 9");
const OUT_5: Zone = Zone(3, usize::MAX, "the third stone goes outside the central 5 by 5");
const OUT_7: Zone = Zone(4, usize::MAX, "the third stone goes outside the central 7 by 7");

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Stone(Player, Zone),
    /// `swap` or `stay`, or else a third move, which leads to steps of its own.
    Choose(Player, Option<(Move, &'static [Step])>),
    /// From one fifth move up to this many.
    Declare(Player, usize),
    /// Black offers the fifth moves, and White keeps one.
    Offer,
    Keep,
}

const SWAP2: &[Step] = &[
    Stone(Black, ANYWHERE),
    Stone(Black, ANYWHERE),
    Stone(Black, ANYWHERE),
    Choose(
        White,
        Some((Move::MORE, &[Stone(White, ANYWHERE), Stone(White, ANYWHERE), Choose(Black, None)])),
    ),
];
const PRO: &[Step] = &[Stone(Black, CENTRE), Stone(White, ANYWHERE), Stone(Black, OUT_5)];
const LONG_PRO: &[Step] = &[Stone(Black, CENTRE), Stone(White, ANYWHERE), Stone(Black, OUT_7)];
#[rustfmt::skip]
const RIF: &[Step] = &[
    Stone(Black, CENTRE), Stone(Black, IN_3), Stone(Black, IN_5), Choose(White, None),
    Stone(White, ANYWHERE), Offer, Keep,
];
#[rustfmt::skip]
const YAMAGUCHI: &[Step] = &[
    Stone(Black, CENTRE), Stone(Black, IN_3), Stone(Black, IN_5), Declare(Black, 10), Choose(White, None),
    Stone(White, ANYWHERE), Offer, Keep,
];
#[rustfmt::skip]
const SOOSYRV8: &[Step] = &[
    Stone(Black, CENTRE), Stone(Black, IN_3), Stone(Black, IN_5), Choose(White, None),
    Stone(White, ANYWHERE), Declare(White, 8), Choose(Black, None), Offer, Keep,
];
#[rustfmt::skip]
const TARAGUCHI10: &[Step] = &[
    Stone(Black, CENTRE), Choose(White, None),
    Stone(White, IN_3), Choose(Black, None),
    Stone(Black, IN_5), Choose(White, None),
    Stone(White, IN_7), Choose(Black, Some((Move::offer(10), &[Offer, Keep]))),
    Stone(Black, IN_9), Choose(White, None),
];

/// Each rule's name, its steps, and its number of offers if nobody declares one.
const OPENINGS: [(&str, &[Step], usize); 7] = [
    ("swap2", SWAP2, 0),
    ("pro", PRO, 0),
    ("longpro", LONG_PRO, 0),
    ("rif", RIF, 2),
    ("yamaguchi", YAMAGUCHI, 0),
    ("soosyrv8", SOOSYRV8, 0),
    ("taraguchi10", TARAGUCHI10, 0),
];

/// One of the [`OPENINGS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Opening(u8);

impl Opening {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..OPENINGS.len() as u8).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        OPENINGS[usize::from(self.0)].0
    }

    /// The fewest stones that the board has when the opening is over.
    pub(crate) fn min_stones(self) -> usize {
        Progress::start(Some(self)).steps.iter().filter(|it| matches!(it, Stone(..) | Keep)).count()
    }

    /// Whether the rule speaks of the board's centre.
    pub(crate) fn is_centred(self) -> bool {
        !matches!(Progress::start(Some(self)).steps[0], Stone(_, Zone(0, usize::MAX, _)))
    }
}

/// How far an opening has gone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// The steps that are left.
    pub(crate) steps: &'static [Step],
    /// Whether the person who began now has White.
    pub(crate) is_swapped: bool,
    /// The stones that the steps have placed.
    pub(crate) stones: usize,
    /// How many fifth moves are due in all, and how many have been offered.
    pub(crate) offers: usize,
    pub(crate) offered: usize,
}

impl Progress {
    pub(crate) fn start(opening: Option<Opening>) -> Self {
        let (_, steps, offers) = opening.map_or(("", &[][..], 0), |it| OPENINGS[usize::from(it.0)]);
        Self { steps, offers, ..Self::default() }
    }

    pub(crate) fn phase(self) -> Phase {
        match self.steps.first() {
            None => Phase::Play,
            Some(Stone(..)) => Phase::Place,
            Some(Choose(..)) => Phase::Choose,
            Some(Declare(..)) => Phase::Declare,
            Some(Offer) => Phase::Offer,
            Some(Keep) => Phase::Keep,
        }
    }

    /// Who must act, unless the opening is over.
    pub(crate) fn actor(self) -> Option<Player> {
        Some(match *self.steps.first()? {
            Stone(player, _) | Choose(player, _) | Declare(player, _) => player,
            Offer => Black,
            Keep => White,
        })
    }

    /// The colour of the next stone, while the opening lasts.
    pub(crate) fn colour(self) -> Player {
        Player::BOTH[self.stones % 2]
    }

    /// Whether the next move puts a stone on the board, if it is not a pass.
    pub(crate) fn places_stone(self) -> bool {
        matches!(self.phase(), Phase::Play | Phase::Place | Phase::Keep)
    }

    /// How many moves of this kind the actor has left to make.
    pub(crate) fn moves_left(self) -> usize {
        let is_own = |step: &&Step| matches!(step, Stone(by, _) if Some(*by) == self.actor());
        match self.phase() {
            Phase::Place => self.steps.iter().take_while(is_own).count(),
            Phase::Offer => self.offers - self.offered,
            _ => 1,
        }
    }

    pub(crate) fn choices(self) -> Choices {
        match self.steps.first() {
            Some(Choose(_, third)) => {
                [Move::SWAP, Move::STAY].into_iter().chain(third.map(|it| it.0)).collect()
            }
            Some(&Declare(_, most)) => (1..=most).map(Move::offer).collect(),
            _ => Choices::NONE,
        }
    }

    /// The progress after a legal move.
    pub(crate) fn after(mut self, mv: Move) -> Self {
        let Some((step, rest)) = self.steps.split_first() else { return self };
        self.offers = mv.offers().unwrap_or(self.offers);
        self.is_swapped ^= mv == Move::SWAP;
        self.stones += usize::from(self.places_stone());
        self.offered += usize::from(matches!(step, Offer));
        self.steps = match *step {
            Choose(_, Some((third, steps))) if mv == third => steps,
            Offer if self.offered < self.offers => self.steps,
            _ => rest,
        };
        self
    }
}
