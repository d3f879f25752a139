using System;
using System.Collections.Generic;
using System.Linq;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>Many games of the same rules that step in one call. Each call that changes them fills the same flat arrays anew.</summary>
    public sealed unsafe class Batch : IDisposable
    {
        readonly Handle handle;
        readonly gridrules_shape shape;

        /// <summary>A batch of new games.</summary>
        public Batch(string rules, int games) : this(Make(rules, games)) { }

        /// <summary>A copy of each of these games, which must be in play.</summary>
        public Batch(IEnumerable<Game> games) : this(Make(games)) { }

        Batch(gridrules_batch* made)
        {
            handle = new Handle(made, pointer => Native.gridrules_batch_free((gridrules_batch*)pointer));
            gridrules_error error;
            var sizes = new gridrules_shape { struct_size = (uint)sizeof(gridrules_shape) };
            Check(Native.gridrules_batch_shape(made, &sizes, &error), &error);
            shape = sizes;
            Observation = new byte[checked(Games * Rows * Cols * Planes)];
            FinalObservation = new byte[Observation.Length];
            LegalActionMask = new byte[Games * Actions];
            (CurrentPlayer, Rewards, Terminated) = (new int[Games], new float[2 * Games], new byte[Games]);
            Fill(Native.gridrules_batch_observe);
        }

        /// <summary>How many games it has.</summary>
        public int Games => shape.games;

        /// <summary>The board's height.</summary>
        public int Rows => shape.rows;

        /// <summary>The board's width.</summary>
        public int Cols => shape.cols;

        /// <summary>The mover's pieces, the opponent's, and any more that a variant needs.</summary>
        public int Planes => shape.planes;

        /// <summary>An action is a column with gravity, and otherwise a cell. A pass is the last.</summary>
        public int Actions => shape.actions;

        /// <summary>How many rotations and reflections preserve the rules. Number 0 is the identity.</summary>
        public int Symmetries => shape.symmetries;

        /// <summary>Games × rows × cols × planes: each position as its mover sees it.</summary>
        public byte[] Observation { get; }

        /// <summary>For each game that the last step ended, its last observation. The other parts are stale.</summary>
        public byte[] FinalObservation { get; }

        /// <summary>Games × actions.</summary>
        public byte[] LegalActionMask { get; }

        /// <summary>For each game, 0 if the first player is to move and 1 if the second is.</summary>
        public int[] CurrentPlayer { get; }

        /// <summary>Games × 2, by player: 1 for a game that the last step won, and −1 for one that it lost.</summary>
        public float[] Rewards { get; }

        /// <summary>For each game, whether the last step ended it. Such a game has already restarted.</summary>
        public byte[] Terminated { get; }

        /// <summary>Plays one action in each game. One illegal action refuses the whole step.</summary>
        public void Step(int[] actions) => Fill((batch, arrays, error) =>
        {
            fixed (int* first = actions) return Native.gridrules_batch_step(batch, first, (nuint)actions.Length, arrays, error);
        });

        /// <summary>Takes every game back to the usual start.</summary>
        public void Reset() => Fill((batch, arrays, error) =>
        {
            Check(Native.gridrules_batch_reset(batch, error), error);
            return Native.gridrules_batch_observe(batch, arrays, error);
        });

        /// <summary>Copies games from slots of the source, which may be this batch, into slots of this one.</summary>
        public void CopySlots(Batch source, int[] sources, int[] targets)
        {
            if (sources.Length != targets.Length) throw new ArgumentException("there must be as many targets as sources", nameof(targets));
            // Two threads that copy in opposite directions must lock in the same order.
            bool isFirst = (long)handle.DangerousGetHandle() < (long)source.handle.DangerousGetHandle();
            using Lease<gridrules_batch> first = (isFirst ? this : source).Lease(), second = (isFirst ? source : this).Lease();
            gridrules_error error;
            gridrules_batch* batch = (isFirst ? first : second).Pointer, other = (isFirst ? second : first).Pointer;
            fixed (int* from = sources, to = targets)
                Check(Native.gridrules_batch_copy_slots(batch, other, from, to, (nuint)sources.Length, &error), &error);
            Fill(Native.gridrules_batch_observe);
        }

        /// <summary>A copy of one game, with its history since it last began.</summary>
        public Game Game(int slot)
        {
            using var batch = Lease();
            gridrules_error error;
            gridrules_game* made;
            Check(Native.gridrules_batch_game(batch.Pointer, slot, &made, &error), &error);
            return new Game(made);
        }

        /// <summary>A legal action for each game. They change with each step, so one seed serves a whole run.</summary>
        public int[] RandomActions(ulong seed) => List<gridrules_batch, int>(handle, (h, b, n, c, e) => Native.gridrules_batch_random_actions(h, seed, b, n, c, e));

        /// <summary>What each cell becomes under a symmetry.</summary>
        public int[] CellMap(int symmetry) => List<gridrules_batch, int>(handle, (h, b, n, c, e) => Native.gridrules_batch_cell_map(h, symmetry, b, n, c, e));

        /// <summary>What each action becomes under a symmetry.</summary>
        public int[] ActionMap(int symmetry) => List<gridrules_batch, int>(handle, (h, b, n, c, e) => Native.gridrules_batch_action_map(h, symmetry, b, n, c, e));

        /// <summary>A hash of each position that is the same under the symmetries.</summary>
        public ulong[] CanonicalHashes() => List<gridrules_batch, ulong>(handle, Native.gridrules_batch_canonical_hashes);

        /// <summary>Frees the native object, after any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();

        Lease<gridrules_batch> Lease() => new Lease<gridrules_batch>(handle);

        delegate int Filling(gridrules_batch* batch, gridrules_arrays* arrays, gridrules_error* error);

        void Fill(Filling fill)
        {
            using var batch = Lease();
            gridrules_error error;
            fixed (byte* planes = Observation, last = FinalObservation, mask = LegalActionMask, ends = Terminated)
            fixed (int* players = CurrentPlayer)
            fixed (float* rewards = Rewards)
            {
                var arrays = new gridrules_arrays
                {
                    struct_size = (uint)sizeof(gridrules_arrays), games = Games, observation_size = Rows * Cols * Planes, actions = Actions,
                    observation = planes, final_observation = last, legal_action_mask = mask,
                    current_player = players, rewards = rewards, terminated = ends,
                };
                Check(fill(batch.Pointer, &arrays, &error), &error);
            }
        }

        static gridrules_batch* Make(string rules, int games)
        {
            gridrules_error error;
            gridrules_batch* made;
            fixed (byte* text = Settings(rules)) Check(Native.gridrules_batch_new(text, games, &made, &error), &error);
            return made;
        }

        static gridrules_batch* Make(IEnumerable<Game> games)
        {
            // No other thread can reach the copies, so their pointers outlast a lease.
            Game[] copies = games.Select(game => game.Clone()).ToArray();
            try
            {
                var pointers = new gridrules_game*[copies.Length];
                for (int i = 0; i < copies.Length; i++)
                    using (var game = copies[i].Lease()) pointers[i] = game.Pointer;
                gridrules_error error;
                gridrules_batch* made;
                fixed (gridrules_game** first = pointers)
                    Check(Native.gridrules_batch_from_games(first, (nuint)pointers.Length, &made, &error), &error);
                return made;
            }
            finally
            {
                foreach (Game copy in copies) copy.Dispose();
            }
        }
    }
}
