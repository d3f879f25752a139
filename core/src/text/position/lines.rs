//! Cutting a text into the rows of a board and the words around them.

use super::alphabet::{is_cells, symbol};
use super::labels::lettered_header;
use super::row::{in_array, is_blank, is_one_line, reaches, written};
use super::side::Mentions;
use crate::ErrorKind::BadSize;
use crate::Rules;
use crate::base::{MAX_SIDE, Result, Shape, Span, error, memory};
use crate::rules::setup::ExtraState;
use crate::text::token::{Token, has, has_any, is_prose, tokens, words};
use crate::text::{bad_text, extra};
use alloc::vec::Vec;

const TOO_LONG: &str = "the text has more rows than any board, or is far too long for this one";

/// A text, sorted into the rows of a board and the words around them.
pub(super) struct Sheet<'a> {
    pub(super) shape: Shape,
    pub(super) whole: Span<'a>,
    /// All that stands above the board.
    pub(super) title: Span<'a>,
    /// What may be rows. Numbered headers, lines of dashes and blank rows are still among them.
    pub(super) rows: Vec<Span<'a>>,
    pub(super) mentions: Mentions<'a>,
    /// Whether blank rows, and blank columns, may be a spreadsheet's spare ones.
    pub(super) has_spares: [bool; 2],
    /// Whether any of the rows is more than separators.
    has_cells: bool,
    has_walls: bool,
    pub(super) extra: ExtraState,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(whole: Span<'a>, rules: &Rules) -> Result<Self> {
        let shape = rules.shape;
        if starts_with_key(whole, b"{") {
            return Err(bad_text!(
                whole,
                "this is an object with keys: give the board's array alone"
            ));
        } else if whole.trim().len() > 64 * (shape.cells() + 2048) {
            // Each line is scanned many times, so the size is limited.
            return Err(error!(BadSize, "{TOO_LONG}").at(whole));
        }
        let (extra, [before, after]) = extra::cut(whole, rules)?;
        let mut sheet = Self {
            shape,
            whole: if after.as_bytes().iter().all(|c| b" ,;\t\n".contains(c)) {
                before
            } else {
                whole
            },
            title: whole.until(whole),
            rows: Vec::new(),
            mentions: Mentions::default(),
            has_spares: [true; 2],
            has_cells: false,
            has_walls: rules.has_walls(),
            extra,
        };
        sheet.add_lines(before)?;
        sheet.add_lines(after).map(|()| sheet)
    }

    fn add_lines(&mut self, mut rest: Span<'a>) -> Result<()> {
        while let Some(mut line) = rest.take_line() {
            if let Some(array) = array_start(line) {
                // What stands before a `=` is the array's name.
                if has(line.until(array), Token::Word) && !has_any(line.until(array), b"=") {
                    self.add_words(line.until(array))?;
                }
                rest = self.add_arrays(array.through(rest))?;
                line = rest.take_line().unwrap_or(rest);
            }
            self.add_line(line)?;
            rest.take_run(|c| c == b'\n');
        }
        Ok(())
    }

    /// Takes the rows of the arrays at the front of `text`, and gives what follows them.
    fn add_arrays(&mut self, text: Span<'a>) -> Result<Span<'a>> {
        let (mut rest, mut depth) = (text, 0);
        for (token, mark) in tokens(text) {
            match (token, depth) {
                (Token::Open, 2) => {
                    return Err(bad_text!(
                        mark,
                        "the brackets are nested deeper than a board can be"
                    ));
                }
                (Token::Open, _) | (Token::Close, 1..) => {
                    let row = rest.through(mark);
                    if depth == 2 || written(row, 1).next().is_some() {
                        self.add(row)?;
                    }
                    (rest, depth) =
                        (text.after(mark), depth + if token == Token::Open { 1 } else { -1 });
                }
                (Token::Separator, _) | (_, 1..) => {}
                _ => break,
            }
        }
        // The array may be the first argument of a call: `array([...], dtype=int8)`.
        if starts_with_key(rest, b",") {
            rest.take_run(|c| c != b'=');
            rest.take_bytes(rest.split('\n').0.as_str().rfind(')').unwrap_or(0));
        }
        rest.take_run(|c| b" ,;\t|)".contains(&c));
        if depth > 0 { Err(bad_text!(text, "this bracket is never closed")) } else { Ok(rest) }
    }

    fn add_line(&mut self, whole: Span<'a>) -> Result<()> {
        let (line, Shape { cols, .. }) = (without_comment(whole, self.shape), self.shape);
        if is_comment(whole) && !(self.has_walls && is_walled_row(line, self.shape)) {
            return self.add_words(whole);
        } else if let Some(count) = lettered_header(line) {
            self.has_spares[1] &= count <= cols;
            return Ok(());
        } else if line.as_bytes().iter().all(|c| b"+=~:-_| \t,;".contains(c))
            && has_any(line, b"+=~:")
        {
            // A border such as `+---+`, or the `|:-:|` under a Markdown table's blank heading.
            if !self.has_cells && has_any(line, b":") {
                self.rows.clear();
            }
            self.has_spares[0] &= !self.has_cells;
            return Ok(());
        }
        let prose = prose(line);
        let mut front = prose.map_or(line, |prose| line.until(prose));
        // What stands before words is a title's number or a bullet, unless it is the whole board.
        let is_board =
            |prose| reaches(front, self.shape.cells()) && Mentions::default().read(prose, false);
        if prose.is_some_and(|prose| !self.has_cells && !is_board(prose)) {
            return self.add_words(whole);
        }
        // One space is kept at the end, as it may be a cell.
        let length = front.len().min(front.as_str().trim_end_matches(' ').len() + 1);
        let mut rest = Some(front.take_bytes(length));
        while let Some((row, next)) = rest.map(|text| text.split('/')) {
            if has(row, Token::Word) || (prose.is_none() && has(row, Token::Separator)) {
                self.add(row)?;
            }
            rest = next;
        }
        self.mentions.read(whole.after(line), true);
        prose.map_or(Ok(()), |prose| self.add_footer(prose))
    }

    fn add(&mut self, text: Span<'a>) -> Result<()> {
        if self.rows.len() == 3 * MAX_SIDE {
            return Err(error!(BadSize, "{TOO_LONG}").at(text));
        }
        self.has_cells |= !is_blank(&text);
        memory::push(&mut self.rows, text)
    }

    /// Adds a line of words. Blank rows above it are dropped, unless they are an empty board and this
    /// is the last line.
    fn add_words(&mut self, line: Span<'a>) -> Result<()> {
        let is_last = || !has(self.whole.after(line), Token::Word);
        if self.has_cells || (self.rows.len() >= self.shape.rows && is_last()) {
            return self.add_footer(line);
        }
        self.rows.clear();
        self.title = self.whole.through(line);
        Ok(())
    }

    /// Takes words that follow cells. Only a comment or the side to move is accepted, since anything
    /// else may be a mistyped row or side.
    fn add_footer(&mut self, text: Span<'a>) -> Result<()> {
        if self.mentions.read(text, false) || is_comment(text) {
            return Ok(());
        }
        Err(bad_text!(text, "{text} is neither a row of the board nor the side to move"))
    }

    /// Takes a last symbol as the side to move, if it `is_alone` on its line or else follows cells
    /// that run together. After cells that stand apart, it could be one cell too many.
    pub(super) fn take_bare_side(&mut self, is_alone: bool) {
        let Shape { rows, cols, .. } = self.shape;
        let Some(at) = self.rows.iter().rposition(|row| !is_blank(row)) else { return };
        let (row, earlier) = (self.rows[at], &self.rows[..at]);
        let Some(word) =
            words(row).last().filter(|word| word.len() == 1 && !in_array(&row) && cols > 1)
        else {
            return;
        };
        let is_apart = words(row.until(word))
            .any(|word| word.len() != cols && symbol(word.as_bytes()).is_some());
        let Some((_, Some(side), _)) = symbol(word.as_bytes()) else { return };
        // In a spreadsheet it may be a row with one piece, or a label.
        let may_be_row = || {
            (at < rows && !is_one_line(earlier, rows * cols))
                || earlier.iter().any(|&row| written(row, cols).count() < cols)
                || word.number().is_some()
        };
        if is_apart || has(row.until(word), Token::Word) == is_alone || (is_alone && at == 0) {
            return;
        }
        if is_alone && has(row, Token::Separator) && may_be_row() {
            let is_first = !has(row.until(word), Token::Separator);
            self.has_spares[0] &=
                at < rows || !is_first || self.mentions.stated.iter().any(Option::is_some);
        } else {
            self.rows[at] = row.until(word);
            if is_alone {
                self.rows.truncate(at);
            }
            self.mentions.stated[side.index()] = Some(word);
        }
    }
}

