using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Almanac
{
    [ScriptedImporter(1, "almpack")]
    public sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            var asset = ScriptableObject.CreateInstance<PackAsset>();
            asset.Bytes = File.ReadAllBytes(context.assetPath);
            asset.Path = context.assetPath;
            try
            {
                new Pack(asset.Bytes).Dispose();
            }
            catch (AlmanacException error)
            {
                context.LogImportError(error.Message);
            }
            context.AddObjectToAsset("pack", asset);
        }
    }
}
