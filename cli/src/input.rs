//! The arguments that choose a game: rules and moves, a position, or a file of games.

use crate::output::print_error;
use anyhow::{Context, Result, bail, ensure};
use gridrules_core::records::Archive;
use gridrules_core::{Game, Rules, Tree};
use std::fs::{self, File};
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// One byte more than the library accepts, so that it refuses a longer file.
const MAX_BYTES: u64 = (256 << 20) + 1;

/// Reads a file, or standard input if the path is `-`.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        bytes.try_reserve_exact(file.metadata()?.len().min(MAX_BYTES) as usize)?;
        Box::new(file)
    };
    source.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_file_name(word: &str) -> bool {
    word == "-" || fs::metadata(word).is_ok_and(|found| !found.is_dir())
}

/// Gives a WTHOR archive the names in the files beside it. Its games open without them too.
fn add_names(archive: &mut Archive, path: &Path) {
    for entry in fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten() {
        if ["wthor.jou", "wthor.trn"].iter().any(|it| entry.file_name().eq_ignore_ascii_case(it)) {
            let mut add = || anyhow::Ok(archive.add_names(read(&entry.path())?)?);
            if let Err(error) = add() {
                print_error(format_args!("{}: {error}", entry.path().display()));
            }
        }
    }
}

/// A file of games, and the indexes of those that the user chose.
pub(crate) struct Games {
    pub(crate) path: PathBuf,
    pub(crate) archive: Archive,
    pub(crate) indexes: std::ops::Range<usize>,
}

impl Games {
    /// Chooses all the games in the file, or only the one whose `number`, from 1, is given.
    pub(crate) fn open(
        path: &Path,
        rules: Option<Rules>,
        number: Option<NonZeroUsize>,
    ) -> Result<Self> {
        let name = path.display();
        let bytes = read(path).with_context(|| format!("cannot read {name}"))?;
        let mut archive = Archive::open(bytes, rules).with_context(|| name.to_string())?;
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("wtb")) {
            add_names(&mut archive, path);
        }
        let count = archive.count();
        ensure!(count > 0, "{name} has no game in it");
        let indexes = number.map_or(0..count, |number| number.get() - 1..number.get());
        ensure!(indexes.end <= count, "there is no game {}: {name} has {count}", indexes.end);
        Ok(Self { path: path.into(), archive, indexes })
    }

    /// Reports the damaged variations of the `tree` at `index` on standard error.
    pub(crate) fn report_damage(&self, index: usize, tree: &Tree) {
        for damage in tree.skipped().iter().filter_map(|it| it.cause()) {
            print_error(format_args!("{}: a variation is cut short: {damage}", self.name(index)));
        }
    }

    /// Identifies the game at `index` in an error message.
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
    /// The moves so far, such as 4453, f5d6 or h8 i9; or a file of games that use those rules
    moves: Vec<String>,
    /// The starting position, such as "X../.O./... X", or a file that holds it
    #[arg(short, long, allow_hyphen_values = true, conflicts_with = "file")]
    position: Option<String>,
    /// A file of games: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game per line; - is standard input
    #[arg(short, long, conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// Use the file's Nth game, counting from 1
    #[arg(short, long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Use only the first N moves; a pass counts as a move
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
            (Err(_), None) if moves.is_empty() && is_file_name(first) => {
                return file(first.as_ref(), None);
            }
            (rules, None) => {
                rules.with_context(|| format!("{first} is neither rules nor a file"))?
            }
        };
        let mut game = Game::new(rules)?;
        if let Some(position) = &self.position {
            let text = if is_file_name(position) {
                read(position.as_ref())?
            } else {
                position.clone().into()
            };
            game.read_position(text, None).context("the position")?;
        }
        match game.read_moves(&moves) {
            Err(_) if is_file_name(&moves) => return file(moves.as_ref(), Some(rules)),
            played => played.context("the moves")?,
        }
        ensure!(self.game.is_none(), "--game chooses from a file, and none is given");
        Ok(Source::Given(game.into()))
    }

    /// The chosen game, for a command that works on only one.
    pub(crate) fn game(&self, source: Source) -> Result<Game> {
        match source {
            Source::Given(game) => self.truncate(*game),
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
        let game =
            games.archive.game(index).map_err(Into::into).and_then(|game| self.truncate(game));
        game.with_context(|| games.name(index))
    }

    fn truncate(&self, mut game: Game) -> Result<Game> {
        let plies = game.history().len();
        let ply = self.ply.unwrap_or(plies);
        ensure!(ply <= plies, "--ply is {ply}, but the game has {plies} moves");
        while game.history().len() > ply {
            game.undo()?;
        }
        Ok(game)
    }
}

/// Takes back a resignation or similar ending, so that the last position can be searched.
pub(crate) fn in_play(mut game: Game) -> Result<Game> {
    if game.reason().is_some() {
        game.undo()?;
    }
    ensure!(game.outcome().is_none(), "the game is over: choose an earlier position with --ply");
    Ok(game)
}
