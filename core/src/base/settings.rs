//! Reads `key=value,key=value`, in which case and spaces don't matter.

use crate::base::error::{Error, ErrorKind, Result, error};
use crate::base::span::Span;
use core::ops::RangeInclusive;

/// The whole number in `text`, where a huge one saturates.
fn integer(text: Span<'_>) -> Option<i128> {
    let mut digits = text.trim();
    let sign = if digits.take_prefix("-") { -1 } else { 1 };
    digits.peek()?;
    let append =
        |sum: i128, c: char| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    Some(sign * digits.try_fold(0, append)?)
}

/// The whole number that a setting's `value` must be.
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
    read_into(&mut settings, text, keys, kind).map(|()| settings)
}

fn read_into<'a>(
    settings: &mut [Option<Span<'a>>],
    text: Span<'a>,
    keys: &'static str,
    kind: ErrorKind,
) -> Result<()> {
    let fault = |span: Span<'_>, template| span.blame(Error::new(kind, template, []).naming(keys));
    let mut rest = Some(text);
    while let Some(text) = rest {
        let item;
        (item, rest) = text.split(',');
        if item.is("") {
            continue;
        }
        if keys.is_empty() {
            return Err(fault(item, "found @, but this game has no keys"));
        }
        let (key, Some(value)) = item.split('=') else {
            return Err(fault(item, "expected key=value but found @; the keys are $"));
        };
        let Some(index) = self::keys(keys).position(|known| key.is(known)) else {
            return Err(fault(key, "unknown key @; the keys are $"));
        };
        if settings[index].is_some() {
            return Err(fault(key, "the key @ is repeated; the keys are $"));
        }
        settings[index] = Some(value);
    }
    Ok(())
}

/// The number that `value` gives for the setting called `name`, which must be within `limits`. The
/// kinds of error are for what is no number, and for one out of range.
#[inline(never)]
pub(crate) fn within(
    value: Span<'_>,
    name: &'static str,
    limits: RangeInclusive<usize>,
    [unreadable, out_of_range]: [ErrorKind; 2],
) -> Result<usize> {
    let number = usize::try_from(number(value, unreadable)?).ok();
    number.filter(|number| limits.contains(number)).ok_or_else(|| {
        let (template, limits) = ("$ is @, but must be from # to #", limits.into_inner().into());
        value.blame(Error::new::<2>(out_of_range, template, limits).naming(name))
    })
}
