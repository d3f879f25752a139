//! A slice of a text that keeps its offset, so that an error can point at it.

use super::{Error, ErrorKind, Quoted};
use core::fmt;

/// A slice of a text. As an iterator, it consumes its characters from the front.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    /// From the beginning of the whole text to the end of this span.
    text: &'a str,
    start: usize,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

impl<'a> Span<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub(crate) fn as_str(self) -> &'a str {
        &self.text[self.start..]
    }

    #[inline(always)]
    pub(crate) fn as_bytes(self) -> &'a [u8] {
        &self.text.as_bytes()[self.start..]
    }

    /// The length in bytes.
    pub(crate) fn len(&self) -> usize {
        self.text.len() - self.start
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// The part of this span before `later` begins.
    pub(crate) fn until(self, later: Self) -> Self {
        Self { text: &self.text[..later.start], ..self }
    }

    /// The part of this span after `earlier` ends.
    pub(crate) fn after(self, earlier: Self) -> Self {
        Self { start: earlier.text.len(), ..self }
    }

    /// This span, extended to the end of `later`.
    pub(crate) fn through(self, later: Self) -> Self {
        Self { start: self.start, ..later }
    }

    /// Takes `count` bytes from the front.
    #[inline(always)]
    pub(crate) fn take_bytes(&mut self, count: usize) -> Self {
        self.start += count;
        Self { text: &self.text[..self.start], start: self.start - count }
    }

    /// Takes the bytes at the front that `belongs` accepts. It must accept all non-ASCII bytes or none.
    #[inline(always)]
    pub(crate) fn take_run(&mut self, belongs: impl Fn(u8) -> bool) -> Self {
        self.take_bytes(self.as_bytes().iter().take_while(|&&byte| belongs(byte)).count())
    }

    /// Takes the digits at the front.
    pub(crate) fn take_digits(&mut self) -> Self {
        self.take_run(|byte| byte.is_ascii_digit())
    }

    /// Takes the ASCII letters, digits and underscores at the front.
    pub(crate) fn take_word(&mut self) -> Self {
        self.take_run(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    }

    /// Takes the spaces and line ends at the front.
    pub(crate) fn skip_spaces(&mut self) {
        self.start +=
            self.len() - self.as_str().trim_ascii_start().trim_start_matches(is_space).len();
    }

    /// Takes `prefix` if the text begins with it, in either case.
    #[inline]
    pub(crate) fn take_prefix(&mut self, prefix: &str) -> bool {
        let front = self.as_bytes().get(..prefix.len());
        let found = front.is_some_and(|front| front.eq_ignore_ascii_case(prefix.as_bytes()));
        self.start += if found { prefix.len() } else { 0 };
        found
    }

    /// Takes the first line and its `\n`, and returns the line.
    pub(crate) fn take_line(&mut self) -> Option<Self> {
        let (line, rest) = (!self.is_empty()).then(|| self.split('\n'))?;
        *self = rest.unwrap_or(self.after(line));
        Some(line)
    }

    /// Splits at the first `separator`. The second part is `None` if there is no separator.
    pub(crate) fn split(mut self, separator: char) -> (Self, Option<Self>) {
        let Some(at) = self.as_str().find(separator) else { return (self, None) };
        let head = self.take_bytes(at);
        self.next();
        (head, Some(self))
    }

    /// This span without the spaces at its ends.
    pub(crate) fn trim(mut self) -> Self {
        self.skip_spaces();
        self.take_bytes(self.as_str().trim_ascii_end().trim_end_matches(is_space).len())
    }

    /// Whether this is `word`, which is in lower case, whatever its own case and spaces.
    pub(crate) fn is(self, word: &str) -> bool {
        self.filter(|&c| !is_space(c)).map(|c| c.to_ascii_lowercase()).eq(word.chars())
    }

    /// Whether this is exactly one of `words`, in either case.
    pub(crate) fn is_any(self, words: &[&str]) -> bool {
        let bytes = self.as_bytes();
        words.iter().any(|word| bytes.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// The value of a run of digits, saturating at `i32::MAX`.
    pub(crate) fn number(self) -> Option<usize> {
        let append = |sum: u64, &byte: &u8| {
            Some((sum * 10 + u64::from(char::from(byte).to_digit(10)?)).min(i32::MAX as u64))
        };
        let number = self.as_bytes().iter().try_fold(0, append)?;
        (!self.is_empty()).then_some(number as usize)
    }

    /// Points `error` at the beginning of this span, unless it is for lack of memory.
    pub(crate) fn locate(self, error: Error) -> Error {
        if error.kind() == ErrorKind::OutOfMemory { error } else { error.at_offset(self.start) }
    }
}

/// Shows the span as an error message quotes it: trimmed, and [`Quoted`].
impl fmt::Display for Span<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Quoted(self.trim().as_str()).fmt(f)
    }
}

impl Error {
    /// Points this error at the first character of `span` that is not a space.
    #[cold]
    pub(crate) fn at(self, span: Span<'_>) -> Self {
        span.trim().locate(self)
    }
}

impl Iterator for Span<'_> {
    type Item = char;

    // Many places call this, and a copy in each would swell the library.
    #[inline(never)]
    fn next(&mut self) -> Option<char> {
        let c = self.as_str().chars().next()?;
        self.start += c.len_utf8();
        Some(c)
    }
}
