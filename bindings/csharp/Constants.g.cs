// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

namespace GridRules
{
    public sealed partial class Game
    {
        /// <summary>A pass: for a player who has no other move, or at will in Renju with passes=1.</summary>
        public const int Pass = -2;
        /// <summary>In an opening, the move that exchanges the colours.</summary>
        public const int Swap = -3;
        /// <summary>In an opening, the move that keeps the colours.</summary>
        public const int Stay = -4;
        /// <summary>In Swap2, the move that adds two stones and lets the opponent choose.</summary>
        public const int More = -5;
        /// <summary>In an opening, the move that declares one fifth move. For N, subtract N - 1.</summary>
        public const int Offer1 = -11;
    }

    /// <summary>A player, or what a cell holds.</summary>
    public enum Player : byte
    {
        /// <summary>An empty cell, or no player.</summary>
        Nobody = 0,
        /// <summary>The first player: X, or Black.</summary>
        First = 1,
        /// <summary>The second player: O, or White.</summary>
        Second = 2,
        /// <summary>A cell that is not part of the board, under rules that have walls.</summary>
        Wall = 3,
    }

    /// <summary>How a game ended. A win has the same number as the player who won.</summary>
    public enum Outcome
    {
        /// <summary>The game goes on. In the result of a search, no outcome is proven.</summary>
        InPlay = 0,
        /// <summary>The first player won.</summary>
        FirstWon = 1,
        /// <summary>The second player won.</summary>
        SecondWon = 2,
        /// <summary>The game is drawn.</summary>
        Draw = 3,
    }

    /// <summary>Why a game was ended early. It is 0 during play, and after an ending on the board.</summary>
    public enum Reason
    {
        /// <summary>The game was not ended early.</summary>
        None = 0,
        /// <summary>The loser resigned.</summary>
        Resigned = 1,
        /// <summary>The loser's clock ran out, or in a draw both clocks did.</summary>
        OutOfTime = 2,
        /// <summary>The players agreed on the result.</summary>
        Agreed = 3,
        /// <summary>The loser broke a rule, or left.</summary>
        Forfeited = 4,
        /// <summary>Only in a game from an archive: the record gives a result, but no reason.</summary>
        Unstated = 5,
    }

    /// <summary>The family of a game. A variant has the kind of the game that it is based on.</summary>
    public enum Kind
    {
        /// <summary>A whole row, column or long diagonal wins.</summary>
        TicTacToe = 1,
        /// <summary>A move flips discs, and the player with more discs wins.</summary>
        Reversi = 2,
        /// <summary>k in a row wins, as in Connect Four and Gomoku.</summary>
        Connect = 3,
    }

    /// <summary>What the player to move must do. Only an opening rule has any phase but the first.</summary>
    public enum Phase
    {
        /// <summary>Make an ordinary move.</summary>
        Play = 0,
        /// <summary>Place a stone of the opening, which may be of the other colour.</summary>
        Place = 1,
        /// <summary>Choose swap or stay, or a third move if the rule has one here.</summary>
        Choose = 2,
        /// <summary>Say how many fifth moves will be offered.</summary>
        Declare = 3,
        /// <summary>Offer a fifth move, by playing its cell. No stone is placed.</summary>
        Offer = 4,
        /// <summary>Keep one of the offered moves, by playing its cell.</summary>
        Keep = 5,
    }

    /// <summary>Why Renju forbids a cell to Black. It is 0 for any other cell.</summary>
    public enum Foul
    {
        /// <summary>The cell is not forbidden.</summary>
        None = 0,
        /// <summary>A stone there makes six or more in a row.</summary>
        Overline = 1,
        /// <summary>A stone there makes two fours.</summary>
        DoubleFour = 2,
        /// <summary>A stone there makes two true threes.</summary>
        DoubleThree = 3,
    }

    /// <summary>A file format in which a game can be written.</summary>
    public enum Format
    {
        /// <summary>GGF, for Reversi on a square board without walls.</summary>
        Ggf = 1,
        /// <summary>PGN, for any game.</summary>
        Pgn = 2,
        /// <summary>SGF, for Reversi and the Gomoku family on up to 52 x 52.</summary>
        Sgf = 3,
        /// <summary>PSQ, for Gomoku, Renju and Caro from the empty board.</summary>
        Psq = 4,
    }

    /// <summary>An annotator's opinion of a move in a tree. It is 0 for a move without one.</summary>
    public enum Mark
    {
        /// <summary>The move has no mark.</summary>
        None = 0,
        /// <summary>Written !</summary>
        Good = 1,
        /// <summary>Written ?</summary>
        Bad = 2,
        /// <summary>Written !!</summary>
        VeryGood = 3,
        /// <summary>Written ??</summary>
        VeryBad = 4,
        /// <summary>Written !?</summary>
        Interesting = 5,
        /// <summary>Written ?!</summary>
        Dubious = 6,
    }

    /// <summary>What a search is for.</summary>
    public enum SearchTask
    {
        /// <summary>Choose a move at the bot's level.</summary>
        Choose = 1,
        /// <summary>Find the exact score and a best move.</summary>
        Solve = 2,
        /// <summary>Score every move.</summary>
        Hints = 3,
    }

