using System.Collections.Generic;

namespace Gemwright
{
    /// <summary>All that one move did. The board has already changed; a game only plays the steps back.</summary>
    /// <param name="Valid">If not, nothing changed, and any steps show the move bouncing back.</param>
    /// <param name="Changes">For each step, the pieces, points and goals that it changed.</param>
    /// <param name="Region">The index, <c>y * cols + x</c>, of every cell that the steps touch.</param>
    public sealed record MoveResult(
        bool Valid,
        IReadOnlyList<Step> Steps,
        IReadOnlyList<IReadOnlyList<Change>> Changes,
        IReadOnlyList<int> Region,
        Totals Totals,
        IReadOnlyList<GoalDelta> GoalsDelta);

    /// <summary>The counters of one whole move.</summary>
    public sealed record Totals(
        int Matches,
        int BlocksCleared,
        int ChainDepth,
        int SpecialsMade,
        int SpecialsFired,
        long Score,
        IReadOnlyDictionary<int, int> ClearedByColor,
        IReadOnlyDictionary<string, int> ClearedByTag);

    /// <summary>One goal's progress in one move.</summary>
    public sealed record GoalDelta(string Id, long Amount, long Remaining, bool Done);
}
