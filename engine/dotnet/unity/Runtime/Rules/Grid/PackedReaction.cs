using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>
    /// A reaction with its hits as bits and its table as packed pieces. Pieces of one name share one for equal reactions.
    /// </summary>
    internal sealed class PackedReaction
    {
        public Reaction Data { get; }
        public int Hits { get; }
        public long[] Table { get; }
        public double[] Weights { get; }

        /// <summary>The counter that says whether the kind of <c>Reaction.UnlessDamaged</c> was, or null.</summary>
        public string? DamagedCounter { get; }

        public PackedReaction(Reaction data, PieceTypes types)
        {
            Data = data;
            Hits = HitFilters.Pack(data.Hits);
            Table = data.Pieces
                    .Select(row => types.PackAny(row.Piece))
                    .ToArray();
            Weights = data.Pieces.Select(item => item.Weight).ToArray();
            DamagedCounter = data.UnlessDamaged == null ? null : "damaged:" + data.UnlessDamaged;
        }
    }
}
