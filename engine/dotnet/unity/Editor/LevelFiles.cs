#nullable enable
using System;
using UnityEditor;

namespace Gemwright.Editor
{
    /// <summary>Hands each new <c>.level.json</c> file to the <see cref="LevelImporter"/>, and leaves other JSON alone.</summary>
    public sealed class LevelFiles : AssetPostprocessor
    {
        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (string path in imported)
            {
                // Files in StreamingAssets are copied as they are, and have no importer to override.
                if (path.EndsWith(".level.json", StringComparison.OrdinalIgnoreCase)
                    && !path.StartsWith("Assets/StreamingAssets/", StringComparison.Ordinal)
                    && AssetDatabase.GetImporterOverride(path) == null)
                {
                    AssetDatabase.SetImporterOverride<LevelImporter>(path);
                }
            }
        }
    }
}
