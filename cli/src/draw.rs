//! `gridrules draw`.

use crate::input::Input;
use anyhow::{Context, Result};
use std::io::Write;

#[derive(clap::Args)]
pub(crate) struct Draw {
    #[command(flatten)]
    input: Input,
    /// Show on each piece the number of the move that placed it
    #[arg(long)]
    numbers: bool,
    /// Put a frame on these moves' cells, such as h8,i9
    #[arg(long, value_name = "MOVES", value_delimiter = ',')]
    marks: Vec<String>,
}

impl Draw {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let game = self.input.game(self.input.open()?)?;
        let cell =
            |name: &String| game.read_move(name)?.cell().context("a pass has no cell to mark");
        let marks = self.marks.iter().map(cell).collect::<Result<Vec<_>>>()?;
        Ok(write!(out, "{}", game.write_svg(self.numbers, marks)?)?)
    }
}
