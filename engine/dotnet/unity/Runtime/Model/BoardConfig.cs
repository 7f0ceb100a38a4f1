using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright
{
    /// <summary>The kind of move: swapping, tapping groups or drawing paths.</summary>
    public enum Preset { Match3, Collapse, Chain }

    /// <summary>A kind of <see cref="Preset.Match3"/> move that the hint and the deadlock check consider.</summary>
    public enum MoveControl { Swap, Rotate, Shift }

    /// <summary>The shape of a match. A tapped or drawn one is a <c>Group</c>.</summary>
    public enum MatchShape { Three, Four, Five, Longer, L, T, Cross, Square, Group }

    internal enum Refill { Top, None }

    internal enum SpawnerRule { Marked, TopRow, ColumnTops }

    internal enum MergeStyle { Fuse, LevelAll }

    internal sealed record ChainRules(int Adjacency, int MinLength, bool LoopClearsColor);

    internal sealed record MergeRules(int MaxTier, bool Explode, MergeStyle Style);

    internal sealed record SpawnEntry(double Weight, BlockInit Block);

    internal sealed record Scoring(int PerBlock, SortedDictionary<MatchShape, int> Shapes, int GroupFactor, int PerLayer,
        int PerIngredient);

    internal sealed record WinBonus(int PointsPerMove, ValueList<SpecialDef> Specials);

    internal sealed record DropRule(string Name, ValueList<BlockInit> Blocks, bool AnySpawner)
    {
        public int? Chance { get; init; }
        public int? EveryBlocks { get; init; }
        public int? FirstAfter { get; init; }
        public int? EveryMoves { get; init; }
        public int? Least { get; init; }
        public int? Most { get; init; }
        public int? Total { get; init; }

        public bool IsUsedBy(Cannon? cannon) => cannon == null ? AnySpawner : cannon.Drops.Contains(Name) || (AnySpawner && !cannon.Only);
    }

    /// <summary>
    /// A level's <c>config</c> and <c>rules</c>, as the level format's page describes them. A game sees those that bear on its input.
    /// </summary>
    public sealed class BoardConfig
    {
        internal const int SecondsPerMove = 3;

        /// <summary>A four's special lies across its run, so it is not listed.</summary>
        internal static readonly SortedDictionary<MatchShape, SpecialDef> DefaultSpecialSpawns = new()
        {
            [MatchShape.Five] = new(SpecialKind.ColorClear),
            [MatchShape.Longer] = new(SpecialKind.ColorClear),
            [MatchShape.L] = new(SpecialKind.Blast),
            [MatchShape.T] = new(SpecialKind.Blast),
            [MatchShape.Cross] = new(SpecialKind.Blast),
            [MatchShape.Square] = new(SpecialKind.Seeker),
        };

        internal BoardConfig() { }

        public int Cols { get; internal init; }
        public int Rows { get; internal init; }
        public int Colors { get; internal init; }
        public long Seed { get; internal init; }
        public Preset Preset { get; internal init; }
        public int? MoveLimit { get; internal init; }
        public int? TimeLimit { get; internal init; }
        public bool TapActivatesSpecials { get; internal init; }
        public bool SwapAnywhere { get; internal init; }
        public bool AutoTick { get; internal init; }
        public ValueList<MoveControl> Controls { get; internal init; } = ValueList.Of(MoveControl.Swap);
        public ValueList<GoalDef> Goals { get; internal init; } = ValueList<GoalDef>.Empty;
        public Tutorial Tutorial { get; internal init; } = new(1, ValueList<TutorialStep>.Empty);

        /// <summary>With a floor in place of each exit, which is in its cell.</summary>
        internal ValueList<string> Layout { get; init; } = ValueList<string>.Empty;
        internal int MinGroup { get; init; }
        internal bool SquareMatch { get; init; }
        internal Refill Refill { get; init; }
        internal bool DiagonalSlide { get; init; }
        internal bool HorizontalCollapse { get; init; }
        internal bool OperatorFreeMove { get; init; }
        internal bool AutoShuffle { get; init; }
        internal ChainRules Chain { get; init; } = new(4, 3, true);
        internal MergeRules? Merge { get; init; }
        internal ValueList<double> SpawnWeights { get; init; } = ValueList<double>.Empty;
        internal ValueList<SpawnEntry> SpawnTable { get; init; } = ValueList<SpawnEntry>.Empty;

        /// <summary>The shapes that make another special than their default, or none.</summary>
        internal SortedDictionary<MatchShape, SpecialDef?> SpecialSpawns { get; init; } = new();
        internal SortedDictionary<int, SpecialDef>? CollapseSpecials { get; init; }
        internal SpawnerRule Spawners { get; init; }
        internal bool FallThroughHoles { get; init; }
        internal ValueList<DropRule> Drops { get; init; } = ValueList<DropRule>.Empty;
        internal bool ColorlessSpecials { get; init; }
        internal bool SwapFiresSpecials { get; init; }
        internal bool TapCombinesSpecials { get; init; }
        internal bool BlastsFireTwice { get; init; }
        internal bool SeekersHitNeighbors { get; init; }
        internal int SeekerTargets { get; init; }
        internal Scoring Scoring { get; init; } = new(0, new(), 0, 0, 0);
        internal WinBonus WinBonus { get; init; } = new(0, ValueList<SpecialDef>.Empty);
        internal SortedDictionary<string, ValueList<BoardAction>> Combos { get; init; } = new();

        internal ValueList<int> DealtColors => Enumerable.Range(0, Colors).Where(color => SpawnWeights[color] > 0).ToValueList();
    }
}