    /// <summary>How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000).</summary>
    public enum Grade
    {
        /// <summary>No better move was found.</summary>
        Best = 1,
        /// <summary>The chance fell by less than 500.</summary>
        Good = 2,
        /// <summary>The chance fell by 500 to 999.</summary>
        Inaccuracy = 3,
        /// <summary>The chance fell by 1,000 to 1,999.</summary>
        Mistake = 4,
        /// <summary>The chance fell by 2,000 or more.</summary>
        Blunder = 5,
    }

    /// <summary>The reason for a review's bad grade. N is the review's count. It is 0 if none was found.</summary>
    public enum Fault
    {
        /// <summary>The move is not flagged, or only the evaluation shows why.</summary>
        None = 0,
        /// <summary>The best move wins within N turns.</summary>
        MissedWin = 1,
        /// <summary>The opponent now wins within N turns.</summary>
        AllowedWin = 2,
        /// <summary>The opponent could already win at once, and still can.</summary>
        MissedBlock = 3,
        /// <summary>The opponent wins on top of the move.</summary>
        PlayedUnder = 4,
        /// <summary>The reply leaves the opponent two ways to win.</summary>
        AllowedFork = 5,
        /// <summary>The reply captures N stones.</summary>
        AllowedCapture = 6,
        /// <summary>The player makes a threat sooner in the better line: with their Nth move.</summary>
        MissedThreat = 7,
        /// <summary>The played move is a threat, and the best move is not.</summary>
        WastedThreat = 8,
        /// <summary>The opponent makes a threat sooner in the refutation: with their Nth move.</summary>
        AllowedThreat = 9,
        /// <summary>The opponent replies on the cell that was the best move.</summary>
        GaveKeyCell = 10,
        /// <summary>The move loses N discs by perfect play.</summary>
        LostDiscs = 11,
        /// <summary>The opponent takes a corner in the refutation, but not in the better line.</summary>
        GaveCorner = 12,
        /// <summary>The best move is a corner.</summary>
        MissedCorner = 13,
        /// <summary>The move is next to an empty corner, and the best move is not.</summary>
        NextToCorner = 14,
        /// <summary>The opponent has N more replies than after the best move.</summary>
        GaveMobility = 15,
        /// <summary>The player has N more discs next to an empty cell than after the best move.</summary>
        GrewFrontier = 16,
        /// <summary>After the reply, the player has N fewer moves than in the better line.</summary>
        LostMobility = 17,
        /// <summary>The best move is in line with N more pieces, in rows where a player can still win.</summary>
        OutOfLine = 18,
    }

    /// <summary>Success, or why a call was refused. Later releases may add more statuses.</summary>
    public enum Status
    {
        /// <summary>Success.</summary>
        Ok = 0,
        /// <summary>A required pointer is NULL.</summary>
        NullPointer = 1,
        /// <summary>An argument, such as a player or a depth, is outside what the call accepts.</summary>
        BadArgument = 2,
        /// <summary>Memory could not be allocated.</summary>
        OutOfMemory = 3,
        /// <summary>In C, the buffer needs *count elements, and for a text one more for the NUL.</summary>
        BufferTooSmall = 4,
        /// <summary>A bug in the library. The object that met it can only be freed.</summary>
        InternalError = 5,
        /// <summary>The rules text cannot be read.</summary>
        BadRules = 6,
        /// <summary>A board size or k is outside its limits, or a position does not fit the board.</summary>
        BadSize = 7,
        /// <summary>The caller's own board does not match its description, or two symbols are the same.</summary>
        BadGrid = 8,
        /// <summary>The cell or column does not exist, or is a wall.</summary>
        OffBoard = 9,
        /// <summary>The cell is taken.</summary>
        Occupied = 10,
        /// <summary>The column has no free cell.</summary>
        ColumnFull = 11,
        /// <summary>The cell has a gap under it, in a game with gravity.</summary>
        Floating = 12,
        /// <summary>The Reversi move would flip no disc.</summary>
        FlipsNothing = 13,
        /// <summary>It is the other player's turn.</summary>
        OutOfTurn = 14,
        /// <summary>The game has ended.</summary>
        GameOver = 15,
        /// <summary>The player has another legal move, or the game has no passes.</summary>
        CannotPass = 16,
        /// <summary>A pass is the only legal move.</summary>
        MustPass = 17,
        /// <summary>Pieces are not dropped in this game.</summary>
        NoGravity = 18,
        /// <summary>No move has been played.</summary>
        NothingToUndo = 19,
        /// <summary>No move has been undone.</summary>
        NothingToRedo = 20,
        /// <summary>A player's count in a line of the tally would go above n or below 0.</summary>
        BadCount = 21,
        /// <summary>The position is impossible: for example, both players have a winning line.</summary>
        BadPosition = 22,
        /// <summary>The side to move is not given, and the position does not imply it.</summary>
        NoSideToMove = 23,
        /// <summary>A text is longer than 256 MiB, or a tree has too many nodes.</summary>
        TooLarge = 24,
        /// <summary>A position or a move list cannot be read, or is ambiguous.</summary>
        BadText = 25,
        /// <summary>The text is not a saved game, or was cut or altered.</summary>
        BadSave = 26,
        /// <summary>The game was saved in a later format than this release knows.</summary>
        NewerSave = 27,
        /// <summary>A bot's options cannot be read.</summary>
        BadOptions = 28,
        /// <summary>The bot has not started this kind of search, or the search has no answer yet.</summary>
        NoSearch = 29,
        /// <summary>This variant or opening rule forbids the move.</summary>
        Forbidden = 30,
    }
}
