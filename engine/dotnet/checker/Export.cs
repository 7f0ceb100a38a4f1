using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Gemwright.Checker
{
    /// <summary>The folder of an export.</summary>
    internal sealed class Export
    {
        private readonly string _folder;
        private readonly IReadOnlyDictionary<string, Level>? _bundle;

        public Export(string folder)
        {
            _folder = folder;
            var manifest = Read("manifest.json", Manifest.Parse);
            Entries = manifest.Levels.SelectMany(entry => entry.Variants.Prepend(entry)).ToList();
            _bundle = manifest.Bundle == null ? null : Read(manifest.Bundle, LevelFormat.ParseBundle);
        }

        /// <summary>Its levels, each followed by its variants.</summary>
        public IReadOnlyList<ManifestEntry> Entries { get; }

        public Level LevelOf(ManifestEntry entry) => _bundle?[entry.Id] ?? Read(entry.File ?? entry.Id + ".level.json", LevelFormat.Parse);

        public bool Has(string path) => File.Exists(Path.Combine(_folder, path));

        public T Read<T>(string path, Func<string, T> parse) =>
            DifferenceException.At(path, () => parse(File.ReadAllText(Path.Combine(_folder, path))));
    }
}
