using System.Linq;

namespace Gemwright
{
    /// <summary>What a block is.</summary>
    public enum BlockKind { Normal, Special, Ingredient, Blocker }

    /// <summary>How a cell is hit. Blockers, overlays and layers each list the hits that damage them.</summary>
    public enum HitType { Match, Adjacent, Blast, Beam, Tool }

    /// <summary>A block, an overlay or a layer. The level format's page describes each property.</summary>
    public abstract record PieceDef
    {
        public int Hp { get; init; } = 1;

        public ValueList<Reaction> Reactions { get; init; } = ValueList<Reaction>.Empty;

        /// <summary>A block's first tag, or an overlay's or a layer's kind. Empty for a block with no tag.</summary>
        public abstract string Name { get; }

        /// <summary>Whether it is a block with this tag, or an overlay or a layer of this kind.</summary>
        public virtual bool IsCalled(string name) => Name == name;
    }

    /// <summary>A block without its id.</summary>
    public sealed record BlockInit : PieceDef
    {
        /// <summary>The colour of a block that has none.</summary>
        public const int Colorless = -1;

        internal static readonly ValueList<HitType> DefaultHitFilter =
            ValueList.Of(HitType.Adjacent, HitType.Blast, HitType.Beam, HitType.Tool);

        private readonly SpecialDef? _special;
        private readonly int? _timerLeft;

        /// <summary>From 0 to 9, <see cref="Colorless"/>, or null if one is still to be dealt.</summary>
        public int? Color { get; init; }

        public BlockKind Kind { get; init; }

        /// <summary>A normal block that is given one becomes a special block.</summary>
        public SpecialDef? Special
        {
            get => _special;
            init
            {
                _special = value;
                Kind = value != null && Kind == BlockKind.Normal ? BlockKind.Special : Kind;
            }
        }

        public bool Matchable { get; init; } = true;
        public bool IsStatic { get; init; }
        public ValueList<HitType> HitFilter { get; init; } = DefaultHitFilter;
        public int? BombTimer { get; init; }
        public ValueList<string> Tags { get; init; } = ValueList<string>.Empty;
        public int Tier { get; init; }
        public int Width { get; init; } = 1;
        public int Height { get; init; } = 1;
        public bool OncePerRound { get; init; }
        public bool Swappable { get; init; }
        public bool StopsBeams { get; init; }
        public bool ShieldsLayers { get; init; }
        public ValueList<int> Colors { get; init; } = ValueList<int>.Empty;
        public int? Timer { get; init; }

        /// <summary>The turns left on its timer, or null while that is at its start.</summary>
        public int? TimerLeft
        {
            get => _timerLeft;
            init => _timerLeft = Timer == null || value == Timer ? null : value;
        }

        public override string Name => Tags.Count == 0 ? "" : Tags[0];

        public bool IsLarge => Width > 1 || Height > 1;

        internal bool HasCounter => BombTimer != null || Timer != null;

        internal bool IsGem => Kind is BlockKind.Normal or BlockKind.Special;

        public override bool IsCalled(string name) => Tags.Contains(name);
    }

    /// <summary>A block as it was at one moment. Its id stays the same for its whole life, so key sprites by it.</summary>
    public sealed record Block(int Id, BlockInit Init)
    {
        public int Color => Init.Color ?? BlockInit.Colorless;
        public BlockKind Kind => Init.Kind;
        public SpecialDef? Special => Init.Special;
        public int Hp => Init.Hp;
        public int Tier => Init.Tier;
        public ValueList<string> Tags => Init.Tags;
    }

    /// <summary>Something that covers a cell's block, such as a chain or ice. It stays on its cell.</summary>
    public sealed record OverlayEntry(string Kind) : PieceDef
    {
        internal static readonly ValueList<HitType> DefaultHitFilter = Keywords<HitType>.All.ToValueList();

        public bool LocksMove { get; init; }
        public bool LocksSwap { get; init; }
        public bool LocksMatch { get; init; }
        public bool AbsorbsClear { get; init; }
        public ValueList<HitType> HitFilter { get; init; } = DefaultHitFilter;
        public bool Spreads { get; init; }

        public override string Name => Kind;
    }

    /// <summary>Something that lies under a cell's block, such as jelly. Only the top layer of a cell takes hits.</summary>
    public sealed record CellLayer(string Kind) : PieceDef
    {
        internal static readonly ValueList<HitType> DefaultHitFilter =
            ValueList.Of(HitType.Match, HitType.Blast, HitType.Beam, HitType.Tool);

        public ValueList<HitType> HitFilter { get; init; } = DefaultHitFilter;
        public bool OnlyWhenCleared { get; init; }

        public override string Name => Kind;
    }
}
