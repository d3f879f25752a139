//! The rules as text: a game's name, and its keys.

use super::games::GAMES;
use super::{Kind, Rules, names, reversi};
use crate::Move;
use crate::base::bits::Bitset;
use crate::base::error::ErrorKind::{BadRules, BadSize};
use crate::base::error::{Error, Result, check_text_length, error};
use crate::base::settings::{self, within};
use crate::base::shape::Shape;
use crate::base::span::Span;
use core::fmt;
use core::str::FromStr;

/// The most keys of any game.
const MAX_KEYS: usize = 7;
/// The most rows or columns of a board with walls: one for each letter.
const MAX_WALLED_SIDE: usize = 26;

impl Rules {
    /// Parses a rules text that is known to be valid.
    pub(crate) fn named(text: &'static str) -> Self {
        text.parse().expect("our own rules texts are valid")
    }

    /// The same game on the board that a record gives.
    pub(crate) fn resized(self, rows: Span<'_>, cols: Span<'_>) -> Result<Self> {
        let mut rules = self;
        rules.set("rows", rows)?;
        rules.set("cols", cols)?;
        if rules != self && (self.has_walls() || self.tournament) {
            return Err(error!(
                BadSize,
                "the board is not the one that the rules' walls or centre are for"
            )
            .at(cols));
        }
        Ok(rules)
    }

    /// Sets one key. The keys come in the table's order, so the sizes are known first.
    fn set(&mut self, key: &'static str, value: Span<'_>) -> Result<()> {
        let (sizes, kind) = (&self.game.spec().sizes, self.kind());
        let flag = || Ok(within(value, key, 0..=1, [BadRules; 2])? == 1);
        let size = || match within(value, key, sizes.clone(), [BadRules, BadSize])? {
            size if size % 2 == 1 && kind == Kind::Reversi => {
                Err(error!(BadSize, "{key} is {value}, but a Reversi board has even sides")
                    .at(value))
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
                    let need = "a centre with room around it: odd sides of 7 or more";
                    return Err(error!(BadRules, "the tournament rule needs {need}").at(value));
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
    fn read_walls(&self, text: Span<'_>) -> Result<Bitset> {
        let (mut walls, mut rest) = (Bitset::EMPTY, Some(text).filter(|text| !text.is("")));
        if rest.is_some() && self.gravity {
            return Err(error!(BadRules, "a board with gravity cannot have walls").at(text));
        } else if rest.is_some() && self.rows().max(self.cols()) > MAX_WALLED_SIDE {
            return Err(error!(BadSize, "a board with walls is at most 26 by 26").at(text));
        }
        while let Some(text) = rest {
            let name;
            (name, rest) = text.split('+');
            let cell = self.read_wall(name)?;
            if walls.contains(cell) {
                return Err(error!(BadRules, "the wall {name} is repeated").at(name));
            }
            walls.insert(cell);
        }
        if walls.len() == self.shape.cells() {
            return Err(error!(BadRules, "the walls leave no cell to play on").at(text));
        }
        Ok(walls)
    }

    fn read_wall(&self, name: Span<'_>) -> Result<usize> {
        let mut rest = name.trim();
        let col = rest.next().filter(char::is_ascii_alphabetic).map(|c| c as usize % 32);
        let place = col.zip(rest.number());
        let Some(cell) = place.and_then(|(col, number)| names::cell_named(self, col, number))
        else {
            return Err(error!(
                BadRules,
                "the wall {name} is not a cell of the board; write walls as in a1+b2"
            )
            .at(name));
        };
        if self.kind() == Kind::Reversi
            && reversi::starting_discs(self.shape).iter().any(|&(start, _)| start == cell)
        {
            return Err(
                error!(BadRules, "the wall {name} is on one of the four starting cells").at(name)
            );
        }
        Ok(cell)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_text_length(text.len())?;
        let (name, settings) = Span::new(text).split(':');
        let Some(spec) = GAMES.iter().find(|spec| spec.names.iter().any(|known| name.is(known)))
        else {
            return Err(error!(
                BadRules,
                "unknown game {name}; the games are {GameNames}, with any keys after a colon"
            )
            .at(name));
        };
        let mut rules = Self {
            game: spec.id,
            shape: Shape::new(spec.board.0, spec.board.1),
            k: spec.k,
            gravity: spec.gravity,
            overlines: spec.overlines,
            misere: false,
            tournament: false,
            walls: Bitset::EMPTY,
        };
        let values: [_; MAX_KEYS] =
            settings::read(settings.unwrap_or(Span::new("")), spec.keys, BadRules)?;
        for (key, value) in settings::keys(spec.keys).zip(values) {
            if let Some(value) = value {
                rules.set(key, value)?;
            }
        }
        Ok(rules)
    }
}

/// Displays the name of every game, separated by commas.
struct GameNames;

impl fmt::Display for GameNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(GAMES[0].names[0])?;
        GAMES[1..].iter().try_for_each(|spec| write!(f, ", {}", spec.names[0]))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let mut separator = ":";
        for key in settings::keys(self.game.spec().keys) {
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
