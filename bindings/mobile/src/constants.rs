// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

use gridrules_constants::of_error;
use std::fmt;

/// A player, or what a cell holds.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Player {
    /// An empty cell, or no player.
    Nobody = 0,
    /// The first player: X, or Black.
    First = 1,
    /// The second player: O, or White.
    Second = 2,
    /// A cell that is not part of the board, under rules that have walls.
    Wall = 3,
}

impl Player {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::Nobody,
            1 => Self::First,
            2 => Self::Second,
            3 => Self::Wall,
            _ => unreachable!(),
        }
    }
}

/// How a game ended. A win has the same number as the player who won.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Outcome {
    /// The game goes on. In the result of a search, no outcome is proven.
    InPlay = 0,
    /// The first player won.
    FirstWon = 1,
    /// The second player won.
    SecondWon = 2,
    /// The game is drawn.
    Draw = 3,
}

impl Outcome {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::InPlay,
            1 => Self::FirstWon,
            2 => Self::SecondWon,
            3 => Self::Draw,
            _ => unreachable!(),
        }
    }
}

/// Why a game was ended early. It is 0 during play, and after an ending on the board.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Reason {
    /// The game was not ended early.
    None = 0,
    /// The loser resigned.
    Resigned = 1,
    /// The loser's clock ran out, or in a draw both clocks did.
    OutOfTime = 2,
    /// The players agreed on the result.
    Agreed = 3,
    /// The loser broke a rule, or left.
    Forfeited = 4,
    /// Only in a game from an archive: the record gives a result, but no reason.
    Unstated = 5,
}

impl Reason {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::None,
            1 => Self::Resigned,
            2 => Self::OutOfTime,
            3 => Self::Agreed,
            4 => Self::Forfeited,
            5 => Self::Unstated,
            _ => unreachable!(),
        }
    }
}

/// What the player to move must do. Only an opening rule has any phase but the first.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Phase {
    /// Make an ordinary move.
    Play = 0,
    /// Place a stone of the opening, which may be of the other colour.
    Place = 1,
    /// Choose swap or stay, or a third move if the rule has one here.
    Choose = 2,
    /// Say how many fifth moves will be offered.
    Declare = 3,
    /// Offer a fifth move, by playing its cell. No stone is placed.
    Offer = 4,
    /// Keep one of the offered moves, by playing its cell.
    Keep = 5,
}

impl Phase {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::Play,
            1 => Self::Place,
            2 => Self::Choose,
            3 => Self::Declare,
            4 => Self::Offer,
            5 => Self::Keep,
            _ => unreachable!(),
        }
    }
}

/// Why Renju forbids a cell to Black. It is 0 for any other cell.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Foul {
    /// The cell is not forbidden.
    None = 0,
    /// A stone there makes six or more in a row.
    Overline = 1,
    /// A stone there makes two fours.
    DoubleFour = 2,
    /// A stone there makes two true threes.
    DoubleThree = 3,
}

impl Foul {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::None,
            1 => Self::Overline,
            2 => Self::DoubleFour,
            3 => Self::DoubleThree,
            _ => unreachable!(),
        }
    }
}

/// A file format in which a game can be written.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Format {
    /// GGF, for Reversi on a square board without walls.
    Ggf = 1,
    /// PGN, for any game.
    Pgn = 2,
    /// SGF, for Reversi and the Gomoku family on up to 52 x 52.
    Sgf = 3,
    /// PSQ, for Gomoku, Renju and Caro from the empty board.
    Psq = 4,
}

/// An annotator's opinion of a move in a tree. It is 0 for a move without one.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Mark {
    /// The move has no mark.
    None = 0,
    /// Written !
    Good = 1,
    /// Written ?
    Bad = 2,
    /// Written !!
    VeryGood = 3,
    /// Written ??
    VeryBad = 4,
    /// Written !?
    Interesting = 5,
    /// Written ?!
    Dubious = 6,
}

impl Mark {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::None,
            1 => Self::Good,
            2 => Self::Bad,
            3 => Self::VeryGood,
            4 => Self::VeryBad,
            5 => Self::Interesting,
            6 => Self::Dubious,
            _ => unreachable!(),
        }
    }
}

