using System;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>Lets one more thread work on a bot's search. <see cref="Bot.Helper"/> makes it. It may start late, pause, or stop early.</summary>
    public sealed unsafe class Helper : IDisposable
    {
        readonly Handle handle;

        internal Helper(gridrules_helper* made) =>
            handle = new Handle(made, pointer => Native.gridrules_helper_free((gridrules_helper*)pointer));

        /// <summary>Searches for about this long, and returns whether it has no more to do.</summary>
        public bool Step(TimeSpan slice)
        {
            using var helper = new Lease<gridrules_helper>(handle);
            gridrules_error error;
            int done;
            Check(Native.gridrules_helper_step(helper.Pointer, Microseconds(slice), &done, &error), &error);
            return done != 0;
        }

        /// <summary>Frees the native object, after any call on another thread has returned.</summary>
        public void Dispose() => handle.Dispose();
    }
}
