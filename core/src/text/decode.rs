//! From the caller's bytes to text, and from a place in that text back to the bytes.

use crate::base::error::{Result, check_text_length};
use crate::base::memory;
use crate::base::span::Span;
use alloc::string::String;
use yore::code_pages::CP1252;

/// Gives `read` the text in `bytes`, with `\n` for every line end. Its error's position becomes a
/// line, a character and an offset in `bytes`.
pub(super) fn verbatim<T>(bytes: &[u8], read: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    with_text(bytes, false, read)
}

/// As [`verbatim`], with look-alikes folded to ASCII.
pub(super) fn folded<T>(bytes: &[u8], read: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    with_text(bytes, true, read)
}

fn with_text<T>(bytes: &[u8], folds: bool, read: impl FnOnce(Span<'_>) -> Result<T>) -> Result<T> {
    check_text_length(bytes.len())?;
    let is_plain = bytes.is_ascii() && !bytes.iter().any(|c| matches!(c, 0 | 0xB..=0xD));
    let mut copy = String::new();
    if !is_plain {
        transcode(bytes, folds, &mut copy, usize::MAX)?;
    }
    let text = if is_plain { str::from_utf8(bytes).unwrap_or_default() } else { &copy };
    // A C string's terminator, or DOS's end-of-file mark, is no part of the text.
    let text = text.strip_suffix('\0').unwrap_or(text);
    let error = match read(Span::new(text.strip_suffix('\x1A').unwrap_or(text))) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    let Some(before) = error.position().and_then(|at| text.get(..at)) else { return Err(error) };
    let line = before.bytes().filter(|&c| c == b'\n').count() + 1;
    let column = before[before.rfind('\n').map_or(0, |end| end + 1)..].chars().count() + 1;
    let at = before.len();
    let at = if is_plain { at } else { transcode(bytes, folds, &mut copy, at)? };
    Err(error.at_line(at, line as u32, column as u32))
}

/// Fills `out` until it has `limit` bytes, and says how many of `bytes` that took.
fn transcode(bytes: &[u8], folds: bool, out: &mut String, limit: usize) -> Result<usize> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        char::decode_utf16(pairs.iter().map(move |&pair| unit(pair)))
            .map(|c| c.map_or((char::REPLACEMENT_CHARACTER, 2), |c| (c, 2 * c.len_utf16())))
            .chain(odd.iter().map(|_| (char::REPLACEMENT_CHARACTER, 1)))
    };
    // Each gives the characters with their lengths. UTF-16 shows by its mark, or by its zeros.
    let chars: &mut dyn Iterator<Item = (char, usize)> = match (bytes, str::from_utf8(bytes)) {
        ([0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..], _) => &mut utf16(u16::from_le_bytes),
        ([0xFE, 0xFF, ..] | [0, 1..=0x7F, ..], _) => &mut utf16(u16::from_be_bytes),
        (_, Ok(text)) => &mut text.chars().map(|c| (c, c.len_utf8())),
        (_, Err(_)) => &mut bytes.iter().map(|&byte| (CP1252.decode_byte(byte), 1)),
    };
    out.clear();
    let (mut at, mut returns) = (0, 0);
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
            if out.len() >= limit && !(c == '\r' && returns > 0) {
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