/// How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000).
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Grade {
    /// No better move was found.
    Best = 1,
    /// The chance fell by less than 500.
    Good = 2,
    /// The chance fell by 500 to 999.
    Inaccuracy = 3,
    /// The chance fell by 1,000 to 1,999.
    Mistake = 4,
    /// The chance fell by 2,000 or more.
    Blunder = 5,
}

impl Grade {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            1 => Self::Best,
            2 => Self::Good,
            3 => Self::Inaccuracy,
            4 => Self::Mistake,
            5 => Self::Blunder,
            _ => unreachable!(),
        }
    }
}

/// The reason for a review's bad grade. N is the review's count. It is 0 if none was found.
#[derive(Clone, Copy, uniffi::Enum)]
pub enum Fault {
    /// The move is not flagged, or only the evaluation shows why.
    None = 0,
    /// The best move wins within N turns.
    MissedWin = 1,
    /// The opponent now wins within N turns.
    AllowedWin = 2,
    /// The opponent could already win at once, and still can.
    MissedBlock = 3,
    /// The opponent wins on top of the move.
    PlayedUnder = 4,
    /// The reply leaves the opponent two ways to win.
    AllowedFork = 5,
    /// The reply captures N stones.
    AllowedCapture = 6,
    /// The player makes a threat sooner in the better line: with their Nth move.
    MissedThreat = 7,
    /// The played move is a threat, and the best move is not.
    WastedThreat = 8,
    /// The opponent makes a threat sooner in the refutation: with their Nth move.
    AllowedThreat = 9,
    /// The opponent replies on the cell that was the best move.
    GaveKeyCell = 10,
    /// The move loses N discs by perfect play.
    LostDiscs = 11,
    /// The opponent takes a corner in the refutation, but not in the better line.
    GaveCorner = 12,
    /// The best move is a corner.
    MissedCorner = 13,
    /// The move is next to an empty corner, and the best move is not.
    NextToCorner = 14,
    /// The opponent has N more replies than after the best move.
    GaveMobility = 15,
    /// The player has N more discs next to an empty cell than after the best move.
    GrewFrontier = 16,
    /// After the reply, the player has N fewer moves than in the better line.
    LostMobility = 17,
    /// The best move is in line with N more pieces, in rows where a player can still win.
    OutOfLine = 18,
}

impl Fault {
    pub(crate) fn of(number: i32) -> Self {
        match number {
            0 => Self::None,
            1 => Self::MissedWin,
            2 => Self::AllowedWin,
            3 => Self::MissedBlock,
            4 => Self::PlayedUnder,
            5 => Self::AllowedFork,
            6 => Self::AllowedCapture,
            7 => Self::MissedThreat,
            8 => Self::WastedThreat,
            9 => Self::AllowedThreat,
            10 => Self::GaveKeyCell,
            11 => Self::LostDiscs,
            12 => Self::GaveCorner,
            13 => Self::MissedCorner,
            14 => Self::NextToCorner,
            15 => Self::GaveMobility,
            16 => Self::GrewFrontier,
            17 => Self::LostMobility,
            18 => Self::OutOfLine,
            _ => unreachable!(),
        }
    }
}

