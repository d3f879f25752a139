//! A file of games, whatever its format.

use super::builder::Builder;
use super::{charset, csv, ggf, list, pgn, properties, psq, renlib, replay, sgf, wthor};
use crate::base::{ErrorKind, Result, Span, bail, check_text_length, error, memory};
use crate::text::decode::{self, Location, Text};
use crate::text::signature::{self, Signature};
use crate::text::{bad_text, save, tree};
use crate::{Game, Rules, Tree};
use alloc::vec::Vec;
use core::fmt;
use encoding_rs::{Encoding, UTF_8};

/// A file of games: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or a list of one game a line.
///
/// Opening it only finds where each game starts. A game is parsed and checked when you ask for it, so
/// a damaged game does not affect the others.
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
    Wthor { games: usize, names: wthor::Names },
    RenLib,
    Text(Index),
}

enum Syntax {
    Ggf,
    Sgf,
    Pgn,
    Psq,
    Save,
    Csv(csv::Table),
    List(Rules, list::Style),
}

impl Syntax {
    /// Finds the format from the first line that is not a title, and takes the title off `text`.
    fn detect(text: &mut Span<'_>, rules: Option<Rules>) -> Result<Self> {
        // Where a game starts if the format has no signature. Such a title must hold no move.
        let mut start = None;
        let default_rules = rules.unwrap_or(Rules::named("reversi"));
        let mut heading = text.until(*text);
        loop {
            text.skip_spaces();
            match signature::of(*text) {
                Some(Signature::Tree) if ggf::is_ggf(*text) => return Ok(Self::Ggf),
                Some(Signature::Tree) => return Ok(Self::Sgf),
                Some(Signature::Pgn) => return Ok(Self::Pgn),
                Some(Signature::Psq) => return Ok(Self::Psq),
                Some(Signature::Save) => return Ok(Self::Save),
                None => signature::refuse_unsupported(*text)?,
            }
            if let Some(table) = csv::Table::take_heading(text, rules)? {
                return Ok(Self::Csv(table));
            }
            let line = text.split('\n').0;
            if text.is_empty() || !list::is_title(line) {
                break;
            } else if start.is_none() && list::may_be_game(line, &default_rules) {
                start = Some(*text);
            }
            heading = text.take_line().unwrap_or(line);
        }
        let body = core::mem::replace(text, start.unwrap_or(*text));
        if text.is_empty() {
            bail!(BadText, "the file has no game in it");
        } else if pgn::begins_without_tags(body)? {
            return Ok(Self::Pgn);
        }
        list::refuse_tables(heading, body)?;
        let line = text.split('\n').0;
        let rules = rules.ok_or_else(|| {
            bad_text!(line, "{line} begins no known record; for a list of games, give its rules")
        })?;
        Ok(Self::List(rules, list::Style::of(*text, &rules)?))
    }

    /// Takes one game off the front of `text`, however damaged it is.
    fn skip_game(&self, text: &mut Span<'_>) -> Result<()> {
        match self {
            Self::Ggf => properties::skip_tree(text, false),
            Self::Sgf => properties::skip_tree(text, true),
            Self::Pgn => pgn::skip_game(text),
            Self::Psq => skip_until(text, Signature::Psq),
            Self::Save => skip_until(text, Signature::Save),
            Self::Csv(table) => table.skip_game(text)?,
            Self::List(..) => list::skip_game(text),
        }
        Ok(())
    }

