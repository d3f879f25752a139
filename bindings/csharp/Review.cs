namespace GridRules
{
    /// <summary>The review of one move of a game.</summary>
    public readonly struct Review
    {
        readonly gridrules_review raw;

        internal Review(gridrules_review raw) => this.raw = raw;

        /// <summary>Who moved.</summary>
        public Player Player => (Player)raw.player;
        /// <summary>What they played.</summary>
        public int Played => raw.played;
        /// <summary>The best move, which is the one played if none was better.</summary>
        public int Best => raw.best;
        /// <summary>Their <see cref="Choice.Chance"/> with the best move.</summary>
        public int Before => raw.before;
        /// <summary>Their chance with the move that they played.</summary>
        public int After => raw.after;
        /// <summary>The grade for the difference between the two.</summary>
        public Grade Grade => (Grade)raw.grade;
    }
}
