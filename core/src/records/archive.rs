//! A file of games, whatever its format.

use super::parts::Parts;
use super::{ggf, list, pgn, properties, psq, sgf, wthor};
use crate::base::error::{Error, ErrorKind, Result, check_text_length};
use crate::base::memory;
use crate::base::span::Span;
use crate::text::save;
use crate::text::signature::{self, Signature};
use crate::{Game, Rules};
use alloc::vec::Vec;
use core::fmt;

/// A file of games: GGF, WTHOR, PGN, SGF, PSQ, saves, or a list of one game a line.
///
/// Opening it only finds where each game is. A game is read, and its moves checked, when it is asked
/// for, so a damaged one is refused by itself.
///
/// ```
/// use gridrules_core::records::Archive;
///
/// let archive = Archive::open("(;GM[4]PB[Ann];B[hh];W[ig])(;GM[4];B[hh];W[hh])", None)?;
/// let game = archive.game(0)?;
/// assert_eq!((game.tag("first"), &*game.write_moves().to_string()), (Some("Ann"), "h8 i9"));
/// assert!(archive.game(1).is_err());
/// # Ok::<(), gridrules_core::Error>(())
/// ```
pub struct Archive {
    bytes: Vec<u8>,
    rules: Option<Rules>,
    contents: Contents,
}

enum Contents {
    Wthor { games: usize },
    Text(Syntax, Parts),
}

#[derive(Clone, Copy)]
enum Syntax {
    Ggf,
    Sgf,
    Pgn,
    Psq,
    Save,
    List(Rules, list::Style),
}

impl Syntax {
    /// Tells the format by the first line that is not a title, and takes the title off `text`.
    fn detect(text: &mut Span<'_>, rules: Option<Rules>) -> Result<Self> {
        let mut first_row = None;
        loop {
            text.skip_spaces();
            let mut below = *text;
            let Some(line) = below.take_line() else {
                return Err(Error::new(ErrorKind::BadText, "the file has no game in it", []));
            };
            return Ok(match signature::of(*text) {
                Some(Signature::Tree) if ggf::is_ggf(*text) => Self::Ggf,
                Some(Signature::Tree) => Self::Sgf,
                Some(Signature::Pgn) => Self::Pgn,
                Some(Signature::Psq) => Self::Psq,
                Some(Signature::Save) => Self::Save,
                None if pgn::begins_without_tags(line) => Self::Pgn,
                None if list::is_title(line) => {
                    first_row = first_row.or(list::is_row(line).then_some(*text));
                    *text = below;
                    continue;
                }
                None => {
                    let template = "@ begins no record that we know; if this is a list of one game a \
                                    line, give its rules";
                    let rules =
                        rules.ok_or_else(|| line.error(ErrorKind::BadText, template, []))?;
                    *text = first_row.unwrap_or(*text);
                    Self::List(rules, list::Style::of(*text, &rules))
                }
            });
        }
    }

    /// Takes one game off the front of `text`, however damaged it is.
    fn skip_game(self, text: &mut Span<'_>) {
        match self {
            Self::Ggf => properties::skip_tree(text, false),
            Self::Sgf => properties::skip_tree(text, true),
            Self::Pgn => pgn::skip_game(text),
            Self::Psq => skip_until(text, Signature::Psq),
            Self::Save => skip_until(text, Signature::Save),
            Self::List(..) => list::skip_game(text),
        }
    }

    fn read(self, text: Span<'_>, rules: Option<Rules>) -> Result<Game> {
        match self {
            Self::Ggf => ggf::read(text, rules),
            Self::Sgf => sgf::read(text, rules),
            Self::Pgn => pgn::read(text, rules),
            Self::Psq => psq::read(text, rules),
            Self::Save => save::load(text),
            Self::List(rules, style) => list::read(text, rules, style),
        }
    }
}

/// Takes lines until another has this `signature`.
fn skip_until(text: &mut Span<'_>, signature: Signature) {
    while text.take_line().is_some() {
        text.skip_spaces();
        if signature::of(*text) == Some(signature) {
            break;
        }
    }
}

impl Archive {
    /// Opens a copy of a file of up to 256 MiB, whose first bytes tell its format. `rules` supplies what
    /// the file does not say: a list's game, say, or that a PSQ file holds Renju.
    pub fn open(bytes: impl AsRef<[u8]>, rules: Option<Rules>) -> Result<Self> {
        let bytes = bytes.as_ref();
        check_text_length(bytes.len())?;
        let contents = if signature::is_wthor(bytes) {
            Contents::Wthor { games: wthor::count(bytes)? }
        } else {
            let detect = |text: &mut Span<'_>| Syntax::detect(text, rules);
            let (syntax, parts) = Parts::find(bytes, detect, Syntax::skip_game)?;
            Contents::Text(syntax, parts)
        };
        Ok(Self { bytes: memory::copied(bytes)?, rules, contents })
    }

    /// Every game in order, or why it is refused. Its `len` counts the damaged ones too.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Game>> + Clone {
        (0..self.count()).map(|index| self.game(index))
    }

    /// How many games there are, the damaged ones included.
    pub fn count(&self) -> usize {
        match &self.contents {
            Contents::Wthor { games } => *games,
            Contents::Text(_, parts) => parts.count(),
        }
    }

    /// The game at `index`, from 0, with its set-up, moves, result and tags. Of a tree it is the main
    /// line. An error's line and position are in the whole file.
    pub fn game(&self, index: usize) -> Result<Game> {
        if index >= self.count() {
            let template = "there is no game at index #: the archive has #";
            return Err(Error::new(ErrorKind::BadArgument, template, [index, self.count()]));
        }
        match &self.contents {
            Contents::Wthor { .. } => wthor::read(&self.bytes, index),
            Contents::Text(syntax, parts) => {
                // A list has no text to keep as it is, and is often typed.
                let folds = matches!(syntax, Syntax::List(..));
                parts.read(&self.bytes, index, folds, |text| syntax.read(text, self.rules))
            }
        }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("count", &self.count()).finish_non_exhaustive()
    }
}
