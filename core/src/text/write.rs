//! Writing moves and positions. The readers accept all that is written here.

use super::coordinates::{self, digits_run_together, letters, row_number};
use super::extra;
use crate::base::{Result, check_text_length};
use crate::{Game, Kind, Move, Player, Rules};
use core::fmt::{self, Display, Formatter, Write};

/// Displays whatever its function writes.
pub(crate) struct DisplayFn<F>(pub(crate) F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for DisplayFn<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// Refuses a `text` that is too long to be read back.
pub(crate) fn check_length<T: Display>(text: T) -> Result<T> {
    struct Length(usize);
    impl Write for Length {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = self.0.saturating_add(text.len());
            Ok(())
        }
    }
    let mut length = Length(0);
    _ = write!(length, "{text}");
    check_text_length(length.0).map(|()| text)
}

pub(super) fn symbol(cell: Option<Player>) -> char {
    match cell {
        None => '.',
        Some(Player::First) => 'X',
        Some(Player::Second) => 'O',
    }
}

/// The symbol of a cell that holds `piece`, or is a wall.
fn cell_symbol(rules: &Rules, cell: usize, piece: Option<Player>) -> char {
    if rules.is_wall(cell) { '#' } else { symbol(piece) }
}

fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}

impl Game {
    /// The side to move of a written position. During an opening, that is the colour of the next stone.
    fn stone_turn(&self) -> Option<Player> {
        self.board_turn().map(|_| self.stones().to_move())
    }

    /// A pass, a choice or any cell of the board in this game's notation: `f5`, or with gravity its column.
    pub fn write_move(&self, mv: Move) -> Result<impl Display + use<>> {
        let rules = self.rules();
        if mv != Move::PASS {
            rules.check_move(mv)?;
        }
        Ok(DisplayFn(move |f: &mut Formatter<'_>| coordinates::write(f, &rules, mv)))
    }

    /// The history as the game's players write it: `f5d6c3`, `4453` or `h8 i9`. A pass is left out
    /// unless it is the last move, or the rules allow passing at will.
    pub fn write_moves(&self) -> impl Display {
        DisplayFn(|f: &mut Formatter<'_>| {
            let (rules, history) = (self.rules(), self.history());
            let run_together =
                rules.kind() == Kind::Reversi || (digits_run_together(&rules) && !rules.has_pops());
            for (index, &mv) in history.iter().enumerate() {
                if mv == Move::PASS && index + 1 < history.len() && !rules.passes {
                    continue;
                }
                if index > 0 && (mv == Move::PASS || !run_together) {
                    f.write_char(' ')?;
                }
                coordinates::write(f, &rules, mv)?;
            }
            Ok(())
        })
    }

    /// The position on one line, with the side to move: `X../.O./... X`. Reversi's rows run together,
    /// with `-` for an empty cell, as its tools expect. A wall is `#`, and any extra state comes last:
    /// `X..X.X O captures=1+0`.
    pub fn write_position(&self) -> impl Display {
        DisplayFn(|f: &mut Formatter<'_>| {
            let rules = self.rules();
            for (index, cell) in self.cells().enumerate() {
                let shown = cell_symbol(&rules, index, cell);
                if rules.kind() == Kind::Reversi {
                    f.write_char(if shown == '.' { '-' } else { shown })?;
                    continue;
                }
                if index > 0 && index % rules.cols() == 0 {
                    f.write_char('/')?;
                }
                f.write_char(shown)?;
            }
            match self.stone_turn() {
                None => Ok(()),
                // A lone symbol would look like a row.
                side if rules.cols() == 1 => write!(f, " {} to move", symbol(side)),
                side => write!(f, " {}", symbol(side)),
            }?;
            extra::write(f, self, " ", "")
        })
    }

    /// The position as a diagram, labelled in the game's notation, and then the side to move and
    /// any extra state. A blank line separates a cube's layers.
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let mut game = Game::new("tictactoe".parse()?)?;
    /// game.read_moves("b2 a3")?;
    /// let diagram = "  a b c\n3 O . .\n2 . X .\n1 . . .\nX to move\n";
    /// assert_eq!(game.write_diagram().to_string(), diagram);
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn write_diagram(&self) -> impl Display {
        DisplayFn(|f: &mut Formatter<'_>| {
            let rules = self.rules();
            let (rows, cols) = (rules.rows(), rules.cols());
            let (margin, width) = if rules.names_columns() {
                (0, digits(cols))
            } else {
                (digits(rows), letters(cols - 1).count())
            };
            // Each column's label or cell is right-aligned, after a space unless it opens the line.
            let pad = |f: &mut Formatter<'_>, col: usize, length: usize| {
                (0..width + usize::from(col + margin > 0) - length)
                    .try_for_each(|_| f.write_char(' '))
            };
            write!(f, "{:margin$}", "")?;
            for col in 0..cols {
                if rules.names_columns() {
                    pad(f, col, digits(col + 1))?;
                    write!(f, "{}", col + 1)?;
                } else {
                    pad(f, col, letters(col).count())?;
                    letters(col).try_for_each(|letter| f.write_char(letter))?;
                }
            }
            for row in 0..rows {
                let begins_layer = row > 0 && row % (rows / rules.layers()) == 0;
                f.write_str(if begins_layer { "\n\n" } else { "\n" })?;
                if !rules.names_columns() {
                    write!(f, "{:margin$}", row_number(&rules, row))?;
                }
                for col in 0..cols {
                    pad(f, col, 1)?;
                    let cell = rules.shape.cell(row, col);
                    f.write_char(cell_symbol(&rules, cell, self.piece(row, col)))?;
                }
            }
            match self.stone_turn() {
                None => f.write_char('\n'),
                side => write!(f, "\n{} to move\n", symbol(side)),
            }?;
            extra::write(f, self, "", "\n")
        })
    }
}
