//! How a file of records shows its format in its first bytes.

use crate::base::span::Span;

/// Whether `bytes` begin with a WTHOR header, whose century is a control character in any text.
pub(crate) fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, ..=99, ..=12, ..=31, ..])
}

/// The formats that are text, and that nothing else could be taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signature {
    /// GGF or SGF, which differ only in their properties.
    Tree,
    Pgn,
    Psq,
    Save,
}

/// The format of a game that begins at the front of `text`.
pub(crate) fn of(mut text: Span<'_>) -> Option<Signature> {
    if text.take_prefix("piskvorky ") {
        return Some(Signature::Psq);
    } else if text.take_prefix("gridrules-save ") {
        return Some(Signature::Save);
    } else if text.take_prefix("[") {
        let name = text.take_word();
        text.skip_spaces();
        return (!name.is_empty() && text.take_prefix("\"")).then_some(Signature::Pgn);
    }
    // GGF may count the games of a match first.
    text.take_digits();
    let marks = ["(", ";"].iter().all(|mark| {
        text.skip_spaces();
        text.take_prefix(mark)
    });
    marks.then_some(Signature::Tree)
}
