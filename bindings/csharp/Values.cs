using System;

namespace GridRules
{
    /// <summary>A side, or the owner of a cell.</summary>
    public enum Player : byte
    {
        /// <summary>An empty cell, or no player.</summary>
        Nobody = Native.GRIDRULES_NOBODY,
        /// <summary>X, or Black in Reversi.</summary>
        First = Native.GRIDRULES_FIRST,
        /// <summary>O, or White in Reversi.</summary>
        Second = Native.GRIDRULES_SECOND,
        /// <summary>Never a side: a cell that is not part of the board, under rules that have walls.</summary>
        Wall = Native.GRIDRULES_WALL,
    }

    /// <summary>How a game ended.</summary>
    public enum Outcome
    {
        /// <summary>It goes on; in a <see cref="Choice"/>, nothing is proven.</summary>
        InPlay = Native.GRIDRULES_IN_PLAY,
        /// <summary>X, or Black, won.</summary>
        FirstWon = Native.GRIDRULES_FIRST,
        /// <summary>O, or White, won.</summary>
        SecondWon = Native.GRIDRULES_SECOND,
        /// <summary>Nobody won.</summary>
        Draw = Native.GRIDRULES_DRAW,
    }

    /// <summary>Why a game was ended.</summary>
    public enum Reason
    {
        /// <summary>It is in play, or ended on the board.</summary>
        None = 0,
        /// <summary>The loser gave up.</summary>
        Resigned = Native.GRIDRULES_RESIGNED,
        /// <summary>A clock ran out.</summary>
        OutOfTime = Native.GRIDRULES_OUT_OF_TIME,
        /// <summary>The players settled the result.</summary>
        Agreed = Native.GRIDRULES_AGREED,
        /// <summary>The loser broke a rule, or left.</summary>
        Forfeited = Native.GRIDRULES_FORFEITED,
        /// <summary>Only from an <see cref="Archive"/>: the record stops early, and gives the result but not why.</summary>
        Unstated = Native.GRIDRULES_UNSTATED,
    }

    /// <summary>The engine that a game runs on. A variant has the kind of the game that it varies.</summary>
    public enum Kind
    {
        /// <summary>A whole row, column or long diagonal wins.</summary>
        TicTacToe = Native.GRIDRULES_TICTACTOE,
        /// <summary>Placements flip discs.</summary>
        Reversi = Native.GRIDRULES_REVERSI,
        /// <summary>k in a row wins: Connect Four, Gomoku and their kin.</summary>
        Connect = Native.GRIDRULES_CONNECT,
    }

    /// <summary>When a search must stop; by default, at the level's own budget. Reaching a limit is success.</summary>
    public readonly struct Limits
    {
        internal readonly gridrules_limits Raw;

        // Assemblies that were compiled against 1.0 call this one.
        /// <summary>So much thinking, or so many positions, whichever comes first.</summary>
        public Limits(TimeSpan? time, long? nodes) : this(time, nodes, null) { }

        /// <summary>
        /// So much thinking, so many positions or so many plies ahead (up to 60), whichever comes first. Zero or less gets the
        /// shortest search there is. With outcomeOnly, it stops once win, draw or loss is proven.
        /// </summary>
        public Limits(TimeSpan? time = null, long? nodes = null, int? depth = null, bool outcomeOnly = false)
        {
            Raw = default;
            if (time is TimeSpan span) Raw.max_ms = (uint)Math.Clamp(span.TotalMilliseconds, 1, uint.MaxValue);
            if (nodes is long count) Raw.max_nodes = (ulong)Math.Max(count, 1);
            if (depth is int plies) Raw.max_depth = (uint)Math.Max(plies, 1);
            Raw.outcome_only = outcomeOnly ? 1u : 0u;
        }
    }

    /// <summary>A move, and what is known of it. docs/bots.md explains the scores.</summary>
    public readonly struct Choice
    {
        readonly gridrules_choice raw;

        internal Choice(gridrules_choice raw) => this.raw = raw;

        /// <summary>A legal move.</summary>
        public int Move => raw.move;
        /// <summary>For the side to move, in the game's own units. Compare moves by <see cref="Chance"/>.</summary>
        public int Score => raw.score;
        /// <summary>Whether the score is the result of perfect play.</summary>
        public bool Exact => raw.exact != 0;
        /// <summary>The positions that the search has visited.</summary>
        public long Nodes => (long)raw.nodes;
        /// <summary>How perfect play ends, if that is proven.</summary>
        public Outcome Outcome => (Outcome)raw.outcome;
        /// <summary>In a line game that is proven won or lost, the moves of both sides up to the winning one.</summary>
        public int Plies => raw.plies;
        /// <summary>The mover's expected share of the point, in 10,000ths. It is 10,000 and 0 only for a proven win and loss.</summary>
        public int Chance => raw.chance;
        /// <summary>How many plies it was searched to; 0 if nothing is known of the move yet.</summary>
        public int Depth => raw.depth;
    }

    /// <summary>What <see cref="Bot.StartAmong"/> is to do.</summary>
    public enum SearchTask
    {
        /// <summary>As <see cref="Bot.Start"/> does.</summary>
        Choose = Native.GRIDRULES_CHOOSE,
        /// <summary>As <see cref="Bot.StartSolve"/> does.</summary>
        Solve = Native.GRIDRULES_SOLVE,
        /// <summary>As <see cref="Bot.StartHints"/> does.</summary>
        Hints = Native.GRIDRULES_HINTS,
    }

    /// <summary>The native library.</summary>
    public static unsafe class Library
    {
        /// <summary>The version that is running, such as "1.0.0".</summary>
        public static string Version => Interop.Text(Native.gridrules_library_version());
    }
}
