//! A bot's options, and what each level means.

use crate::base::error::{ErrorKind::BadOptions, Result, check_text_length};
use crate::base::random::Random;
use crate::base::settings::{self, within};
use crate::base::span::Span;
use crate::{Kind, Rules};

#[derive(Clone, Copy, Debug)]
pub(super) struct Options {
    /// The level, in tenths.
    tenths: usize,
    pub(super) seed: u64,
    pub(super) memory_mb: usize,
    pub(super) book: bool,
}

/// How a level below the tenth plays. It is all work and no clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// How far it looks. At 0 it goes by the look of a move alone.
    pub(super) plies: i32,
    pub(super) nodes: u64,
    /// The most that it misjudges a move by, in the units of its game's evaluation. It then errs
    /// between moves that look alike, as a person does, and never throws away what it has proven.
    pub(super) noise: i32,
    /// In a line game, how often in a hundred it overlooks what the opponent threatens.
    pub(super) careless: usize,
    /// Whether it sees chains of forcing moves beyond its depth.
    pub(super) sees_threats: bool,
}

/// Levels 1 to 9 as (plies, nodes, noise), for games with gravity, without, and for Reversi. The match
/// runner shows how each fares against the one below.
#[rustfmt::skip]
const LEVELS: [[(i32, u64, i32); 3]; 9] = [
    [( 0,    100,  120), ( 0,    100, 120), ( 0,     100,  300)],
    [( 1,    500,  160), ( 0,    100,  70), ( 1,     500, 4000)],
    [( 1,    500,  120), ( 1,    500,  50), ( 1,     500, 1800)],
    [( 2,  1_000,   90), ( 2,  1_000, 400), ( 1,     500,  600)],
    [( 4,    500,   60), ( 2,  1_000,  80), ( 2,   2_000,  500)],
    [( 6,  1_500,   40), ( 3,  2_000,  70), ( 3,   5_000,  200)],
    [( 9,  4_000,   16), ( 4,  2_000,  30), ( 5,  15_000,  120)],
    [(13, 12_000,    8), ( 7,  5_000,  15), ( 8,  50_000,   60)],
    [(21, 40_000,    2), (13, 16_000,   4), (12, 200_000,   30)],
];

fn tenths(level: Span<'_>) -> Result<usize> {
    let (whole, fraction) = level.split('.');
    let whole = within(whole, "level", 1..=10, [BadOptions; 2])?;
    let tenth = fraction.map_or(Some(0), |fraction| {
        let mut digits = fraction.trim();
        digits.next()?.to_digit(10).filter(|_| digits.all(|digit| digit == '0'))
    });
    let template = "level is @, but must be whole, or in tenths between 1 and 9";
    let tenth = tenth.filter(|&tenth| tenth == 0 || whole < 9);
    Ok(10 * whole + tenth.ok_or_else(|| level.error(BadOptions, template, []))? as usize)
}

impl Options {
    pub(super) fn read(text: &str) -> Result<Self> {
        check_text_length(text.len())?;
        let keys = "level, seed, memory_mb, book";
        let [level, seed, memory_mb, book] = settings::read(Span::new(text), keys, BadOptions)?;
        let seed = seed.map_or(Ok(0), |seed| {
            let template = "seed is @, but must be from 0 to 2^64 - 1";
            let number = u64::try_from(settings::number(seed, BadOptions)?);
            number.map_err(|_| seed.error(BadOptions, template, []))
        })?;
        let or = |value: Option<Span<'_>>, name, limits, default| {
            value.map_or(Ok(default), |value| within(value, name, limits, [BadOptions; 2]))
        };
        Ok(Self {
            tenths: level.map_or(Ok(50), tenths)?,
            seed,
            memory_mb: or(memory_mb, "memory_mb", 1..=65_536, 16)?,
            book: or(book, "book", 0..=1, 1)? == 1,
        })
    }

    pub(super) fn is_full_strength(&self) -> bool {
        self.tenths == 100
    }

    pub(super) fn takes_centre(&self) -> bool {
        self.tenths >= 50
    }

    /// The level of one move in a game of these rules, unless it is full strength. At 4.3, three moves
    /// in ten are level 5's and the others level 4's.
    pub(super) fn level(&self, rules: &Rules, random: &mut Random) -> Option<Level> {
        let tenth = self.tenths % 10;
        let level = self.tenths / 10 + usize::from(tenth > 0 && random.below(10) < tenth);
        let game = if rules.kind() == Kind::Reversi { 2 } else { usize::from(!rules.gravity()) };
        let (plies, nodes, noise) = LEVELS.get(level - 1)?[game];
        let careless = [75, 25].get(level - 1).copied().filter(|_| rules.kind() != Kind::Reversi);
        Some(Level {
            plies,
            noise,
            nodes,
            careless: careless.unwrap_or(0),
            sees_threats: level >= 7,
        })
    }
}
