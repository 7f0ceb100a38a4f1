package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Set;

/** Something that covers a cell's block, such as a chain, ice or a vine. It stays on its cell. */
@AutoValue
public abstract non-sealed class OverlayEntry implements PieceDef {
    /** The hits that damage an overlay unless it lists its own: all of them. */
    public static final Set<HitType> DEFAULT_HIT_FILTER = HitType.allBut();

    OverlayEntry() {}

    /** A builder that starts as an overlay of this kind with 1 hp and no effect on its block. */
    public static Builder builder(String kind) {
        return new AutoValue_OverlayEntry.Builder()
                .reactions(List.of())
                .kind(kind)
                .hp(1)
                .locksMove(false)
                .locksSwap(false)
                .locksMatch(false)
                .absorbsClear(false)
                .hitFilter(DEFAULT_HIT_FILTER)
                .spreads(false);
    }

    /** The game's own name for it, which goals can count. */
    public abstract String kind();

    /** The hits left before it goes. */
    @Override
    public abstract int hp();

    /** Whether its block can neither be moved nor fall. */
    public abstract boolean locksMove();

    /** Whether the player cannot move its block, which still falls. */
    public abstract boolean locksSwap();

    /** Whether its block cannot be part of a match. */
    public abstract boolean locksMatch();

    /** Whether it shields its block from every hit, the one that breaks it too. */
    public abstract boolean absorbsClear();

    /** The hits that damage it. */
    public abstract Set<HitType> hitFilter();

    /** Whether its kind grows by one cell on each turn tick before which none of the kind was damaged. */
    public abstract boolean spreads();

    /** What it does by itself, in order. */
    @Override
    public abstract List<Reaction> reactions();

    /** A builder that starts as this overlay. */
    public abstract Builder toBuilder();

    @Override
    public final String name() {
        return kind();
    }

    /** A copy with other hp. */
    public final OverlayEntry withHp(int hp) {
        return hp == hp() ? this : toBuilder().hp(hp).build();
    }

    /** Builds an {@link OverlayEntry}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder kind(String kind);

        public abstract Builder hp(int hp);

        public abstract Builder locksMove(boolean locksMove);

        public abstract Builder locksSwap(boolean locksSwap);

        public abstract Builder locksMatch(boolean locksMatch);

        public abstract Builder absorbsClear(boolean absorbsClear);

        public abstract Builder hitFilter(Set<HitType> hitFilter);

        public abstract Builder spreads(boolean spreads);

        public abstract Builder reactions(List<Reaction> reactions);

        abstract Set<HitType> hitFilter();

        abstract List<Reaction> reactions();

        abstract OverlayEntry autoBuild();

        /** The overlay. */
        public final OverlayEntry build() {
            return hitFilter(Values.sorted(hitFilter()))
                    .reactions(List.copyOf(reactions()))
                    .autoBuild();
        }
    }
}
