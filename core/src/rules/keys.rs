//! The rules as text: a game's name, and its keys.

use super::games::{GAMES, GameId, NAMES};
use super::{Kind, Rules, names, reversi};
use crate::Move;
use crate::base::bits::Page;
use crate::base::error::ErrorKind::{BadRules, BadSize};
use crate::base::error::{Error, Result, check_text_length};
use crate::base::settings::{self, within};
use crate::base::shape::Shape;
use crate::base::span::Span;
use core::fmt;
use core::str::FromStr;

/// The most keys of any game.
const MOST_KEYS: usize = 7;
/// The most rows or columns of a board with walls: one for each letter.
const MAX_WALLED_SIDE: usize = 26;

#[cfg(feature = "records")]
impl Rules {
    /// The rules in a text of our own.
    pub(crate) fn named(text: &'static str) -> Self {
        text.parse().expect("our own rules texts are valid")
    }

    /// The same game on the board that a record gives.
    pub(crate) fn resized(self, rows: Span<'_>, cols: Span<'_>) -> Result<Self> {
        let mut rules = self;
        rules.set("rows", rows)?;
        rules.set("cols", cols)?;
        if rules != self && (self.has_walls() || self.tournament) {
            let template = "the board is not the one that the rules' walls or centre are for";
            return Err(cols.error(BadSize, template, []));
        }
        Ok(rules)
    }
}

impl Rules {
    /// Takes in a key's `value`. The keys come in the table's order, so the sizes are known first.
    fn set(&mut self, key: &'static str, value: Span<'_>) -> Result<()> {
        let row = self.game.row();
        let flag = || Ok(within(value, key, 0..=1, [BadRules; 2])? == 1);
        let size = || match within(value, key, row.sizes.clone(), [BadRules, BadSize])? {
            size if size % 2 == 1 && row.kind == Kind::Reversi => {
                let template = "$ is @, but a Reversi board has even sides";
                Err(value.error(BadSize, template, []).naming(key))
            }
            size => Ok(size),
        };
        let Shape { rows, cols, .. } = self.shape;
        match key {
            "n" => {
                self.k = size()?;
                self.shape = Shape::new(self.k, self.k);
            }
            "rows" => self.shape = Shape::new(size()?, cols),
            "cols" => self.shape = Shape::new(rows, size()?),
            "k" => self.k = size()?,
            "gravity" => self.gravity = flag()?,
            "overlines" => self.overlines = flag()?,
            "misere" => self.misere = flag()?,
            "walls" => self.walls = self.read_walls(value)?,
            "tournament" => {
                self.tournament = flag()?;
                if self.tournament && (rows * cols % 2 == 0 || rows.min(cols) < 7) {
                    let template = "the tournament rule needs a centre with room around it: \
                                    odd sides of 7 or more";
                    return Err(value.error(BadRules, template, []));
                }
            }
            _ => unreachable!("a key in the table of games has no arm here"),
        }
        Ok(())
    }

    /// A key's value, unless the canonical text leaves it out.
    fn get(&self, key: &str) -> Option<usize> {
        match key {
            "n" | "k" => Some(self.k),
            "rows" => Some(self.rows()),
            "cols" => Some(self.cols()),
            "gravity" => Some(self.gravity.into()),
            "overlines" => Some(self.overlines.into()),
            "misere" => self.misere.then_some(1),
            "tournament" => self.tournament.then_some(1),
            _ => None,
        }
    }

    /// Reads `a1+h8`.
    fn read_walls(&self, text: Span<'_>) -> Result<Page> {
        let (mut walls, mut rest) = (Page::NONE, Some(text).filter(|text| !text.is("")));
        if rest.is_some() && self.gravity {
            return Err(text.error(BadRules, "a board with gravity cannot have walls", []));
        } else if rest.is_some() && self.rows().max(self.cols()) > MAX_WALLED_SIDE {
            return Err(text.error(BadSize, "a board with walls is at most 26 by 26", []));
        }
        while let Some(text) = rest {
            let name;
            (name, rest) = text.split('+');
            let cell = self.read_wall(name)?;
            if walls.contains(cell) {
                return Err(name.error(BadRules, "the wall @ is repeated", []));
            }
            walls.insert(cell);
        }
        if walls.len() == self.shape.cells() {
            return Err(text.error(BadRules, "the walls leave no cell to play on", []));
        }
        Ok(walls)
    }

    fn read_wall(&self, name: Span<'_>) -> Result<usize> {
        let mut rest = name.trim();
        let col = rest.next().filter(char::is_ascii_alphabetic).map(|c| c as usize % 32);
        let place = col.zip(rest.number());
        let Some(cell) = place.and_then(|(col, number)| names::cell_named(self, col, number))
        else {
            let template = "the wall @ is not a cell of the board; write walls as in a1+b2";
            return Err(name.error(BadRules, template, []));
        };
        if self.kind() == Kind::Reversi
            && reversi::starting_discs(self.shape).iter().any(|&(start, _)| start == cell)
        {
            return Err(name.error(
                BadRules,
                "the wall @ is on one of the four starting cells",
                [],
            ));
        }
        Ok(cell)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_text_length(text.len())?;
        let (name, settings) = Span::new(text).split(':');
        let Some(row) = GAMES.iter().find(|row| row.names.iter().any(|known| name.is(known)))
        else {
            let template = "unknown game @; the games are $, with any keys after a colon";
            return Err(name.error(BadRules, template, []).naming(NAMES));
        };
        let mut rules = Self {
            game: GameId::of(row),
            shape: Shape::new(row.board.0, row.board.1),
            k: row.k,
            gravity: row.gravity,
            overlines: row.overlines,
            misere: false,
            tournament: false,
            walls: Page::NONE,
        };
        let values: [_; MOST_KEYS] =
            settings::read(settings.unwrap_or(Span::new("")), row.keys, BadRules)?;
        for (key, value) in settings::keys(row.keys).zip(values) {
            value.map_or(Ok(()), |value| rules.set(key, value))?;
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let mut separator = ":";
        for key in settings::keys(self.game.row().keys) {
            if let Some(value) = self.get(key) {
                write!(f, "{separator}{key}={value}")?;
                separator = ",";
            }
        }
        separator = ",walls=";
        for number in (1..=self.rows()).filter(|_| self.has_walls()) {
            let cells = (1..=self.cols()).filter_map(|col| names::cell_named(self, col, number));
            for cell in cells.filter(|&cell| self.is_wall(cell)) {
                f.write_str(core::mem::replace(&mut separator, "+"))?;
                names::write(f, self, Move::at(cell))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
