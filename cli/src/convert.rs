//! `gridrules convert`.

use crate::input::Games;
use crate::output::{complain, progress, write_file};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use gridrules_core::records::Format;
use gridrules_core::{Game, Rules};
use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A file of games: GGF, WTHOR, PGN, SGF, PSQ, saves, or one game a line; - is standard input
    input: PathBuf,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// The format to write [default: as the output's name ends]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// The rules, where the input does not say them
    #[arg(short, long)]
    rules: Option<Rules>,
    /// Only this game, from 1
    #[arg(short, long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    Ggf,
    Pgn,
    Sgf,
    Psq,
    Save,
}

impl Target {
    fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    fn write(self, game: &Game, out: &mut Vec<u8>) -> Result<()> {
        let format = match self {
            Self::Ggf => Format::Ggf,
            Self::Pgn => Format::Pgn,
            Self::Sgf => Format::Sgf,
            Self::Psq => Format::Psq,
            Self::Save => return Ok(writeln!(out, "{}", game.save()?)?),
        };
        Ok(write!(out, "{}", game.write_record(format)?)?)
    }
}

/// Who played, as a message names them.
fn players(game: &Game) -> String {
    let names = game.tag("first").zip(game.tag("second"));
    names.map(|(first, second)| format!(" ({first} against {second})")).unwrap_or_default()
}

impl Convert {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let output = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let target = self.to.or(output.and_then(Target::of));
        let target =
            target.context("say which format to write: --to ggf, pgn, sgf, psq or save")?;
        let games = Games::open(&self.input, self.rules, self.game)?;
        let real = |path: &Path| fs::canonicalize(path).ok();
        let is_input = output.and_then(real).is_some_and(|path| Some(path) == real(&self.input));
        ensure!(!is_input, "the output is the input, whose comments and variations would be lost");

        let (count, mut written, mut bytes) = (games.indexes.len(), 0, Vec::new());
        let progress = progress(Some(count))?;
        for index in progress.wrap_iter(games.indexes.clone()) {
            let game = games.archive.game(index);
            let names = game.as_ref().map(players).unwrap_or_default();
            match game.map_err(Into::into).and_then(|game| target.write(&game, &mut bytes)) {
                Ok(()) => written += 1,
                Err(error) => {
                    progress.suspend(|| {
                        complain(format_args!("{}{names}: {error}", games.name(index)))
                    });
                }
            }
        }
        drop(progress);
        ensure!(written > 0, "no game could be converted, so nothing is written");
        match output {
            Some(path) => write_file(path, &bytes)?,
            None => out.write_all(&bytes)?,
        }
        if written > 1 && target == Target::Psq {
            complain("other programs expect one game in a PSQ file; choose it with --game");
        }
        ensure!(written == count, "{} of {count} games were left out", count - written);
        Ok(())
    }
}
