#if UNITY_5_3_OR_NEWER
using System;
using UnityEngine;

namespace Almanac
{
    /// <summary>Plays a pack in a scene. The project's engine must be set to Unity.</summary>
    [DefaultExecutionOrder(-100)]
    public sealed class AlmanacWorld : MonoBehaviour
    {
        public PackAsset PackAsset;
        [Tooltip("Where the climate is read; usually the camera.")]
        public Transform Observer;
        [Tooltip("A directional light to aim, colour and dim.")]
        public Light Sun;
        [Tooltip("The light's intensity under a clear noon sky.")]
        public float NoonIntensity = 1.3f;
        public bool DriveFog = true;
        [Range(0, 1), Tooltip("Set this from your own test for a roof.")]
        public float Shelter;

        public Coordinator World { get; private set; }
        /// <summary>At the observer, in this frame.</summary>
        public Climate Climate { get; } = new Climate();
        public event Action<ClimateEvent> Happened;

        LiveLink m_link;

        void Awake()
        {
            World = new Coordinator(new Pack(PackAsset.Bytes));
            World.GetObserved(Climate);
            if (Application.isEditor)
            {
                m_link = new LiveLink(World, PackAsset.Path);
                m_link.Warned += Debug.LogWarning;
            }
        }

        void Update()
        {
            m_link?.Update(Time.unscaledDeltaTime);
            World.MoveObserver((Observer ? Observer : transform).position, Shelter);
            World.Advance(Time.deltaTime);
            World.GetObserved(Climate);
            for (int index = 0; index < World.EventCount; ++index)
            {
                Happened?.Invoke(World.GetEvent(index));
            }
            if (Sun)
            {
                Sun.transform.forward = -(Vector3)Climate.SunDirection;
                Sun.color = ColorOf("sunlight_color");
                Sun.intensity = NoonIntensity * (float)(Climate["sunlight"] / 100000 + World.Flash);
            }
            if (DriveFog)
            {
                RenderSettings.fog = true;
                RenderSettings.fogMode = FogMode.Exponential;
                RenderSettings.fogColor = ColorOf("fog_color");
                // Koschmieder's law: 2% of a contrast is left at the visibility.
                RenderSettings.fogDensity = (float)(3.912 / Math.Max(Climate["visibility"], 1));
            }
        }

        void OnDestroy()
        {
            World?.Pack.Dispose();
            World?.Dispose();
        }

        Color ColorOf(string value)
        {
            Amount linear = Climate.Color(value);
            return new Color((float)linear.R, (float)linear.G, (float)linear.B).gamma;
        }
    }
}
#endif
