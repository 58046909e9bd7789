#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Almanac
{
    /// <summary>What an .almpack file in the project becomes.</summary>
    [PreferBinarySerialization]
    public sealed class PackAsset : ScriptableObject
    {
        [HideInInspector] public byte[] Bytes;
        [HideInInspector] public string Path;
    }
}
#endif
