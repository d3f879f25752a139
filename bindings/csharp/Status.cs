using System;

namespace GridRules
{
    /// <summary>Why a call was refused. gridrules.h explains each; later releases may add more.</summary>
    public enum Status
    {
#pragma warning disable CS1591
        Ok = Native.GRIDRULES_OK,
        NullPointer = Native.GRIDRULES_NULL_POINTER,
        BadArgument = Native.GRIDRULES_BAD_ARGUMENT,
        OutOfMemory = Native.GRIDRULES_OUT_OF_MEMORY,
        BufferTooSmall = Native.GRIDRULES_BUFFER_TOO_SMALL,
        InternalError = Native.GRIDRULES_INTERNAL_ERROR,
        BadRules = Native.GRIDRULES_BAD_RULES,
        BadSize = Native.GRIDRULES_BAD_SIZE,
        BadGrid = Native.GRIDRULES_BAD_GRID,
        OffBoard = Native.GRIDRULES_OFF_BOARD,
        Occupied = Native.GRIDRULES_OCCUPIED,
        ColumnFull = Native.GRIDRULES_COLUMN_FULL,
        Floating = Native.GRIDRULES_FLOATING,
        FlipsNothing = Native.GRIDRULES_FLIPS_NOTHING,
        OutOfTurn = Native.GRIDRULES_OUT_OF_TURN,
        GameOver = Native.GRIDRULES_GAME_OVER,
        CannotPass = Native.GRIDRULES_CANNOT_PASS,
        MustPass = Native.GRIDRULES_MUST_PASS,
        NoGravity = Native.GRIDRULES_NO_GRAVITY,
        NothingToUndo = Native.GRIDRULES_NOTHING_TO_UNDO,
        NothingToRedo = Native.GRIDRULES_NOTHING_TO_REDO,
        BadCount = Native.GRIDRULES_BAD_COUNT,
        BadPosition = Native.GRIDRULES_BAD_POSITION,
        NoSideToMove = Native.GRIDRULES_NO_SIDE_TO_MOVE,
        TooLarge = Native.GRIDRULES_TOO_LARGE,
        BadText = Native.GRIDRULES_BAD_TEXT,
        BadSave = Native.GRIDRULES_BAD_SAVE,
        NewerSave = Native.GRIDRULES_NEWER_SAVE,
        BadOptions = Native.GRIDRULES_BAD_OPTIONS,
        NoSearch = Native.GRIDRULES_NO_SEARCH,
        Forbidden = Native.GRIDRULES_FORBIDDEN,
#pragma warning restore CS1591
    }

    /// <summary>A refused call, which changed nothing. Its message names the cause.</summary>
    public sealed class GridRulesException : Exception
    {
        internal GridRulesException(Status status, string message, int? position = null) : base(message)
        {
            Status = status;
            Position = position;
        }

        /// <summary>The cause, for a program to act on.</summary>
        public Status Status { get; }

        /// <summary>The offset of the fault in a text's bytes (UTF-8 for a string), or its index in a list.</summary>
        public int? Position { get; }
    }
}
