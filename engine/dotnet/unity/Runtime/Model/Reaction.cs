using System;

namespace Gemwright
{
    /// <summary>When a <see cref="Reaction"/> happens.</summary>
    public enum ReactionTrigger { Hit, Removed, TurnEnd, TimerZero, Swapped, BlockCleared }

    /// <summary>The cells that a <see cref="Reaction"/> works on.</summary>
    public enum ReactionArea { Self, Beside, Radius, Anywhere, Nearest, Kind, Goal, ClearedWith }

    /// <summary>What a <see cref="Reaction"/> does.</summary>
    public enum ReactionEffect { Action, Place, PlaceWanted, Damage, Recolor, Count, AddMoves, AddSeconds, Restart, Lose }

    /// <summary>One row of the table from which a <see cref="Reaction"/> picks what it places.</summary>
    public sealed record WeightedPiece(double Weight, PieceDef Piece);

    /// <summary>Something that a piece does by itself. The rules page describes each property.</summary>
    public sealed record Reaction(ReactionTrigger When, ReactionEffect Effect)
    {
        public int Every { get; init; } = 1;
        public ValueList<HitType> Hits { get; init; } = ValueList<HitType>.Empty;
        public int? Color { get; init; }
        public int? AtMostHp { get; init; }
        public string? UnlessDamaged { get; init; }
        public bool Undamaged { get; init; }
        public bool Together { get; init; }
        public ReactionArea Where { get; init; }
        public int Radius { get; init; } = 1;
        public string Of { get; init; } = "";
        public int? Count { get; init; }
        public BoardAction? Action { get; init; }
        public ValueList<WeightedPiece> Pieces { get; init; } = ValueList<WeightedPiece>.Empty;
        public string Kind { get; init; } = "";
        public int Amount { get; init; } = 1;

        internal bool Places => Effect is ReactionEffect.Place or ReactionEffect.PlaceWanted;

        /// <summary>Whether its effect works on cells.</summary>
        internal bool HasArea => Places || Effect is ReactionEffect.Action or ReactionEffect.Damage or ReactionEffect.Recolor;

        /// <summary>How many cells it picks, or null if it takes all of its area.</summary>
        internal int? Picks => Count ?? (Where is ReactionArea.Nearest or ReactionArea.Goal ? 1 : null);
    }
}