/// Whether `text` begins with `mark`, a word, and `:` or `=`.
fn starts_with_key(text: Span<'_>, mark: &[u8]) -> bool {
    let mut front = tokens(text).take(8).filter(|&(token, _)| token != Token::LineEnd);
    front.next().is_some_and(|(_, first)| first.as_bytes() == mark)
        && front.map(|(token, _)| token).take(2).eq([Token::Word, Token::Colon])
}

/// The line from the bracket that opens an array. Brackets around words belong to a title.
fn array_start(line: Span<'_>) -> Option<Span<'_>> {
    // `board[8][8] = {`: only what follows the sign counts.
    let (name, value) = (has(line, Token::Open) && !is_comment(line)).then(|| line.split('='))?;
    let mut rest = value.filter(|_| name.trim().as_str().ends_with(']')).unwrap_or(line);
    if let (before, Some(_)) = rest.take_run(|c| c != b'[' && c != b'{').split('(')
        && matches!(before.trim().as_bytes(), [] | [.., b'=' | b':'])
    {
        rest = line.after(before);
    }
    let mut inside = rest;
    let inside = inside.take_run(|c| !b"])}".contains(&c));
    (!rest.is_empty() && prose(inside).is_none()).then_some(rest)
}

fn is_comment(mut line: Span<'_>) -> bool {
    line.take_run(|c| c == b' ' || c == b'\t');
    matches!(line.as_bytes(), [b'#', ..] | [b'/', b'/', b' ', ..])
}

/// Whether the `#` that begins `line` is a wall: a row of cells follows, or a board and its side.
fn is_walled_row(line: Span<'_>, shape: Shape) -> bool {
    let (front, count) =
        prose(line).map_or((line, shape.cols), |prose| (line.until(prose), shape.cells()));
    reaches(front, count)
        && words(front).all(|word| is_cells(word.as_bytes()) || word.number().is_some())
}

/// Cuts the comment off a whole board on one line: its cells, perhaps a side, and `;`.
fn without_comment(line: Span<'_>, shape: Shape) -> Span<'_> {
    let front = line.split(';').0;
    let is_long = |cells| reaches(cells, shape.cells().clamp(2, 2 * shape.cols + 1));
    let is_whole = || words(front).nth(2).is_none() && words(front).next().is_some_and(is_long);
    let rows = || front.as_bytes().iter().filter(|&&c| c == b'/').count() + 1;
    if front.len() < line.len() && (is_whole() || rows() == shape.rows.max(2)) {
        front
    } else {
        line
    }
}

/// The rest of `line` from its first real word. That includes a player's symbol that opens the phrase,
/// such as the X of "X to move".
fn prose(line: Span<'_>) -> Option<Span<'_>> {
    let mut name = None;
    for word in words(line).filter(|word| !word.is_any(&["s"])) {
        let is_real =
            || is_prose(word) && !is_cells(word.as_bytes()) && !is_cells(&word.as_bytes()[1..]);
        if word.len() > 1 && (is_real() || word.is_any(&["to", "is", "vs", "no", "no.", "nr."])) {
            let is_named = word.is_any(&["to", "is", "moves", "plays", "starts"]);
            let is_alone = |name: Span<'_>| name.len() == 1 && !has(line.until(name), Token::Word);
            let name = name.filter(|&name| {
                is_named || is_alone(name) || has(line.after(name).until(word), Token::Word)
            });
            return Some(name.unwrap_or(word).through(line));
        }
        name = Some(word);
    }
    None
}
