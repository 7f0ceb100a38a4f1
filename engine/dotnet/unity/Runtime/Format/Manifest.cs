using System.Linq;

namespace Gemwright
{
    /// <summary>A level of an export. Its paths lead down from the export's folder, and are null for files that were not written.</summary>
    /// <param name="Variants">The A/B variants that share its place.</param>
    public sealed record ManifestEntry(
        string Id,
        string Name,
        string? Episode,
        string? Variant,
        string? File,
        string? Thumbnail,
        string? Vectors,
        ValueList<ManifestEntry> Variants);

    /// <summary>An export's <c>manifest.json</c>: its levels in order, and the path of their bundle if they are in one.</summary>
    public sealed record Manifest(ValueList<ManifestEntry> Levels, string? Bundle)
    {
        /// <summary>Reads the file's text. Keys that it does not need are passed over.</summary>
        /// <exception cref="BoardException">It holds no manifest that this version can read.</exception>
        public static Manifest Parse(string text) => Node.Parse(text).File("gemwright-manifest", (fields, _) =>
        {
            fields.Skip(fields.All().Select(member => member.Key).ToArray());
            return new Manifest(fields.Required("levels").List(ReadEntry), fields["bundle"]?.Text());
        });

        private static ManifestEntry ReadEntry(Node node)
        {
            var fields = node.Fields();
            return new ManifestEntry(
                fields.Required("id").Text(),
                fields.Required("name").Text(),
                fields["episode"]?.Text(),
                fields["variant"]?.Text(),
                fields["file"]?.Text(),
                fields["thumbnail"]?.Text(),
                fields["vectors"]?.Text(),
                fields.List("variants", ReadEntry));
        }
    }
}
