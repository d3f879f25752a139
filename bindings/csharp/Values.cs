using System;

namespace GridRules
{
    /// <summary>When a search must stop; by default, at the level's own budget. Reaching a limit is success.</summary>
    public readonly struct Limits
    {
        internal readonly gridrules_limits Raw;

        /// <summary>
        /// Stops at the first of these limits: a time, a number of positions, or a depth in plies (up to 60). Zero or less gives the
        /// shortest possible search. With outcomeOnly, it stops once a win, draw or loss is proven.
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
        /// <summary>Whether a person would resign here, as the loss is both plain and near.</summary>
        public bool Resign => raw.resign != 0;
    }

    /// <summary>The native library.</summary>
    public static unsafe class Library
    {
        /// <summary>The version that is running, such as "1.0.0".</summary>
        public static string Version => Interop.Text(Native.gridrules_library_version());
    }
}
