using System;

namespace Almanac
{
    /// <summary>
    /// Reads a coordinator's world from one other thread. Any number may read at once, but none
    /// while the coordinator is advanced or changed.
    /// </summary>
    public sealed unsafe partial class Sampler : IDisposable
    {
        internal readonly SamplerHandle Handle;
        readonly Coordinator m_world;

        public Pack Pack => m_world.Pack;

        public Sampler(Coordinator world, Options options = null)
        {
            alm_error error;
            alm_options raw = (options ?? new Options()).ToRaw(null);
            Interop.Check(Native.alm_create_sampler(world.Handle, &raw, out Handle, &error), &error);
            m_world = world;
        }

        public void Dispose() => Handle.Dispose();

        /// <summary>Writes a row for each position: its values, then its weathers.</summary>
        public void SampleBatch(Vec3[] positions, Id[] values, double[] results, Id[] weathers = null,
                                double[] shelters = null, long time = Alm.Now)
        {
            using (var call = Call.Begin(Pack, null))
            {
                alm_batch batch = call.Batch(positions, values, weathers, shelters, time);
                alm_error error;
                Interop.Check(Native.alm_sampler_sample_batch(Handle, &batch, (double*)call.Pin(results),
                                                              (UIntPtr)results.Length, &error), &error);
            }
        }
    }
}
