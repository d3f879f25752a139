//! Writing a game in another program's format.

use super::{ggf, opening, pgn, psq, sgf};
use crate::base::{Result, bail};
use crate::game::tree::Nodes;
use crate::text::save;
use crate::text::write::{DisplayFn, check_length};
use crate::{Game, Tree};
use core::borrow::Borrow;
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

/// What every writer needs to know about a tree, beside its nodes.
pub(super) struct Record {
    /// The game at the node `last`.
    pub(super) game: Game,
    pub(super) last: u32,
    pub(super) start: Game,
    pub(super) is_set_up: bool,
}

impl Record {
    /// The nodes of the game's moves.
    pub(super) fn played(&self, nodes: &Nodes) -> impl Iterator<Item = u32> {
        nodes.main_line().skip(1).take(self.game.history().len())
    }
}

/// Names a part of a tree that is neither a move up to `last` nor the time spent on one, if it has any.
fn analysis(nodes: &Nodes, last: u32) -> Option<&'static str> {
    nodes.main_line().find_map(|id| {
        let node = nodes.get(id);
        let parts = [
            (nodes.children(id).count() > usize::from(id != last), "variations"),
            (!node.comment.is_empty(), "comments"),
            (node.mark.is_some(), "marks"),
            (node.left_ms.is_some(), "clocks"),
        ];
        parts.into_iter().find_map(|(is_there, name)| is_there.then_some(name))
    })
}

fn write(tree: impl Borrow<Tree>, format: Format) -> Result<impl Display> {
    let (nodes, last) = (&tree.borrow().nodes, tree.borrow().last());
    let mut game = tree.borrow().game(last)?;
    opening::exchange_tags_if_swapped(&mut game)?;
    let start = game.rewound()?;
    let record = Record { is_set_up: !save::is_standard(&start)?, game, last, start };
    let unsupported = match format {
        Format::Ggf => ggf::unsupported(&record),
        Format::Pgn => None,
        Format::Sgf => sgf::unsupported(&record)?,
        Format::Psq => psq::unsupported(&record),
    };
    if let Some(cause) = unsupported {
        bail!(BadArgument, "{cause}; PGN and saves hold any game");
    }
    if matches!(format, Format::Ggf | Format::Psq)
        && let Some(part) = analysis(nodes, last)
    {
        bail!(
            BadArgument,
            "this format cannot hold the tree's {part}; write the tree as PGN, or write only its game"
        );
    }
    let numbers = (format == Format::Pgn).then(|| pgn::move_numbers(nodes)).transpose()?;
    Ok(DisplayFn(move |f: &mut Formatter<'_>| {
        let nodes = &tree.borrow().nodes;
        match format {
            Format::Ggf => ggf::write(f, &record, nodes),
            Format::Pgn => pgn::write(f, &record, nodes, numbers.as_deref().unwrap_or_default()),
            Format::Sgf => sgf::write(f, &record, nodes),
            Format::Psq => psq::write(f, &record, nodes),
        }
    }))
}

impl Tree {
    /// The tree in a `format`, as [`Game::write_record`] writes a game. SGF and PGN hold all of it. GGF
    /// and PSQ hold only the game and the time spent on each move, and refuse a tree that has more. A
    /// record of more than 256 MiB is refused.
    pub fn write_record(&self, format: Format) -> Result<impl Display> {
        check_length(write(self, format)?)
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
        let mut played = self.try_clone()?;
        played.forget_undone();
        write(Tree::new(&played)?, format)
    }
}
