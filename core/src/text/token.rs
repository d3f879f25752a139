//! The words and punctuation that positions and move lists are made of.

use super::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word,
    /// Quotes with nothing but spaces between them.
    Blank,
    /// What ends a field: a comma, semicolon, tab or bar.
    Separator(char),
    Open(char),
    Close(char),
    Slash,
    LineEnd,
    /// `:` or `=`, which may follow a label.
    Colon,
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

fn punctuation(c: char) -> Option<Token> {
    Some(match c {
        ',' | ';' | '\t' | '|' => Token::Separator(c),
        '[' | '(' | '{' => Token::Open(c),
        ']' | ')' | '}' => Token::Close(c),
        '/' => Token::Slash,
        '\n' => Token::LineEnd,
        ':' | '=' => Token::Colon,
        _ => return None,
    })
}

/// The tokens of a text, each with its stretch. Spaces and quotes only part words.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: Text<'a>,
    quoted: bool,
}

pub(super) fn tokens(text: Text<'_>) -> Tokens<'_> {
    Tokens { rest: text, quoted: false }
}

pub(super) fn words(text: Text<'_>) -> impl Iterator<Item = Text<'_>> + Clone {
    Words(tokens(text))
}

#[derive(Clone)]
struct Words<'a>(Tokens<'a>);

impl<'a> Iterator for Words<'a> {
    type Item = Text<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Text<'a>> {
        self.0.find_map(|(token, text)| (token == Token::Word).then_some(text))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, Text<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.rest;
            let c = self.rest.next()?;
            let token = if let Some(token) = punctuation(c) {
                self.quoted &= token != Token::LineEnd;
                token
            } else if is_quote(c) {
                self.quoted = !self.quoted;
                self.rest.take_run(|c| c == ' ');
                if !(self.quoted && self.rest.take_prefix([c])) {
                    continue;
                }
                self.quoted = false;
                Token::Blank
            } else if c == ' ' {
                continue;
            } else {
                self.rest.take_run(|c| c != ' ' && !is_quote(c) && punctuation(c).is_none());
                Token::Word
            };
            return Some((token, start.until(self.rest)));
        }
    }
}
