package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.MergeRules;
import dev.gemwright.engine.model.MergeStyle;
import org.jspecify.annotations.Nullable;

/**
 * What a block matches on: blocks match when their keys are equal. A plain, bare block's key is its colour.
 *
 * @param perTier how far apart the keys of two tiers lie; 0 if tiers match each other
 * @param retiredTier the first tier that no longer matches, which is 1 or more
 */
record MatchKeys(int perTier, int retiredTier) {
    static MatchKeys under(@Nullable MergeRules merge) {
        return new MatchKeys(
                merge != null && merge.style() == MergeStyle.LEVEL_ALL ? 0 : Limits.MAX_COLORS,
                merge != null && !merge.explode() ? merge.maxTier() : Integer.MAX_VALUE);
    }

    /** The key of a block under this overlay, or {@link Grid#NO_KEY}. */
    int of(long block, long overlay) {
        int hurtBy = Covers.has(overlay, Covers.ABSORBS) ? (int) overlay : Blocks.hurtBy(block);
        boolean matches = Blocks.isMatchable(block)
                && Blocks.color(block) >= 0
                && (hurtBy & HitFilters.MATCH) != 0
                && !Covers.has(overlay, Covers.LOCKS_MATCH)
                && Blocks.tier(block) < retiredTier;
        return matches ? Blocks.color(block) + Blocks.tier(block) * perTier : Grid.NO_KEY;
    }
}
