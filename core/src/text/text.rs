//! The characters of a text in whatever encoding it was saved, read in place.

use crate::base::error::{Error, ErrorKind, Result, check_text_length};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, where a byte that is not valid is taken for Windows-1252.
    Bytes,
    Utf16Little,
    Utf16Big,
}

/// A stretch of a text. It iterates over its characters, with look-alikes folded to ASCII and every
/// kind of line end as `\n`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'a> {
    /// From the beginning of the whole text to the end of this stretch.
    bytes: &'a [u8],
    at: u32,
    encoding: Encoding,
}

impl<'a> Text<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self> {
        check_text_length(bytes.len())?;
        let encoding = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => Encoding::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Encoding::Utf16Big,
            _ => Encoding::Bytes,
        };
        let mut text = Self { bytes, at: 0, encoding };
        // A C string's terminator, or DOS's end-of-file mark, is no part of the text.
        let marks: [&[u8]; 2] = match encoding {
            Encoding::Bytes => [&[0], &[0x1A]],
            Encoding::Utf16Little => [&[0, 0], &[0x1A, 0]],
            Encoding::Utf16Big => [&[0, 0], &[0, 0x1A]],
        };
        for mark in marks.into_iter().filter(|mark| bytes.len().is_multiple_of(mark.len())) {
            text.bytes = text.bytes.strip_suffix(mark).unwrap_or(text.bytes);
        }
        let mut rest = text;
        Ok(if rest.next_verbatim() == Some('\u{FEFF}') { rest } else { text })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    /// The part of this stretch before `later` begins.
    pub(super) fn until(self, later: Self) -> Self {
        Self { bytes: &self.bytes[..later.at as usize], ..self }
    }

    /// The part of this stretch after `earlier` ends.
    pub(super) fn after(self, earlier: Self) -> Self {
        Self { at: earlier.bytes.len() as u32, ..self }
    }

    /// This stretch, and on to the end of `later`.
    pub(super) fn through(self, later: Self) -> Self {
        Self { at: self.at, ..later }
    }

    pub(super) fn peek(mut self) -> Option<char> {
        self.next()
    }

    /// Takes the characters at the front that `belongs` accepts.
    pub(super) fn take_run(&mut self, belongs: impl Fn(char) -> bool) -> Self {
        let start = *self;
        self.skip_run(&belongs);
        start.until(*self)
    }

    #[inline(never)]
    fn skip_run(&mut self, belongs: &dyn Fn(char) -> bool) {
        let mut ahead = *self;
        while ahead.next_plain().or_else(|| ahead.next_folded()).is_some_and(belongs) {
            self.at = ahead.at;
        }
    }

    /// Takes `prefix`, given in lower case, if the text begins with it in either case.
    pub(super) fn take_prefix(&mut self, prefix: impl IntoIterator<Item = char>) -> bool {
        let mut rest = *self;
        let found =
            prefix.into_iter().all(|c| rest.next().is_some_and(|d| d.eq_ignore_ascii_case(&c)));
        if found {
            *self = rest;
        }
        found
    }

    /// Takes the first line and its end, and gives the line.
    pub(super) fn take_line(&mut self) -> Option<Self> {
        let line = (!self.is_empty()).then(|| self.take_run(|c| c != '\n'));
        self.next();
        line
    }

    /// Whether this is `word`, in either case.
    pub(super) fn is(mut self, word: &str) -> bool {
        self.take_prefix(word.chars()) && self.is_empty()
    }

    pub(super) fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    /// The value of a run of digits, where a huge one saturates.
    pub(super) fn number(mut self) -> Option<usize> {
        self.peek()?;
        self.try_fold(0u32, |sum, c| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?)))
            .map(|number| number.min(i32::MAX as u32) as usize)
    }

    /// An error that quotes this stretch for its template's `@`, and points at it.
    pub(super) fn error<const N: usize>(
        self,
        kind: ErrorKind,
        template: &'static str,
        numbers: [usize; N],
    ) -> Error {
        self.locate(Error::new(kind, template, numbers).quoting(self))
    }

    /// Points `error` at the beginning of this stretch.
    #[inline(never)]
    pub(super) fn locate(self, error: Error) -> Error {
        let before = Self { at: 0, ..self }.until(self);
        let step = |(line, column), c| if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        let (line, column) = before.fold((1, 1), step);
        error.at_line(self.at as usize, line, column)
    }

    /// The next character if it is one byte that stands for itself, as nearly all are.
    #[inline(always)]
    fn next_plain(&mut self) -> Option<char> {
        let byte = *self.bytes.get(self.at as usize)?;
        (self.encoding == Encoding::Bytes && matches!(byte, b' '..=b'~')).then(|| {
            self.at += 1;
            byte.into()
        })
    }

    #[inline(never)]
    fn next_folded(&mut self) -> Option<char> {
        loop {
            if let Some(c) = fold(self.next_verbatim()?) {
                return Some(c);
            }
        }
    }

    /// The next character with nothing but line ends folded.
    pub(super) fn next_verbatim(&mut self) -> Option<char> {
        let c = self.decode()?;
        if c != '\r' {
            return Some(c);
        }
        // CR LF is one line end, and so is the CR CR LF of a file converted twice.
        let mut ahead = *self;
        let next = ahead.decode();
        if next == Some('\n') || (next == Some('\r') && ahead.decode() == Some('\n')) {
            *self = ahead;
        }
        Some('\n')
    }

    fn decode(&mut self) -> Option<char> {
        let first = *self.bytes.get(self.at as usize)?;
        if self.encoding == Encoding::Bytes && first.is_ascii() {
            self.at += 1;
            return Some(first.into());
        }
        let (c, bytes) = decode_wide(&self.bytes[self.at as usize..], self.encoding);
        self.at += bytes as u32;
        Some(c)
    }
}

/// The first character of `bytes`, which are not empty, and how many of them it takes.
fn decode_wide(bytes: &[u8], encoding: Encoding) -> (char, usize) {
    let unit = match encoding {
        Encoding::Utf16Little => u16::from_le_bytes,
        Encoding::Utf16Big => u16::from_be_bytes,
        Encoding::Bytes => {
            let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
            return match (chunk.and_then(|chunk| chunk.valid().chars().next()), bytes[0]) {
                (Some(c), _) => (c, c.len_utf8()),
                (None, 0x91..=0x94) => ('\u{201C}', 1),
                (None, 0x96 | 0x97) => ('\u{2013}', 1),
                (None, 0x85) => ('\u{2026}', 1),
                (None, byte) => (byte.into(), 1),
            };
        }
    };
    match char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))).next() {
        Some(Ok(c)) => (c, 2 * c.len_utf16()),
        _ => (char::REPLACEMENT_CHARACTER, bytes.len().min(2)),
    }
}

/// The ASCII character that `c` stands for, or nothing if it is invisible.
fn fold(c: char) -> Option<char> {
    Some(match c {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => {
            return None;
        }
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201F}' => '"',
        '\u{B7}' => '.',
        '\u{2192}' => '>',
        '\u{A6}' | '\u{2502}' | '\u{2503}' | '\u{2551}' => '|',
        // Every other box-drawing character is part of a border.
        '\u{2500}'..='\u{257F}' => '+',
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    })
}

impl Iterator for Text<'_> {
    type Item = char;

    // Hundreds of places call this, and a copy in each would double the library's size.
    #[inline(never)]
    fn next(&mut self) -> Option<char> {
        self.next_plain().or_else(|| self.next_folded())
    }
}
