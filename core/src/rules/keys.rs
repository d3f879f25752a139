//! The rules as text: a game's name, and its keys.

use super::games::GAMES;
use super::opening::Opening;
use super::setup::MAX_KEEP;
use super::{GameId, Kind, Rules, names, reversi};
use crate::ErrorKind::{BadRules, BadSize};
use crate::base::{
    Bitset, Error, Result, Shape, Span, check_text_length, error, settings, settings::within,
};
use core::fmt;
use core::str::FromStr;

/// Every key, in the order of the canonical text. The sizes come first, as others depend on them.
const KEYS: &str =
    "n, rows, cols, k, gravity, overlines, misere, tournament, wrap, keep, opening, passes, walls";
const KEY_COUNT: usize = 13;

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
        rules.check(|_| cols).map(|()| rules)
    }

    /// Refuses keys that do not go together. The error points at the `value` of one.
    fn check<'a>(&self, value: impl Fn(&str) -> Span<'a>) -> Result<()> {
        let Some(conflict) = self.conflict() else { return Ok(()) };
        let (key, name, reason) = (conflict.key, self.name(), conflict.reason);
        Err(error!(conflict.kind, "{name} cannot have this {key}: {reason}").at(value(key)))
    }

    /// Sets one key.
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
                let side = size()?;
                self.shape = Shape::new(if self.layers() > 1 { side * side } else { side }, side);
                if matches!(self.game, GameId::TicTacToe | GameId::Qubic | GameId::ScoreFour) {
                    self.k = side;
                }
            }
            "rows" => self.shape = Shape::new(size()?, cols),
            "cols" => self.shape = Shape::new(rows, size()?),
            "k" => self.k = within(value, key, 1..=*sizes.end(), [BadRules, BadSize])?,
            "gravity" => self.gravity = flag()?,
            "overlines" => self.overlines = flag()?,
            "misere" => self.misere = flag()?,
            "walls" => self.walls = self.read_walls(value)?,
            "tournament" => self.tournament = flag()?,
            "wrap" => self.wrap = flag()?,
            "keep" => self.keep = within(value, key, 0..=MAX_KEEP, [BadRules; 2])? as u8,
            "passes" => self.passes = flag()?,
            "opening" => {
                self.opening = Opening::all().find(|opening| value.is(opening.name()));
                if self.opening.is_none() && !value.is("none") {
                    let names = Names(Opening::all().map(Opening::name));
                    return Err(error!(BadRules, "unknown opening {value}; the rules are {names}")
                        .at(value));
                }
            }
            _ => unreachable!("a key has no arm here"),
        }
        Ok(())
    }

    /// A key's value, if that is a number.
    pub(super) fn get(&self, key: &str) -> Option<usize> {
        Some(match key {
            "rows" => self.rows(),
            "n" | "cols" => self.cols(),
            "k" => self.k,
            "gravity" => self.gravity.into(),
            "overlines" => self.overlines.into(),
            "misere" => self.misere.into(),
            "tournament" => self.tournament.into(),
            "wrap" => self.wrap.into(),
            "keep" => self.keep.into(),
            "passes" => self.passes.into(),
            _ => return None,
        })
    }

    /// Gives each game one text: some keys make a game into another, and some imply others.
    fn normalise(&mut self, has_overlines_key: bool) {
        let is_square = self.rows() == self.cols() && self.k == self.rows() && !self.gravity;
        match self.game {
            GameId::TicTacToe if !is_square => {
                self.game = GameId::Connect;
                self.overlines |= !has_overlines_key;
            }
            GameId::TicTacToe | GameId::Ultimate => self.overlines = false,
            GameId::Qubic | GameId::ScoreFour => {
                self.game = if self.gravity { GameId::ScoreFour } else { GameId::Qubic };
            }
            GameId::Renju => self.passes |= self.opening.is_some(),
            _ => {}
        }
    }

    /// Whether the canonical text has a key whose value is a number.
    fn shows(&self, key: &str) -> bool {
        let spec = self.game.spec();
        settings::keys(spec.keys).any(|shown| shown == key)
            || match key {
                "n" | "rows" | "cols" => false,
                "k" if self.game == GameId::TicTacToe || self.layers() > 1 => self.k != self.cols(),
                "passes" if self.opening.is_some() => false,
                _ => self.get(key) != spec.rules().get(key),
            }
    }

    /// Reads `a1+h8`.
    fn read_walls(&self, text: Span<'_>) -> Result<Bitset> {
        let (mut walls, mut rest) = (Bitset::EMPTY, Some(text).filter(|text| !text.is("")));
        if rest.is_some() && !self.has_room_for_walls() {
            return Err(
                error!(BadSize, "a board with walls is at most 26 by 26, or a cube of 8").at(text)
            );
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
            let names = Names(GAMES.iter().map(|spec| spec.names[0]));
            return Err(error!(
                BadRules,
                "unknown game {name}; the games are {names}, with any keys after a colon"
            )
            .at(name));
        };
        let values: [_; KEY_COUNT] =
            settings::read(settings.unwrap_or(Span::new("")), KEYS, BadRules)?;
        let given = || settings::keys(KEYS).zip(values).filter_map(|(key, it)| Some((key, it?)));
        let value = |wanted: &str| given().find(|it| it.0 == wanted).map(|it| it.1);
        if let Some(side) = value("n").and(value("rows").or(value("cols"))) {
            return Err(error!(BadRules, "give n, or rows and cols, but not both").at(side));
        }
        let mut rules = spec.rules();
        if let Some(side) = value("rows").or(value("cols")).filter(|_| rules.layers() > 1) {
            return Err(error!(BadRules, "a cube has no rows or cols: its size is n").at(side));
        }
        given().try_for_each(|(key, value)| rules.set(key, value))?;
        rules.normalise(value("overlines").is_some());
        if let Some(passes) = value("passes").filter(|it| rules.passes && it.is("0")) {
            return Err(error!(BadRules, "Renju with an opening rule always has passes").at(passes));
        }
        rules.check(|key| value(key).unwrap_or(name)).map(|()| rules)
    }
}

/// Displays names, separated by commas.
struct Names<I>(I);

impl<I: Iterator<Item = &'static str> + Clone> fmt::Display for Names<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        self.0
            .clone()
            .try_for_each(|name| write!(f, "{}{name}", core::mem::replace(&mut separator, ", ")))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let mut separator = ":";
        for key in settings::keys(KEYS) {
            match (key, self.get(key), self.opening) {
                (_, Some(value), _) if self.shows(key) => write!(f, "{separator}{key}={value}")?,
                ("opening", _, Some(opening)) => write!(f, "{separator}{key}={}", opening.name())?,
                _ => continue,
            }
            separator = ",";
        }
        separator = ",walls=";
        for number in (1..=self.rows()).filter(|_| self.has_walls()) {
            let cells = (1..=self.cols()).filter_map(|col| names::cell_named(self, col, number));
            for cell in cells.filter(|&cell| self.is_wall(cell)) {
                f.write_str(core::mem::replace(&mut separator, "+"))?;
                f.write_str(&names::cell_name(self, cell))?;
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
