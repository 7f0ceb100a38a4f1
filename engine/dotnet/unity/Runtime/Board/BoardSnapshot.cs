using System.Collections.Generic;
using Gemwright.Rules;

namespace Gemwright
{
    /// <summary>All that play depends on, at one moment. It never changes.</summary>
    public sealed class BoardSnapshot
    {
        internal BoardSnapshot() { }

        /// <summary>That of the format in which it is saved.</summary>
        internal int Version { get; init; }
        internal string ConfigHash { get; init; } = "";
        internal int Cols { get; init; }
        internal int Rows { get; init; }
        internal ValueList<CellState> Cells { get; init; } = ValueList<CellState>.Empty;
        internal ValueList<Block?> Grid { get; init; } = ValueList<Block?>.Empty;
        internal ValueList<OverlayEntry?> Overlays { get; init; } = ValueList<OverlayEntry?>.Empty;
        internal ValueList<GoalState> Goals { get; init; } = ValueList<GoalState>.Empty;
        internal long Score { get; init; }
        internal int MoveCount { get; init; }
        internal int? MovesLeft { get; init; }
        internal int? MillisLeft { get; init; }
        internal IDictionary<string, int> Counters { get; init; } = new Dictionary<string, int>();
        internal int NextId { get; init; }
        internal long Rng { get; init; }
        internal ValueList<string> DamagedOverlays { get; init; } = ValueList<string>.Empty;
        internal ValueList<Booster> Boosters { get; init; } = ValueList<Booster>.Empty;
        internal Outcome Outcome { get; init; }
        internal LossReason? LossReason { get; init; }

        /// <summary>Whether the outcome is one that no move has brought about, such as a start with no legal move.</summary>
        internal bool Provisional { get; init; }
    }
}
