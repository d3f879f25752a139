//! Turns the caller's bytes into text, and maps positions in that text back to the bytes.

use crate::base::{Error, Result, Span, check_text_length, memory};
use alloc::borrow::Cow;
use alloc::string::String;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// A position in a file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Location {
    pub(crate) offset: u32,
    line: u32,
    column: u32,
}

impl Location {
    /// The location at the end of `text`, which starts here.
    pub(crate) fn after(self, text: &str) -> Self {
        let lines = text.bytes().filter(|&c| c == b'\n').count() as u32;
        let column = text.chars().rev().take_while(|&c| c != '\n').count() as u32;
        Self {
            offset: self.offset + text.len() as u32,
            line: self.line + lines,
            column: column + if lines == 0 { self.column } else { 0 },
        }
    }
}

/// The encoding of a text that has no way to declare one: moves, a position or a save.
pub(crate) fn default_encoding(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

/// Parses text that a person may have typed or pasted.
pub(super) fn typed<T>(bytes: &[u8], parse: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    Text::new(bytes, default_encoding(bytes), true)?.parse(Location::default(), parse)
}

/// Decoded text, in which every line ends in `\n`.
pub(crate) struct Text<'a> {
    bytes: &'a [u8],
    encoding: &'static Encoding,
    /// Whether typographic characters are replaced by the ASCII that they resemble.
    folds: bool,
    decoded: Cow<'a, str>,
    /// The result of [`normalize`], unless that would change nothing.
    normalized: Option<String>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(bytes: &'a [u8], encoding: &'static Encoding, folds: bool) -> Result<Self> {
        check_text_length(bytes.len())?;
        let (decoded, mut normalized) = (decode(bytes, encoding)?, None);
        if !decoded.is_ascii() || decoded.bytes().any(|c| matches!(c, 0xB..=0xD)) {
            let text = normalized.insert(String::new());
            normalize(&decoded, folds).try_for_each(|(_, c)| memory::push_char(text, c))?;
        }
        Ok(Self { bytes, encoding, folds, decoded, normalized })
    }

    /// Calls `parse`, and gives its error a location in the file, where this text is at `start`.
    pub(crate) fn parse<T>(
        &self,
        start: Location,
        parse: impl FnOnce(Span<'_>) -> Result<T>,
    ) -> Result<T> {
        // A C string's terminator, or DOS's end-of-file mark, is not part of the text.
        let text = self.as_str().strip_suffix('\0').unwrap_or(self.as_str());
        let text = text.strip_suffix('\x1A').unwrap_or(text);
        parse(Span::new(text)).map_err(|error| self.locate(start, error))
    }

    fn as_str(&self) -> &str {
        self.normalized.as_deref().unwrap_or(&self.decoded)
    }

    /// Turns the error's offset in this text, which is at `start`, into a location in the file.
    pub(crate) fn locate(&self, start: Location, error: Error) -> Error {
        let Some(before) = error.position().and_then(|at| self.as_str().get(..at)) else {
            return error;
        };
        let Location { line, column, .. } = start.after(before);
        let offset = start.offset as usize + self.byte_offsets()(before.len());
        error.at_line(offset, line + 1, column + 1)
    }

    /// A function from offsets in the text, in ascending order, to offsets in the bytes.
    pub(crate) fn byte_offsets(&self) -> impl FnMut(usize) -> usize {
        let (mut chars, mut passed) = (normalize(&self.decoded, self.folds).peekable(), 0);
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut written, mut scratch) = (0, 0, [0; 1024]);
        move |mut offset| {
            if self.normalized.is_some() {
                while let Some((_, c)) = chars.next_if(|_| passed < offset) {
                    passed += c.len_utf8();
                }
                offset = chars.peek().map_or(self.decoded.len(), |&(at, _)| at);
            }
            if let Cow::Borrowed(_) = self.decoded {
                return offset;
            }
            // Decode again, in steps too small to overshoot.
            while written < offset && read < self.bytes.len() {
                let end = self.bytes.len().min(read + ((offset - written) / 8).clamp(1, 256));
                written += decoder.decode_to_utf8(&self.bytes[read..end], &mut scratch, false).2;
                read = end;
            }
            // A malformed sequence is only reported together with the byte after it.
            read - usize::from(written > offset)
        }
    }
}

/// `Encoding::decode`, but with an error if memory runs out.
fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|_| encoding == UTF_8) {
        return Ok(text.into());
    }
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let capacity = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
    let mut utf8 = memory::filled(0, capacity)?;
    let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut utf8, true);
    utf8.truncate(written);
    Ok(String::from_utf8(utf8).unwrap_or_default().into())
}

/// The characters of `text` and their offsets, without a byte-order mark and with `\n` line ends.
fn normalize(text: &str, folds: bool) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter_map(move |(at, c)| match c {
        ' '..='~' => Some((at, c)),
        '\u{FEFF}' if at == 0 => None,
        // CR LF is one line end. So is the CR CR LF of a file that was converted twice.
        '\n' if text[..at].ends_with('\r') => None,
        '\r' if text[..at].ends_with('\r') && text[at..].starts_with("\r\n") => None,
        '\r' => Some((at, '\n')),
        _ => Some((at, if folds { fold(c)? } else { c })),
    })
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
