package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** The options of a board on which matches raise tiers instead of making specials. */
@AutoValue
public abstract class MergeRules {
    MergeRules() {}

    /** Merging up to this tier, at which a block explodes. */
    public static MergeRules of(int maxTier) {
        return new AutoValue_MergeRules(maxTier, true, MergeStyle.FUSE);
    }

    /** The highest tier, from 1. */
    public abstract int maxTier();

    /** Whether a block that reaches the highest tier explodes. If not, it stays and no longer matches. */
    public abstract boolean explode();

    /** What a match does. */
    public abstract MergeStyle style();

    /** A copy with another {@link #maxTier}. */
    public final MergeRules withMaxTier(int maxTier) {
        return new AutoValue_MergeRules(maxTier, explode(), style());
    }

    /** A copy with another {@link #explode}. */
    public final MergeRules withExplode(boolean explode) {
        return new AutoValue_MergeRules(maxTier(), explode, style());
    }

    /** A copy with another {@link #style}. */
    public final MergeRules withStyle(MergeStyle style) {
        return new AutoValue_MergeRules(maxTier(), explode(), style);
    }
}
