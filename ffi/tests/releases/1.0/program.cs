// A C# program written against release 1.0, which uses every public name. Never edit it.
// A later release may mark a name as obsolete.
#pragma warning disable CS0612, CS0618
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using GridRules;

int passed = 0, failed = 0;

void Check(bool holds, [CallerLineNumber] int line = 0)
{
    if (holds) passed++;
    else Console.WriteLine($"line {line}: failed ({++failed})");
}

// The value has exactly this type, and equals this.
void Same<T, U>(T found, U expected, [CallerLineNumber] int line = 0) =>
    Check(typeof(T) == typeof(U) && Equals(found, expected), line);

void Lists(int[] found, int[] expected, [CallerLineNumber] int line = 0) => Check(found.SequenceEqual(expected), line);

(Status, int?) Refusal(Action call)
{
    try { call(); }
    catch (GridRulesException error) when (error is Exception { Message.Length: > 0 }) { return (error.Status, error.Position); }
    return (Status.Ok, null);
}

void Numbered<T>(Type underlying, int first, params T[] members) where T : Enum
{
    Check(Enum.GetUnderlyingType(typeof(T)) == underlying);
    Check(members.Select(member => Convert.ToInt32(member)).SequenceEqual(Enumerable.Range(first, members.Length)));
}

Game After(string rules, string moves)
{
    var game = new Game(rules: rules);
    game.ReadMoves(text: moves);
    return game;
}

// Constants.
const int pass = Game.Pass;
Same(pass, -2);
Check(int.Parse(Library.Version.Split('.')[0]) >= 1);
Numbered(typeof(byte), 0, Player.Nobody, Player.First, Player.Second);
Numbered(typeof(int), 0, Outcome.InPlay, Outcome.FirstWon, Outcome.SecondWon, Outcome.Draw);
Numbered(typeof(int), 1, Kind.TicTacToe, Kind.Reversi, Kind.Connect);
Numbered(typeof(int), 0,
    Status.Ok, Status.NullPointer, Status.BadArgument, Status.OutOfMemory, Status.BufferTooSmall,
    Status.InternalError, Status.BadRules, Status.BadSize, Status.BadGrid, Status.OffBoard,
    Status.Occupied, Status.ColumnFull, Status.Floating, Status.FlipsNothing, Status.OutOfTurn,
    Status.GameOver, Status.CannotPass, Status.MustPass, Status.NoGravity, Status.NothingToUndo,
    Status.NothingToRedo, Status.BadCount, Status.BadPosition, Status.NoSideToMove, Status.TooLarge,
    Status.BadText, Status.BadSave, Status.NewerSave, Status.BadOptions, Status.NoSearch);

// The tally, and the checks on one's own board.
using (var tally = new Tally(n: 2))
{
    Same(tally.Move(0, 0, Player.Second), Player.Nobody);
    Same(tally.Move(row: 0, col: 1, player: Player.Second), Player.Second);
    tally.Undo(row: 0, col: 1, player: Player.Second);
    Same(tally.Move(1, 0, Player.Second), Player.Second);
    tally.Reset();
    Check(Refusal(() => tally.Undo(0, 0, Player.Second)) == (Status.BadCount, null));
}
char[,] discs = { { '.', 'W', 'B', '.' } };
Same(Checks.ReversiCheckMove(discs, 0, 0, 'B', 'W', '.'), true);
Same(Checks.ReversiCheckMove<char>(board: discs, row: 0, col: 3, player: 'B', opponent: 'W', empty: '.'), false);
Player[,] pieces = { { Player.First, Player.Nobody, Player.First } };
Same(Checks.ConnectCheckWin(pieces, 0, 1, Player.First, 3, Player.Nobody), true);
Same(Checks.ConnectCheckWin(board: new long[,] { { -1, 0, -1 } }, row: 0, col: 1, player: -1L, k: 4, empty: 0L), false);

// Playing.
using (var game = new Game("connect4"))
{
    Same(game.LastMove, (int?)null);
    Same(game.Landing(col: 3), 38);
    Same(game.Drop(col: 3), Outcome.InPlay);
    Same(game.Play(move: 39), Outcome.InPlay);
    Check(Refusal(() => game.PlayAs(31, Player.Second)) == (Status.OutOfTurn, null));
    Same(game.PlayAs(move: 31, player: Player.First), Outcome.InPlay);
    Same(game.Place(row: 4, col: 4, player: Player.Second), Outcome.InPlay);
    Same((game.CheckMove(move: 24), game.CheckMove(0)), (Status.Ok, Status.Floating));
    Check(Refusal(() => game.PlayAll(new[] { 24, 24 })) == (Status.Occupied, 1));
    Same(game.PlayAll(moves: new ReadOnlySpan<int>(new[] { 24, 25, 17 })), Outcome.FirstWon);
    Lists(game.WinningCells(), new[] { 17, 24, 31, 38 });
    game.Undo();
    using Game copy = game.Clone();
    game.Redo();
    Same((copy.Kind, copy.Rows, copy.Cols, copy.K, copy.Gravity), (Kind.Connect, 6, 7, 4, true));
    Same((copy.ToMove, copy.Outcome, copy.Ply, copy.Undone, copy.LastMove), (Player.First, Outcome.InPlay, 6, 1, (int?)25));
    Lists(copy.History(), new[] { 38, 39, 31, 32, 24, 25 });
    Same(copy.Cell(row: 5, col: 4), Player.Second);
    Same((game.Outcome, game.Pieces.First, game.Pieces.Second), (Outcome.FirstWon, 4, 3));
    game.Reset();
    Check(Refusal(game.Undo) == (Status.NothingToUndo, null));
}

