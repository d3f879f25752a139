//! Reading a position. The board's size is known, and settles what would otherwise be ambiguous.
//!
//! 1. [`lines`] cuts the text into rows, and sets aside titles, borders and the side to move.
//! 2. [`labels`] takes off the row and column labels, judging the board as a whole.
//! 3. [`cells`] reads what is left, which must be exactly the board.

mod bare_side;
mod cells;
mod labels;
mod lines;
mod row;
mod side;

use super::text::Text;
use crate::base::error::{ErrorKind, Result};
use crate::{Game, Player};

impl Game {
    /// Replaces the position with the one in `text`, and clears the history.
    ///
    /// The text may hold bare rows, a labelled diagram, one line, a JSON or Python array, or a
    /// spreadsheet's CSV, in UTF-8, UTF-16 or Windows-1252. The side to move is `to_move`, else what
    /// the text says, else as for [`set_position`](Self::set_position).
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
        read(self, Text::new(text.as_ref())?, to_move)
    }
}

fn read(game: &mut Game, text: Text<'_>, to_move: Option<Player>) -> Result<()> {
    let shape = game.rules().shape;
    let mut sheet = lines::read(text, shape)?;
    bare_side::take_below(&mut sheet, shape)?;
    labels::remove(&mut sheet, shape);
    bare_side::take_beside(&mut sheet, shape)?;
    let board = cells::Board::arrange(&mut sheet, shape)?;
    let cells = board.cells()?;
    let to_move = to_move.or(sheet.side);
    if let (None, Some(title)) = (to_move, sheet.unclear) {
        let template = "@ does not say clearly who is to move: write X to move, or O to move";
        return Err(title.error(ErrorKind::NoSideToMove, template, []));
    }
    game.set_position(&cells, to_move).map_err(|error| {
        // Point at the cell in the text, and count rows and columns as its reader would.
        let Some(cell) = error.position() else { return error };
        let (row, col) = shape.locate(cell);
        match error.kind() {
            ErrorKind::Floating => {
                let template =
                    "the piece in row # from the top, column #, floats above an empty cell";
                board.place_of(cell).error(ErrorKind::Floating, template, [row + 1, col + 1])
            }
            _ => board.place_of(cell).locate(error),
        }
    })
}
