//! Cutting a text into the rows of a board and what stands around them.

use super::labels::is_lettered_header;
use super::row::{Row, is_null, symbol};
use super::side::{self, Said};
use crate::Player;
use crate::base::error::{ErrorKind, Result};
use crate::base::memory;
use crate::base::shape::{MAX_SIDE, Shape};
use crate::text::text::Text;
use crate::text::token::{Token, tokens, words};
use alloc::vec::Vec;

/// More lines than the tallest board has, with a border between each two rows.
const MAX_LINES: usize = 3 * MAX_SIDE;

pub(super) struct Sheet<'a> {
    pub(super) whole: Text<'a>,
    /// What may be rows. Numbered headers, lines of dashes and blank rows are still among them.
    pub(super) rows: Vec<Row<'a>>,
    /// Whether any of the rows is more than separators.
    has_cells: bool,
    /// The last line of the title.
    pub(super) title: Option<Row<'a>>,
    pub(super) side: Option<Player>,
    /// A title that speaks of the side to move without naming one.
    pub(super) unclear: Option<Text<'a>>,
    /// Whether labels were taken off the left and the right of the rows.
    pub(super) labelled: [bool; 2],
}

pub(super) fn read(whole: Text<'_>, shape: Shape) -> Result<Sheet<'_>> {
    let mut sheet = Sheet {
        whole,
        rows: Vec::new(),
        has_cells: false,
        title: None,
        side: None,
        unclear: None,
        labelled: [false; 2],
    };
    let mut front = tokens(whole).map(|(token, _)| token).filter(|&token| token != Token::LineEnd);
    if [front.next(), front.next(), front.next()]
        == [Token::Open('{'), Token::Word, Token::Colon].map(Some)
    {
        return Err(whole.error(
            ErrorKind::BadText,
            "this is an object with keys: give the board's array alone",
            [],
        ));
    }
    let mut rest = whole;
    while !rest.is_empty() {
        let line = { rest }.take_run(|c| c != '\n');
        if let Some(bracket) = array_start(line) {
            sheet.add_words(line.until(bracket), true)?;
            let array = rest.after(rest.until(bracket));
            rest = sheet.add_array(array)?;
            // A line may hold any number of arrays, so go on without looking for its end again.
            while let Some((Token::Open(_), _)) =
                tokens(rest).find(|(token, _)| !matches!(token, Token::Separator(_)))
            {
                rest = sheet.add_array(rest)?;
            }
            let tail = rest.take_line().unwrap_or(rest);
            if words(tail).next().is_some() {
                sheet.add_line(tail, shape)?;
            }
        } else {
            rest.take_line();
            sheet.add_line(line, shape)?;
        }
    }
    Ok(sheet)
}

/// The bracket that opens an array on this line. Brackets around words belong to a title.
fn array_start(line: Text<'_>) -> Option<Text<'_>> {
    let mut previous = None;
    let mut found = None;
    for (token, text) in tokens(line) {
        match token {
            // `board[8][8] = {`: only what follows the sign counts.
            Token::Colon if text.is("=") && matches!(previous, Some(Token::Close(']'))) => {
                found = None
            }
            Token::Open(c) if c != '(' || matches!(previous, None | Some(Token::Colon)) => {
                found = found.or(Some(text))
            }
            _ => {}
        }
        previous = Some(token);
    }
    found.filter(|&bracket| {
        !is_comment(line)
            && !is_prose({ line.after(bracket) }.take_run(|c| !matches!(c, ']' | ')' | '}')))
    })
}

fn is_comment(line: Text<'_>) -> bool {
    let mut rest = line;
    rest.take_run(|c| c == ' ' || c == '\t');
    rest.take_prefix(['#']) || rest.take_prefix("//".chars()) && rest.peek() == Some(' ')
}

/// Whether this is words, and not a row with a slip in it: a quarter of it is foreign letters.
fn is_prose(text: Text<'_>) -> bool {
    let (mut all, mut foreign) = (0, 0);
    for word in words(text).filter(|&word| !is_null(word)) {
        all += word.count();
        // A single letter may be a row's label.
        if word.count() > 1 {
            foreign += word.filter(|&c| c.is_alphabetic() && symbol(c).is_none()).count();
        }
    }
    foreign >= 2 && 4 * foreign >= all
}

/// A line such as `+---+---+` or `=====`, which no row can be.
fn is_border(mut line: Text<'_>) -> bool {
    line.clone().any(|c| matches!(c, '+' | '=' | '~' | ':'))
        && line.all(|c| "+=~:-_| \t,;".contains(c))
}

/// Cuts the comment off a whole board on one line: its cells, perhaps a side, and `;`.
fn without_comment(line: Text<'_>, shape: Shape) -> Text<'_> {
    let before = { line }.take_run(|c| c != ';');
    let mut words = words(before);
    let is_whole = words.next().is_some_and(|cells| {
        let length = cells.count();
        (length == shape.cells() && length > 1) || length > 2 * shape.cols
    });
    let has_all_rows = shape.rows > 1 && before.filter(|&c| c == '/').count() == shape.rows - 1;
    if (is_whole && words.nth(1).is_none()) || has_all_rows { before } else { line }
}

impl<'a> Sheet<'a> {
    /// Takes the rows of the array at the front of `text`, and gives what follows it.
    fn add_array(&mut self, text: Text<'a>) -> Result<Text<'a>> {
        let (mut tokens, mut start, mut depth) = (tokens(text), text, 0);
        while let Some((token, bracket)) = tokens.next() {
            match token {
                Token::Open(_) if depth == 2 => {
                    let template = "the brackets are nested deeper than a board can be";
                    return Err(bracket.error(ErrorKind::BadText, template, []));
                }
                Token::Open(_) => depth += 1,
                Token::Close(_) => depth -= 1,
                _ => continue,
            }
            let row = Row { text: start.until(bracket), in_array: true };
            let closes_row = matches!(token, Token::Close(_)) && depth == 1;
            if closes_row || row.written(1).next().is_some() {
                self.add_row(row)?;
            }
            start = tokens.rest;
            if depth == 0 {
                return Ok(start);
            }
        }
        Err(text.error(ErrorKind::BadText, "this bracket is never closed", []))
    }

    fn add_line(&mut self, line: Text<'a>, shape: Shape) -> Result<()> {
        let comment = line.after(without_comment(line, shape));
        if let Said::Side(side, phrase) = side::find(comment, true) {
            self.set_side(side, phrase)?;
        }
        let line = line.until(comment);
        if is_border(line) || is_lettered_header(line) {
            return Ok(());
        }
        let phrase = match side::find(line, self.rows.is_empty()) {
            Said::Side(_, start) => Some(start),
            Said::Nothing | Said::Unclear => None,
        };
        let front = phrase.map_or(line, |start| line.until(start));
        if is_comment(line)
            || is_prose(front)
            || (phrase.is_some() && !self.may_be_row(front, shape))
        {
            return self.add_words(line, false);
        }
        let (mut rest, mut is_last) = (front, false);
        while !is_last {
            let row = Row { text: rest.take_run(|c| c != '/'), in_array: false };
            is_last = rest.next().is_none();
            if row.words().next().is_some() || (phrase.is_none() && row.has_separator(|_| true)) {
                self.add_row(row)?;
            }
        }
        phrase.map_or(Ok(()), |start| self.add_words(start.through(line), false))
    }

    /// Whether what stands before the side to move is cells, and not a title's number or a bullet.
    fn may_be_row(&self, front: Text<'_>, shape: Shape) -> bool {
        self.has_cells || words(front).flatten().count() >= shape.cells()
    }

    fn add_row(&mut self, row: Row<'a>) -> Result<()> {
        if self.rows.len() == MAX_LINES {
            let template = "the text has more rows than any board, which has # at most";
            return Err(row.text.error(ErrorKind::BadSize, template, [MAX_SIDE]));
        }
        self.has_cells |= row.in_array || row.words().next().is_some();
        memory::push(&mut self.rows, row)
    }

    /// Takes words that are no row. They may say who is to move; if not, only a title, a comment or
    /// the name of an array is let pass, since anything else may be a mistyped row or side.
    fn add_words(&mut self, text: Text<'a>, names_array: bool) -> Result<()> {
        let Some(first) = words(text).next() else { return Ok(()) };
        let side = side::find(text, self.rows.is_empty());
        match side {
            Said::Side(side, _) => self.set_side(side, first.through(text))?,
            Said::Unclear if is_comment(text) || !self.has_cells => {
                self.unclear = Some(first.through(text))
            }
            Said::Nothing if is_comment(text) || !self.has_cells => {}
            Said::Nothing | Said::Unclear => {
                let template = "@ is neither a row of the board nor the side to move";
                return Err(first.through(text).error(ErrorKind::BadText, template, []));
            }
        }
        // Blank rows may be an empty board with its side after it, but not a board under a title.
        if !self.has_cells && !names_array && !matches!(side, Said::Side(..)) {
            self.rows.clear();
            self.title = Some(Row { text, in_array: false });
        }
        Ok(())
    }

    pub(super) fn set_side(&mut self, side: Player, text: Text<'_>) -> Result<()> {
        if self.side.replace(side).is_some_and(|earlier| earlier != side) {
            let template = "@ contradicts the side to move given earlier";
            return Err(text.error(ErrorKind::BadText, template, []));
        }
        Ok(())
    }
}
