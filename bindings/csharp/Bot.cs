using System;
using System.Collections.Generic;
using System.Threading;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>A computer player for any game. It keeps its tables from one search to the next.</summary>
    public sealed unsafe class Bot : IDisposable
    {
        // The time between checks of the CancellationToken.
        static readonly TimeSpan Slice = TimeSpan.FromMilliseconds(2);

        readonly Handle handle;

        delegate int Starting(gridrules_bot* bot, gridrules_game* game, gridrules_limits* limits, gridrules_error* error);

        /// <summary>A bot with options such as "level=4.5,seed=42" or "rating=1200".</summary>
        public Bot(string options = "")
        {
            gridrules_error error;
            gridrules_bot* made;
            fixed (byte* text = Settings(options)) Check(Native.gridrules_bot_new(text, &made, &error), &error);
            handle = Own(made);
        }

        /// <summary>Restores the bot to its initial state.</summary>
        public void Reset()
        {
            using var bot = Lease();
            gridrules_error error;
            Check(Native.gridrules_bot_reset(bot.Pointer, &error), &error);
        }

        /// <summary>Its Elo rating in this game, as measured against programs.</summary>
        public int Rating(Game game)
        {
            using var bot = Lease();
            using var position = (game ?? throw new ArgumentNullException(nameof(game))).Lease();
            gridrules_error error;
            int rating;
            Check(Native.gridrules_bot_rating(bot.Pointer, position.Pointer, &rating, &error), &error);
            return rating;
        }

        /// <summary>A move at the bot's level. Cancelling ends the search as a limit would.</summary>
        public Choice Choose(Game game, Limits limits = default, CancellationToken cancel = default) =>
            Think(Native.gridrules_bot_start, game, limits, cancel);

        /// <summary>The exact score and a best move, unless a limit or cancelling comes first.</summary>
        public Choice Solve(Game game, Limits limits = default, CancellationToken cancel = default) =>
            Think(Native.gridrules_bot_start_solve, game, limits, cancel);

        /// <summary>Starts <see cref="Choose"/> on a copy of the position. Call <see cref="Step"/> until done, then <see cref="Result"/>.</summary>
        public void Start(Game game, Limits limits = default) => Begin(Native.gridrules_bot_start, game, limits);

        /// <summary>Starts <see cref="Solve"/> on a copy of the position. Call <see cref="Step"/> until done, then <see cref="Result"/>.</summary>
        public void StartSolve(Game game, Limits limits = default) => Begin(Native.gridrules_bot_start_solve, game, limits);

        /// <summary>Starts a search that scores every legal move, for <see cref="Hint"/>.</summary>
        public void StartHints(Game game, Limits limits = default) => Begin(Native.gridrules_bot_start_hints, game, limits);

        /// <summary>Starts a search as if these moves were the only legal ones. There must be at least one.</summary>
        public void StartAmong(Game game, SearchTask task, ReadOnlySpan<int> moves, Limits limits = default)
        {
            int[] among = moves.ToArray();
            Begin((b, g, l, e) =>
            {
                fixed (int* first = among) return Native.gridrules_bot_start_among(b, g, (int)task, first, (nuint)among.Length, l, e);
            }, game, limits);
        }

        /// <summary>Starts to review a game's moves from the last to the first, for <see cref="Review"/>. The limits are for each move.</summary>
        public void StartReview(Game game, Limits limits = default) => Begin(Native.gridrules_bot_start_review, game, limits);

        /// <summary>Starts to find the moves that win within this many plies, for <see cref="Solutions"/>. A win in N moves is 2N - 1 plies.</summary>
        public void StartPuzzle(Game game, int plies, Limits limits = default) =>
            Begin((b, g, l, e) => Native.gridrules_bot_start_puzzle(b, g, plies, l, e), game, limits);

        /// <summary>Starts to make a puzzle of a difficulty from 1 to 5, for <see cref="MadePuzzle"/> and <see cref="Line"/>. The seed decides it.</summary>
        public void StartMakingPuzzle(Game game, int difficulty) =>
            Begin((b, g, _, e) => Native.gridrules_bot_start_making_puzzle(b, g, difficulty, e), game, default);

        /// <summary>Starts to find a random balanced start, for <see cref="Line"/>: this many moves, chosen by the seed, that leave the game even.</summary>
        public void StartOpening(Game game, int plies) =>
            Begin((b, g, _, e) => Native.gridrules_bot_start_opening(b, g, plies, e), game, default);

        /// <summary>Ends the latest search, and starts to find its <see cref="Line"/> in slices.</summary>
        public void StartLine()
        {
            using var bot = Lease();
            gridrules_error error;
            Check(Native.gridrules_bot_start_line(bot.Pointer, &error), &error);
        }

        /// <summary>Searches for about this long, and returns whether the search is done.</summary>
        public bool Step(TimeSpan slice)
        {
            using var bot = Lease();
            gridrules_error error;
            int done;
            Check(Native.gridrules_bot_step(bot.Pointer, Microseconds(slice), &done, &error), &error);
            return done != 0;
        }

        /// <summary>Lets a thread or a job of your own help with the latest search.</summary>
        public Helper Helper()
        {
            using var bot = Lease();
            gridrules_error error;
            gridrules_helper* made;
            Check(Native.gridrules_helper_new(bot.Pointer, &made, &error), &error);
            return new Helper(made);
        }

        /// <summary>Runs the latest search of a position to its end on 1 to 1,024 threads, counting the calling thread.</summary>
        public Choice Finish(int threads = 1, CancellationToken cancel = default)
        {
            if (threads < 1 || threads > 1024)
                throw new GridRulesException(Status.BadArgument, $"threads is {threads}, but must be from 1 to 1024", null);
            using var bot = Lease();
            using var over = new CancellationTokenSource();
            var helpers = new List<Thread>();
            try
            {
                while (helpers.Count < threads - 1)
                {
                    Helper helper = Helper();
                    var thread = new Thread(() => Help(helper, over.Token)) { IsBackground = true };
                    thread.Start();
                    helpers.Add(thread);
                }
                while (!cancel.IsCancellationRequested && !Step(Slice)) { }
                return Result();
            }
            finally
            {
                over.Cancel();
                helpers.ForEach(thread => thread.Join());
            }
        }

        /// <summary>The best move of the latest search, so far.</summary>
        public Choice Result()
        {
            using var bot = Lease();
            gridrules_error error;
            var choice = new gridrules_choice { struct_size = (uint)sizeof(gridrules_choice) };
            Check(Native.gridrules_bot_result(bot.Pointer, &choice, &error), &error);
            return new Choice(choice);
        }

        /// <summary>The result so far for one legal move, from the latest search for hints.</summary>
        public Choice Hint(int move)
        {
            using var bot = Lease();
            gridrules_error error;
            var choice = new gridrules_choice { struct_size = (uint)sizeof(gridrules_choice) };
            Check(Native.gridrules_bot_hint(bot.Pointer, move, &choice, &error), &error);
            return new Choice(choice);
        }

        /// <summary>The legal moves of the latest search for hints, best first.</summary>
        public int[] Ranking() => List<gridrules_bot, int>(handle, Native.gridrules_bot_ranking);

        /// <summary>Every move that solves the latest puzzle, best first, once the search has decided each move.</summary>
        public int[] Solutions() => List<gridrules_bot, int>(handle, Native.gridrules_bot_solutions);

        /// <summary>The principal variation of the latest search, or the random start that it found.</summary>
        public int[] Line()
        {
            using var bot = Lease();
            gridrules_error error;
            nuint count;
            // A proven line takes a search, which asking for its length first would repeat.
            const int longest = 128;
            int* moves = stackalloc int[longest];
            Check(Native.gridrules_bot_line(bot.Pointer, moves, longest, &count, &error), &error);
            return new Span<int>(moves, (int)count).ToArray();
        }

        /// <summary>The review of the move at this index in the history, once the review has reached it.</summary>
        public Review Review(int ply)
        {
            using var bot = Lease();
            gridrules_error error;
            var review = new gridrules_review { struct_size = (uint)sizeof(gridrules_review) };
            Check(Native.gridrules_bot_review(bot.Pointer, ply, &review, &error), &error);
            return new Review(review);
        }

        /// <summary>The best play after a move that the review flagged, beginning with the reply.</summary>
        public int[] Refutation(int ply) => List<gridrules_bot, int>(handle, (b, m, n, c, e) => Native.gridrules_bot_refutation(b, ply, m, n, c, e));

        /// <summary>The best play in place of that move, beginning with the best move.</summary>
        public int[] BetterLine(int ply) => List<gridrules_bot, int>(handle, (b, m, n, c, e) => Native.gridrules_bot_better_line(b, ply, m, n, c, e));

        /// <summary>The cells that the reason for that move's grade is about.</summary>
        public int[] ReviewCells(int ply) => List<gridrules_bot, int>(handle, (b, m, n, c, e) => Native.gridrules_bot_review_cells(b, ply, m, n, c, e));

        /// <summary>The puzzle that was made, once the search is done.</summary>
        public Puzzle MadePuzzle()
        {
            using var bot = Lease();
            gridrules_error error;
            var puzzle = new gridrules_puzzle { struct_size = (uint)sizeof(gridrules_puzzle) };
            Check(Native.gridrules_bot_made_puzzle(bot.Pointer, &puzzle, &error), &error);
            return new Puzzle(puzzle);
        }

        void Begin(Starting start, Game game, Limits limits)
        {
            using var bot = Lease();
            using var position = (game ?? throw new ArgumentNullException(nameof(game))).Lease();
            gridrules_error error;
            gridrules_limits given = limits.Raw;
            given.struct_size = (uint)sizeof(gridrules_limits);
            Check(start(bot.Pointer, position.Pointer, &given, &error), &error);
        }

        // The game is free for other threads once the search has begun.
        Choice Think(Starting start, Game game, Limits limits, CancellationToken cancel)
        {
            using var bot = Lease();
            Begin(start, game, limits);
            return Finish(1, cancel);
        }

        static void Help(Helper helper, CancellationToken over)
        {
            try
            {
                while (!over.IsCancellationRequested && !helper.Step(Slice)) { }
            }
            catch (GridRulesException)
            {
                // The search needs no helper, and an exception that left this thread would end the process.
            }
            helper.Dispose();
        }

        /// <summary>Frees the native object, after any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();

        internal Lease<gridrules_bot> Lease() => new Lease<gridrules_bot>(handle);

        static Handle Own(gridrules_bot* made) => new Handle(made, pointer => Native.gridrules_bot_free((gridrules_bot*)pointer));
    }
}
