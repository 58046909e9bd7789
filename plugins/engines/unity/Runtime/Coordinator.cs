using System;

namespace Almanac
{
    /// <summary>One world in play. It is for one thread at a time.</summary>
    public sealed unsafe partial class Coordinator : IDisposable
    {
        internal readonly CoordinatorHandle Handle;

        public Pack Pack { get; private set; }

        public Coordinator(Pack pack, Options options = null)
        {
            alm_error error;
            alm_options raw = (options ?? new Options()).ToRaw(null);
            Interop.Check(Native.alm_create_coordinator(pack.Handle, &raw, out Handle, &error), &error);
            Pack = pack;
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>Writes a row for each position: its values, then its weathers.</summary>
        public void SampleBatch(Vec3[] positions, Id[] values, double[] results, Id[] weathers = null,
                                double[] shelters = null, long time = Alm.Now)
        {
            if (shelters != null && shelters.Length != positions.Length)
            {
                throw new ArgumentException("Give one for each position.", nameof(shelters));
            }
            int valueCount = values?.Length ?? 0, weatherCount = weathers?.Length ?? 0;
            using (var call = Call.Begin(Pack, this))
            {
                int[] indices = Interop.Scratch<int>(valueCount + weatherCount);
                for (int i = 0; i < valueCount; ++i) indices[i] = call.Index(values[i], Named.Value);
                for (int i = 0; i < weatherCount; ++i)
                {
                    indices[valueCount + i] = call.Index(weathers[i], Named.Weather);
                }
                var first = (int*)call.Pin(indices);
                var batch = new alm_batch
                {
                    size = (uint)sizeof(alm_batch),
                    time = time,
                    positions = (Vec3*)call.Pin(positions),
                    point_count = positions.Length,
                    shelters = (double*)call.Pin(shelters),
                    values = first,
                    value_count = valueCount,
                    weathers = first + valueCount,
                    weather_count = weatherCount,
                };
                alm_error error;
                Interop.Check(Native.alm_sample_batch(Handle, &batch, (double*)call.Pin(results),
                                                      (UIntPtr)results.Length, &error), &error);
            }
        }

        /// <summary>The clocks and all that the game did, but for added regions.</summary>
        public byte[] Save()
        {
            alm_error error;
            UIntPtr size;
            Interop.Check(Native.alm_save(Handle, null, UIntPtr.Zero, &size, &error), &error);
            var bytes = new byte[(int)size];
            fixed (byte* first = bytes)
            {
                Interop.Check(Native.alm_save(Handle, first, size, &size, &error), &error);
            }
            return bytes;
        }

        /// <returns>A warning for each thing that the pack no longer has.</returns>
        public string[] Load(byte[] saved)
        {
            alm_error error;
            int count;
            fixed (byte* first = saved)
            {
                Interop.Check(
                    Native.alm_load(Handle, first, (UIntPtr)saved.Length, &count, &error), &error);
            }
            return Warnings(count);
        }

        /// <summary>Blends to another pack, and keeps the clocks and all that the game did.</summary>
        /// <returns>A warning for each thing that the new pack lacks.</returns>
        public string[] SwapPack(Pack pack)
        {
            alm_error error;
            int count;
            Interop.Check(Native.alm_swap_pack(Handle, pack.Handle, &count, &error), &error);
            Pack = pack;
            return Warnings(count);
        }

        string[] Warnings(int count)
        {
            var warnings = new string[count];
            for (int i = 0; i < count; ++i)
            {
                warnings[i] = Interop.Text(Native.alm_get_load_warning(Handle, i));
            }
            return warnings;
        }
    }
}
