package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block to be placed or spawned. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract non-sealed class BlockInit implements PieceDef {
    /** The colour of a block that has none. */
    public static final int COLORLESS = -1;

    /** The hits that damage a blocker unless it lists its own: all but {@link HitType#MATCH}. */
    public static final Set<HitType> DEFAULT_HIT_FILTER = HitType.allBut(HitType.MATCH);

    BlockInit() {}

    /** A builder that starts as a normal block whose colour is dealt. */
    public static Builder builder() {
        return new AutoValue_BlockInit.Builder()
                .reactions(List.of())
                .colors(List.of())
                .shieldsLayers(false)
                .stopsBeams(false)
                .swappable(false)
                .oncePerRound(false)
                .height(1)
                .width(1)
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
    @Override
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

    /**
     * Whether it shows a number that counts down.
     *
     * @hidden
     */
    @Internal
    public final boolean hasCounter() {
        return bombTimer() != null || timer() != null;
    }

    /** The game's own labels, which goals can count. */
    public abstract List<String> tags();

    /** The merge level, from 0. */
    public abstract int tier();

    /** The columns that a static blocker covers, from its cell to the right. */
    public abstract int width();

    /** The rows that a static blocker covers, from its cell down. */
    public abstract int height();

    /** Whether a blocker loses at most 1 hp in a round, and not one for each hit on each of its cells. */
    public abstract boolean oncePerRound();

    /** Whether the player can move it though it is a blocker. */
    public abstract boolean swappable();

    /** Whether a beam ends at it. */
    public abstract boolean stopsBeams();

    /** Whether it keeps every hit from the layers under it. */
    public abstract boolean shieldsLayers();

    /** The colours of the matches beside it that damage a blocker; empty for any. Of several, each hit strikes one off. */
    public abstract List<Integer> colors();

    /** The turns after which its timer reaches 0 and starts again, or null if it has none. */
    public abstract @Nullable Integer timer();

    /** The turns left on its timer, or null while that is at its start. */
    public abstract @Nullable Integer timerLeft();

    /** What it does by itself, in order. */
    @Override
    public abstract List<Reaction> reactions();

    /** A builder that starts as this block. */
    public abstract Builder toBuilder();

    @Override
    public final String name() {
        return tags().isEmpty() ? "" : tags().get(0);
    }

    @Override
    public final boolean isCalled(String name) {
        return tags().contains(name);
    }

    /** Whether it covers more than one cell. */
    public final boolean isLarge() {
        return width() > 1 || height() > 1;
    }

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

        public abstract Builder width(int width);

        public abstract Builder height(int height);

        public abstract Builder oncePerRound(boolean oncePerRound);

        public abstract Builder swappable(boolean swappable);

        public abstract Builder stopsBeams(boolean stopsBeams);

        public abstract Builder shieldsLayers(boolean shieldsLayers);

        public abstract Builder colors(List<Integer> colors);

        public abstract Builder timer(@Nullable Integer timer);

        public abstract Builder timerLeft(@Nullable Integer timerLeft);

        public abstract Builder reactions(List<Reaction> reactions);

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
                    .colors(List.copyOf(raw.colors()))
                    .reactions(List.copyOf(raw.reactions()))
                    .timerLeft(
                            raw.timer() == null || Objects.equals(raw.timer(), raw.timerLeft())
                                    ? null
                                    : raw.timerLeft())
                    .autoBuild();
        }
    }
}
