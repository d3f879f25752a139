// A C# program written against release 1.1, which uses every name that it added. Never edit it.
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

void Lists<T>(T[] found, T[] expected, [CallerLineNumber] int line = 0) => Check(found.SequenceEqual(expected), line);

void Numbered<T>(int first, params T[] members) where T : Enum =>
    Check(members.Select(member => Convert.ToInt32(member)).SequenceEqual(Enumerable.Range(first, members.Length)));

Game After(string rules, string moves)
{
    var game = new Game(rules);
    game.ReadMoves(moves);
    return game;
}

Numbered(3, Player.Wall);
Numbered(30, Status.Forbidden);
Numbered(0, Reason.None, Reason.Resigned, Reason.OutOfTime, Reason.Agreed, Reason.Forfeited, Reason.Unstated);
Numbered(1, Format.Ggf, Format.Pgn, Format.Sgf, Format.Psq);
Numbered(1, SearchTask.Choose, SearchTask.Solve, SearchTask.Hints);
Numbered(1, Grade.Best, Grade.Good, Grade.Inaccuracy, Grade.Mistake, Grade.Blunder);

using (Game game = After("ultimate", "e5"), popout = After("popout", "4 4"))
{
    Same((game.Block, game.StonesLeft, game.Misere), ((int?)4, 1, false));
    Lists(game.Blocks(), new Outcome[9]);
    Same(popout.Pop(col: 3), Outcome.InPlay);
    game.CopyFrom(source: popout);
    Same(game.Pieces, (0, 1));
}

using (Game game = After("renju", "h8 i9"))
{
    game.SetTag(key: "first", value: "Ann");
    game.End(outcome: Outcome.FirstWon, reason: Reason.Resigned);
    string record = game.WriteRecord(format: Format.Sgf);
    using Archive archive = new(file: Encoding.UTF8.GetBytes(record)), list = new(text: "4453", rules: "connect4");
    using Game read = archive.Game(index: 0);
    Same((archive.Count, list.Count, read.Reason, read.Tag(key: "first")), (1, 1, Reason.Resigned, "Ann"));
    Lists(read.Tags().Select(tag => tag.Key + tag.Value).ToArray(), new[] { "firstAnn" });
    read.UndoTurn(player: Player.Second);
    Same(read.Ply, 1);
}

using (var bot = new Bot("level=4.5,memory_mb=1"))
{
    void Finish() { while (!bot.Step(TimeSpan.FromMilliseconds(1))) { } }
    using Game game = After("tictactoe", "a3"), fork = After("connect4", "4455"), start = new("connect4");
    bot.StartAmong(game: game, task: SearchTask.Hints, moves: new[] { 4, 8 }, limits: new Limits(depth: 9, outcomeOnly: true));
    using Helper helper = bot.Helper();
    Choice best = bot.Finish(threads: 2, cancel: CancellationToken.None);
    Same((helper.Step(slice: TimeSpan.FromMilliseconds(1)), best.Chance, best.Depth > 0), (true, 5000, true));
    Lists(bot.Ranking(), new[] { 4, 8 });

    game.Play(1);
    bot.StartReview(game: game, limits: default);
    Finish();
    Review review = bot.Review(ply: 1);
    Same((review.Player, review.Played, review.Best), (Player.Second, 1, 4));
    Same((review.Before, review.After, review.Grade), (5000, 0, Grade.Blunder));

    bot.StartPuzzle(game: fork, plies: 3, limits: default);
    Finish();
    Lists(bot.Solutions().Order().ToArray(), new[] { 37, 40 });
    Lists(fork.Forks(player: Player.First), new[] { 37, 40 });
    Lists(fork.WinningMoves(player: Player.First), new int[0]);
    using Game discs = After("reversi:rows=4,cols=4", "a2 a1");
    Lists(discs.StableDiscs(), new[] { 0 });
    bot.StartOpening(game: start, plies: 2);
    Finish();
    Same(bot.Line().Length, 2);
}

using (Game left = After("connect4", "121212"), right = After("connect4", "767676"))
{
    using Batch batch = new(games: new[] { left, right }), store = new(rules: "connect4", games: 3);
    Same((batch.Games, batch.Rows, batch.Cols, batch.Planes, batch.Actions, batch.Symmetries), (2, 6, 7, 2, 7, 2));
    Same((batch.CellMap(symmetry: 1)[7], batch.ActionMap(symmetry: 1)[0]), (13, 6));
    Lists(batch.CanonicalHashes(), new[] { left.CanonicalHash(), left.CanonicalHash() });
    store.CopySlots(source: batch, sources: new[] { 1 }, targets: new[] { 2 });
    using Game copy = store.Game(slot: 2);
    Same(copy.WriteMoves(), "767676");

    batch.Step(actions: new[] { 0, 0 });
    Lists(batch.Terminated, new byte[] { 1, 0 });
    Lists(batch.Rewards, new[] { 1f, -1, 0, 0 });
    Lists(batch.CurrentPlayer, new[] { 0, 1 });
    Same((batch.LegalActionMask[0], batch.FinalObservation[5 * 7 * 2 + 1]), ((byte)1, (byte)1));
    batch.Reset();
    Lists(batch.Observation, new byte[2 * 6 * 7 * 2]);
    Lists(batch.RandomActions(seed: 1), new[] { 0, 1 });
}

Console.WriteLine($"1.1's C# program: {passed} passed, {failed} failed");
return failed == 0 ? 0 : 1;
