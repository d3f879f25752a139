using System;

namespace GridRules
{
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

        /// <summary>The error's byte offset in a text (as UTF-8 for a string), or its index in a list.</summary>
        public int? Position { get; }
    }
}
