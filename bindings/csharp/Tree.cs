using System;
using System.Text;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>A game with variations, comments, marks and clocks. A node is a number, and 0 is the starting position.</summary>
    public sealed unsafe class Tree : IDisposable
    {
        delegate int Change(gridrules_tree* tree, gridrules_error* error);

        readonly Handle handle;

        /// <summary>A tree whose main line is a game.</summary>
        public Tree(Game game)
        {
            using var source = game.Lease();
            gridrules_error error;
            gridrules_tree* made;
            Check(Native.gridrules_tree_new(source.Pointer, &made, &error), &error);
            handle = Own(made);
        }

        internal Tree(gridrules_tree* made) => handle = Own(made);

        /// <summary>Opens the save of a tree or of a game, checking every move.</summary>
        public static Tree Load(string text) => Load(Encoding.UTF8.GetBytes(text));

        /// <summary>The same, from a file's bytes.</summary>
        public static Tree Load(ReadOnlySpan<byte> text)
        {
            gridrules_error error;
            gridrules_tree* made;
            fixed (byte* bytes = Terminated(text))
                Check(Native.gridrules_tree_load(bytes, (nuint)text.Length, &made, &error), &error);
            return new Tree(made);
        }

        /// <summary>The node of the game's last move. Analysis may follow it.</summary>
        public int Last()
        {
            using var tree = Lease();
            gridrules_error error;
            int node;
            Check(Native.gridrules_tree_last(tree.Pointer, &node, &error), &error);
            return node;
        }

        /// <summary>Makes the game at a node, with the tags. At <see cref="Last"/> it also has any ending.</summary>
        public Game Game(int node)
        {
            using var tree = Lease();
            gridrules_error error;
            gridrules_game* made;
            Check(Native.gridrules_tree_game(tree.Pointer, node, &made, &error), &error);
            return new Game(made);
        }

        /// <summary>A copy of a node's move, parent and annotations.</summary>
        public TreeNode Node(int node)
        {
            using var tree = Lease();
            gridrules_error error;
            var raw = new gridrules_node { struct_size = (uint)sizeof(gridrules_node) };
            Check(Native.gridrules_tree_node(tree.Pointer, node, &raw, &error), &error);
            return new TreeNode(raw, Write((t, b, n, c, e) => Native.gridrules_tree_comment(t, node, b, n, c, e)));
        }

        /// <summary>A node's children, with the main line first.</summary>
        public int[] Children(int node) =>
            List<gridrules_tree, int>(handle, (t, b, n, c, e) => Native.gridrules_tree_children(t, node, b, n, c, e));

        /// <summary>What the tree's record had that the tree does not, such as "12 evaluations".</summary>
        public string[] Skipped() => Write(Native.gridrules_tree_skipped).Split('\n', StringSplitOptions.RemoveEmptyEntries);

        /// <summary>Finds or adds the child that plays a move.</summary>
        public int Add(int parent, int move)
        {
            using var tree = Lease();
            gridrules_error error;
            int child;
            Check(Native.gridrules_tree_add(tree.Pointer, parent, move, &child, &error), &error);
            return child;
        }

        /// <summary>Makes a node the first child of its parent.</summary>
        public void Promote(int node) => Apply((t, e) => Native.gridrules_tree_promote(t, node, e));

        /// <summary>Removes a node and all that follows it.</summary>
        public void Remove(int node) => Apply((t, e) => Native.gridrules_tree_remove(t, node, e));

        /// <summary>Makes a game the main line, and takes its tags and its ending.</summary>
        public void SetGame(Game game) => Apply((t, e) =>
        {
            using var source = game.Lease();
            return Native.gridrules_tree_set_game(t, source.Pointer, e);
        });

        /// <summary>Sets a node's comment. An empty one removes it.</summary>
        public void SetComment(int node, string comment) => Apply((t, e) =>
        {
            fixed (byte* text = Settings(comment)) return Native.gridrules_tree_set_comment(t, node, text, e);
        });

        /// <summary>Sets a move's mark. <see cref="Mark.None"/> removes it.</summary>
        public void SetMark(int node, Mark mark) => Apply((t, e) => Native.gridrules_tree_set_mark(t, node, (int)mark, e));

        /// <summary>Sets the time that the mover had left after a move, and the time spent on it.</summary>
        public void SetClock(int node, int? leftMs, int? spentMs) =>
            Apply((t, e) => Native.gridrules_tree_set_clock(t, node, leftMs ?? -1, spentMs ?? -1, e));

        /// <summary>The whole tree as text, which every later release will open.</summary>
        public string Save() => Write(Native.gridrules_tree_save);

        /// <summary>The tree in another program's format. Only SGF and PGN hold all of it.</summary>
        public string WriteRecord(Format format) => Write((t, b, n, c, e) => Native.gridrules_tree_write_record(t, (int)format, b, n, c, e));

        /// <summary>Frees the native object, after any call on another thread has returned. The games that it gave live on.</summary>
        public void Dispose() => handle.Dispose();

        void Apply(Change change)
        {
            using var tree = Lease();
            gridrules_error error;
            Check(change(tree.Pointer, &error), &error);
        }

        string Write(Listing<gridrules_tree, byte> fill) => Encoding.UTF8.GetString(List(handle, fill, 1).AsSpan(..^1));

        Lease<gridrules_tree> Lease() => new Lease<gridrules_tree>(handle);

        static Handle Own(gridrules_tree* made) => new Handle(made, pointer => Native.gridrules_tree_free((gridrules_tree*)pointer));
    }
}