    fn read(
        &self,
        text: Span<'_>,
        rules: Option<Rules>,
        builder: Option<&mut Builder>,
    ) -> Result<Game> {
        match self {
            Self::Ggf => ggf::read(text, rules, builder),
            Self::Sgf => sgf::read(text, rules, builder),
            Self::Pgn => pgn::read(text, rules, builder),
            Self::Psq => psq::read(text, rules, builder),
            Self::Save => {
                let (game, line) = save::load(text, &|it, at| replay::check_size(it, rules, at))?;
                if let Some((builder, line)) = builder.zip(line) {
                    tree::read_nodes(&mut builder.nodes, &game, line)?;
                }
                Ok(game)
            }
            Self::Csv(table) => table.read(text),
            Self::List(rules, style) => list::read(text, *rules, *style),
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

/// Where each game of a text file starts, so that one can be decoded and parsed without the others.
struct Index {
    syntax: Syntax,
    starts: Vec<Location>,
    /// The encoding that the file's byte-order mark gives.
    marked: Option<&'static Encoding>,
    /// The encoding of any game that is not UTF-8 and declares no other.
    guess: &'static Encoding,
}

impl Index {
    fn new(bytes: &[u8], rules: Option<Rules>) -> Result<Self> {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let guess = marked.filter(|&it| it != UTF_8).unwrap_or_else(|| charset::guess(bytes));
        let encoding =
            marked.unwrap_or_else(|| charset::choose(bytes, charset::declared(bytes), guess));
        let (text, mut starts) = (Text::new(bytes, encoding, false)?, Vec::new());
        let syntax = text.parse(Location::default(), |whole| {
            let (mut rest, mut previous, mut start) = (whole, whole, Location::default());
            let syntax = Syntax::detect(&mut rest, rules)?;
            while !rest.is_empty() {
                start = start.after(previous.until(rest).as_str());
                memory::push(&mut starts, start)?;
                previous = rest;
                syntax.skip_game(&mut rest)?;
                // A row may begin with a tab, if its first field is empty.
                if !matches!(syntax, Syntax::Csv(_)) {
                    rest.skip_spaces();
                }
            }
            Ok(syntax)
        })?;
        let mut byte_offset = text.byte_offsets();
        for start in &mut starts {
            start.offset = byte_offset(start.offset as usize) as u32;
        }
        Ok(Self { syntax, starts, marked, guess })
    }

    fn read(
        &self,
        file: &[u8],
        index: usize,
        rules: Option<Rules>,
        mut builder: Option<&mut Builder>,
    ) -> Result<Game> {
        let start = self.starts[index];
        let end = self.starts.get(index + 1).map_or(file.len(), |next| next.offset as usize);
        let bytes = &file[start.offset as usize..end];
        let encoding = match (self.marked, &self.syntax) {
            (Some(utf16), _) if utf16 != UTF_8 => utf16,
            (_, Syntax::List(..)) => decode::default_encoding(bytes),
            (None, Syntax::Sgf) => charset::choose(bytes, charset::declared(bytes), self.guess),
            _ => charset::choose(bytes, self.marked, self.guess),
        };
        // People type lists, and a list has no names that must be kept exactly.
        let folds = matches!(self.syntax, Syntax::List(..));
        let text = Text::new(bytes, encoding, folds)?;
        let game = text.parse(start, |it| self.syntax.read(it, rules, builder.as_deref_mut()))?;
        for skipped in builder.into_iter().flat_map(|it| &mut it.report.entries) {
            skipped.cause = skipped.cause.take().map(|cause| text.locate(start, cause));
        }
        Ok(game)
    }
}

impl Archive {
    /// Opens a copy of a file of up to 256 MiB, whose first bytes tell its format. `rules` supplies what
    /// the file does not say: a list's game, say, or that a PSQ file holds Renju. A board of more
    /// than 10,000 cells is refused, unless that of `rules` is as large.
    pub fn open(bytes: impl AsRef<[u8]>, rules: Option<Rules>) -> Result<Self> {
        let bytes = bytes.as_ref();
        check_text_length(bytes.len())?;
        let contents = if signature::is_wthor(bytes) {
            Contents::Wthor { games: wthor::count(bytes)?, names: wthor::Names::default() }
        } else if signature::is_renlib(bytes) {
            Contents::RenLib
        } else {
            Contents::Text(Index::new(bytes, rules)?)
        };
        Ok(Self { bytes: memory::copied(bytes)?, rules, contents })
    }

    /// Gives the games of a WTHOR archive their players' or their tournaments' names. `file` is the
    /// contents of `WTHOR.JOU` or of `WTHOR.TRN`.
    pub fn add_names(&mut self, file: impl AsRef<[u8]>) -> Result<()> {
        match &mut self.contents {
            Contents::Wthor { names, .. } => names.add(file.as_ref()),
            _ => Err(error!(ErrorKind::BadArgument, "only a WTHOR archive has files of names")),
        }
    }

    /// Every game in order, or why it is refused. Its `len` counts the damaged ones too.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Result<Game>> + Clone {
        (0..self.count()).map(|index| self.game(index))
    }

    /// How many games there are, the damaged ones included.
    pub fn count(&self) -> usize {
        match &self.contents {
            Contents::Wthor { games, .. } => *games,
            Contents::RenLib => 1,
            Contents::Text(text) => text.starts.len(),
        }
    }

    /// The game at `index`, from 0, with its set-up, moves, result and tags. Of a tree it is the main
    /// line. An error's line and position are in the whole file.
    pub fn game(&self, index: usize) -> Result<Game> {
        self.read(index, None)
    }

    /// The game at `index` with its variations, comments, marks and clocks. A damaged variation is kept
    /// up to its fault. [`Tree::skipped`] lists what was left out.
    pub fn tree(&self, index: usize) -> Result<Tree> {
        let mut builder = Builder::new()?;
        let game = self.read(index, Some(&mut builder))?;
        builder.finish(&game)
    }

    fn read(&self, index: usize, builder: Option<&mut Builder>) -> Result<Game> {
        let count = self.count();
        if index >= count {
            let index = index as isize;
            bail!(BadArgument, "there is no game at index {index}: the archive has {count}");
        }
        match &self.contents {
            Contents::Wthor { names, .. } => wthor::read(&self.bytes, index, names),
            Contents::RenLib => renlib::read(&self.bytes, self.rules, builder),
            Contents::Text(text) => text.read(&self.bytes, index, self.rules, builder),
        }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("count", &self.count()).finish_non_exhaustive()
    }
}
