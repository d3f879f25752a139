//! The words and punctuation that positions and move lists are made of.

use crate::base::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    /// Quotes with nothing but spaces between them.
    Blank,
    /// What ends a field: a comma, semicolon, tab or bar.
    Separator,
    Open,
    Close,
    Slash,
    LineEnd,
    /// `:` or `=`, which may follow a label.
    Colon,
}

/// The token that each byte begins. A space begins none.
static TOKENS: [Option<Token>; 256] = {
    let (mut tokens, mut byte) = ([None; 256], 0);
    while byte < tokens.len() {
        tokens[byte] = match byte as u8 {
            b' ' => None,
            b'"' | b'\'' | b'`' => Some(Token::Blank),
            b',' | b';' | b'\t' | b'|' => Some(Token::Separator),
            b'[' | b'(' | b'{' => Some(Token::Open),
            b']' | b')' | b'}' => Some(Token::Close),
            b'/' => Some(Token::Slash),
            b'\n' => Some(Token::LineEnd),
            b':' | b'=' => Some(Token::Colon),
            _ => Some(Token::Word),
        };
        byte += 1;
    }
    tokens
};

#[inline(always)]
fn begins(byte: u8, token: Token) -> bool {
    TOKENS[usize::from(byte)] == Some(token)
}

/// Whether `text` has a word, a separator or the like.
pub(super) fn has(text: Span<'_>, token: Token) -> bool {
    text.as_bytes().iter().any(|&byte| begins(byte, token))
}

/// Whether `text` has one of the ASCII `characters`.
#[inline]
pub(super) fn has_any(text: Span<'_>, characters: &[u8]) -> bool {
    text.as_bytes().iter().any(|c| characters.contains(c))
}

/// Whether `word` is a real word: it begins with too many letters, of any script, to be a mistyped move.
pub(crate) fn is_prose(mut word: Span<'_>) -> bool {
    let is_letter =
        |c: &char| matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}');
    word.take_run(|c| c == b'#' || c == b'*');
    let letters = word.as_str().chars().take_while(is_letter).take(5);
    let letters = word.take_bytes(letters.map(char::len_utf8).sum());
    let is_numbered = word.as_bytes().first().is_some_and(u8::is_ascii_digit);
    letters.len() >= 3 + usize::from(is_numbered) && !letters.is_any(&["pass"])
}

/// The tokens of a text, each with its span. Spaces and quotes only separate words.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: Span<'a>,
    quoted: bool,
}

pub(super) fn tokens(text: Span<'_>) -> Tokens<'_> {
    Tokens { rest: text, quoted: false }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, Span<'a>);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.rest.take_run(|c| c == b' ');
            let token = TOKENS[usize::from(*self.rest.as_bytes().first()?)]?;
            if token == Token::Word {
                return Some((token, self.rest.take_run(|c| begins(c, token))));
            }
            let mark = self.rest.take_bytes(1);
            if token != Token::Blank {
                self.quoted &= token != Token::LineEnd;
                return Some((token, mark));
            }
            self.rest.take_run(|c| c == b' ');
            if !self.quoted && self.rest.as_bytes().first() == mark.as_bytes().first() {
                return Some((token, mark.through(self.rest.take_bytes(1))));
            }
            self.quoted = !self.quoted;
        }
    }
}

pub(crate) fn words(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    core::iter::from_fn(move || take_word(&mut text))
}

#[inline(never)]
fn take_word<'a>(text: &mut Span<'a>) -> Option<Span<'a>> {
    text.take_run(|c| !begins(c, Token::Word));
    (!text.is_empty()).then(|| text.take_run(|c| begins(c, Token::Word)))
}

/// What stands between the separators, as in a spreadsheet. A blank field is an empty span.
pub(crate) fn fields(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    let mut rest = Some(text);
    core::iter::from_fn(move || take_field(&mut rest))
}

#[inline(never)]
fn take_field<'a>(text: &mut Option<Span<'a>>) -> Option<Span<'a>> {
    let mut rest = text.take()?;
    let field = rest.take_run(|c| !begins(c, Token::Separator));
    *text = rest.next().map(|_| rest);
    Some(words(field).reduce(Span::through).unwrap_or(field.until(field)))
}

/// The lines of `text` that have a word.
pub(super) fn lines(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    core::iter::from_fn(move || take_line_with_word(&mut text))
}

#[inline(never)]
fn take_line_with_word<'a>(text: &mut Span<'a>) -> Option<Span<'a>> {
    let bytes = text.as_bytes();
    let word = bytes.iter().position(|&c| begins(c, Token::Word))?;
    text.take_bytes(bytes[..word].iter().rposition(|&c| c == b'\n').map_or(0, |end| end + 1));
    text.take_line()
}
