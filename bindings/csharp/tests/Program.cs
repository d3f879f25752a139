// Uses every part of the binding. bindings/csharp/tests/package.sh runs it against each way of installing.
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

Game After(string rules, string moves)
{
    var game = new Game(rules);
    game.ReadMoves(moves);
    return game;
}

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
    clone.CopyFrom(copy);
    Check(clone.Undone == 1 && clone.Ply == 0);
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

using (var game = After("renju", "f8 a1 g8 a3 h9 a5 h10 a7"))
{
    Check(game.CheckMove(112) == Status.Forbidden && Refusal(() => game.Play(112)) == Status.Forbidden);
    Check((game.Misere, game.StonesLeft, game.Block, game.Blocks().Length) == (false, 1, null, 0));
}
using (var game = After("renju", "f8 a1 g8 a3 h9 a5 h10")) Check(game.ForbiddenCells().Single() == 112 && game.Foul(112) == Foul.DoubleThree);
using (var game = After("renju:opening=rif", "h8 h9 j10 swap i9 a15"))
    Check((game.Phase, game.Swapped, game.Offers, game.Offered().Single()) == (Phase.Offer, true, 2, 0));
using (var game = After("qubic:wrap=1", "")) Check(game.Layers == 4 && game.Wrap);
using (var game = After("connect6", "j10")) Check(game.StonesLeft == 2);
using (var game = After("tictactoe:misere=1", "a3 a2 b3 b2 c3")) Check(game.Misere && game.Outcome == Outcome.SecondWon);
using (var game = After("pente", "a19 b19 a18 c19 d19")) Check(game.Score == (1, 0) && game.LastFlips().SequenceEqual(new[] { 1, 2 }));
using (var game = After("popout", "44"))
{
    Check(Refusal(() => game.Pop(0)) == Status.Forbidden && Refusal(() => game.Pop(-1)) == Status.OffBoard);
    Check(game.Pop(3) == Outcome.InPlay && game.Cell(5, 3) == Player.Second && game.WriteMove(game.LastMove.Value) == "p4");
}
using (var game = After("ultimate", "e5 d6"))
{
    Check(game.Block == 0);
    game.ReadMoves("b8 e6 e8 f6 h8");
    Check(game.Block == null && game.Blocks().Length == 9 && Array.IndexOf(game.Blocks(), Outcome.SecondWon) == 4);
}
using (var game = new Game("reversi:walls=a1"))
{
    game.SetPosition(game.Cells());
    Check(game.Cell(0, 0) == Player.Wall && game.Cells()[0] == Player.Wall && game.CheckMove(0) == Status.OffBoard);
}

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

using (var bot = new Bot("book=0"))
using (Game four = After("connect4", "44444533332"), endless = new Game("reversi"))
{
    Check(Refusal(() => bot.Finish(2)) == Status.NoSearch && Refusal(() => bot.Helper()) == Status.NoSearch);
    bot.StartSolve(four);
    using Helper helper = bot.Helper();
    Check(Refusal(() => bot.Finish(0)) == Status.BadArgument);
    Choice shared = bot.Finish(threads: 4);
    Check(shared.Exact && shared.Score == 3 && helper.Step(TimeSpan.MaxValue));
    bot.StartSolve(endless);
    Check(!bot.Finish(3, new CancellationTokenSource(50).Token).Exact);
}

using (var bot = new Bot("level=4.5,memory_mb=1"))
using (Game game = After("tictactoe", "a3 b3 a2 c3"), open = After("reversi", "d3"), small = new Game("reversi:rows=4,cols=4"))
{
    bot.StartHints(game);
    Check(bot.Step(TimeSpan.MaxValue) && bot.Ranking() is [6, _, _, _, _] && bot.Hint(6) is { Chance: 10000, Depth: > 0 });
    bot.StartAmong(game, SearchTask.Hints, new[] { 7, 8 });
    Check(bot.Step(TimeSpan.MaxValue) && bot.Ranking().Order().SequenceEqual(new[] { 7, 8 }));
    bot.StartAmong(game, SearchTask.Solve, new[] { 8 });
    Check(bot.Step(TimeSpan.MaxValue) && bot.Result() is { Move: 8, Exact: true });
    Check(Thrown<GridRulesException>(() => bot.StartAmong(game, SearchTask.Choose, new[] { 7, 0 })) is { Status: Status.Occupied, Position: 1 });
    Check(Refusal(() => bot.StartAmong(game, SearchTask.Choose, default)) == Status.BadArgument);
    Check(bot.Solve(open, new Limits(depth: 3)).Depth == 3 && bot.Solve(open, new Limits(depth: -1)).Depth == 1);
    Check(bot.Solve(small, new Limits(outcomeOnly: true)) is { Outcome: Outcome.SecondWon, Chance: 0, Exact: false });

    bot.StartLine();
    Check(bot.Step(TimeSpan.MaxValue) && small.PlayAll(bot.Line()) == Outcome.SecondWon);

    bot.StartReview(game, new Limits(nodes: 100000));
    Check(Refusal(() => bot.Review(0)) == Status.NoSearch && bot.Step(TimeSpan.MaxValue) && bot.Review(0).Grade == Grade.Best);
    Check(bot.Review(1) is { Player: Player.Second, Played: 1, Best: 4, Before: 5000, After: 0, Grade: Grade.Blunder });
    bot.StartOpening(open, 4);
    Check(bot.Step(TimeSpan.MaxValue) && open.PlayAll(bot.Line()) == Outcome.InPlay && open.Ply == 5);

    using Game three = After("gomoku", "h8 a1 i8 a3 j8 a5"), corner = After("reversi", "d3 c3 b3 b2 f5 a3 a1");
    Check(three.Forks(Player.First) is [111, 115] && three.Forks(Player.Second) is [] && corner.StableDiscs() is [0]);
    Check(game.WinningMoves(Player.First) is [6] && Refusal(() => game.WinningMoves(Player.Nobody)) == Status.BadArgument);
    bot.StartPuzzle(three, 3);
    Check(bot.Step(TimeSpan.MaxValue) && bot.Solutions().Order().SequenceEqual(new[] { 111, 115 }));
    Check(three.PlayAll(bot.Line()) == Outcome.FirstWon && three.Ply == 9);

    using Game puzzle = new("connect4");
    bot.StartMakingPuzzle(puzzle, 1);
    Check(bot.Step(TimeSpan.MaxValue) && puzzle.PlayAll(bot.Line()) == Outcome.InPlay && bot.MadePuzzle().Plies == 3);
    Check(puzzle.WriteSvg(true, new[] { 0 }).StartsWith("<svg") && puzzle.OpeningName() == "" && bot.Rating(puzzle) > 0);
}

