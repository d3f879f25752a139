//! Writing a game in another program's format.

use super::{ggf, pgn, psq, sgf};
use crate::base::error::{ErrorKind, Result, error};
use crate::base::memory;
use crate::text::save;
use crate::text::write::DisplayFn;
use crate::{Game, Move, Player};
use alloc::vec::Vec;
use core::fmt::{Display, Formatter};

/// A format that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// For Reversi on a square board without walls.
    Ggf,
    /// For any game.
    Pgn,
    /// For Reversi, and for Gomoku and its variants on up to 52 × 52.
    Sgf,
    /// For Gomoku, Renju and Caro from the empty board.
    Psq,
}

/// A game, with what every writer needs to know about it.
pub(super) struct Record<'a> {
    pub(super) game: &'a Game,
    pub(super) start: Game,
    pub(super) is_set_up: bool,
    /// Who made each move, from the last to the first.
    movers: Vec<Player>,
}

impl<'a> Record<'a> {
    fn new(game: &'a Game) -> Result<Self> {
        let (mut start, mut movers) =
            (game.try_clone()?, memory::with_capacity(game.history().len())?);
        start.resume();
        while start.undo().is_ok() {
            movers.push(start.state.to_move());
        }
        Ok(Self { game, is_set_up: !save::is_standard(&start)?, start, movers })
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Player, Move)> {
        self.movers.iter().rev().copied().zip(self.game.history().iter().copied())
    }
}

impl Game {
    /// The game's set-up, moves, result and tags in a `format`, from which an [`Archive`](super::Archive)
    /// reads them back. A format that cannot hold the game refuses it. Undone moves are not written. A record
    /// ends with a newline, and records may be joined into one file.
    ///
    /// ```
    /// use gridrules_core::{Game, records::Format};
    ///
    /// let mut game = Game::new("reversi".parse()?)?;
    /// game.read_moves("f5d6")?;
    /// assert_eq!(game.write_record(Format::Pgn)?.to_string(), "[Result \"*\"]\n\n1. f5 d6 *\n\n");
    /// assert!(game.write_record(Format::Psq).is_err());
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn write_record(&self, format: Format) -> Result<impl Display> {
        let record = Record::new(self)?;
        let unsupported = match format {
            Format::Ggf => ggf::unsupported(&record),
            Format::Pgn => None,
            Format::Sgf => sgf::unsupported(&record)?,
            Format::Psq => psq::unsupported(&record),
        };
        if let Some(cause) = unsupported {
            return Err(error!(ErrorKind::BadArgument, "{cause}; PGN and saves hold any game"));
        }
        Ok(DisplayFn(move |f: &mut Formatter<'_>| match format {
            Format::Ggf => ggf::write(f, &record),
            Format::Pgn => pgn::write(f, &record),
            Format::Sgf => sgf::write(f, &record),
            Format::Psq => psq::write(f, &record),
        }))
    }
}
