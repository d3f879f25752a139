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
        /// <summary>What was wrong with an inaccuracy, a mistake or a blunder, if the board shows it.</summary>
        public Fault Reason => (Fault)raw.reason;
        /// <summary>The number N of that reason, or 0 if it has none.</summary>
        public int Count => raw.count;
        /// <summary>The <see cref="Choice.Plies"/> to the end of the game with the best move.</summary>
        public int BestPlies => raw.best_plies;
        /// <summary>The same with the move that they played.</summary>
        public int PlayedPlies => raw.played_plies;
    }
}
