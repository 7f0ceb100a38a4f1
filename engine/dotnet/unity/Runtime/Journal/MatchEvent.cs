using System.Collections.Generic;

namespace Gemwright
{
    /// <summary>The way a match lies.</summary>
    public enum Orientation { H, V, Both, None }

    /// <summary>What brought a match about: the first round of a move, a later round, or the first of an action.</summary>
    public enum MatchCause { Move, Cascade, Action }

    /// <summary>One match, as it was before its hits landed. Its special or merged block appears at its pivot.</summary>
    public sealed record MatchEvent(
        MatchShape Shape,
        int Length,
        Orientation Orientation,
        int Color,
        IReadOnlyList<XY> Cells,
        IReadOnlyList<Block> Blocks,
        XY Pivot,
        IReadOnlyList<MatchEvent.Cover> Overlays,
        IReadOnlyList<MatchEvent.Cover> Layers,
        int ChainDepth,
        MatchCause Cause)
    {
        /// <summary>An overlay or a layer on a matched cell.</summary>
        public sealed record Cover(XY At, string Kind, int Hp);
    }
}
