// Uses every part of the binding. tests/packages/csharp.sh runs it against each way of installing.
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using GridRules;

int passed = 0, failed = 0;

void Check(bool holds, [CallerArgumentExpression("holds")] string what = "")
{
    if (holds) passed++;
    else Console.WriteLine($"failed {++failed}: {what}");
}

E Thrown<E>(Action call) where E : Exception
{
    try { call(); }
    catch (E error) { return error; }
    return null;
}

Status Refusal(Action call) => Thrown<GridRulesException>(call)?.Status ?? Status.Ok;

using (var tally = new Tally(2))
{
    Check(tally.Move(0, 0, Player.Second) == Player.Nobody && tally.Move(1, 1, Player.Second) == Player.Second);
    tally.Undo(1, 1, Player.Second);
    tally.Reset();
    Check(Refusal(() => tally.Undo(0, 0, Player.Second)) == Status.BadCount);
}

var discs = new[,] { { '.', 'W', 'B', '.' } };
Check(Checks.ReversiCheckMove(discs, 0, 0, 'B', 'W', '.') && !Checks.ReversiCheckMove(discs, 0, 3, 'B', 'W', '.'));
Check(Checks.ConnectCheckWin(new long[,] { { -1 }, { 0 }, { -1 } }, 1, 0, -1, k: 3, empty: 0));
Check(!Checks.ConnectCheckWin(new Player[6, 7], 5, 0, Player.First, 4, Player.Nobody));
Check(Refusal(() => Checks.ConnectCheckWin(new int[0, 0], 0, 0, 1, 4, 0)) == Status.BadSize);
Check(Refusal(() => Checks.ConnectCheckWin(new long[1, 1], 0, 0, 1L << 40, 4, 0)) == Status.BadGrid);

using (var game = new Game("reversi"))
{
    Check(game.LegalMoves().SequenceEqual(new[] { 19, 26, 37, 44 }) && game.Flips(19).Single() == 27);
    Check(game.Perft(3) == 56 && game.LastMove == null && game.Rules == "reversi:rows=8,cols=8");
    Check(Refusal(() => game.PlayAs(19, Player.Second)) == Status.OutOfTurn);
    Check(game.Place(2, 3, Player.First) == Outcome.InPlay && game.LastFlips().Single() == 27);
    Check(game.Pieces == (4, 1) && game.Score == (4, 1) && game.Cell(3, 3) == Player.First);
    using Game copy = Game.Load(game.Save()), clone = game.Clone();
    copy.Undo();
    Check(copy.Undone == 1 && copy.Ply == 0 && clone.PositionHash() == game.PositionHash());
    copy.Redo();
    copy.SetPosition(game.Cells(), Player.Second);
    clone.ReadPosition(game.ToString());
    Check(copy.WritePosition() == clone.WritePosition() && clone.History().Length == 0);
    game.Reset();
    game.ReadMoves("");
    game.ReadMoves("d3 c3 b3 b2 f5 a3 a1 c1");
    Check(game.LegalMoves().Single() == Game.Pass && game.CheckMove(63) == Status.MustPass);
}

using (var game = new Game("connect4"))
{
    game.PlayAll(new[] { 35, 36, 28, 29, 21, 22 });
    Check(game.Landing(0) == 14 && game.ReadMove("1") == 14 && game.WriteMove(14) == "1");
    var error = Thrown<GridRulesException>(() => game.ReadMoves("3 8"));
    Check(error.Position == 2 && error.Message.Contains("columns count from 1 to 7") && game.Ply == 6);
    Check(game.Drop(0) == Outcome.FirstWon && game.WinningCells().Length == 4 && game.LastMove == 14);
    Check(game.WriteMoves() == "1212121" && game.Playouts(5) == (5, 0, 0) && game.ToMove == Player.Nobody);
    Check((game.Kind, game.Rows, game.Cols, game.K, game.Gravity) == (Kind.Connect, 6, 7, 4, true));
    game.Dispose();
    Check(Thrown<ObjectDisposedException>(() => game.Undo()) != null);
}
Check(Refusal(() => new Game("reversi\0:rows=6")) == Status.BadRules && Library.Version.StartsWith("1."));

using (var bot = new Bot("memory_mb=1"))
using (Game small = new Game("tictactoe"), large = new Game("gomoku"))
{
    small.ReadMoves("a3 b3 a2 c3");
    Check(bot.Choose(small).Move == 6 && bot.Solve(small) is { Exact: true, Plies: 1, Outcome: Outcome.FirstWon });
    bot.Start(small);
    bot.StartSolve(small);
    bot.StartHints(small, new Limits(TimeSpan.FromSeconds(10)));
    Check(bot.Step(TimeSpan.MaxValue) && bot.Hint(6).Score == 3 && bot.Line().Single() == bot.Result().Move);
    bot.Reset();
    Check(Refusal(() => bot.Result()) == Status.NoSearch && bot.Solve(large, new Limits(nodes: 500)).Nodes >= 500);
    Check(!bot.Solve(large, new Limits(TimeSpan.Zero)).Exact && !bot.Solve(large, new Limits(nodes: -1)).Exact);
    Check(bot.Solve(large, new Limits(TimeSpan.MaxValue, 20000)).Nodes >= 20000);
    Check(!bot.Solve(large, cancel: new CancellationTokenSource(50).Token).Exact);

    Parallel.For(0, 2000, i => Refusal(() => { large.Play(i % 225); large.Cells(); large.Undo(); }));
    Check(large.Ply == large.Pieces.First + large.Pieces.Second);
}

Console.WriteLine($"C#: {passed} passed, {failed} failed");
return failed;