/// A refused call, which has changed nothing.
#[derive(Debug, uniffi::Error)]
#[uniffi(flat_error)]
pub enum GridRulesError {
    /// An argument, such as a player or a depth, is outside what the call accepts.
    BadArgument(String),
    /// Memory could not be allocated.
    OutOfMemory(String),
    /// A bug in the library. The object that met it can only be freed.
    InternalError(String),
    /// The rules text cannot be read.
    BadRules(String),
    /// A board size or k is outside its limits, or a position does not fit the board.
    BadSize(String),
    /// The caller's own board does not match its description, or two symbols are the same.
    BadGrid(String),
    /// The cell or column does not exist, or is a wall.
    OffBoard(String),
    /// The cell is taken.
    Occupied(String),
    /// The column has no free cell.
    ColumnFull(String),
    /// The cell has a gap under it, in a game with gravity.
    Floating(String),
    /// The Reversi move would flip no disc.
    FlipsNothing(String),
    /// It is the other player's turn.
    OutOfTurn(String),
    /// The game has ended.
    GameOver(String),
    /// The player has another legal move, or the game has no passes.
    CannotPass(String),
    /// A pass is the only legal move.
    MustPass(String),
    /// Pieces are not dropped in this game.
    NoGravity(String),
    /// No move has been played.
    NothingToUndo(String),
    /// No move has been undone.
    NothingToRedo(String),
    /// A player's count in a line of the tally would go above n or below 0.
    BadCount(String),
    /// The position is impossible: for example, both players have a winning line.
    BadPosition(String),
    /// The side to move is not given, and the position does not imply it.
    NoSideToMove(String),
    /// A text is longer than 256 MiB, or a tree has too many nodes.
    TooLarge(String),
    /// A position or a move list cannot be read, or is ambiguous.
    BadText(String),
    /// The text is not a saved game, or was cut or altered.
    BadSave(String),
    /// The game was saved in a later format than this release knows.
    NewerSave(String),
    /// A bot's options cannot be read.
    BadOptions(String),
    /// The bot has not started this kind of search, or the search has no answer yet.
    NoSearch(String),
    /// This variant or opening rule forbids the move.
    Forbidden(String),
}

impl From<gridrules_core::Error> for GridRulesError {
    fn from(error: gridrules_core::Error) -> Self {
        match of_error(error.kind()) {
            2 => Self::BadArgument(error.to_string()),
            3 => Self::OutOfMemory(error.to_string()),
            5 => Self::InternalError(error.to_string()),
            6 => Self::BadRules(error.to_string()),
            7 => Self::BadSize(error.to_string()),
            8 => Self::BadGrid(error.to_string()),
            9 => Self::OffBoard(error.to_string()),
            10 => Self::Occupied(error.to_string()),
            11 => Self::ColumnFull(error.to_string()),
            12 => Self::Floating(error.to_string()),
            13 => Self::FlipsNothing(error.to_string()),
            14 => Self::OutOfTurn(error.to_string()),
            15 => Self::GameOver(error.to_string()),
            16 => Self::CannotPass(error.to_string()),
            17 => Self::MustPass(error.to_string()),
            18 => Self::NoGravity(error.to_string()),
            19 => Self::NothingToUndo(error.to_string()),
            20 => Self::NothingToRedo(error.to_string()),
            21 => Self::BadCount(error.to_string()),
            22 => Self::BadPosition(error.to_string()),
            23 => Self::NoSideToMove(error.to_string()),
            24 => Self::TooLarge(error.to_string()),
            25 => Self::BadText(error.to_string()),
            26 => Self::BadSave(error.to_string()),
            27 => Self::NewerSave(error.to_string()),
            28 => Self::BadOptions(error.to_string()),
            29 => Self::NoSearch(error.to_string()),
            30 => Self::Forbidden(error.to_string()),
            _ => unreachable!(),
        }
    }
}

impl fmt::Display for GridRulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadArgument(message) => message,
            Self::OutOfMemory(message) => message,
            Self::InternalError(message) => message,
            Self::BadRules(message) => message,
            Self::BadSize(message) => message,
            Self::BadGrid(message) => message,
            Self::OffBoard(message) => message,
            Self::Occupied(message) => message,
            Self::ColumnFull(message) => message,
            Self::Floating(message) => message,
            Self::FlipsNothing(message) => message,
            Self::OutOfTurn(message) => message,
            Self::GameOver(message) => message,
            Self::CannotPass(message) => message,
            Self::MustPass(message) => message,
            Self::NoGravity(message) => message,
            Self::NothingToUndo(message) => message,
            Self::NothingToRedo(message) => message,
            Self::BadCount(message) => message,
            Self::BadPosition(message) => message,
            Self::NoSideToMove(message) => message,
            Self::TooLarge(message) => message,
            Self::BadText(message) => message,
            Self::BadSave(message) => message,
            Self::NewerSave(message) => message,
            Self::BadOptions(message) => message,
            Self::NoSearch(message) => message,
            Self::Forbidden(message) => message,
        })
    }
}
