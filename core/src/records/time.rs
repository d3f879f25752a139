//! Clocks and move times as text.

use super::result::decimal;
use crate::base::Span;
use crate::game::tree::MAX_TIME_MS;
use crate::text::write::DisplayFn;
use core::fmt::{Display, Formatter};

/// The milliseconds in `62.5`, `1:02.5` or `0:01:02.5`.
pub(super) fn read(text: Span<'_>) -> Option<u32> {
    let add = |sum: f64, part: &str| {
        let is_signed = part.contains(['-', '+']);
        Some(60.0 * sum + decimal(Span::new(part).trim()).filter(|_| !is_signed)?)
    };
    let ms = text.as_str().split(':').try_fold(0.0, add)? * 1000.0 + 0.5;
    Some(ms as u32).filter(|&ms| ms <= MAX_TIME_MS)
}

/// `62.5`
pub(super) fn seconds(ms: u32) -> impl Display {
    DisplayFn(move |f: &mut Formatter<'_>| match (ms / 1000, ms % 1000) {
        (whole, 0) => write!(f, "{whole}"),
        (whole, part) if part % 100 == 0 => write!(f, "{whole}.{}", part / 100),
        (whole, part) if part % 10 == 0 => write!(f, "{whole}.{:02}", part / 10),
        (whole, part) => write!(f, "{whole}.{part:03}"),
    })
}

/// `0:01:02.5`
pub(super) fn clock(ms: u32) -> impl Display {
    let (minutes, rest) = (ms / 60_000, ms % 60_000);
    DisplayFn(move |f: &mut Formatter<'_>| {
        write!(
            f,
            "{}:{:02}:{}{}",
            minutes / 60,
            minutes % 60,
            rest / 10_000,
            seconds(rest % 10_000)
        )
    })
}
