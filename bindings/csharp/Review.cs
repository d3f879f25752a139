namespace GridRules
{
    /// <summary>How good a move was, by the chance that it gave away. A later one is worse.</summary>
    public enum Grade
    {
        /// <summary>No move was found to be better.</summary>
        Best = Native.GRIDRULES_BEST,
        /// <summary>Less than 500 of 10,000.</summary>
        Good = Native.GRIDRULES_GOOD,
        /// <summary>Less than 1,000.</summary>
        Inaccuracy = Native.GRIDRULES_INACCURACY,
        /// <summary>Less than 2,000.</summary>
        Mistake = Native.GRIDRULES_MISTAKE,
        /// <summary>2,000 or more.</summary>
        Blunder = Native.GRIDRULES_BLUNDER,
    }

    /// <summary>What a review makes of one move of a game.</summary>
    public readonly struct Review
    {
        readonly gridrules_review raw;

        internal Review(gridrules_review raw) => this.raw = raw;

        /// <summary>Who moved.</summary>
        public Player Player => (Player)raw.player;
        /// <summary>What they played.</summary>
        public int Played => raw.played;
        /// <summary>The best move, which is that one if none was better.</summary>
        public int Best => raw.best;
        /// <summary>Their <see cref="Choice.Chance"/> with the best move.</summary>
        public int Before => raw.before;
        /// <summary>Their chance with the move that they played.</summary>
        public int After => raw.after;
        /// <summary>What the difference comes to.</summary>
        public Grade Grade => (Grade)raw.grade;
    }
}
