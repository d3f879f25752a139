//! Chooses the encoding of a record. Files are often joined, so each game may have its own.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};

/// The most words that the detector is given.
const SAMPLE_WORDS: usize = 4096;

fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

/// The parts of `bytes` outside SGF's `C[…]` and `GC[…]`, and PGN's `{…}`. The encoding is chosen
/// from these where possible, so that a bad byte in a comment cannot change a name.
fn outside_comments(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    core::iter::from_fn(move || {
        let opens =
            |it: &[u8]| matches!(it, [..=b';' | b']' | b'G', b'C', b'['] | [_, ..128, b'{']);
        let length = bytes.windows(3).position(opens).map_or(bytes.len(), |at| at + 3);
        let (part, rest) = bytes.split_at(length);
        let closer = if part.last()? == &b'{' { b'}' } else { b']' };
        bytes = &rest[rest.iter().position(|&c| c == closer).unwrap_or(rest.len())..];
        Some(part)
    })
}

/// Guesses the encoding of whatever in `file` is not UTF-8.
pub(super) fn guess(file: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let only_comments = is_utf8(file) || outside_comments(file).all(is_utf8);
    let parts =
        outside_comments(file).filter(|_| !only_comments).chain(only_comments.then_some(file));
    let words = parts.flat_map(|part| part.split(u8::is_ascii_whitespace));
    for word in words.filter(|word| !is_utf8(word)).take(SAMPLE_WORDS) {
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    detector.guess(None, Utf8Detection::Deny)
}

/// The encoding that an SGF's `CA` property declares.
pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&c| c == b']').next()?;
    Encoding::for_label(label).map(Encoding::output_encoding)
}

/// The encoding of `bytes`. Editors convert files without updating `CA`, so UTF-8 is taken as such
/// whatever is `declared`, and a declaration of UTF-8 is believed only if it holds.
pub(super) fn choose(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
    guess: &'static Encoding,
) -> &'static Encoding {
    let ignores_comments =
        || declared == Some(UTF_8) || !outside_comments(bytes).all(<[u8]>::is_ascii);
    let is_unicode = is_utf8(bytes) || (ignores_comments() && outside_comments(bytes).all(is_utf8));
    // A short name in GB2312 or the like can be valid UTF-8 by chance, with two bytes per character.
    let may_be_chance = |encoding: &'static Encoding| {
        !encoding.is_single_byte() && encoding != SHIFT_JIS && bytes.iter().all(|&c| c < 0xE0)
    };
    match declared.filter(|&encoding| encoding != UTF_8) {
        Some(encoding) if !is_unicode || may_be_chance(encoding) => encoding,
        _ if is_unicode => UTF_8,
        _ => guess,
    }
}