using (Game game = After("connect6", "j10 a1 a2 k10"))
{
    game.UndoTurn(Player.Second);
    game.End(Outcome.FirstWon, Reason.OutOfTime);
    game.SetTag("first", "Zoë]");
    Check(Refusal(() => game.End(Outcome.Draw, Reason.Agreed)) == Status.GameOver && Refusal(() => game.SetTag("a", "b\0c")) == Status.BadText);
    Check(Refusal(() => game.WriteRecord(Format.Ggf)) == Status.BadArgument && game.Tag("second") == "");

    using Archive archive = new Archive(game.WriteRecord(Format.Sgf) + "(;GM[4];B[zz])"), list = new Archive("4453 -2"u8, "connect4");
    using Game copy = archive.Game(0), line = list.Game(0);
    Check(archive.Count == 2 && Refusal(() => archive.Game(1)) == Status.OffBoard && Refusal(() => archive.Game(-1)) == Status.BadArgument);
    Check(copy is { Ply: 1, Outcome: Outcome.FirstWon, Reason: Reason.OutOfTime } && copy.Tags() is [("first", "Zoë]")] && copy.Tag("first") == "Zoë]");
    Check(line.Tag("score") == "-2" && Refusal(() => new Archive("")) == Status.BadText);
}

{
    using Archive archive = new Archive("(;GM[4]RE[B+R];B[hh]LB[aa:x];W[ig])");
    using Tree tree = archive.Tree(0), plain = new Tree(After("connect4", "44"));
    int last = tree.Last(), first = tree.Node(last).Parent.GetValueOrDefault(), other = tree.Add(first, 128);
    tree.SetComment(other, "Zoë");
    tree.SetMark(other, Mark.Good);
    tree.SetClock(other, 1500, null);
    Check(tree.Node(other) is { Move: 128, Player: Player.Second, Comment: "Zoë", Mark: Mark.Good, LeftMs: 1500, SpentMs: null });
    Check(tree.Children(first)[1] == other && tree.Skipped() is ["1 LB value"] && tree.Game(last).Reason == Reason.Resigned);
    Check(Tree.Load(tree.Save()).Save() == tree.Save() && plain.Last() == 2);
    tree.Promote(other);
    tree.Remove(last);
    Check(tree.WriteRecord(Format.Pgn).Contains("i7! {[%clk 0:00:01.5] Zoë} 1-0") && Refusal(() => tree.Node(last)) == Status.BadArgument);
    Check(Refusal(() => tree.SetGame(plain.Game(0))) == Status.BadArgument && Refusal(() => archive.AddNames("names"u8)) == Status.BadArgument);
}

{
    using Game left = After("connect4", "121212"), right = After("connect4", "767676");
    using Batch batch = new Batch(new[] { left, right }), store = new Batch("connect4", 3);
    Check(batch is { Games: 2, Rows: 6, Cols: 7, Planes: 2, Actions: 7, Symmetries: 2 } && batch.CellMap(1)[7] == 13 && batch.ActionMap(1)[0] == 6);
    Check(batch.CanonicalHashes().All(hash => hash == left.CanonicalHash()) && batch.Observation.Count(bit => bit == 1) == 12);
    store.CopySlots(batch, new[] { 1 }, new[] { 2 });
    Check(store.Game(2).WriteMoves() == "767676" && Refusal(() => store.CopySlots(store, new[] { 3 }, new[] { 0 })) == Status.BadArgument);
    Check(Thrown<GridRulesException>(() => batch.Step(new[] { 0, 7 })) is { Status: Status.OffBoard, Position: 1 });
    batch.Step(new[] { 0, 0 });
    Check(batch.Rewards is [1, -1, 0, 0] && batch.Terminated is [1, 0] && batch.CurrentPlayer is [0, 1] && batch.FinalObservation.Count(bit => bit == 1) == 7);
    batch.Reset();
    batch.Step(batch.RandomActions(1));
    Check(batch.Game(1).Ply == 1 && batch.LegalActionMask.All(bit => bit == 1));
}

Console.WriteLine($"C#: {passed} passed, {failed} failed");
return failed;
