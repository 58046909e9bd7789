using System;
using System.IO;

namespace Almanac
{
    /// <summary>Swaps in each pack that is exported to a file. A bad one is passed over.</summary>
    public sealed class LiveLink
    {
        const double PollSeconds = 0.25;

        public event Action Swapped;
        public event Action<string> Warned;

        readonly Coordinator m_world;
        readonly FileInfo m_file;
        (DateTime, long) m_seen;
        double m_waited;

        public LiveLink(Coordinator world, string path)
        {
            m_world = world;
            m_file = new FileInfo(path);
        }

        /// <summary>Call it in each frame.</summary>
        public void Update(double realSeconds)
        {
            if ((m_waited += realSeconds) < PollSeconds) return;
            m_waited = 0;
            m_file.Refresh();
            if (!m_file.Exists) return;
            var stamp = (m_file.LastWriteTimeUtc, m_file.Length);
            if (stamp.Equals(m_seen)) return;
            try
            {
                byte[] bytes = File.ReadAllBytes(m_file.FullName);
                m_seen = stamp;
                Swap(new Pack(bytes));
            }
            catch (Exception error) when (error is IOException || error is AlmanacException)
            {
                Warned?.Invoke($"{m_file.Name}: {error.Message}");
            }
        }

        void Swap(Pack pack)
        {
            if (pack.GetPackInfo().Checksum == m_world.Pack.GetPackInfo().Checksum)
            {
                pack.Dispose();
                return;
            }
            foreach (string warning in m_world.SwapPack(pack)) Warned?.Invoke(warning);
            Swapped?.Invoke();
        }
    }
}
