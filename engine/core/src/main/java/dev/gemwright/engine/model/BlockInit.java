package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block to be placed or spawned. */
@AutoValue
public abstract class BlockInit {
    /** The colour of a block that has none. */
    public static final int COLORLESS = -1;

    /** The hits that damage a blocker unless it lists its own: all but {@link HitType#MATCH}. */
    public static final Set<HitType> DEFAULT_HIT_FILTER = HitType.allBut(HitType.MATCH);

    BlockInit() {}

    /** A builder that starts as a normal block whose colour is dealt. */
    public static Builder builder() {
        return new AutoValue_BlockInit.Builder()
                .kind(BlockKind.NORMAL)
                .hp(1)
                .isStatic(false)
                .hitFilter(DEFAULT_HIT_FILTER)
                .tags(List.of())
                .tier(0);
    }

    /** A plain block of this colour. */
    public static BlockInit ofColor(int color) {
        return builder().color(color).build();
    }

    /** The colour from 0 to 9, {@link #COLORLESS}, or null if one is dealt. Blockers and ingredients are never dealt one. */
    public abstract @Nullable Integer color();

    /** What the block is. A normal block that is given a special becomes {@link BlockKind#SPECIAL}. */
    public abstract BlockKind kind();

    /** The effect that fires when the block clears, or null. */
    public abstract @Nullable SpecialDef special();

    /** The hits that it takes to clear the block. */
    public abstract int hp();

    abstract @Nullable Boolean matchableOverride();

    /** Whether the block can be part of a match; by default normal and special blocks can. */
    public final boolean matchable() {
        Boolean override = matchableOverride();
        return override != null ? override : isColoredKind();
    }

    /** Whether the block is fixed in its cell; {@code static} in files. */
    public abstract boolean isStatic();

    /** The hits that damage a blocker. Other kinds ignore it. */
    public abstract Set<HitType> hitFilter();

    /** The moves left on its fuse, or null if it has none. */
    public abstract @Nullable Integer bombTimer();

    /** Whether it shows a number that counts down. */
    public final boolean hasCounter() {
        return bombTimer() != null;
    }

    /** The game's own labels, which goals can count. */
    public abstract List<String> tags();

    /** The merge level, from 0. */
    public abstract int tier();

    /** A builder that starts as this block. */
    public abstract Builder toBuilder();

    private boolean isColoredKind() {
        return kind() == BlockKind.NORMAL || kind() == BlockKind.SPECIAL;
    }

    /** Builds a {@link BlockInit}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder color(@Nullable Integer color);

        public abstract Builder kind(BlockKind kind);

        public abstract Builder special(@Nullable SpecialDef special);

        public abstract Builder hp(int hp);

        abstract Builder matchableOverride(@Nullable Boolean matchable);

        public final Builder matchable(boolean matchable) {
            return matchableOverride(matchable);
        }

        public abstract Builder isStatic(boolean isStatic);

        public abstract Builder hitFilter(Set<HitType> hitFilter);

        public abstract Builder bombTimer(@Nullable Integer bombTimer);

        public abstract Builder tags(List<String> tags);

        public abstract Builder tier(int tier);

        abstract BlockInit autoBuild();

        /** The block. */
        public final BlockInit build() {
            BlockInit raw = autoBuild();
            Builder copy = raw.toBuilder();
            if (raw.kind() == BlockKind.NORMAL && raw.special() != null) {
                copy.kind(BlockKind.SPECIAL);
            }
            if (raw.color() == null && !raw.isColoredKind()) {
                copy.color(COLORLESS);
            }
            return copy.matchableOverride(Values.unlessDefault(raw.matchable(), raw.isColoredKind()))
                    .hitFilter(Values.sorted(raw.hitFilter()))
                    .tags(List.copyOf(raw.tags()))
                    .autoBuild();
        }
    }
}
