using System;

namespace Almanac
{
    /// <summary>An authored climate. Any number of threads may share one.</summary>
    public sealed unsafe partial class Pack : IDisposable
    {
        internal readonly PackHandle Handle;

        /// <exception cref="AlmanacException">The bytes are damaged or too new.</exception>
        public Pack(byte[] bytes)
        {
            alm_error error;
            using (var call = Call.Begin(null, null))
            {
                Interop.Check(
                    Native.alm_load_pack(call.Pin(bytes), (UIntPtr)bytes.Length, out Handle, &error),
                    &error);
            }
        }

        /// <summary>Its coordinators play on, but can no longer look names up.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
