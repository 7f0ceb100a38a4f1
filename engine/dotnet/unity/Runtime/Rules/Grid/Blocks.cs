namespace Gemwright.Rules
{
    /// <summary>
    /// The low bits of a block that is packed into a long; see <c>Pieces</c>. Its id is kept beside it in the <c>Grid</c>.
    /// </summary>
    internal static class Blocks
    {
        /// <summary>No block. Any real one has hp, so it is never 0.</summary>
        public const long None = 0;

        private const int TierShift = 4;
        private const int HpShift = 11;
        private const int KindShift = 18;
        private const long Matchable = 1L << 20;
        private const long Static = 1L << 21;
        private const int HurtByShift = 22;

        private static readonly int NormalKind = (int)BlockKind.Normal;
        private static readonly int SpecialKind = (int)BlockKind.Special;
        private static readonly int IngredientKind = (int)BlockKind.Ingredient;
        private static readonly int BlockerKind = (int)BlockKind.Blocker;
        private static readonly long PlainBlock = Pack(new BlockInit());

        /// <summary>Packs a block, colourless if its colour is still to be dealt, with type 0 and no counter.</summary>
        public static long Pack(BlockInit init)
        {
            int hurtBy = init.Kind switch
            {
                BlockKind.Blocker => HitFilters.Pack(init.HitFilter),
                BlockKind.Ingredient => 0,
                BlockKind.Normal or BlockKind.Special => HitFilters.All & ~HitFilters.Bit(HitType.Adjacent),
            };
            long block = (long)init.Tier << TierShift
                    | (long)init.Hp << HpShift
                    | (long)(int)init.Kind << KindShift
                    | (init.Matchable ? Matchable : 0)
                    | (init.IsStatic ? Static : 0)
                    | (long)hurtBy << HurtByShift;
            return WithColor(block, init.Color ?? BlockInit.Colorless);
        }

        public static long Plain(int color) => WithColor(PlainBlock, color);

        public static int Color(long block) => ((int)block & 15) - 1;

        public static long WithColor(long block, int color) => (block & ~15L) | (uint)(color + 1);

        public static int Tier(long block) => (int)block >> TierShift & 127;

        public static long WithTier(long block, int tier) => (block & ~(127L << TierShift)) | (long)tier << TierShift;

        public static int Hp(long block) => (int)block >> HpShift & 127;

        /// <summary>The block with one hp less; it must have two or more.</summary>
        public static long Cracked(long block) => block - (1L << HpShift);

        public static bool IsNormal(long block) => block != None && KindIndex(block) == NormalKind;

        /// <summary>Whether a block is normal and not static.</summary>
        public static bool IsOrdinary(long block) =>
            (block & (3L << KindShift | Static)) == (long)NormalKind << KindShift && block != None;

        /// <summary>Whether a block is ordinary and has one hp, so that a hit simply clears it.</summary>
        public static bool ClearsAtOneHit(long block)
        {
            long traits = 3L << KindShift | Static | 127L << HpShift;
            return (block & traits) == (PlainBlock & traits);
        }

        public static bool IsSpecial(long block) => KindIndex(block) == SpecialKind;

        public static bool IsIngredient(long block) => KindIndex(block) == IngredientKind;

        public static bool IsBlocker(long block) => KindIndex(block) == BlockerKind;

        /// <summary>Whether this is the filler in one of a large block's other cells.</summary>
        public static bool IsPart(long block) => Pieces.Type(block) == Pieces.Part;

        public static bool IsMatchable(long block) => (block & Matchable) != 0;

        public static bool IsStatic(long block) => (block & Static) != 0;

        /// <summary>The hits that really damage the block; none for <c>None</c>.</summary>
        public static int HurtBy(long block) => (int)block >> HurtByShift & HitFilters.All;

        /// <summary>A normal block with the kind of a special, and its type unchanged.</summary>
        public static long AsSpecial(long block) => block | (long)SpecialKind << KindShift;

        private static int KindIndex(long block) => (int)block >> KindShift & 3;
    }
}
