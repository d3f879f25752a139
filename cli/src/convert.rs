//! `gridrules convert`.

use crate::file::OutputFile;
use crate::input::Games;
use crate::losses::Counts;
use crate::output::{print_error, progress};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use gridrules_core::records::Format;
use gridrules_core::{Rules, Tree};
use std::io::{BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// The file to read: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game per line; - is standard input
    input: PathBuf,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// The format to write [default: the output file's extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// The rules to use if the input does not name them
    #[arg(short, long)]
    rules: Option<Rules>,
    /// Convert only the Nth game, counting from 1
    #[arg(short, long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Target {
    Ggf,
    Pgn,
    Sgf,
    Psq,
    Save,
}

impl Target {
    pub(crate) fn from_extension(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub(crate) fn record(self, tree: &Tree) -> Result<String, gridrules_core::Error> {
        let format = match self {
            Self::Ggf => Format::Ggf,
            Self::Pgn => Format::Pgn,
            Self::Sgf => Format::Sgf,
            Self::Psq => Format::Psq,
            Self::Save => return Ok(format!("{}\n", tree.save()?)),
        };
        Ok(if self.holds_analysis() {
            tree.write_record(format)?.to_string()
        } else {
            without_analysis(tree)?.write_record(format)?.to_string()
        })
    }

    fn holds_analysis(self) -> bool {
        !matches!(self, Self::Ggf | Self::Psq)
    }
}

/// A tree with only the game's moves, and the time spent on each.
fn without_analysis(tree: &Tree) -> Result<Tree, gridrules_core::Error> {
    let mut bare = Tree::new(&tree.game(tree.last())?)?;
    let (mut from, mut to) = (tree.last(), bare.last());
    while let (Some(from_parent), Some(to_parent)) =
        (tree.node(from)?.parent, bare.node(to)?.parent)
    {
        bare.set_clock(to, None, tree.node(from)?.spent_ms)?;
        (from, to) = (from_parent, to_parent);
    }
    Ok(bare)
}

/// The players' names for an error message, or nothing if they are unknown.
fn players(tree: &Tree) -> Option<String> {
    let game = tree.game(Tree::ROOT).ok()?;
    Some(format!(" ({} against {})", game.tag("first")?, game.tag("second")?))
}

impl Convert {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let output = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let target = self.to.or(output.and_then(Target::from_extension));
        let target =
            target.context("say which format to write: --to ggf, pgn, sgf, psq or save")?;
        let mut file = output.map(|path| OutputFile::create(path, self.force)).transpose()?;
        let games = Games::open(&self.input, self.rules, self.game)?;
        let written = match &mut file {
            Some(file) => write_games(&games, target, file)?,
            None => write_games(&games, target, out)?,
        };
        ensure!(written > 0, "no game could be converted, so nothing was written");
        let count = games.indexes.len();
        if let Some(file) = file {
            file.save(written == count)?;
        }
        if written > 1 && target == Target::Psq {
            print_error("other programs expect one game in a PSQ file; choose it with --game");
        }
        ensure!(written == count, "{} of {count} games were left out", count - written);
        Ok(())
    }
}

/// Converts and writes one game at a time, and reports each game that cannot be converted. Then
/// reports what the others lost, and returns how many they are.
fn write_games(games: &Games, target: Target, out: &mut dyn Write) -> Result<usize> {
    let progress = progress(Some(games.indexes.len()))?;
    let mut out = BufWriter::new(out);
    let (mut written, mut unread, mut unwritten) = (0, Counts::default(), Counts::default());
    for index in progress.wrap_iter(games.indexes.clone()) {
        let refuse = |names: String, error| {
            progress.suspend(|| print_error(format_args!("{}{names}: {error}", games.name(index))));
        };
        let Ok(tree) = games.archive.tree(index).map_err(|error| refuse(String::new(), error))
        else {
            continue;
        };
        if tree.skipped().iter().any(|it| it.cause().is_some()) {
            progress.suspend(|| games.report_damage(index, &tree));
        }
        match target.record(&tree) {
            Ok(record) => out.write_all(record.as_bytes())?,
            Err(error) => {
                refuse(players(&tree).unwrap_or_default(), error);
                continue;
            }
        }
        written += 1;
        unread.add_skipped(&tree);
        if !target.holds_analysis() {
            unwritten.add_analysis(&tree)?;
        }
    }
    out.flush()?;
    progress.finish_and_clear();
    unread.report("not kept");
    unwritten.report("this format cannot hold");
    Ok(written)
}
