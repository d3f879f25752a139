//! Why a call was refused. Making an error allocates nothing, so it works when memory has run out.

use arrayvec::ArrayString;
use core::fmt::{self, Write};

/// The cause of an [`Error`]: a program can match on it to react to each differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is outside what the call accepts.
    BadArgument,
    /// An allocation failed.
    OutOfMemory,
    /// The rules text cannot be read.
    BadRules,
    /// A side, `n` or `k` is outside its limits, or a position does not match the size of the board.
    BadSize,
    /// A [`Layout`](crate::Layout) does not fit its bytes, or two symbols are the same.
    BadGrid,
    /// The cell or column does not exist, or is a wall.
    OffBoard,
    /// The cell is taken.
    Occupied,
    /// The column has no free cell.
    ColumnFull,
    /// The cell has a gap under it, in a game with gravity.
    Floating,
    /// The Reversi move would flip no disc.
    FlipsNothing,
    /// It is the other player's turn.
    OutOfTurn,
    /// The game has ended.
    GameOver,
    /// The player has a placement, or the game has no passes.
    CannotPass,
    /// The player has no placement, so a pass is the only legal move.
    MustPass,
    /// Pieces are not dropped in this game.
    NoGravity,
    /// No move has been played.
    NothingToUndo,
    /// No move has been undone.
    NothingToRedo,
    /// A line of the tally would count more than `n` pieces for one player, or fewer than none.
    BadCount,
    /// The position is impossible: both players have a line, say, or a piece stands on a wall.
    BadPosition,
    /// The side to move is not given, and the position does not imply it.
    NoSideToMove,
    /// A text is longer than 256 MiB, or a tree has too many nodes.
    TooLarge,
    /// A position or a move list cannot be read, or can be read in two ways.
    BadText,
    /// The text is not a saved game, or was cut or altered.
    BadSave,
    /// The game was saved in a later format than this release knows.
    NewerSave,
    /// A bot's options cannot be read.
    BadOptions,
    /// The bot has not been started on such a search.
    NoSearch,
    /// This variant or opening rule forbids the move.
    Forbidden,
}

/// A refused call. Its `Display` names the cause and the offending value.
///
/// ```
/// use gridrules_core::{ErrorKind, Game, Move};
///
/// let mut game = Game::new("tictactoe".parse()?)?;
/// let error = game.play_all([4, 0, 4].map(Move::at)).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Occupied);
/// assert_eq!(error.position(), Some(2));
/// assert_eq!(error.to_string(), "at index 2: b2 at row 1, column 1 is occupied by player 1");
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: ArrayString<MAX_MESSAGE_BYTES>,
    /// For an illegal move, a more exact [`reason`](Self::reason) than its kind gives.
    reason: Option<&'static str>,
    place: Place,
}

/// A message is stored inside its error, so it has a fixed limit.
const MAX_MESSAGE_BYTES: usize = 256;

/// Builds an [`Error`] from a kind and a format string:
/// `error!(ErrorKind::ColumnFull, "column {col} is full")`.
///
/// A negative number from C arrives as a huge `usize`. Format such an argument `as isize`, so that the
/// message shows what the caller wrote.
macro_rules! error {
    ($kind:expr, $($message:tt)+) => {
        $crate::Error::from_args($kind, format_args!($($message)+))
    };
}
pub(crate) use error;

/// Returns such an error: `bail!(ColumnFull, "column {col} is full")`.
macro_rules! bail {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::base::error!($crate::ErrorKind::$kind, $($message)+))
    };
}
pub(crate) use bail;

/// Displays the caller's text in a message: in quotation marks, cut short if it is long, and with
/// control characters replaced.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut room: usize = 29;
        f.write_char('"')?;
        for c in self.0.chars() {
            let c = if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
            if room < c.len_utf8() {
                return f.write_str("...\"");
            }
            room -= c.len_utf8();
            f.write_char(c)?;
        }
        f.write_char('"')
    }
}

pub(crate) type Result<T> = core::result::Result<T, Error>;

/// Where in the input the fault lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Nowhere,
    Index(u32),
    Offset(u32),
    Text { offset: u32, line: u32, column: u32 },
}

impl Error {
    /// The cause, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The byte offset of the fault in a text, or its index in a list.
    pub fn position(&self) -> Option<usize> {
        match self.place {
            Place::Nowhere => None,
            Place::Index(at) | Place::Offset(at) | Place::Text { offset: at, .. } => {
                Some(at as usize)
            }
        }
    }

    /// The function behind [`error!`].
    #[cold]
    #[inline(never)]
    pub(crate) fn from_args(kind: ErrorKind, args: fmt::Arguments<'_>) -> Self {
        let mut message = ArrayString::new();
        let written = message.write_fmt(args);
        debug_assert!(written.is_ok(), "the message is too long: {args}");
        Self { kind, message, reason: None, place: Place::Nowhere }
    }

    pub(crate) fn with_reason(self, reason: &'static str) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Why a move is illegal, without its coordinates. Readers of text name the move in their own notation.
    pub(crate) fn reason(&self) -> &'static str {
        self.reason.unwrap_or(match self.kind {
            ErrorKind::OffBoard => "it is off the board",
            ErrorKind::Occupied => "the cell is occupied",
            ErrorKind::ColumnFull => "the column is full",
            ErrorKind::Floating => "the cell below it is empty",
            ErrorKind::FlipsNothing => "it flips nothing",
            ErrorKind::GameOver => "the game is over",
            ErrorKind::CannotPass => "there is a move to play",
            ErrorKind::MustPass => "the only move is to pass",
            _ => "the rules forbid it",
        })
    }

    pub(crate) fn at_index(self, index: usize) -> Self {
        Self { place: Place::Index(index as u32), ..self }
    }

    pub(crate) fn at_offset(self, offset: usize) -> Self {
        Self { place: Place::Offset(offset as u32), ..self }
    }

    pub(crate) fn at_line(self, offset: usize, line: u32, column: u32) -> Self {
        Self { place: Place::Text { offset: offset as u32, line, column }, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Index(index) => write!(f, "at index {index}: ")?,
            Place::Text { line, column, .. } => write!(f, "line {line}, character {column}: ")?,
            Place::Nowhere | Place::Offset(_) => {}
        }
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
    }
}

impl core::error::Error for Error {}

/// Refuses a text of more than 256 MiB, which also keeps every offset within a `u32`.
pub(crate) fn check_text_length(bytes: usize) -> Result<()> {
    const LIMIT: usize = 256 << 20;
    if bytes <= LIMIT {
        return Ok(());
    }
    Err(error!(
        ErrorKind::TooLarge,
        "the text has {} bytes, but the limit is {LIMIT} (256 MiB)",
        bytes.min(isize::MAX as usize)
    ))
}
