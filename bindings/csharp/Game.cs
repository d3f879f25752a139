using System;
using System.Text;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>A whole game of any kind, with unlimited undo and redo. Rows and columns count from 0, from the top left.</summary>
    public sealed unsafe partial class Game : IDisposable
    {
        readonly Handle handle;

        /// <summary>A game at its start, such as "connect4" or "reversi:rows=6,cols=6".</summary>
        public Game(string rules)
        {
            gridrules_error error;
            gridrules_game* made;
            fixed (byte* text = Settings(rules)) Check(Native.gridrules_game_new(text, &made, &error), &error);
            handle = Own(made);
        }

        internal Game(gridrules_game* made) => handle = Own(made);

        /// <summary>Opens what <see cref="Save"/> wrote, checking every move.</summary>
        public static Game Load(string text) => Load(Encoding.UTF8.GetBytes(text));

        /// <summary>The same, from a file's bytes.</summary>
        public static Game Load(ReadOnlySpan<byte> text)
        {
            gridrules_error error;
            gridrules_game* made;
            fixed (byte* bytes = Terminated(text))
                Check(Native.gridrules_game_load(bytes, (nuint)text.Length, &made, &error), &error);
            return new Game(made);
        }

        /// <summary>An independent copy, with the history and the moves that can be redone.</summary>
        public Game Clone()
        {
            using var game = Lease();
            gridrules_error error;
            gridrules_game* made;
            Check(Native.gridrules_game_clone(game.Pointer, &made, &error), &error);
            return new Game(made);
        }

        /// <summary>Makes this game a copy of <paramref name="source"/>, reusing its memory.</summary>
        public void CopyFrom(Game source)
        {
            using var game = Lease();
            using var other = source.Lease();
            gridrules_error error;
            Check(Native.gridrules_game_copy_from(game.Pointer, other.Pointer, &error), &error);
        }

        /// <summary>The rules in canonical text.</summary>
        public string Rules => Write(Native.gridrules_game_rules);

        /// <summary>The family of the game.</summary>
        public Kind Kind => (Kind)State().kind;

        /// <summary>The board's height.</summary>
        public int Rows => State().rows;

        /// <summary>The board's width.</summary>
        public int Cols => State().cols;

        /// <summary>How many in a row win; 0 in Reversi.</summary>
        public int K => State().k;

        /// <summary>Whether pieces are dropped in columns.</summary>
        public bool Gravity => State().gravity != 0;

        /// <summary>How many layers the board has. A cube's are stacked from the top.</summary>
        public int Layers => State().layers;

        /// <summary>Whether lines continue across the edges.</summary>
        public bool Wrap => State().wrap != 0;

        /// <summary>What the player to move must do, under an opening rule.</summary>
        public Phase Phase => (Phase)State().phase;

        /// <summary>Whether the person who began the game now has White.</summary>
        public bool Swapped => State().swapped != 0;

        /// <summary>How many fifth moves Black offers in this opening, or 0 if that is not known yet.</summary>
        public int Offers => State().offers;

        /// <summary>Whether the rules are misère: the player who would usually win loses.</summary>
        public bool Misere => State().misere != 0;

        /// <summary>The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over.</summary>
        public int StonesLeft => State().stones_left;

        /// <summary>In ultimate tic-tac-toe, the index in <see cref="Blocks"/> to play in, or null if the choice is free.</summary>
        public int? Block => State() is { block: >= 0 } state ? state.block : (int?)null;

        /// <summary>The side to move, or nobody once the game is over.</summary>
        public Player ToMove => (Player)State().to_move;

        /// <summary>How the game ended, if it has.</summary>
        public Outcome Outcome => (Outcome)State().outcome;

        /// <summary>Why the game was ended early, such as by resignation.</summary>
        public Reason Reason => (Reason)State().reason;

        /// <summary>The moves since the start or the set-up position, passes included.</summary>
        public int Ply => State().ply;

        /// <summary>How many moves can be redone.</summary>
        public int Undone => State().undone;

        /// <summary>The last move, if there is one.</summary>
        public int? LastMove => State() is { ply: > 0 } state ? state.last_move : (int?)null;

        /// <summary>Each player's pieces on the board.</summary>
        public (int First, int Second) Pieces { get { var state = State(); return (state.pieces[0], state.pieces[1]); } }

        /// <summary>In Reversi the discs, with the empty cells to the winner unless it is misère. In Pente the captured pairs. Otherwise zeros.</summary>
        public (int First, int Second) Score { get { var state = State(); return (state.score[0], state.score[1]); } }

        /// <summary>Plays the cell row * Cols + col, or <see cref="Pass"/>. A pop is Rows * Cols + col.</summary>
        public Outcome Play(int move)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            Check(Native.gridrules_game_play(game.Pointer, move, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>Plays a move if it is that player's turn.</summary>
        public Outcome PlayAs(int move, Player player)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            Check(Native.gridrules_game_play_as(game.Pointer, move, (int)player, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>Plays at (row, col) if it is that player's turn.</summary>
        public Outcome Place(int row, int col, Player player)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            Check(Native.gridrules_game_place(game.Pointer, row, col, (int)player, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>Drops a piece in a column, counted from 0.</summary>
        public Outcome Drop(int col)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            Check(Native.gridrules_game_drop(game.Pointer, col, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>In PopOut, pulls out the bottom disc of a column, counted from 0.</summary>
        public Outcome Pop(int col)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            Check(Native.gridrules_game_pop(game.Pointer, col, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>Plays all of the moves, or none.</summary>
        public Outcome PlayAll(ReadOnlySpan<int> moves)
        {
            using var game = Lease();
            gridrules_error error;
            int outcome;
            fixed (int* first = &Start(moves))
                Check(Native.gridrules_game_play_all(game.Pointer, first, (nuint)moves.Length, &outcome, &error), &error);
            return (Outcome)outcome;
        }

        /// <summary>Ends a game early. <see cref="Undo"/> takes that back.</summary>
        public void End(Outcome outcome, Reason reason)
        {
            using var game = Lease();
            gridrules_error error;
            Check(Native.gridrules_game_end(game.Pointer, (int)outcome, (int)reason, &error), &error);
        }

        /// <summary>Takes back a player's last turn and all that followed it, across passes and turns of two stones.</summary>
        public void UndoTurn(Player player)
        {
            using var game = Lease();
            gridrules_error error;
            Check(Native.gridrules_game_undo_turn(game.Pointer, (int)player, &error), &error);
        }

        /// <summary>Takes back the ending if there is one, and else the last move.</summary>
        public void Undo()
        {
            using var game = Lease();
            gridrules_error error;
            Check(Native.gridrules_game_undo(game.Pointer, &error), &error);
        }

        /// <summary>Replays the move that was undone last.</summary>
        public void Redo()
        {
            using var game = Lease();
            gridrules_error error;
            Check(Native.gridrules_game_redo(game.Pointer, &error), &error);
        }

        /// <summary>Goes back to the usual start.</summary>
        public void Reset()
        {
            using var game = Lease();
            gridrules_error error;
            Check(Native.gridrules_game_reset(game.Pointer, &error), &error);
        }

        /// <summary>Replaces the position, row after row from the top. Without toMove, the side to move is inferred from the piece counts.</summary>
        public void SetPosition(ReadOnlySpan<Player> cells, Player toMove = Player.Nobody)
        {
            using var game = Lease();
            gridrules_error error;
            fixed (Player* first = &Start(cells))
                Check(Native.gridrules_game_set_position(game.Pointer, (byte*)first, (nuint)cells.Length, (int)toMove, &error), &error);
        }

        /// <summary>Whose piece is at (row, col), or <see cref="Player.Wall"/>.</summary>
        public Player Cell(int row, int col)
        {
            using var game = Lease();
            gridrules_error error;
            int player;
            Check(Native.gridrules_game_cell(game.Pointer, row, col, &player, &error), &error);
            return (Player)player;
        }

        /// <summary>Every cell, row after row from the top.</summary>
        public Player[] Cells() =>
            List<gridrules_game, Player>(handle, (g, b, n, c, e) => Native.gridrules_game_cells(g, (byte*)b, n, c, e));

        /// <summary>In ultimate tic-tac-toe, how each of the nine small games stands, row after row. Other games have none.</summary>
        public Outcome[] Blocks() =>
            List<gridrules_game, Outcome>(handle, (g, b, n, c, e) => Native.gridrules_game_blocks(g, (int*)b, n, c, e));

        /// <summary>The cells that are on offer as the fifth move.</summary>
        public int[] Offered()
        {
            var state = State();
            return Array.FindAll(new ReadOnlySpan<int>(state.offered, 10).ToArray(), cell => cell >= 0);
        }

        /// <summary>In Renju, the free cells that are forbidden to Black, whoever is to move.</summary>
        public int[] ForbiddenCells() => List<gridrules_game, int>(handle, Native.gridrules_game_forbidden_cells);

        /// <summary>Why a cell is forbidden to Black, if it is.</summary>
        public Foul Foul(int cell)
        {
            using var game = Lease();
            gridrules_error error;
            int foul;
            Check(Native.gridrules_game_foul(game.Pointer, cell, &foul, &error), &error);
            return (Foul)foul;
        }

        /// <summary>Ok if the move is legal, else the status that playing it would throw.</summary>
        public Status CheckMove(int move)
        {
            using var game = Lease();
            return (Status)Native.gridrules_game_check_move(game.Pointer, move, null);
        }

        /// <summary>The move that dropping a piece in a column would be.</summary>
        public int Landing(int col)
        {
            using var game = Lease();
            gridrules_error error;
            int move;
            Check(Native.gridrules_game_landing(game.Pointer, col, &move, &error), &error);
            return move;
        }

        /// <summary>Every legal move, ascending.</summary>
        public int[] LegalMoves() => List<gridrules_game, int>(handle, Native.gridrules_game_legal_moves);

        /// <summary>The pieces that a move would flip, or in Pente capture.</summary>
        public int[] Flips(int move) =>
            List<gridrules_game, int>(handle, (g, b, n, c, e) => Native.gridrules_game_flips(g, move, b, n, c, e));

        /// <summary>The pieces that the last move flipped or captured.</summary>
        public int[] LastFlips() => List<gridrules_game, int>(handle, Native.gridrules_game_last_flips);

        /// <summary>The cells of every line that won the game, or under misère rules lost it.</summary>
        public int[] WinningCells() => List<gridrules_game, int>(handle, Native.gridrules_game_winning_cells);

        /// <summary>The moves with which a player would win at once if it were their turn, ascending.</summary>
        public int[] WinningMoves(Player player) =>
            List<gridrules_game, int>(handle, (g, b, n, c, e) => Native.gridrules_game_winning_moves(g, (int)player, b, n, c, e));

        /// <summary>The moves after which a player would have two winning moves.</summary>
        public int[] Forks(Player player) =>
            List<gridrules_game, int>(handle, (g, b, n, c, e) => Native.gridrules_game_forks(g, (int)player, b, n, c, e));

        /// <summary>In Reversi, the cells of discs that can never be flipped.</summary>
        public int[] StableDiscs() => List<gridrules_game, int>(handle, Native.gridrules_game_stable_discs);

        /// <summary>The name of the last named opening that the game has been in, or else an empty text.</summary>
        public string OpeningName() => Write(Native.gridrules_game_opening_name);

        /// <summary>The moves since the start or the set-up position.</summary>
        public int[] History() => List<gridrules_game, int>(handle, Native.gridrules_game_history);

        /// <summary>A hash of the rules and the position, the same on every platform.</summary>
        public ulong PositionHash()
        {
            using var game = Lease();
            gridrules_error error;
            ulong hash;
            Check(Native.gridrules_game_hash(game.Pointer, &hash, &error), &error);
            return hash;
        }

        /// <summary>A hash that is also the same under the board's symmetries.</summary>
        public ulong CanonicalHash()
        {
            using var game = Lease();
            gridrules_error error;
            ulong hash;
            Check(Native.gridrules_game_canonical_hash(game.Pointer, &hash, &error), &error);
            return hash;
        }

        /// <summary>Counts the move sequences of this many plies.</summary>
        public ulong Perft(int depth)
        {
            using var game = Lease();
            gridrules_error error;
            ulong leaves;
            Check(Native.gridrules_game_perft(game.Pointer, depth, &leaves, &error), &error);
            return leaves;
        }

        /// <summary>Plays this many uniformly random games from here.</summary>
        public (ulong FirstWon, ulong SecondWon, ulong Draws) Playouts(ulong games, ulong seed = 0)
        {
            using var game = Lease();
            gridrules_error error;
            ulong* totals = stackalloc ulong[3];
            Check(Native.gridrules_game_playouts(game.Pointer, games, seed, totals, &error), &error);
            return (totals[0], totals[1], totals[2]);
        }

        /// <summary>Reads one move, such as "f5", without playing it.</summary>
        public int ReadMove(string name)
        {
            using var game = Lease();
            gridrules_error error;
            int move;
            byte[] text = Encoding.UTF8.GetBytes(name);
            fixed (byte* bytes = Terminated(text))
                Check(Native.gridrules_game_read_move(game.Pointer, bytes, (nuint)text.Length, &move, &error), &error);
            return move;
        }

        /// <summary>Plays a written list of moves, all or none.</summary>
        public void ReadMoves(string text) => ReadMoves(Encoding.UTF8.GetBytes(text));

        /// <summary>The same, from a file's bytes.</summary>
        public void ReadMoves(ReadOnlySpan<byte> text)
        {
            using var game = Lease();
            gridrules_error error;
            fixed (byte* bytes = Terminated(text))
                Check(Native.gridrules_game_read_moves(game.Pointer, bytes, (nuint)text.Length, &error), &error);
        }

        /// <summary>Replaces the position with a written one.</summary>
        public void ReadPosition(string text, Player toMove = Player.Nobody) =>
            ReadPosition(Encoding.UTF8.GetBytes(text), toMove);

        /// <summary>The same, from a file's bytes.</summary>
        public void ReadPosition(ReadOnlySpan<byte> text, Player toMove = Player.Nobody)
        {
            using var game = Lease();
            gridrules_error error;
            fixed (byte* bytes = Terminated(text))
                Check(Native.gridrules_game_read_position(game.Pointer, bytes, (nuint)text.Length, (int)toMove, &error), &error);
        }

        /// <summary>A move in the game's notation.</summary>
        public string WriteMove(int move) => Write((g, b, n, c, e) => Native.gridrules_game_write_move(g, move, b, n, c, e));

        /// <summary>The history in the game's notation.</summary>
        public string WriteMoves() => Write(Native.gridrules_game_write_moves);

        /// <summary>The position on one line.</summary>
        public string WritePosition() => Write(Native.gridrules_game_write_position);

        /// <summary>The position as a labelled diagram.</summary>
        public string WriteDiagram() => Write(Native.gridrules_game_write_diagram);

        /// <summary>The position as an SVG picture. With numbers, each piece shows the move that placed it. Each marked cell gets a frame.</summary>
        public string WriteSvg(bool numbers = false, ReadOnlySpan<int> marks = default)
        {
            int[] cells = marks.ToArray();
            return Write((g, b, n, c, e) =>
            {
                fixed (int* first = cells) return Native.gridrules_game_write_svg(g, numbers ? 1 : 0, first, (nuint)cells.Length, b, n, c, e);
            });
        }

        /// <summary>The whole game as text, which every later release will open.</summary>
        public string Save() => Write(Native.gridrules_game_save);

        /// <summary>The game in another program's format, from which an <see cref="Archive"/> reads it back.</summary>
        public string WriteRecord(Format format) => Write((g, b, n, c, e) => Native.gridrules_game_write_record(g, (int)format, b, n, c, e));

        /// <summary>Sets a name, a date or the like. The players are "first" and "second". An empty value removes the tag.</summary>
        public void SetTag(string key, string value)
        {
            using var game = Lease();
            gridrules_error error;
            fixed (byte* name = Settings(key), text = Settings(value))
                Check(Native.gridrules_game_set_tag(game.Pointer, name, text, &error), &error);
        }

        /// <summary>The value of a tag, which is empty if the game has no such tag.</summary>
        public string Tag(string key) => Write((g, b, n, c, e) =>
        {
            fixed (byte* name = Settings(key)) return Native.gridrules_game_tag(g, name, b, n, c, e);
        });

        /// <summary>Each key and its value, in the order of the keys.</summary>
        public (string Key, string Value)[] Tags()
        {
            using var game = Lease();
            var tags = new (string, string)[State().tags];
            for (int i = 0; i < tags.Length; i++)
            {
                string key = Write((g, b, n, c, e) => Native.gridrules_game_tag_key(g, i, b, n, c, e));
                tags[i] = (key, Tag(key));
            }
            return tags;
        }

        /// <summary>The diagram.</summary>
        public override string ToString() => WriteDiagram();

        gridrules_state State()
        {
            using var game = Lease();
            gridrules_error error;
            var state = new gridrules_state { struct_size = (uint)sizeof(gridrules_state) };
            Check(Native.gridrules_game_state(game.Pointer, &state, &error), &error);
            return state;
        }

        string Write(Listing<gridrules_game, byte> fill) => Encoding.UTF8.GetString(List(handle, fill, 1).AsSpan(..^1));

        /// <summary>Frees the native object, after any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease<gridrules_game> Lease() => new Lease<gridrules_game>(handle);

        static Handle Own(gridrules_game* made) => new Handle(made, pointer => Native.gridrules_game_free((gridrules_game*)pointer));
    }
}
