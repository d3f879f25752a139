using System;
using System.Text;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>A file of games: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game a line.</summary>
    public sealed unsafe class Archive : IDisposable
    {
        readonly Handle handle;

        /// <summary>Opens a file's bytes. The rules supply what the file does not say.</summary>
        public Archive(ReadOnlySpan<byte> file, string? rules = null)
        {
            gridrules_error error;
            gridrules_archive* made;
            fixed (byte* bytes = &Start(file.IsEmpty ? Terminated(file) : file), text = rules == null ? null : Settings(rules))
                Check(Native.gridrules_archive_open(bytes, (nuint)file.Length, text, &made, &error), &error);
            handle = new Handle(made, pointer => Native.gridrules_archive_free((gridrules_archive*)pointer));
        }

        /// <summary>The same, from the text of a record, and not from a file's name.</summary>
        public Archive(string text, string? rules = null) : this(Encoding.UTF8.GetBytes(text), rules) { }

        /// <summary>How many games there are, the damaged ones included.</summary>
        public int Count
        {
            get
            {
                using var archive = new Lease<gridrules_archive>(handle);
                gridrules_error error;
                nuint count;
                Check(Native.gridrules_archive_count(archive.Pointer, &count, &error), &error);
                return (int)count;
            }
        }

        /// <summary>Makes the game at an index from 0. A damaged one throws, and the others still open.</summary>
        public Game Game(int index)
        {
            using var archive = new Lease<gridrules_archive>(handle);
            gridrules_error error;
            gridrules_game* made;
            Check(Native.gridrules_archive_game(archive.Pointer, (nuint)index, &made, &error), &error);
            return new Game(made);
        }

        /// <summary>Makes the game at an index, with its variations, comments, marks and clocks.</summary>
        public Tree Tree(int index)
        {
            using var archive = new Lease<gridrules_archive>(handle);
            gridrules_error error;
            gridrules_tree* made;
            Check(Native.gridrules_archive_tree(archive.Pointer, (nuint)index, &made, &error), &error);
            return new Tree(made);
        }

        /// <summary>Gives the games of a WTHOR archive their names, from the bytes of WTHOR.JOU or WTHOR.TRN.</summary>
        public void AddNames(ReadOnlySpan<byte> file)
        {
            using var archive = new Lease<gridrules_archive>(handle);
            gridrules_error error;
            fixed (byte* bytes = Terminated(file))
                Check(Native.gridrules_archive_add_names(archive.Pointer, bytes, (nuint)file.Length, &error), &error);
        }

        /// <summary>Frees the native object, after any call on another thread has returned. The games that it gave live on.</summary>
        public void Dispose() => handle.Dispose();
    }
}
