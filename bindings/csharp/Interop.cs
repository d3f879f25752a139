using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace GridRules
{
    /// <summary>Owns a native handle, which is freed on disposal or else by the finalizer.</summary>
    internal sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> free;

        public unsafe Handle(void* pointer, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle((IntPtr)pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            free(handle);
            return true;
        }
    }

    /// <summary>A handle for the length of a call: it stays alive, and other threads wait.</summary>
    internal readonly unsafe ref struct Lease<T> where T : unmanaged
    {
        readonly Handle handle;

        public Lease(Handle handle)
        {
            bool added = false;
            handle.DangerousAddRef(ref added);
            Monitor.Enter(handle);
            this.handle = handle;
        }

        public T* Pointer => (T*)handle.DangerousGetHandle();

        public void Dispose()
        {
            Monitor.Exit(handle);
            handle.DangerousRelease();
        }
    }

    /// <summary>The C ABI's conventions, in one place.</summary>
    internal static unsafe class Interop
    {
        public delegate int Listing<H, T>(H* handle, T* buffer, nuint capacity, nuint* count, gridrules_error* error)
            where H : unmanaged where T : unmanaged;

        public static void Check(int status, gridrules_error* error)
        {
            if (status == (int)Status.Ok) return;
            int? position = error->position == uint.MaxValue ? null : (int?)error->position;
            throw new GridRulesException((Status)status, Text(error->message), position);
        }

        public static uint Microseconds(TimeSpan slice) => (uint)Math.Clamp(slice.Ticks / 10, 0, uint.MaxValue);

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>What to pin. Not every Mono lets a span itself be pinned.</summary>
        public static ref T Start<T>(ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

        /// <summary>A copy that ends in a NUL, so that even an empty one has an address.</summary>
        public static byte[] Terminated(ReadOnlySpan<byte> text)
        {
            var copy = new byte[text.Length + 1];
            text.CopyTo(copy);
            return copy;
        }

        /// <summary>Rules, options or a tag. A NUL would cut them short, so it becomes a byte that is refused.</summary>
        public static byte[] Settings(string text) =>
            Terminated(Array.ConvertAll(
                Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text))), unit => unit == 0 ? (byte)0xFF : unit));

        /// <summary>Calls a function that fills a buffer: once for the count, and once for the contents.</summary>
        public static T[] List<H, T>(Handle handle, Listing<H, T> fill, int spare = 0)
            where H : unmanaged where T : unmanaged
        {
            using var lease = new Lease<H>(handle);
            gridrules_error error;
            nuint count;
            Check(fill(lease.Pointer, null, 0, &count, &error), &error);
            var items = new T[(int)count + spare];
            fixed (T* buffer = items) Check(fill(lease.Pointer, buffer, (nuint)items.Length, &count, &error), &error);
            return items;
        }
    }
}
