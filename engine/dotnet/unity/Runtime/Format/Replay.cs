using System.Linq;

namespace Gemwright
{
    /// <summary>A game as its seed and its moves, which the studio can open. Without a seed it is dealt from the level's own.</summary>
    public sealed record Replay(long? Seed, ValueList<Move> Moves)
    {
        private const string Format = "gemwright-replay";

        /// <summary>The replay in the text of a <c>.replay.json</c> file.</summary>
        /// <exception cref="BoardException">It holds no replay that this version can read.</exception>
        public static Replay Parse(string text) => Node.Parse(text).Object(fields =>
        {
            fields.Skip("$schema", "format", "version", "levelHash");
            return new Replay(fields["seed"]?.Whole(0, Limits.MaxSeed), fields.Required("moves").Objects(MoveJson.Read));
        });

        /// <summary>The text of its file.</summary>
        public string Write() => Members.Print(new Members()
            .Put("format", Format)
            .Put("version", Moves.Any(move => move is Move.Elapse or Move.AddSeconds) ? 2 : 1)
            .Put("seed", Seed & Limits.MaxSeed)
            .Put("moves", Moves.Select(MoveJson.Write)));
    }
}
