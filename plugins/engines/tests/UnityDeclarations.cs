// The few of Unity's names that the package uses, so that a compiler reads that code too.
// Nothing here runs, and it is no evidence of how Unity behaves.
using System;

namespace UnityEngine
{
    public class Object { public static implicit operator bool(Object item) => item != null; }
    public class MonoBehaviour : Object { public Transform transform; }
    public class Transform : Object { public Vector3 position, forward; }
    public class Light : MonoBehaviour { public Color color; public float intensity; }
    public class ScriptableObject : Object { public static T CreateInstance<T>() => default(T); }
    public struct Color { public Color(float r, float g, float b) { } public Color gamma => this; }
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator -(Vector3 v) => v;
    }
    public enum FogMode { Exponential }
    public static class RenderSettings
    {
        public static bool fog;
        public static FogMode fogMode;
        public static Color fogColor;
        public static float fogDensity;
    }
    public static class Time { public static float deltaTime, unscaledDeltaTime; }
    public static class Application { public static bool isEditor; }
    public static class Debug { public static void LogWarning(object message) { } }
    public class HideInInspector : Attribute { }
    public class PreferBinarySerialization : Attribute { }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
}

namespace UnityEditor.AssetImporters
{
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext c); }
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int v, string e) { } }
    public class AssetImportContext
    {
        public string assetPath;
        public void LogImportError(string message) { }
        public void AddObjectToAsset(string name, UnityEngine.Object item) { }
    }
}
