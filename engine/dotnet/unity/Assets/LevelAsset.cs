#nullable enable
using UnityEngine;

namespace Gemwright
{
    /// <summary>An imported <c>.level.json</c> file, to drag onto a component's field.</summary>
    public sealed class LevelAsset : ScriptableObject
    {
        [SerializeField, HideInInspector]
        private string _text = "";

        public static LevelAsset Of(string text)
        {
            var asset = CreateInstance<LevelAsset>();
            asset._text = text;
            return asset;
        }

        /// <summary>Reads the level. Keep the result, which makes any number of boards.</summary>
        public Level Load() => LevelFormat.Parse(_text);
    }
}
