//! Reads `key=value,key=value`, in which case and spaces don't matter.

use crate::base::error::{Error, ErrorKind, Result};
use core::ops::RangeInclusive;

/// A piece of a text that remembers where in the whole it begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    text: &'a str,
    offset: usize,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

impl<'a> Span<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// What stands before the first `separator`, and what follows it if there is one.
    pub(crate) fn split(self, separator: char) -> (Self, Option<Self>) {
        match self.text.split_once(separator) {
            Some((head, tail)) => {
                let offset = self.offset + self.text.len() - tail.len();
                (Self { text: head, ..self }, Some(Self { text: tail, offset }))
            }
            None => (self, None),
        }
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = char> + 'a {
        self.text.chars().filter(|&c| !is_space(c)).map(|c| c.to_ascii_lowercase())
    }

    pub(crate) fn has_inner_space(self) -> bool {
        self.text.trim_matches(is_space).contains(is_space)
    }

    pub(crate) fn is(self, word: &str) -> bool {
        self.letters().eq(word.chars())
    }

    /// The whole number here, where a huge one saturates.
    fn number(self) -> Option<i128> {
        let mut digits = self.text.trim_matches(is_space).chars().peekable();
        let sign = if digits.next_if_eq(&'-').is_some() { -1 } else { 1 };
        digits.peek()?;
        let append = |sum: i128, c: char| {
            Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()))
        };
        Some(sign * digits.try_fold(0, append)?)
    }

    /// Points `error` at this piece of the text.
    pub(crate) fn blame(self, error: Error) -> Error {
        let text = self.text.trim_start_matches(is_space);
        error
            .quoting(text.trim_end_matches(is_space).chars())
            .at_offset(self.offset + self.text.len() - text.len())
    }
}

/// The whole number that a setting's `value` must be.
pub(crate) fn number(value: Span<'_>, kind: ErrorKind) -> Result<i128> {
    let template = "the value @ is not a whole number";
    value.number().ok_or_else(|| value.blame(Error::new(kind, template, [])))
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
