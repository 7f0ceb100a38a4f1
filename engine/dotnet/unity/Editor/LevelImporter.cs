#nullable enable
using System.IO;
using UnityEditor.AssetImporters;

namespace Gemwright.Editor
{
    /// <summary>Makes a <see cref="LevelAsset"/> of a level file, and reports one that cannot be played while it is imported.</summary>
    // Unity goes by the last extension alone, and has its own importer for json, so this one can only override that.
    [ScriptedImporter(1, new string[0], new[] { "json" })]
    public sealed class LevelImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            var asset = LevelAsset.Of(File.ReadAllText(ctx.assetPath));
            ctx.AddObjectToAsset("level", asset);
            ctx.SetMainObject(asset);
            try
            {
                asset.Load().CreateBoard();
            }
            catch (BoardException e)
            {
                ctx.LogImportError(ctx.assetPath + ": " + e.Message, asset);
            }
        }
    }
}
