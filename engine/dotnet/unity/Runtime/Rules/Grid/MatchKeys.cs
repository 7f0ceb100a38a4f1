namespace Gemwright.Rules
{
    /// <summary>What a block matches on: blocks match when their keys are equal. A plain, bare block's key is its colour.</summary>
    /// <param name="perTier">How far apart the keys of two tiers lie; 0 if tiers match each other.</param>
    /// <param name="retiredTier">The first tier that no longer matches, which is 1 or more.</param>
    internal sealed record MatchKeys(int PerTier, int RetiredTier)
    {
        public static MatchKeys Under(MergeRules? merge) =>
            new MatchKeys(
                    merge != null && merge.Style == MergeStyle.LevelAll ? 0 : Limits.MaxColors,
                    merge != null && !merge.Explode ? merge.MaxTier : int.MaxValue);

        /// <summary>The key of a block under this overlay, or <c>Grid.NoKey</c>.</summary>
        public int Of(long block, long overlay)
        {
            int hurtBy = Covers.Has(overlay, Covers.Absorbs) ? (int)overlay : Blocks.HurtBy(block);
            bool matches = Blocks.IsMatchable(block)
                    && Blocks.Color(block) >= 0
                    && (hurtBy & HitFilters.Match) != 0
                    && !Covers.Has(overlay, Covers.LocksMatch)
                    && Blocks.Tier(block) < RetiredTier;
            return matches ? Blocks.Color(block) + Blocks.Tier(block) * PerTier : Grid.NoKey;
        }
    }
}
