using System;
using static GridRules.Interop;

namespace GridRules
{
    /// <summary>One more thread's share in a bot's search, from <see cref="Bot.Helper"/>. It may begin late, pause, or leave early.</summary>
    public sealed unsafe class Helper : IDisposable
    {
        readonly Handle handle;

        internal Helper(gridrules_helper* made) =>
            handle = new Handle(made, pointer => Native.gridrules_helper_free((gridrules_helper*)pointer));

        /// <summary>Thinks for about so long, and says whether it has no more to do.</summary>
        public bool Step(TimeSpan slice)
        {
            using var helper = new Lease<gridrules_helper>(handle);
            gridrules_error error;
            int done;
            Check(Native.gridrules_helper_step(helper.Pointer, Microseconds(slice), &done, &error), &error);
            return done != 0;
        }

        /// <summary>Frees it now, or when a call on another thread returns.</summary>
        public void Dispose() => handle.Dispose();
    }
}
