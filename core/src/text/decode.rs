//! From the caller's bytes to text, and from a place in that text back to the bytes.

use crate::base::error::{Error, Result, check_text_length};
use crate::base::memory;
use crate::base::span::Span;
use alloc::string::String;
use yore::code_pages::CP1252;

/// What a text is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// UTF-8 if it is valid as that, and else Windows-1252.
    Bytes,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// UTF-16 shows by its mark, or by its zeros.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16Be,
            _ => Self::Bytes,
        }
    }
}

/// How much of a file stands before some place in it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub(crate) offset: u32,
    lines: u32,
    /// The characters on its own line.
    columns: u32,
}

impl Origin {
    /// The place after `text`, which begins here.
    pub(crate) fn after(self, text: &str) -> Self {
        let lines = text.bytes().filter(|&c| c == b'\n').count() as u32;
        let columns = text[text.rfind('\n').map_or(0, |end| end + 1)..].chars().count() as u32;
        Self {
            offset: self.offset + text.len() as u32,
            lines: self.lines + lines,
            columns: columns + if lines == 0 { self.columns } else { 0 },
        }
    }
}

/// Gives `read` the text in `bytes`, with `\n` for every line end. Its error's position becomes a
/// line, a character and an offset in `bytes`.
pub(crate) fn verbatim<T>(bytes: &[u8], read: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    part(bytes, Encoding::of(bytes), false, Origin::default(), read)
}

/// As [`verbatim`], with look-alikes folded to ASCII.
pub(super) fn folded<T>(bytes: &[u8], read: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    part(bytes, Encoding::of(bytes), true, Origin::default(), read)
}

/// Whether `bytes` are their own text.
#[inline(never)]
pub(crate) fn is_plain(bytes: &[u8], encoding: Encoding) -> bool {
    encoding == Encoding::Bytes
        && bytes.is_ascii()
        && !bytes.iter().any(|c| matches!(c, 0 | 0xB..=0xD))
}

/// As those two, for the part of a file that begins at `origin`.
pub(crate) fn part<T>(
    bytes: &[u8],
    encoding: Encoding,
    folds: bool,
    origin: Origin,
    read: impl FnOnce(Span<'_>) -> Result<T>,
) -> Result<T> {
    let mut copy = String::new();
    let text = decode(bytes, encoding, folds, &mut copy)?;
    read(Span::new(text)).map_err(|error| place(error, text, bytes, encoding, folds, origin))
}

#[inline(never)]
fn decode<'a>(
    bytes: &'a [u8],
    encoding: Encoding,
    folds: bool,
    copy: &'a mut String,
) -> Result<&'a str> {
    check_text_length(bytes.len())?;
    let text = if is_plain(bytes, encoding) {
        str::from_utf8(bytes).unwrap_or_default()
    } else {
        transcode(bytes, encoding, folds, copy, &mut |_, _| false)?;
        copy
    };
    // A C string's terminator, or DOS's end-of-file mark, is no part of the text.
    let text = text.strip_suffix('\0').unwrap_or(text);
    Ok(text.strip_suffix('\x1A').unwrap_or(text))
}

/// Moves an error from its offset in `text` to its place in the file.
#[inline(never)]
fn place(
    error: Error,
    text: &str,
    bytes: &[u8],
    encoding: Encoding,
    folds: bool,
    origin: Origin,
) -> Error {
    let Some(before) = error.position().and_then(|at| text.get(..at)) else { return error };
    let (Origin { lines, columns, .. }, mut at) = (origin.after(before), Ok(before.len()));
    if !is_plain(bytes, encoding) {
        let is_there = &mut |decoded, _| decoded >= before.len();
        at = transcode(bytes, encoding, folds, &mut String::new(), is_there);
    }
    at.map_or_else(
        |other| other,
        |at| error.at_line(origin.offset as usize + at, lines + 1, columns + 1),
    )
}

/// Fills `out`, and says how many of `bytes` that took. Before each character, `is_enough` is told how
/// many bytes have been written and read.
pub(crate) fn transcode(
    bytes: &[u8],
    encoding: Encoding,
    folds: bool,
    out: &mut String,
    is_enough: &mut dyn FnMut(usize, usize) -> bool,
) -> Result<usize> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        char::decode_utf16(pairs.iter().map(move |&pair| unit(pair)))
            .map(|c| c.map_or((char::REPLACEMENT_CHARACTER, 2), |c| (c, 2 * c.len_utf16())))
            .chain(odd.iter().map(|_| (char::REPLACEMENT_CHARACTER, 1)))
    };
    // Windows-1252 may have been added to a file that began as UTF-8.
    let is_marked = bytes.starts_with(b"\xEF\xBB\xBF") && str::from_utf8(bytes).is_err();
    let (mut at, mut returns) = (if is_marked { 3 } else { 0 }, 0);
    // Each gives the characters with their lengths.
    let chars: &mut dyn Iterator<Item = (char, usize)> = match (encoding, str::from_utf8(bytes)) {
        (Encoding::Utf16Le, _) => &mut utf16(u16::from_le_bytes),
        (Encoding::Utf16Be, _) => &mut utf16(u16::from_be_bytes),
        (_, Ok(text)) => &mut text.chars().map(|c| (c, c.len_utf8())),
        (_, Err(_)) => &mut bytes[at..].iter().map(|&byte| (CP1252.decode_byte(byte), 1)),
    };
    for (c, length) in chars {
        let shown = match c {
            '\r' => Some('\n'),
            '\u{FEFF}' if at == 0 => None,
            ' '..='~' => Some(c),
            _ if folds => fold(c),
            _ => Some(c),
        };
        if c == '\n' && returns > 0 {
            // CR LF is one line end, and so is the CR CR LF of a file converted twice.
            out.truncate(out.len() - usize::from(returns > 1));
        } else if let Some(shown) = shown {
            if !(c == '\r' && returns > 0) && is_enough(out.len(), at) {
                break;
            }
            memory::push_char(out, shown)?;
        }
        returns = if c == '\r' { returns + 1 } else { 0 };
        at += length;
    }
    Ok(at)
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