// Asking.
using (Game game = After("reversi", "f5d6c3"), start = new Game("othello"), stuck = After("reversi", "d3c3b3b2f5a3a1c1"))
{
    Lists(start.LegalMoves(), new[] { 19, 26, 37, 44 });
    Lists(stuck.LegalMoves(), new[] { Game.Pass });
    Lists(start.Flips(move: 19), new[] { 27 });
    Lists(game.LastFlips(), new[] { 27 });
    Same(start.Perft(depth: 4), 244UL);
    Same((game.Score.First, game.Score.Second), (5, 2));
    Same(game.PositionHash(), 0x03ea33cb45084065UL);
    var totals = game.Playouts(games: 1000UL, seed: 7UL);
    Same((totals.FirstWon, totals.SecondWon, totals.Draws), (488UL, 480UL, 32UL));
    Same(game.Playouts(1000), game.Playouts(1000, 0));
}

// Texts and set-ups.
using (var game = After("tictactoe", "b2"))
{
    ReadOnlySpan<byte> Bytes(string text) => Encoding.UTF8.GetBytes(text);
    game.ReadMoves(text: Bytes("a3"));
    Same((game.Rules, game.ReadMove(name: "c1"), game.WriteMove(move: 8), game.WriteMoves()), ("tictactoe:n=3", 8, "c1", "b2 a3"));
    using Game loaded = Game.Load(text: game.Save()), fromBytes = Game.Load(text: Bytes(game.Save()));
    Lists(loaded.History(), new[] { 4, 0 });
    Lists(fromBytes.History(), new[] { 4, 0 });
    Player[] cells = game.Cells();
    Same((cells.Length, cells[0], cells[4]), (9, Player.Second, Player.First));

    void SetsUp(string side, Action<Game> setUp, [CallerLineNumber] int line = 0)
    {
        using var other = new Game("tictactoe");
        setUp(other);
        Same(other.WritePosition(), "O../.X./... " + side, line);
    }
    SetsUp("X", other => other.ReadPosition(game.WriteDiagram()));
    SetsUp("X", other => other.ReadPosition(Bytes(game.ToString())));
    SetsUp("O", other => other.ReadPosition(text: "O../.X./...", toMove: Player.Second));
    SetsUp("O", other => other.ReadPosition(text: Bytes("O../.X./..."), toMove: Player.Second));
    SetsUp("X", other => other.SetPosition(cells));
    SetsUp("O", other => other.SetPosition(cells: new ReadOnlySpan<Player>(cells), toMove: Player.Second));
}

// Bots.
using (Bot bot = new Bot(options: "level=10,seed=1,memory_mb=1,book=0"), plain = new Bot())
using (Game won = After("tictactoe", "a3 b3 a2 c3"), vast = new Game("gomoku"))
{
    Choice best = bot.Solve(won);
    Same((best.Move, best.Score, best.Exact, best.Outcome, best.Plies), (6, 3, true, Outcome.FirstWon, 1));
    Same(default(Choice).Nodes, 0L);
    Check(typeof(Choice).IsValueType && typeof(Limits).IsValueType && !default(Choice).Exact);
    Same(plain.Choose(won).Move, 6);

    void Finds(Action start, [CallerLineNumber] int line = 0)
    {
        bot.Reset();
        Check(Refusal(() => bot.Result()) == (Status.NoSearch, null), line);
        start();
        while (!bot.Step(slice: TimeSpan.FromMilliseconds(1))) { }
        Same(bot.Result().Move, 6, line);
    }
    var ample = new Limits(TimeSpan.FromHours(1), 1L << 40);
    Finds(() => bot.Start(won));
    Finds(() => bot.StartSolve(won));
    Finds(() => bot.StartHints(won));
    Finds(() => bot.Start(game: won, limits: new Limits()));
    Finds(() => bot.StartSolve(game: won, limits: ample));
    Finds(() => bot.StartHints(game: won, limits: ample));
    Same(bot.Hint(move: 6).Plies, 1);
    Lists(bot.Line(), new[] { 6 });

    // Only the limit or the token can end a solve of this board.
    var cancelled = new CancellationToken(true);
    Choice[] stopped =
    {
        bot.Solve(vast, new Limits(time: TimeSpan.FromMilliseconds(5))),
        bot.Solve(vast, new Limits(nodes: 500)),
        bot.Solve(game: vast, limits: default, cancel: cancelled),
        bot.Choose(game: vast, limits: ample, cancel: cancelled),
    };
    Check(stopped.All(choice => vast.CheckMove(choice.Move) == Status.Ok && !choice.Exact));
}

// Disposing.
void Disposes<T>(T owner, Action<T> dispose, Action<T> use) where T : IDisposable
{
    Exception thrown = null;
    dispose(owner);
    try { use(owner); }
    catch (Exception error) { thrown = error; }
    Check(thrown is ObjectDisposedException);
}
Disposes(new Game("reversi"), game => game.Dispose(), game => game.Reset());
Disposes(new Tally(3), tally => tally.Dispose(), tally => tally.Reset());
Disposes(new Bot(), bot => bot.Dispose(), bot => bot.Reset());

Console.WriteLine($"1.0's C# program: {passed} passed, {failed} failed");
return failed == 0 ? 0 : 1;
