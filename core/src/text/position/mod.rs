//! Reading a position. The board's size is known, which resolves most ambiguities.
//!
//! 1. [`lines`] cuts the text into rows, and sets aside the words above and below them.
//! 2. [`labels`] takes off the row and column labels, judging the board as a whole.
//! 3. [`cells`] reads what is left, which must be the board in one [`alphabet`].
//! 4. [`side`] finds the side to move in the words.

mod alphabet;
mod cells;
mod labels;
mod lines;
mod row;
mod side;

use super::{decode, signature, token};
use crate::base::{Error, ErrorKind, Result, Span, error};
use crate::{Game, Player};
use alphabet::Alphabet;

impl Game {
    /// Replaces the position with the one in `text`, and clears the history.
    ///
    /// The text may hold bare rows, a labelled diagram, one line, a JSON or Python array, or a
    /// spreadsheet's CSV, encoded as for [`read_moves`](Self::read_moves). The side to move is
    /// `to_move`, else what the text says, else as for [`set_position`](Self::set_position). A wall is
    /// `#`, and extra state, such as `captures=1+0`, may stand before or after the board. A position
    /// in the middle of an opening rule lists its `steps=`, and those become the history.
    ///
    /// ```
    /// use gridrules_core::{Game, Player};
    ///
    /// let mut game = Game::new("tictactoe".parse()?)?;
    /// game.read_position("X |   | O\n--+---+--\n  | X |\n--+---+--\n  |   |", None)?;
    /// assert_eq!(game.write_position().to_string(), "X.O/.X./... O");
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn read_position(&mut self, text: impl AsRef<[u8]>, to_move: Option<Player>) -> Result<()> {
        decode::typed(text.as_ref(), |text| {
            read(self, text, to_move).or_else(|error| {
                // An object has an error of its own, which says what to do.
                if error.kind() != ErrorKind::OutOfMemory && text.trim().peek() != Some('{') {
                    signature::refuse_unsupported(text.trim())?;
                }
                Err(error)
            })
        })
    }
}

pub(crate) fn read(game: &mut Game, text: Span<'_>, mut to_move: Option<Player>) -> Result<()> {
    let (rules, shape) = (game.rules(), game.rules().shape);
    let mut sheet = lines::Sheet::read(text, &rules)?;
    let extra = core::mem::take(&mut sheet.extra);
    sheet.take_bare_side(true);
    let labelled = labels::remove(&mut sheet.rows, shape);
    sheet.take_bare_side(false);
    let board = cells::Diagram::arrange(&mut sheet, labelled, rules.gravity())?;
    let mut alphabet = Alphabet::default();
    let cells = board.cells(&rules, &mut alphabet)?;
    let locate = |error: Error| {
        // Point at the cell in the text, and count rows and columns as its reader would.
        let Some(cell) = error.position() else { return error };
        let (row, col) = shape.locate(cell);
        match error.kind() {
            ErrorKind::Floating => error!(
                ErrorKind::Floating,
                "the piece in row {} from the top, column {}, floats above an empty cell",
                row + 1,
                col + 1
            )
            .at(board.place_of(cell)),
            _ => board.place_of(cell).locate(error),
        }
    };
    if to_move.is_none() {
        for line in token::lines(sheet.title) {
            sheet.mentions.read(line, true);
        }
        to_move = sheet.mentions.side(alphabet.family.map(|pieces| pieces.0), || {
            let mut trial = Game::new(rules)?;
            trial.set_up(&cells, None, &extra).map_err(locate)?;
            Ok(trial.to_move())
        })?;
    }
    game.set_up(&cells, to_move, &extra).map_err(locate)
}
