//! Saved games. docs/text.md defines the format. Every later release must open a save, so this
//! parser is strict, and shares only the notation of moves and extra state with the other readers.

use super::coordinates::{self, MoveText, illegal, not_a_move};
use super::decode::{self, Location, Text};
use super::write::{DisplayFn, symbol};
use super::{extra, metadata};
use crate::ErrorKind::{BadSave, NewerSave};
use crate::base::{Result, Span, error, memory};
use crate::{Game, Move, Player, Rules};
use core::borrow::Borrow;
use core::fmt::{self, Display, Formatter, Write};
use crc::{CRC_32_ISO_HDLC, Crc, Digest};

/// The latest format. A save uses the earliest that holds it: 2 adds endings and tags, and 3 trees.
const VERSION: usize = 3;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Passes text to a checksum on its way to `out`.
struct ChecksumWriter<W> {
    out: W,
    sum: Digest<'static, u32>,
}

impl<W: Write> Write for ChecksumWriter<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.sum.update(text.as_bytes());
        self.out.write_str(text)
    }
}

impl Game {
    /// The whole game as text for [`load`](Self::load): its rules, its starting position, its moves,
    /// those that can be redone, its ending and its tags.
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let mut game = Game::new("connect4".parse()?)?;
    /// game.read_moves("4453")?;
    /// let copy = Game::load(game.save()?.to_string())?;
    /// assert_eq!(copy.history(), game.history());
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn save(&self) -> Result<impl Display> {
        write(self, None::<&str>)
    }

    /// Opens a saved game, checking every move. A save that was cut or altered is refused; one whose
    /// line ends or encoding were converted is not. Of a saved tree, this opens only the game.
    pub fn load(text: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = text.as_ref();
        let text = Text::new(bytes, decode::default_encoding(bytes), false)?;
        text.parse(Location::default(), |text| Ok(load(text, &|_, _| Ok(()))?.0))
    }
}

/// The save of a `game`, with a line for the nodes of its `tree` if it has one.
pub(super) fn write(game: impl Borrow<Game>, tree: Option<impl Display>) -> Result<impl Display> {
    let start = game.borrow().rewound()?;
    let is_standard = is_standard(&start)?;
    Ok(DisplayFn(move |f: &mut Formatter<'_>| {
        let (game, rules) = (game.borrow(), start.rules());
        let has_metadata = game.reason().is_some() || game.tags().len() > 0;
        let version = if tree.is_some() { 3 } else { 1 + usize::from(has_metadata) };
        let mut out = ChecksumWriter { out: &mut *f, sum: CRC.digest() };
        write!(out, "gridrules-save {version}\nrules {rules}\nstart ")?;
        if is_standard {
            out.write_str("standard")?;
        } else {
            write_start(&mut out, &start)?;
        }
        for (key, moves) in [("\nmoves", game.history()), ("\nredo", game.undone())] {
            out.write_str(key)?;
            for &mv in moves {
                out.write_char(' ')?;
                coordinates::write(&mut out, &rules, mv)?;
            }
        }
        if let Some(nodes) = &tree {
            write!(out, "\ntree{nodes}")?;
        }
        metadata::write_ending(&mut out, game, ["\n", ""])?;
        for (key, value) in game.tags() {
            out.write_char('\n')?;
            metadata::write_tag(&mut out, key, value)?;
        }
        out.write_char('\n')?;
        let checksum = out.sum.finalize();
        write!(f, "crc32 {checksum:08x}")
    }))
}

/// Whether the position is the one that its rules begin with.
pub(crate) fn is_standard(start: &Game) -> Result<bool> {
    let standard = Game::new(start.rules())?;
    Ok((start.to_move(), start.pieces(), start.extra())
        == (standard.to_move(), standard.pieces(), standard.extra())
        && (start.pieces() == [0; 2] || start.cells().eq(standard.cells())))
}

pub(crate) fn write_start(out: &mut dyn Write, start: &Game) -> fmt::Result {
    start.cells().try_for_each(|cell| out.write_char(symbol(cell)))?;
    write!(out, " {}", symbol(start.to_move()))?;
    extra::write(out, start, " ", "")
}

