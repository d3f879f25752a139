//! Recognises a file's format by how it begins.

use super::bad_text;
use crate::base::{Result, Span};

/// Whether `bytes` begin with a WTHOR header. Its first byte, the century, is a control character.
pub(crate) fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, ..=99, ..=12, ..=31, ..])
}

/// Whether `bytes` begin with the header of a RenLib library.
pub(crate) fn is_renlib(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xFFRenLib\xFF")
}

/// The text formats that an archive recognises by their first characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signature {
    /// GGF or SGF, which differ only in their properties.
    Tree,
    Pgn,
    Psq,
    Save,
}

/// The format of the game that `text` begins with.
pub(crate) fn of(mut text: Span<'_>) -> Option<Signature> {
    if text.take_prefix("piskvorky ") {
        return Some(Signature::Psq);
    } else if text.take_prefix("gridrules-save ") {
        return Some(Signature::Save);
    } else if take_tag_name(&mut text).is_some() {
        return Some(Signature::Pgn);
    }
    // GGF may put the number of games in a match first.
    text.take_digits();
    text.skip_spaces();
    let opens = text.take_prefix("(");
    text.skip_spaces();
    (opens && text.take_prefix(";")).then_some(Signature::Tree)
}

/// Takes the `[Name "` that opens a PGN tag, and returns the name. pente.org's names have spaces.
pub(crate) fn take_tag_name<'a>(text: &mut Span<'a>) -> Option<Span<'a>> {
    let mut rest = *text;
    rest.take_prefix("[").then_some(())?;
    let name = rest.take_run(|c| c.is_ascii_alphanumeric() || b"_ ".contains(&c)).trim();
    rest.skip_spaces();
    (!name.is_empty() && rest.take_prefix("\"")).then(|| *text = rest)?;
    Some(name)
}

/// Refuses `text`, by the name of its format, if it begins like one that no reader takes.
pub(crate) fn refuse_unsupported(text: Span<'_>) -> Result<()> {
    let is_control = |c: &u8| matches!(c, 0..=8 | 0xE..=0x19 | 0x1C..=0x1F);
    // The first line, up to any comment.
    let mut line = text.as_bytes().iter().take(256).take_while(|c| !b"\n{#".contains(c));
    let mut rest = text;
    let first = rest.next();
    rest.skip_spaces();
    let has_key = rest.peek() == Some('"') && rest.take(64).any(|c| c == ':');
    let format = match (first, text.as_bytes()) {
        (Some('{'), _) if has_key => "JSON",
        (Some('['), _) if rest.peek() == Some('{') => "JSON",
        (Some('{'), _) if rest.peek() == Some('[') && !rest.take_prefix("[%") => {
            "a record in braces, from a Chinese contest"
        }
        (Some('<'), _) => "XML or HTML",
        (_, [b'P', b'K', 3, 4, ..] | [0x1F, ..]) => "a compressed file",
        (_, [b' '..=b'~', 0, 1..=127, ..] | [0, b' '..=b'~', 0, ..]) => {
            "UTF-16 without a byte-order mark"
        }
        _ if !line.any(is_control) => return Ok(()),
        _ => "an unknown binary format",
    };
    Err(bad_text!(text, "this looks like {format}, which gridrules cannot read"))
}
