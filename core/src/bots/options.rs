//! A bot's options.

use super::skill::levels;
use crate::ErrorKind::BadOptions;
use crate::Rules;
use crate::base::{Result, Span, check_text_length, error, settings, settings::within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strength {
    /// A level, in tenths.
    Level(usize),
    Rating(i32),
}

impl Strength {
    /// The level in a game, in tenths.
    pub(super) fn tenths(self, rules: &Rules) -> usize {
        match self {
            Self::Level(tenths) => tenths,
            Self::Rating(rating) => levels::nearest(rating, rules),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(super) strength: Strength,
    pub(crate) seed: u64,
    pub(super) memory_mb: usize,
    pub(crate) book: bool,
}

fn read_level(level: Span<'_>) -> Result<usize> {
    let (whole, fraction) = level.split('.');
    let whole = within(whole, "level", 1..=10, [BadOptions; 2])?;
    let tenth = fraction.map_or(Some(0), |fraction| {
        let mut digits = fraction.trim();
        digits.next()?.to_digit(10).filter(|_| digits.all(|digit| digit == '0'))
    });
    let Some(tenth) = tenth.filter(|&tenth| tenth == 0 || whole < 9) else {
        return Err(error!(
            BadOptions,
            "level is {level}, but must be whole, or in tenths between 1 and 9"
        )
        .at(level));
    };
    Ok(10 * whole + tenth as usize)
}

fn read_seed(seed: Span<'_>) -> Result<u64> {
    u64::try_from(settings::number(seed, BadOptions)?)
        .map_err(|_| error!(BadOptions, "seed is {seed}, but must be from 0 to 2^64 - 1").at(seed))
}

impl Options {
    pub(super) fn read(text: &str) -> Result<Self> {
        check_text_length(text.len())?;
        let keys = "level, seed, memory_mb, book, rating";
        let [level, seed, memory_mb, book, rating] =
            settings::read(Span::new(text), keys, BadOptions)?;
        let number = |value: Option<Span<'_>>, name, limits, default| {
            value.map_or(Ok(default), |value| within(value, name, limits, [BadOptions; 2]))
        };
        let strength = match (level, rating) {
            (Some(_), Some(rating)) => {
                return Err(error!(BadOptions, "give a level or a rating, but not both").at(rating));
            }
            (_, Some(_)) => Strength::Rating(number(rating, "rating", 0..=5_000, 0)? as i32),
            _ => Strength::Level(level.map_or(Ok(50), read_level)?),
        };
        Ok(Self {
            strength,
            seed: seed.map_or(Ok(0), read_seed)?,
            memory_mb: number(memory_mb, "memory_mb", 1..=65_536, 16)?,
            book: number(book, "book", 0..=1, 1)? == 1,
        })
    }
}