/// Parses a save, and returns its game and any `tree` line. `check` may refuse its rules, which stand at
/// a span, before a board is allocated.
pub(crate) fn load<'a>(
    whole: Span<'a>,
    check: &dyn Fn(Rules, Span<'_>) -> Result<()>,
) -> Result<(Game, Option<Span<'a>>)> {
    let mut rest = whole;
    let version = take_version(&mut rest)?;
    let mut field = |key: &'static str| {
        let error = |at| {
            error!(BadSave, "the save is cut short or damaged: its \"{key}\" line is missing")
                .at(at)
        };
        let mut line = rest.take_line().ok_or_else(|| error(rest))?;
        let start = line;
        if !line.take_prefix(key) || !(line.is_empty() || line.take_prefix(" ")) {
            return Err(error(start));
        }
        Ok(line)
    };
    let [rules, start, moves, redo] =
        [field("rules")?, field("start")?, field("moves")?, field("redo")?];
    let tree = (version > 2).then(|| field("tree")).transpose()?;
    let mut metadata_lines = rest;
    while version > 1 && !rest.as_str().starts_with("crc32 ") && rest.take_line().is_some() {}
    metadata_lines = metadata_lines.until(rest);
    check_sum(whole.until(rest), rest)?;

    let parsed = read_rules(rules)?;
    check(parsed, rules)?;
    let mut game = Game::new(parsed)?;
    set_start(&mut game, start)?;
    replay(&mut game, moves)?;
    for _ in 0..replay(&mut game, redo)? {
        game.undo()?;
    }
    while let Some(line) = metadata_lines.take_line() {
        metadata::read(&mut game, line, BadSave)?;
    }
    Ok((game, tree))
}

fn take_version(text: &mut Span<'_>) -> Result<usize> {
    let line = text.take_line().unwrap_or(*text);
    let mut rest = line;
    let is_save = rest.take_prefix("gridrules-save ");
    match rest.split(' ').0.number().filter(|_| is_save) {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(version @ 1..) => Err(error!(
            NewerSave,
            "the save is in version {version} of the format, from a newer gridrules; this one \
             reads up to {VERSION}"
        )
        .at(line)),
        _ => Err(error!(BadSave, "this is not a saved game: it begins with {line}").at(line)),
    }
}

/// Refuses a `body` whose checksum is not the one in `last`, the rest of the save.
fn check_sum(body: Span<'_>, last: Span<'_>) -> Result<()> {
    let (sum, mut rest) = (CRC.checksum(body.as_bytes()), last);
    let hex = (0..8).rev().filter_map(|place| char::from_digit(sum >> (4 * place) & 15, 16));
    let is_right = "crc32 ".chars().chain(hex).all(|c| rest.next() == Some(c));
    if is_right && rest.trim().is_empty() {
        return Ok(());
    }
    Err(error!(BadSave, "the save is cut short or altered: its checksum does not match").at(last))
}

pub(crate) fn read_rules(text: Span<'_>) -> Result<Rules> {
    text.as_str().parse().map_err(|error| text.locate(error))
}

pub(crate) fn set_start(game: &mut Game, text: Span<'_>) -> Result<()> {
    if text.is_any(&["standard"]) {
        return Ok(());
    }
    let damaged = || error!(BadSave, "the starting position {text} cannot be read").at(text);
    let read = |c| {
        let cells = [None, Some(Player::First), Some(Player::Second)];
        cells.into_iter().find(|&cell| Some(symbol(cell)) == c).ok_or_else(damaged)
    };
    let mut rest = text;
    let symbols = rest.take_run(|c| c != b' ');
    let mut cells = memory::with_capacity(symbols.count())?;
    for c in symbols {
        cells.push(read(Some(c))?);
    }
    let to_move = read(rest.nth(1))?;
    let extra = extra::take(&mut rest, &game.rules).map_err(|_| damaged())?;
    if !rest.is_empty() {
        return Err(damaged());
    }
    game.set_up(&cells, to_move, &extra).map_err(|error| text.locate(error))
}

/// Reads `word` as move number `count`, in the position of `game`.
pub(super) fn read_move(game: &Game, count: usize, word: Span<'_>) -> Result<Move> {
    let (rules, mut rest) = (game.rules(), word);
    let taken = MoveText::take(&mut rest, &rules).filter(|_| rest.is_empty());
    taken.ok_or_else(|| not_a_move(&rules, count, word))?.0.resolve(game, count, word)
}

/// Plays the moves of a line, and counts them.
fn replay(game: &mut Game, mut text: Span<'_>) -> Result<usize> {
    let before = game.history().len();
    let mut count = before;
    game.all_or_nothing(|draft| {
        while !text.is_empty() {
            count += 1;
            let word = text.take_run(|c| c != b' ');
            text.next();
            let mv = read_move(draft.game(), count, word)?;
            draft.play(mv).map_err(|why| illegal(&why, count, word))?;
        }
        Ok(())
    })?;
    Ok(count - before)
}
