using System.Collections.Generic;
using System.Linq;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>A square of an atlas's PNG, in pixels from its top left corner.</summary>
    public sealed record AtlasFrame(int X, int Y, int Side);

    /// <summary>
    /// An export's <c>atlas.json</c>: where in <c>atlas.png</c> the picture of each piece is. Centre a picture on its piece, and make
    /// it as many cells wide as the piece's longer side.
    /// </summary>
    public sealed class Atlas
    {
        private readonly Dictionary<string, AtlasFrame> _frames = new();

        private Atlas() { }

        /// <exception cref="BoardException">The text is no atlas.</exception>
        public static Atlas Parse(string text)
        {
            var atlas = new Atlas();
            foreach (var (name, node) in Node.Parse(text).Fields().Required("frames").Fields().All())
            {
                var square = node.Fields().Required("frame").Fields();
                var corner = square.Place();
                atlas._frames[name] = new AtlasFrame(corner.X, corner.Y, square.Required("w").Int(1, int.MaxValue));
            }
            return atlas;
        }

        /// <summary>The picture of this name, such as <c>ground/floor</c>, or else of the name less its last parts; or null.</summary>
        public AtlasFrame? Find(string name) =>
            _frames.GetOrNull(name) ?? (name.LastIndexOf('/') is var cut and > 0 ? Find(name.Substring(0, cut)) : null);

        /// <summary>The nearest picture of a block, an overlay or a layer; or null.</summary>
        public AtlasFrame? Find(PieceDef piece) =>
            Find(piece is BlockInit block ? NameOf(block) : (piece is CellLayer ? "layer/" : "overlay/") + piece.Name + Hp(piece));

        public AtlasFrame? Find(HiddenItem item) => Find("item/" + item.Kind + Size(item.Width, item.Height));

        public AtlasFrame? Find(GoalDef goal) => Find("goal/" + GoalDef.IdsOf(ValueList.Of(goal with { Id = null }))[0]);

        /// <summary>A wall on a cell's right edge, or on its lower one. Centre it on that edge.</summary>
        public AtlasFrame? Find(Wall wall, bool below) =>
            Find((below ? "wall/below" : "wall/right") + (wall.Hp == null ? "" : "/hp" + wall.Hp));

        private static string NameOf(BlockInit block) => "block/"
            + (block.Name.Length == 0 ? block.Kind.Keyword() : block.Name)
            + (block.Special == null ? "" : "/" + block.Special.Kind.Keyword())
            + (block.Color >= 0 ? "/color" + block.Color : "")
            + Size(block.Width, block.Height)
            + Hp(block)
            + (block.Colors.Count == 0 ? "" : "/takes" + string.Concat(block.Colors));

        private static string Hp(PieceDef piece) => piece.Hp > 1 ? "/hp" + piece.Hp : "";

        private static string Size(int width, int height) => width * height > 1 ? "/" + width + "x" + height : "";
    }
}
