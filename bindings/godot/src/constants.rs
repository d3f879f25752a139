// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

use godot::prelude::*;

/// The constants of gridrules: moves, players, outcomes, reasons and statuses.
#[derive(GodotClass)]
#[class(no_init, base = Object)]
struct GridRules;

#[godot_api]
impl GridRules {
    /// No move, such as the last move of a game that has not begun.
    #[constant]
    const NO_MOVE: i32 = -1;
    /// A pass: for a player who has no other move, or at will in Renju with passes=1.
    #[constant]
    const PASS: i32 = -2;
    /// In an opening, the move that exchanges the colours.
    #[constant]
    const SWAP: i32 = -3;
    /// In an opening, the move that keeps the colours.
    #[constant]
    const STAY: i32 = -4;
    /// In Swap2, the move that adds two stones and lets the opponent choose.
    #[constant]
    const MORE: i32 = -5;
    /// In an opening, the move that declares one fifth move. For N, subtract N - 1.
    #[constant]
    const OFFER1: i32 = -11;
    /// An empty cell, or no player.
    #[constant]
    const NOBODY: i32 = 0;
    /// The first player: X, or Black.
    #[constant]
    const FIRST: i32 = 1;
    /// The second player: O, or White.
    #[constant]
    const SECOND: i32 = 2;
    /// A cell that is not part of the board, under rules that have walls.
    #[constant]
    const WALL: i32 = 3;
    /// The game goes on. In the result of a search, no outcome is proven.
    #[constant]
    const IN_PLAY: i32 = 0;
    /// The game is drawn.
    #[constant]
    const DRAW: i32 = 3;
    /// The loser resigned.
    #[constant]
    const RESIGNED: i32 = 1;
    /// The loser's clock ran out, or in a draw both clocks did.
    #[constant]
    const OUT_OF_TIME: i32 = 2;
    /// The players agreed on the result.
    #[constant]
    const AGREED: i32 = 3;
    /// The loser broke a rule, or left.
    #[constant]
    const FORFEITED: i32 = 4;
    /// Only in a game from an archive: the record gives a result, but no reason.
    #[constant]
    const UNSTATED: i32 = 5;
    /// Make an ordinary move.
    #[constant]
    const PHASE_PLAY: i32 = 0;
    /// Place a stone of the opening, which may be of the other colour.
    #[constant]
    const PHASE_PLACE: i32 = 1;
    /// Choose swap or stay, or a third move if the rule has one here.
    #[constant]
    const PHASE_CHOOSE: i32 = 2;
    /// Say how many fifth moves will be offered.
    #[constant]
    const PHASE_DECLARE: i32 = 3;
    /// Offer a fifth move, by playing its cell. No stone is placed.
    #[constant]
    const PHASE_OFFER: i32 = 4;
    /// Keep one of the offered moves, by playing its cell.
    #[constant]
    const PHASE_KEEP: i32 = 5;
    /// A stone there makes six or more in a row.
    #[constant]
    const FOUL_OVERLINE: i32 = 1;
    /// A stone there makes two fours.
    #[constant]
    const FOUL_DOUBLE_FOUR: i32 = 2;
    /// A stone there makes two true threes.
    #[constant]
    const FOUL_DOUBLE_THREE: i32 = 3;
    /// GGF, for Reversi on a square board without walls.
    #[constant]
    const GGF: i32 = 1;
    /// PGN, for any game.
    #[constant]
    const PGN: i32 = 2;
    /// SGF, for Reversi and the Gomoku family on up to 52 x 52.
    #[constant]
    const SGF: i32 = 3;
    /// PSQ, for Gomoku, Renju and Caro from the empty board.
    #[constant]
    const PSQ: i32 = 4;
    /// Written !
    #[constant]
    const MARK_GOOD: i32 = 1;
    /// Written ?
    #[constant]
    const MARK_BAD: i32 = 2;
    /// Written !!
    #[constant]
    const MARK_VERY_GOOD: i32 = 3;
    /// Written ??
    #[constant]
    const MARK_VERY_BAD: i32 = 4;
    /// Written !?
    #[constant]
    const MARK_INTERESTING: i32 = 5;
    /// Written ?!
    #[constant]
    const MARK_DUBIOUS: i32 = 6;
    /// No better move was found.
    #[constant]
    const BEST: i32 = 1;
    /// The chance fell by less than 500.
    #[constant]
    const GOOD: i32 = 2;
    /// The chance fell by 500 to 999.
    #[constant]
    const INACCURACY: i32 = 3;
    /// The chance fell by 1,000 to 1,999.
    #[constant]
    const MISTAKE: i32 = 4;
    /// The chance fell by 2,000 or more.
    #[constant]
    const BLUNDER: i32 = 5;
    /// The best move wins within N turns.
    #[constant]
    const FAULT_MISSED_WIN: i32 = 1;
    /// The opponent now wins within N turns.
    #[constant]
    const FAULT_ALLOWED_WIN: i32 = 2;
    /// The opponent could already win at once, and still can.
    #[constant]
    const FAULT_MISSED_BLOCK: i32 = 3;
    /// The opponent wins on top of the move.
    #[constant]
    const FAULT_PLAYED_UNDER: i32 = 4;
    /// The reply leaves the opponent two ways to win.
    #[constant]
    const FAULT_ALLOWED_FORK: i32 = 5;
    /// The reply captures N stones.
    #[constant]
    const FAULT_ALLOWED_CAPTURE: i32 = 6;
    /// The player makes a threat sooner in the better line: with their Nth move.
    #[constant]
    const FAULT_MISSED_THREAT: i32 = 7;
    /// The played move is a threat, and the best move is not.
    #[constant]
    const FAULT_WASTED_THREAT: i32 = 8;
    /// The opponent makes a threat sooner in the refutation: with their Nth move.
    #[constant]
    const FAULT_ALLOWED_THREAT: i32 = 9;
    /// The opponent replies on the cell that was the best move.
    #[constant]
    const FAULT_GAVE_KEY_CELL: i32 = 10;
    /// The move loses N discs by perfect play.
    #[constant]
    const FAULT_LOST_DISCS: i32 = 11;
    /// The opponent takes a corner in the refutation, but not in the better line.
    #[constant]
    const FAULT_GAVE_CORNER: i32 = 12;
    /// The best move is a corner.
    #[constant]
    const FAULT_MISSED_CORNER: i32 = 13;
    /// The move is next to an empty corner, and the best move is not.
    #[constant]
    const FAULT_NEXT_TO_CORNER: i32 = 14;
    /// The opponent has N more replies than after the best move.
    #[constant]
    const FAULT_GAVE_MOBILITY: i32 = 15;
    /// The player has N more discs next to an empty cell than after the best move.
    #[constant]
    const FAULT_GREW_FRONTIER: i32 = 16;
    /// After the reply, the player has N fewer moves than in the better line.
    #[constant]
    const FAULT_LOST_MOBILITY: i32 = 17;
    /// The best move is in line with N more pieces, in rows where a player can still win.
    #[constant]
    const FAULT_OUT_OF_LINE: i32 = 18;
    /// Success.
    #[constant]
    const OK: i32 = 0;
    /// A required pointer is NULL.
    #[constant]
    const NULL_POINTER: i32 = 1;
    /// An argument, such as a player or a depth, is outside what the call accepts.
    #[constant]
    const BAD_ARGUMENT: i32 = 2;
    /// Memory could not be allocated.
    #[constant]
    const OUT_OF_MEMORY: i32 = 3;
    /// In C, the buffer needs *count elements, and for a text one more for the NUL.
    #[constant]
    const BUFFER_TOO_SMALL: i32 = 4;
    /// A bug in the library. The object that met it can only be freed.
    #[constant]
    const INTERNAL_ERROR: i32 = 5;
    /// The rules text cannot be read.
    #[constant]
    const BAD_RULES: i32 = 6;
    /// A board size or k is outside its limits, or a position does not fit the board.
    #[constant]
    const BAD_SIZE: i32 = 7;
    /// The caller's own board does not match its description, or two symbols are the same.
    #[constant]
    const BAD_GRID: i32 = 8;
    /// The cell or column does not exist, or is a wall.
    #[constant]
    const OFF_BOARD: i32 = 9;
    /// The cell is taken.
    #[constant]
    const OCCUPIED: i32 = 10;
    /// The column has no free cell.
    #[constant]
    const COLUMN_FULL: i32 = 11;
    /// The cell has a gap under it, in a game with gravity.
    #[constant]
    const FLOATING: i32 = 12;
    /// The Reversi move would flip no disc.
    #[constant]
    const FLIPS_NOTHING: i32 = 13;
    /// It is the other player's turn.
    #[constant]
    const OUT_OF_TURN: i32 = 14;
    /// The game has ended.
    #[constant]
    const GAME_OVER: i32 = 15;
    /// The player has another legal move, or the game has no passes.
    #[constant]
    const CANNOT_PASS: i32 = 16;
    /// A pass is the only legal move.
    #[constant]
    const MUST_PASS: i32 = 17;
    /// Pieces are not dropped in this game.
    #[constant]
    const NO_GRAVITY: i32 = 18;
    /// No move has been played.
    #[constant]
    const NOTHING_TO_UNDO: i32 = 19;
    /// No move has been undone.
    #[constant]
    const NOTHING_TO_REDO: i32 = 20;
    /// A player's count in a line of the tally would go above n or below 0.
    #[constant]
    const BAD_COUNT: i32 = 21;
    /// The position is impossible: for example, both players have a winning line.
    #[constant]
    const BAD_POSITION: i32 = 22;
    /// The side to move is not given, and the position does not imply it.
    #[constant]
    const NO_SIDE_TO_MOVE: i32 = 23;
    /// A text is longer than 256 MiB, or a tree has too many nodes.
    #[constant]
    const TOO_LARGE: i32 = 24;
    /// A position or a move list cannot be read, or is ambiguous.
    #[constant]
    const BAD_TEXT: i32 = 25;
    /// The text is not a saved game, or was cut or altered.
    #[constant]
    const BAD_SAVE: i32 = 26;
    /// The game was saved in a later format than this release knows.
    #[constant]
    const NEWER_SAVE: i32 = 27;
    /// A bot's options cannot be read.
    #[constant]
    const BAD_OPTIONS: i32 = 28;
    /// The bot has not started this kind of search, or the search has no answer yet.
    #[constant]
    const NO_SEARCH: i32 = 29;
    /// This variant or opening rule forbids the move.
    #[constant]
    const FORBIDDEN: i32 = 30;
}
