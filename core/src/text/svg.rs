//! A position as a picture, in SVG.

use super::coordinates::{letters, row_number};
use super::write::DisplayFn;
use crate::base::{ErrorKind, Result, bail, error, memory};
use crate::{Game, Kind, Move, Outcome};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

const MAX_CELLS: usize = 10_000;
/// The side of a cell in pixels. The labels take one more row and column.
const CELL: usize = 32;
const HIGHLIGHT: &str = "#3fd5ff";
const MARK: &str = "#ff4fa3";

struct Colours {
    board: &'static str,
    /// Each player's pieces, and the numbers on them.
    pieces: [[&'static str; 2]; 2],
}

const STONES: [[&str; 2]; 2] = [["#111", "#fff"], ["#fff", "#111"]];
const WOOD: Colours = Colours { board: "#dcb26a", pieces: STONES };
const FELT: Colours = Colours { board: "#1f7a4d", pieces: STONES };
const RACK: Colours =
    Colours { board: "#2456b3", pieces: [["#e5484d", "#fff"], ["#ffc933", "#111"]] };

/// What is drawn on a cell besides its piece.
#[derive(Clone, Copy, Default)]
struct Decoration {
    /// The number of the move that placed the piece, from 1. It is 0 if none is shown.
    number: usize,
    is_highlighted: bool,
    is_marked: bool,
}

impl Game {
    /// The position as SVG, with the coordinates and a ring on the winning line or else the last move.
    /// With `numbers`, each piece shows the move that placed it. Each of the cells in `marks` gets a
    /// frame. The board may have up to 10,000 cells.
    ///
    /// ```
    /// let mut game = gridrules_core::Game::new("gomoku".parse()?)?;
    /// game.read_moves("h8 i9")?;
    /// let svg = game.write_svg(true, [0])?.to_string();
    /// assert!(svg.starts_with("<svg") && svg.contains(">2</text>"));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn write_svg<I: IntoIterator<Item = usize>>(
        &self,
        numbers: bool,
        marks: I,
    ) -> Result<impl Display + use<'_, I>> {
        let mut decorations = self.decorations(numbers)?;
        for (index, cell) in marks.into_iter().enumerate() {
            let (number, last) = (cell as isize, decorations.len() - 1);
            let off_board = || {
                error!(ErrorKind::OffBoard, "mark {number} is off the board: cells are 0 to {last}")
                    .at_index(index)
            };
            decorations.get_mut(cell).ok_or_else(off_board)?.is_marked = true;
        }
        Ok(DisplayFn(move |f: &mut Formatter<'_>| self.draw(f, &decorations)))
    }

    fn decorations(&self, numbers: bool) -> Result<Vec<Decoration>> {
        let cells = self.rules.shape.cells();
        if cells > MAX_CELLS {
            bail!(BadSize, "the board has {cells} cells, but a picture has at most {MAX_CELLS}");
        }
        let mut all = memory::filled(Decoration::default(), cells)?;
        for (number, cell) in
            (1..).zip(self.board_moves()).filter_map(|(n, mv)| Some((n, mv.cell()?)))
        {
            if let Some(placed) = all.get_mut(cell) {
                placed.number = if numbers { number } else { 0 };
            } else {
                // A pop moves its column down.
                for below in self.rules.stack(cell - cells) {
                    all[below].number =
                        self.rules.above(below).map_or(0, |above| all[above].number);
                }
            }
        }
        let last = self.last_move().and_then(Move::cell).filter(|&cell| cell < cells);
        let has_line = self.winning_cells().next().is_some();
        for cell in self.winning_cells().chain(last.filter(|_| !has_line)) {
            all[cell].is_highlighted = true;
        }
        self.offered().iter().for_each(|&cell| all[cell].is_marked = true);
        Ok(all)
    }

    fn draw(&self, f: &mut Formatter<'_>, decorations: &[Decoration]) -> fmt::Result {
        let rules = &self.rules;
        let colours = match rules.kind() {
            Kind::Reversi => &FELT,
            _ if rules.gravity => &RACK,
            _ => &WOOD,
        };
        let (width, height) = (CELL * rules.cols(), CELL * rules.rows());
        let (full_width, full_height) = (width + CELL, height + CELL);
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{full_width}\" height=\"{full_height}\" \
             viewBox=\"-28 -28 {full_width} {full_height}\" fill=\"#888\" font-family=\"sans-serif\" \
             font-size=\"14\" text-anchor=\"middle\">"
        )?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, colours.board)?;
        f.write_str(r##"<path stroke="#000" stroke-opacity=".25" d=""##)?;
        (1..rules.cols()).try_for_each(|col| write!(f, "M{} 0v{height}", CELL * col))?;
        (1..rules.rows()).try_for_each(|row| write!(f, "M0 {}h{width}", CELL * row))?;
        f.write_str("\"/>\n")?;
        for layer in 1..rules.layers() {
            let y = height / rules.layers() * layer;
            writeln!(f, r##"<path stroke="#000" stroke-width="3" d="M0 {y}h{width}"/>"##)?;
        }
        self.draw_labels(f)?;
        for (cell, &decoration) in decorations.iter().enumerate() {
            self.draw_cell(f, cell, decoration, colours)?;
        }
        self.draw_blocks(f)?;
        f.write_str("</svg>\n")
    }

    fn draw_labels(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rules = &self.rules;
        for col in 0..rules.cols() {
            write!(f, r#"<text x="{}" y="-8">"#, CELL * col + CELL / 2)?;
            match rules.names_columns() {
                true => write!(f, "{}", col + 1),
                false => letters(col).try_for_each(|letter| write!(f, "{letter}")),
            }?;
            f.write_str("</text>")?;
        }
        for row in (0..rules.rows()).filter(|_| !rules.names_columns()) {
            write!(
                f,
                r#"<text x="-14" y="{}">{}</text>"#,
                CELL * row + 21,
                row_number(rules, row)
            )?;
        }
        Ok(())
    }

    fn draw_cell(
        &self,
        f: &mut Formatter<'_>,
        cell: usize,
        Decoration { number, is_highlighted, is_marked }: Decoration,
        colours: &Colours,
    ) -> fmt::Result {
        let (row, col) = self.rules.shape.locate(cell);
        let (left, top) = (CELL * col, CELL * row);
        let (x, y) = (left + CELL / 2, top + CELL / 2);
        if let Some(owner) = self.piece(row, col) {
            let [fill, ink] = colours.pieces[owner.index()];
            write!(f, r#"<circle cx="{x}" cy="{y}" r="13" fill="{fill}""#)?;
            if is_highlighted {
                write!(f, r#" stroke="{HIGHLIGHT}" stroke-width="3""#)?;
            }
            f.write_str("/>")?;
            if number > 0 {
                let size = if number < 100 { 14 } else { 11 };
                let y = y + size / 3 + 1;
                write!(
                    f,
                    r#"<text x="{x}" y="{y}" fill="{ink}" font-size="{size}">{number}</text>"#
                )?;
            }
        } else if self.rules.is_wall(cell) {
            write!(
                f,
                r##"<rect x="{left}" y="{top}" width="{CELL}" height="{CELL}" fill="#5b6270"/>"##
            )?;
        } else if self.rules.gravity {
            write!(f, r##"<circle cx="{x}" cy="{y}" r="13" fill="#fff"/>"##)?;
        }
        if is_marked {
            let (x, y) = (left + 2, top + 2);
            write!(
                f,
                r#"<path d="M{x} {y}h28v28h-28z" fill="none" stroke="{MARK}" stroke-width="3"/>"#
            )?;
        }
        Ok(())
    }

    /// Ultimate's blocks, each in its winner's colour. The one to play in comes last, so that its edge shows.
    fn draw_blocks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for is_next in [false, true] {
            let blocks = self.blocks().enumerate();
            for (block, outcome) in blocks.filter(|it| is_next == (self.block() == Some(it.0))) {
                let fill = match outcome {
                    Some(Outcome::Won(winner)) => STONES[winner.index()][0],
                    Some(Outcome::Draw) => "#888",
                    None => "none",
                };
                let (side, edge) = (3 * CELL, if is_next { HIGHLIGHT } else { "#543" });
                let (x, y) = (block % 3 * side, block / 3 * side);
                write!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}" "#
                )?;
                writeln!(f, r#"fill-opacity=".5" stroke="{edge}" stroke-width="3"/>"#)?;
            }
        }
        Ok(())
    }
}
