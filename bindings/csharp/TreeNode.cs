namespace GridRules
{
    /// <summary>What a tree holds at one node. The root has only a comment.</summary>
    public readonly struct TreeNode
    {
        readonly gridrules_node raw;

        internal TreeNode(gridrules_node raw, string comment) => (this.raw, Comment) = (raw, comment);

        /// <summary>The node before this one.</summary>
        public int? Parent => Known(raw.parent);
        /// <summary>The move that leads here.</summary>
        public int? Move => Known(raw.move);
        /// <summary>Who made the move.</summary>
        public Player Player => (Player)raw.player;
        /// <summary>The comment, which is empty if there is none.</summary>
        public string Comment { get; }
        /// <summary>The annotator's opinion of the move.</summary>
        public Mark Mark => (Mark)raw.mark;
        /// <summary>The mover's clock after the move.</summary>
        public int? LeftMs => Known(raw.left_ms);
        /// <summary>How long the move took.</summary>
        public int? SpentMs => Known(raw.spent_ms);

        static int? Known(int number) => number == -1 ? null : (int?)number;
    }
}
