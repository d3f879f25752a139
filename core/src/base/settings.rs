//! Reads `key=value,key=value`, in which case and spaces don't matter.

use super::{ErrorKind, Result, Span, error};
use core::ops::RangeInclusive;

/// Parses an integer. One that is too large saturates.
fn integer(text: Span<'_>) -> Option<i128> {
    let mut digits = text.trim();
    let sign = if digits.take_prefix("-") { -1 } else { 1 };
    digits.peek()?;
    let append =
        |sum: i128, c: char| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    Some(sign * digits.try_fold(0, append)?)
}

/// Parses a setting's `value` as an integer, or fails with an error of the given `kind`.
pub(crate) fn number(value: Span<'_>, kind: ErrorKind) -> Result<i128> {
    integer(value).ok_or_else(|| error!(kind, "the value {value} is not a whole number").at(value))
}

/// The names in a list such as `"rows, cols"`.
pub(crate) fn keys(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_terminator(',').map(str::trim_ascii)
}

/// The value given for each of `keys`, a list such as `"rows, cols"` of at most `N` names.
/// A fault is an error of the given `kind`.
pub(crate) fn read<'a, const N: usize>(
    text: Span<'a>,
    keys: &'static str,
    kind: ErrorKind,
) -> Result<[Option<Span<'a>>; N]> {
    let mut settings = [None; N];
    let mut rest = Some(text);
    while let Some(text) = rest {
        let item;
        (item, rest) = text.split(',');
        if item.is("") {
            continue;
        }
        let (key, Some(value)) = item.split('=') else {
            return Err(
                error!(kind, "expected key=value but found {item}; the keys are {keys}").at(item)
            );
        };
        let Some(index) = self::keys(keys).position(|known| key.is(known)) else {
            return Err(error!(kind, "unknown key {key}; the keys are {keys}").at(key));
        };
        if settings[index].is_some() {
            return Err(error!(kind, "the key {key} is repeated; the keys are {keys}").at(key));
        }
        settings[index] = Some(value);
    }
    Ok(settings)
}

/// Parses the `value` of the setting called `name`, and checks it against `limits`. The two kinds of
/// error are for a value that is not a number, and for one that is out of range.
#[inline(never)]
pub(crate) fn within(
    value: Span<'_>,
    name: &'static str,
    limits: RangeInclusive<usize>,
    [unreadable, out_of_range]: [ErrorKind; 2],
) -> Result<usize> {
    let number = usize::try_from(number(value, unreadable)?).ok();
    number.filter(|number| limits.contains(number)).ok_or_else(|| {
        let (min, max) = limits.into_inner();
        error!(out_of_range, "{name} is {value}, but must be from {min} to {max}").at(value)
    })
}
