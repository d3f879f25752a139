//! Labelled games, and the files that hold them: a line for each, with the board's side and the plies.

use crate::Result;
use std::fmt::{self, Display};
use std::str::FromStr;

/// What a search made of the position before a ply.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    pub(crate) best: usize,
    /// The mover's expected share of the point.
    pub(crate) chance: f32,
}

/// Written as `CELL`, or `CELL,BEST,CHANCE`.
#[derive(Clone, Copy)]
pub(crate) struct Ply {
    pub(crate) cell: usize,
    pub(crate) label: Option<Label>,
}

pub(crate) struct Record {
    pub(crate) side: usize,
    pub(crate) plies: Vec<Ply>,
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.side)?;
        self.plies.iter().try_for_each(|ply| match ply.label {
            Some(Label { best, chance }) => write!(f, " {},{best},{chance:.4}", ply.cell),
            None => write!(f, " {}", ply.cell),
        })
    }
}

impl FromStr for Ply {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<Self> {
        let (cell, label) = match text.split(',').collect::<Vec<_>>()[..] {
            [cell] => (cell, None),
            [cell, best, chance] => {
                (cell, Some(Label { best: best.parse()?, chance: chance.parse()? }))
            }
            _ => return Err(format!("{text} is not a ply").into()),
        };
        Ok(Self { cell: cell.parse()?, label })
    }
}

impl Record {
    /// The games of a file, but for a last line that was cut short.
    pub(crate) fn read_all(path: &str) -> Result<Vec<Self>> {
        let read = |line: &str| {
            let mut words = line.split_whitespace();
            let side = words.next().ok_or("an empty line")?.parse()?;
            Ok(Self { side, plies: words.map(str::parse).collect::<Result<_>>()? })
        };
        let text = std::fs::read_to_string(path)?;
        text.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(read).collect()
    }
}
