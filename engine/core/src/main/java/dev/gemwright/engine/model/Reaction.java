package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Something that a block, an overlay or a layer does by itself: when, if, where and what. The rules page gives the order in which reactions happen. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class Reaction {
    Reaction() {}

    /** A builder that starts as a reaction with no condition that works on the piece itself. */
    public static Builder builder(ReactionTrigger when, ReactionEffect effect) {
        return new AutoValue_Reaction.Builder()
                .when(when)
                .effect(effect)
                .every(1)
                .hits(Set.of())
                .undamaged(false)
                .together(false)
                .where(ReactionArea.SELF)
                .radius(1)
                .of("")
                .pieces(List.of())
                .kind("")
                .amount(1);
    }

    /**
     * Whether its effect works on cells, so that {@link #where} matters.
     *
     * @hidden
     */
    @Internal
    public final boolean hasArea() {
        return switch (effect()) {
            case ACTION, PLACE, PLACE_WANTED, DAMAGE, RECOLOR -> true;
            case COUNT, ADD_MOVES, ADD_SECONDS, RESTART, LOSE -> false;
        };
    }

    /**
     * Whether its effect puts down pieces.
     *
     * @hidden
     */
    @Internal
    public final boolean places() {
        return effect() == ReactionEffect.PLACE || effect() == ReactionEffect.PLACE_WANTED;
    }

    /**
     * Whether it takes an hp from every piece of this one's kind.
     *
     * @hidden
     */
    @Internal
    public final boolean damagesAllOf(PieceDef piece) {
        return effect() == ReactionEffect.DAMAGE && where() == ReactionArea.KIND && piece.isCalled(of());
    }

    /**
     * Whether it damages or replaces its own piece while that is still there.
     *
     * @hidden
     */
    @Internal
    public final boolean endsItsPiece() {
        return where() == ReactionArea.SELF
                && when() != ReactionTrigger.REMOVED
                && (effect() == ReactionEffect.DAMAGE || places());
    }

    /**
     * How many cells it picks, or null if it takes all of its area.
     *
     * @hidden
     */
    @Internal
    public final @Nullable Integer picks() {
        return count() == null && (where() == ReactionArea.NEAREST || where() == ReactionArea.GOAL)
                ? Integer.valueOf(1)
                : count();
    }

    /** What sets it off. */
    public abstract ReactionTrigger when();

    /** At the end of a turn, it happens only on every so many turns. */
    public abstract int every();

    /** The hits that set it off, whether or not they do damage. If there are none, any hit that damages the piece does. */
    public abstract Set<HitType> hits();

    /** Only a match of this colour, on the piece or beside it, sets it off; or null. */
    public abstract @Nullable Integer color();

    /** It happens only if the piece had no more hp than this; or null. */
    public abstract @Nullable Integer atMostHp();

    /** It happens only if no piece of this kind was damaged in this turn; or null. */
    public abstract @Nullable String unlessDamaged();

    /** Whether it happens only if the piece itself was not damaged in this turn. */
    public abstract boolean undamaged();

    /** At the end of a turn, whether all the pieces that have it act once, as one. */
    public abstract boolean together();

    /** The cells that it works on. */
    public abstract ReactionArea where();

    /** The reach of {@link ReactionArea#RADIUS}. */
    public abstract int radius();

    /** The kind of {@link ReactionArea#KIND}: a tag of blocks, or the kind of overlays or layers. */
    public abstract String of();

    /** How many of the cells it picks at random, or null for all. The nearest and a goal cell are one unless it says more. */
    public abstract @Nullable Integer count();

    /** What it does; {@code do} in files. */
    public abstract ReactionEffect effect();

    /** What {@link ReactionEffect#ACTION} fires. */
    public abstract @Nullable Action action();

    /** What it places. With none, it places a copy of the piece itself. */
    public abstract List<WeightedPiece> pieces();

    /** What {@link ReactionEffect#COUNT} yields. */
    public abstract String kind();

    /** How many it yields, or the moves or seconds that it adds. */
    public abstract int amount();

    /** A builder that starts as this one. */
    public abstract Builder toBuilder();

    /** Builds a {@link Reaction}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder when(ReactionTrigger when);

        public abstract Builder every(int every);

        public abstract Builder hits(Set<HitType> hits);

        public abstract Builder color(@Nullable Integer color);

        public abstract Builder atMostHp(@Nullable Integer atMostHp);

        public abstract Builder unlessDamaged(@Nullable String unlessDamaged);

        public abstract Builder undamaged(boolean undamaged);

        public abstract Builder together(boolean together);

        public abstract Builder where(ReactionArea where);

        public abstract Builder radius(int radius);

        public abstract Builder of(String of);

        public abstract Builder count(@Nullable Integer count);

        public abstract Builder effect(ReactionEffect effect);

        public abstract Builder action(@Nullable Action action);

        public abstract Builder pieces(List<WeightedPiece> pieces);

        public abstract Builder kind(String kind);

        public abstract Builder amount(int amount);

        abstract Reaction autoBuild();

        /** The reaction. */
        public final Reaction build() {
            Reaction raw = autoBuild();
            return raw.toBuilder()
                    .hits(Values.sorted(raw.hits()))
                    .pieces(List.copyOf(raw.pieces()))
                    .autoBuild();
        }
    }
}
