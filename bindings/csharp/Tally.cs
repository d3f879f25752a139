using System;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>Finds the winner of n × n tic-tac-toe in O(1) per move. It stores no cells, so it cannot detect a cell played twice.</summary>
    public sealed unsafe class Tally : IDisposable
    {
        readonly Handle handle;

        /// <summary>An empty tally, for n from 2 to 1,000,000.</summary>
        public Tally(int n)
        {
            gridrules_error error;
            gridrules_tally* made;
            Check(Native.gridrules_tally_new(n, &made, &error), &error);
            handle = Own(made);
        }

        /// <summary>Counts a piece, and gives the player back if it completes a line.</summary>
        public Player Move(int row, int col, Player player)
        {
            using var tally = Lease();
            gridrules_error error;
            int winner;
            Check(Native.gridrules_tally_move(tally.Pointer, row, col, (int)player, &winner, &error), &error);
            return (Player)winner;
        }

        /// <summary>Takes back a move, which need not be the last.</summary>
        public void Undo(int row, int col, Player player)
        {
            using var tally = Lease();
            gridrules_error error;
            Check(Native.gridrules_tally_undo(tally.Pointer, row, col, (int)player, &error), &error);
        }

        /// <summary>Forgets every move.</summary>
        public void Reset()
        {
            using var tally = Lease();
            gridrules_error error;
            Check(Native.gridrules_tally_reset(tally.Pointer, &error), &error);
        }

        /// <summary>Frees the native object, after any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease<gridrules_tally> Lease() => new Lease<gridrules_tally>(handle);

        static Handle Own(gridrules_tally* made) => new Handle(made, pointer => Native.gridrules_tally_free((gridrules_tally*)pointer));
    }
}
