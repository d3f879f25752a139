using System;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>
    /// Questions about your own board[row, col], read in place. A cell is an integer, a char or an enum.
    /// </summary>
    public static unsafe class Checks
    {
        delegate int Checking(gridrules_grid* grid, int row, int col, int player, int last, int* answer, gridrules_error* error);

        /// <summary>Is this Reversi move legal? Any other symbol is a wall.</summary>
        public static bool ReversiCheckMove<T>(T[,] board, int row, int col, T player, T opponent, T empty)
            where T : unmanaged =>
            Ask(Native.gridrules_reversi_check_move, board, row, col, player, Symbol(opponent), empty);

        /// <summary>Does this move make k or more in a row? The cell may be free, or hold the player already.</summary>
        public static bool ConnectCheckWin<T>(T[,] board, int row, int col, T player, int k, T empty)
            where T : unmanaged =>
            Ask(Native.gridrules_connect_check_win, board, row, col, player, k, empty);

        static bool Ask<T>(Checking check, T[,] board, int row, int col, T player, int last, T empty) where T : unmanaged
        {
            if (board == null) throw new ArgumentNullException(nameof(board));
            gridrules_error error;
            int answer;
            fixed (T* cells = board)
            {
                var grid = new gridrules_grid
                {
                    // An array of no cells has no address, and is refused for its size.
                    cells = cells == null ? &answer : (void*)cells,
                    len = (nuint)board.Length * (nuint)sizeof(T),
                    rows = board.GetLength(0),
                    cols = board.GetLength(1),
                    cell_size = sizeof(T),
                    empty = Symbol(empty),
                };
                Check(check(&grid, row, col, Symbol(player), last, &answer, &error), &error);
            }
            return answer != 0;
        }

        static int Symbol<T>(T cell) where T : unmanaged => sizeof(T) switch
        {
            1 => *(byte*)&cell,
            2 => *(short*)&cell,
            4 => *(int*)&cell,
            8 when *(long*)&cell is >= int.MinValue and <= int.MaxValue => (int)*(long*)&cell,
            _ => throw new GridRulesException(Status.BadGrid, $"the symbol {cell} is not an integer that fits 32 bits"),
        };
    }
}
