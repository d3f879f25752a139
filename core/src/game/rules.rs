//! Which game is played, and on what board.

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::random::mix;
use crate::base::settings::{self, Span, within};
use crate::base::shape::{MAX_SIDE, Shape};
use crate::line::Goal;
use crate::reversi;
use core::fmt;
use core::str::FromStr;

/// The engine that a game runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A whole row, column or long diagonal of a square board wins.
    TicTacToe,
    /// Placements flip the discs that they enclose, and the most discs win.
    Reversi,
    /// `k` in a row wins: Connect Four, Gomoku and their kin.
    Connect,
}

/// The rules of a game, read from text and displayed as canonical text.
///
/// | Text, with its defaults | Limits |
/// |---|---|
/// | `tictactoe:n=3` | `n` from 2 to 4,096 |
/// | `reversi:rows=8,cols=8`, or `othello` | Even sides from 4 to 26 |
/// | `connect:rows=6,cols=7,k=4,gravity=1,overlines=1`, or `connect4` | Sides and `k` from 1 to 4,096 |
/// | `gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1` | The same |
///
/// Any key may be left out. Case and spaces don't matter.
///
/// ```
/// use gridrules_core::Rules;
///
/// let rules: Rules = "Gomoku: overlines = 0".parse()?;
/// assert_eq!(rules.to_string(), "connect:rows=15,cols=15,k=5,gravity=0,overlines=0");
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) shape: Shape,
    kind: Kind,
    k: usize,
    gravity: bool,
    overlines: bool,
}

impl Rules {
    /// The engine.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The board's height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The board's width.
    #[inline]
    pub fn cols(&self) -> usize {
        self.shape.cols
    }

    /// How many in a row win: `n` in tic-tac-toe, and 0 in Reversi.
    #[inline]
    pub fn k(&self) -> usize {
        self.k
    }

    /// Whether pieces fall towards the last row.
    #[inline]
    pub fn gravity(&self) -> bool {
        self.gravity
    }

    /// Whether a run longer than `k` wins too. Only Connect has such runs.
    #[inline]
    pub fn overlines(&self) -> bool {
        self.overlines
    }

    pub(crate) fn goal(&self) -> Goal {
        // No run is too long in tic-tac-toe, and a board is quicker if it need not look.
        let overlines = self.overlines || self.kind == Kind::TicTacToe;
        Goal { shape: self.shape, k: self.k, overlines }
    }

    /// A hash of the rules, and of a `turn` from 0 to 3.
    pub(crate) fn hash_with(&self, turn: usize) -> u64 {
        let append = |all: u64, field: usize, bits: u32| all << bits | field as u64;
        // The leading one keeps this number apart from those of the pieces.
        let sizes = append(append(append(1, self.rows(), 13), self.cols(), 13), self.k, 13);
        let flags = usize::from(self.gravity) << 3 | usize::from(self.overlines) << 2 | turn;
        mix(append(append(sizes, self.kind as usize, 8), flags, 4))
    }

    fn tictactoe(text: Span<'_>) -> Result<Self> {
        let [n] = settings::read(text, "n", ErrorKind::BadRules)?;
        let n = within(n, "n", (2, 3, MAX_SIDE), ErrorKind::BadSize)?;
        let shape = Shape::new(n, n);
        Ok(Self { kind: Kind::TicTacToe, shape, k: n, gravity: false, overlines: false })
    }

    fn reversi(text: Span<'_>) -> Result<Self> {
        let [rows, cols] = settings::read(text, "rows, cols", ErrorKind::BadRules)?;
        let side = |setting, name| {
            let side = within(setting, name, (4, 8, reversi::MAX_SIDE), ErrorKind::BadSize)?;
            match setting {
                Some((_, span)) if side % 2 == 1 => {
                    let template = "$ is @, but a Reversi board has even sides";
                    Err(span.blame(Error::new(ErrorKind::BadSize, template, []).naming(name)))
                }
                _ => Ok(side),
            }
        };
        let shape = Shape::new(side(rows, "rows")?, side(cols, "cols")?);
        Ok(Self { kind: Kind::Reversi, shape, k: 0, gravity: false, overlines: false })
    }

    /// `usual` holds the defaults for rows, columns, `k` and gravity.
    fn connect(text: Span<'_>, usual: [usize; 4]) -> Result<Self> {
        let keys = "rows, cols, k, gravity, overlines";
        let [rows, cols, k, gravity, overlines] = settings::read(text, keys, ErrorKind::BadRules)?;
        let size =
            |setting, name, usual| within(setting, name, (1, usual, MAX_SIDE), ErrorKind::BadSize);
        let flag = |setting, name, usual| within(setting, name, (0, usual, 1), ErrorKind::BadRules);
        Ok(Self {
            kind: Kind::Connect,
            shape: Shape::new(size(rows, "rows", usual[0])?, size(cols, "cols", usual[1])?),
            k: size(k, "k", usual[2])?,
            gravity: flag(gravity, "gravity", usual[3])? == 1,
            overlines: flag(overlines, "overlines", 1)? == 1,
        })
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        crate::base::error::check_text_length(text.len())?;
        let (name, keys) = Span::new(text).split(':');
        let keys = keys.unwrap_or(Span::new(""));
        if name.is("tictactoe") {
            Self::tictactoe(keys)
        } else if name.is("reversi") || name.is("othello") {
            Self::reversi(keys)
        } else if name.is("connect") || name.is("connect4") {
            Self::connect(keys, [6, 7, 4, 1])
        } else if name.is("gomoku") {
            Self::connect(keys, [15, 15, 5, 0])
        } else {
            let template = "unknown game @; the games are tictactoe, reversi (othello), \
                            connect (connect4) and gomoku, with any keys after a colon";
            Err(name.blame(Error::new(ErrorKind::BadRules, template, [])))
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Shape { rows, cols, .. }, k) = (self.shape, self.k);
        match self.kind {
            Kind::TicTacToe => write!(f, "tictactoe:n={k}"),
            Kind::Reversi => write!(f, "reversi:rows={rows},cols={cols}"),
            Kind::Connect => {
                let (gravity, overlines) = (u8::from(self.gravity), u8::from(self.overlines));
                write!(f, "connect:rows={rows},cols={cols},k={k},")?;
                write!(f, "gravity={gravity},overlines={overlines}")
            }
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
