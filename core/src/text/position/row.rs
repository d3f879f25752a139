//! One row of a board, and the ways in which its cells may be written.

use crate::Player;
use crate::base::shape::Shape;
use crate::text::text::Text;
use crate::text::token::{Token, Tokens, tokens, words};

/// The cell that a character stands for.
pub(super) fn symbol(c: char) -> Option<Option<Player>> {
    match c.to_ascii_uppercase() {
        '.' | '-' | '_' | '0' => Some(None),
        'X' | 'B' | '*' | '1' => Some(Some(Player::First)),
        'O' | 'W' | '2' => Some(Some(Player::Second)),
        _ => None,
    }
}

pub(super) fn is_null(word: Text<'_>) -> bool {
    word.is_any(&["null", "none"])
}

/// The cell that one item of a row stands for: a symbol, a blank, a null, or a number such as `1.0`.
pub(super) fn cell(item: Text<'_>) -> Option<Option<Player>> {
    let mut rest = item;
    let Some(first) = rest.next() else { return Some(None) };
    let is_decimal = first.is_ascii_digit() && rest.is_any(&[".", ".0", ".00"]);
    if rest.is_empty() || is_decimal { symbol(first) } else { is_null(item).then_some(None) }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) text: Text<'a>,
    /// Whether it stands in brackets, where nothing between two commas is not a cell.
    pub(super) in_array: bool,
}

impl<'a> Row<'a> {
    pub(super) fn words(self) -> impl Iterator<Item = Text<'a>> + Clone {
        words(self.text)
    }

    /// Every character of every word.
    pub(super) fn characters(self) -> impl Iterator<Item = char> + Clone + 'a {
        self.words().flatten()
    }

    pub(super) fn has_separator(self, wanted: impl Fn(char) -> bool) -> bool {
        tokens(self.text).any(|(token, _)| matches!(token, Token::Separator(c) if wanted(c)))
    }

    /// The cells that are written out, of a row that should have `cols`. Each word is a cell if
    /// the words are an array's, or are enough; otherwise each character is.
    pub(super) fn written(self, cols: usize) -> impl Iterator<Item = Text<'a>> {
        let mut items = tokens(self.text).filter_map(move |(token, text)| match token {
            Token::Word => Some(text),
            Token::Blank if self.in_array => Some(text.until(text)),
            _ => None,
        });
        let by_word = items.clone().nth(if self.in_array { 1 } else { cols.max(2) - 1 }).is_some();
        let mut word = self.text.until(self.text);
        core::iter::from_fn(move || {
            if word.is_empty() {
                word = items.next()?;
                if by_word || is_null(word) {
                    let whole = word;
                    word = word.after(word);
                    return Some(whole);
                }
            }
            let start = word;
            word.next();
            Some(start.until(word))
        })
    }

    /// What stands between the separators, as in a spreadsheet. A blank field is an empty stretch.
    pub(super) fn fields(self) -> impl Iterator<Item = Text<'a>> {
        Fields(Some(tokens(self.text)))
    }
}

/// The tokens that are left, until the last field has been given.
struct Fields<'a>(Option<Tokens<'a>>);

impl<'a> Iterator for Fields<'a> {
    type Item = Text<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Text<'a>> {
        let mut tokens = self.0.take()?;
        let (blank, mut field) = (tokens.rest.until(tokens.rest), None);
        while let Some((token, word)) = tokens.next() {
            match token {
                Token::Word => field = Some(field.unwrap_or(word).through(word)),
                Token::Separator(_) => {
                    self.0 = Some(tokens);
                    break;
                }
                _ => {}
            }
        }
        field.or(Some(blank))
    }
}

/// Whether a line has nothing but separators.
pub(super) fn is_blank(row: &Row<'_>) -> bool {
    !row.in_array && row.words().next().is_none()
}

/// Whether a line may be a border or a gap, and so has no label.
pub(super) fn is_filler(row: &Row<'_>) -> bool {
    !row.in_array && row.characters().all(|c| c == '-' || c == '_')
}

/// Whether the only row with anything in it is long enough to be the whole board.
pub(super) fn is_one_line(rows: &[Row<'_>], shape: Shape) -> bool {
    let mut full = rows.iter().filter(|row| !is_blank(row));
    matches!((full.next(), full.next()), (Some(row), None) if row.characters().count() >= shape.cells())
}
