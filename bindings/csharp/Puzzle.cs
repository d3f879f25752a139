namespace GridRules
{
    /// <summary>A position that is won, by one move only. <see cref="Bot.Line"/> has the moves that lead to it.</summary>
    public readonly struct Puzzle
    {
        readonly gridrules_puzzle raw;

        internal Puzzle(gridrules_puzzle raw) => this.raw = raw;

        /// <summary>In a line game, the only move that wins within <see cref="Plies"/>. In Reversi, the only move that wins.</summary>
        public int Solution => raw.solution;
        /// <summary>The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0.</summary>
        public int Plies => raw.plies;
    }
}
