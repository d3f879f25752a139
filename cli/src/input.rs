//! The game that a command is about: from rules and moves, a position, or a file of records.

use anyhow::{Context, Result, bail, ensure};
use gridrules_core::records::Archive;
use gridrules_core::{Game, Rules};
use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// One byte past the library's limit, which then refuses the file.
const MOST_BYTES: u64 = (256 << 20) + 1;

/// A file's bytes, or for `-` those of standard input.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn names_file(word: &str) -> bool {
    word == "-" || fs::metadata(word).is_ok_and(|found| !found.is_dir())
}

/// A file of games, and which of them are wanted.
pub(crate) struct Games {
    pub(crate) path: PathBuf,
    pub(crate) archive: Archive,
    pub(crate) indexes: std::ops::Range<usize>,
}

impl Games {
    /// All the games at `path`, or only the one of this `number`.
    pub(crate) fn open(
        path: &Path,
        rules: Option<Rules>,
        number: Option<NonZeroUsize>,
    ) -> Result<Self> {
        let name = path.display();
        let bytes = read(path).with_context(|| format!("cannot read {name}"))?;
        let archive = Archive::open(bytes, rules).with_context(|| name.to_string())?;
        let count = archive.count();
        ensure!(count > 0, "{name} has no game in it");
        let indexes = number.map_or(0..count, |number| number.get() - 1..number.get());
        ensure!(indexes.end <= count, "there is no game {}: {name} has {count}", indexes.end);
        Ok(Self { path: path.into(), archive, indexes })
    }

    /// How a message names the game at `index`.
    pub(crate) fn name(&self, index: usize) -> String {
        format!("{}, game {}", self.path.display(), index + 1)
    }
}

pub(crate) enum Source {
    Given(Box<Game>),
    File(Box<Games>),
}

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The game, such as connect4, reversi, renju or gomoku:rows=20,cols=20; or a file of games
    #[arg(required_unless_present = "file")]
    rules: Option<String>,
    /// The moves so far, such as 4453, f5d6 or h8 i9; or a file of games under those rules
    moves: Vec<String>,
    /// The position before the moves, such as "X../.O./... X", or a file that holds it
    #[arg(short, long, allow_hyphen_values = true, conflicts_with = "file")]
    position: Option<String>,
    /// A file of games: GGF, WTHOR, PGN, SGF, PSQ, saves, or one game a line; - is standard input
    #[arg(short, long, conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Which of the file's games, from 1
    #[arg(short, long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Stop after so many of the moves, passes included
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

impl Input {
    pub(crate) fn open(&self) -> Result<Source> {
        let file = |path: &Path, rules| {
            ensure!(self.position.is_none(), "--position cannot go with a file of games");
            Ok(Source::File(Games::open(path, rules, self.game)?.into()))
        };
        let (first, moves) = (self.rules.as_deref().unwrap_or_default(), self.moves.join(" "));
        let rules = match (first.parse(), &self.file) {
            (_, Some(path)) if self.rules.is_none() => return file(path, None),
            (rules, Some(path)) => return file(path, Some(rules?)),
            (Err(_), None) if moves.is_empty() && names_file(first) => {
                return file(first.as_ref(), None);
            }
            (rules, None) => {
                rules.with_context(|| format!("{first} is neither rules nor a file"))?
            }
        };
        let mut game = Game::new(rules)?;
        if let Some(position) = &self.position {
            let text = if names_file(position) {
                read(position.as_ref())?
            } else {
                position.clone().into()
            };
            game.read_position(text, None).context("the position")?;
        }
        match game.read_moves(&moves) {
            Err(_) if names_file(&moves) => return file(moves.as_ref(), Some(rules)),
            played => played.context("the moves")?,
        }
        ensure!(self.game.is_none(), "--game chooses from a file, and none is given");
        Ok(Source::Given(game.into()))
    }

    /// The one game that is meant.
    pub(crate) fn game(&self, source: Source) -> Result<Game> {
        match source {
            Source::Given(game) => self.cut(*game),
            Source::File(games) if games.indexes.len() == 1 => {
                self.game_at(&games, games.indexes.start)
            }
            Source::File(games) => {
                bail!(
                    "{} has {} games: choose one with --game",
                    games.path.display(),
                    games.indexes.len()
                )
            }
        }
    }

    pub(crate) fn game_at(&self, games: &Games, index: usize) -> Result<Game> {
        let game = games.archive.game(index).map_err(Into::into).and_then(|game| self.cut(game));
        game.with_context(|| games.name(index))
    }

    fn cut(&self, mut game: Game) -> Result<Game> {
        let plies = game.history().len();
        let ply = self.ply.unwrap_or(plies);
        ensure!(ply <= plies, "--ply is {ply}, but the game has {plies} moves");
        while game.history().len() > ply {
            game.undo()?;
        }
        Ok(game)
    }
}

/// `game` as it stood before any resignation or the like, when it still had a move to find.
pub(crate) fn in_play(mut game: Game) -> Result<Game> {
    if game.reason().is_some() {
        game.undo()?;
    }
    ensure!(game.outcome().is_none(), "the game is over: choose an earlier position with --ply");
    Ok(game)
}
