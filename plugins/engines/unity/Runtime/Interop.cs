using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Almanac
{
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "almanac";
#endif
    }

    internal sealed class PackHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public PackHandle() : base(true) { }

        protected override bool ReleaseHandle()
        {
            Native.alm_destroy_pack(handle);
            return true;
        }
    }

    internal sealed class CoordinatorHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public CoordinatorHandle() : base(true) { }

        protected override bool ReleaseHandle()
        {
            Native.alm_destroy_coordinator(handle);
            return true;
        }
    }

    internal sealed class SamplerHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public SamplerHandle() : base(true) { }

        protected override bool ReleaseHandle()
        {
            Native.alm_destroy_sampler(handle);
            return true;
        }
    }

    internal enum Named { Value, Weather, Timeline, WaterBody, Region }

    /// <summary>What one call's arguments point to. Reused, so a frame makes no garbage.</summary>
    internal sealed unsafe class Call : IDisposable
    {
        [ThreadStatic] static Stack<Call> t_spare;

        readonly List<GCHandle> m_pins = new List<GCHandle>();
        byte[] m_text = new byte[256];
        Pack m_pack;
        Coordinator m_world;

        public static Call Begin(Pack pack, Coordinator world)
        {
            t_spare = t_spare ?? new Stack<Call>();
            Call call = t_spare.Count > 0 ? t_spare.Pop() : new Call();
            call.m_pack = pack;
            call.m_world = world;
            return call;
        }

        public void Dispose()
        {
            foreach (GCHandle pin in m_pins) pin.Free();
            m_pins.Clear();
            m_pack = null;
            m_world = null;
            t_spare.Push(this);
        }

        public void* Pin(Array array)
        {
            if (array == null) return null;
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            m_pins.Add(pin);
            return (void*)pin.AddrOfPinnedObject();
        }

        public byte* Text(string text)
        {
            if (text == null) return null;
            int size = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
            byte[] bytes = m_pins.Count == 0 && size <= m_text.Length ? m_text : new byte[size];
            bytes[Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0)] = 0;
            return (byte*)Pin(bytes);
        }

        public int Index(Id id, Named kind)
        {
            if (id.Name == null) return id.Index;
            int index = kind == Named.Value ? m_pack.FindValue(id.Name)
                : kind == Named.Weather ? m_pack.FindWeather(id.Name)
                : kind == Named.Timeline ? m_pack.FindTimeline(id.Name)
                : kind == Named.WaterBody ? m_pack.FindWaterBody(id.Name)
                : m_world.FindRegion(id.Name);
            if (index != Alm.None) return index;
            throw new AlmanacException(Status.Argument, $"There is no {kind} \"{id.Name}\".");
        }

        public int Target(OverrideKind kind, Id id) =>
            Index(id, kind == OverrideKind.Value ? Named.Value
                : kind == OverrideKind.Timeline ? Named.Timeline : Named.Weather);

        public alm_batch Batch(Vec3[] positions, Id[] values, Id[] weathers, double[] shelters, long time)
        {
            if (shelters != null && shelters.Length != positions.Length)
            {
                throw new ArgumentException("Give one for each position.", nameof(shelters));
            }
            int valueCount = values?.Length ?? 0, weatherCount = weathers?.Length ?? 0;
            int[] indices = Interop.Scratch<int>(valueCount + weatherCount);
            for (int i = 0; i < valueCount; ++i) indices[i] = Index(values[i], Named.Value);
            for (int i = 0; i < weatherCount; ++i) indices[valueCount + i] = Index(weathers[i], Named.Weather);
            var first = (int*)Pin(indices);
            return new alm_batch
            {
                size = (uint)sizeof(alm_batch),
                time = time,
                positions = (Vec3*)Pin(positions),
                point_count = positions.Length,
                shelters = (double*)Pin(shelters),
                values = first,
                value_count = valueCount,
                weathers = first + valueCount,
                weather_count = weatherCount,
            };
        }
    }

    internal static unsafe class Interop
    {
        static class Kept<T>
        {
            [ThreadStatic] public static T[] Items;
        }

        public static T[] Scratch<T>(int count) => Kept<T>.Items?.Length >= count
            ? Kept<T>.Items : Kept<T>.Items = new T[Math.Max(count, 64)];

        public static void Check(int status, alm_error* error)
        {
            if (status == 0) return;
            throw new AlmanacException(
                (Status)status, $"{Text(error->place)}: {Text(error->cause)} {Text(error->remedy)}");
        }

        public delegate int Writer(void* buffer, UIntPtr capacity, UIntPtr* size, alm_error* error);

        public static byte[] Bytes(Writer write)
        {
            alm_error error;
            UIntPtr size;
            Check(write(null, UIntPtr.Zero, &size, &error), &error);
            var bytes = new byte[(int)size];
            fixed (byte* first = bytes) Check(write(first, size, &size, &error), &error);
            return bytes;
        }

        public static string Text(byte* text)
        {
            if (text == null) return null;
            int length = 0;
            while (text[length] != 0) ++length;
            return Encoding.UTF8.GetString(text, length);
        }

        public static Vec3[] Copy(Vec3* points, int count)
        {
            var copy = new Vec3[count];
            for (int i = 0; i < count; ++i) copy[i] = points[i];
            return copy;
        }
    }
}
