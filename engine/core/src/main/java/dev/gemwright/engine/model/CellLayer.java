package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Set;

/** Something that lies under a cell's block, such as jelly. Only the top layer of a cell takes hits. */
@AutoValue
public abstract non-sealed class CellLayer implements PieceDef {
    /** The hits that damage a layer unless it lists its own: all but {@link HitType#ADJACENT}. */
    public static final Set<HitType> DEFAULT_HIT_FILTER = HitType.allBut(HitType.ADJACENT);

    CellLayer() {}

    /** A layer with the default hit filter. */
    public static CellLayer of(String kind, int hp) {
        return new AutoValue_CellLayer(kind, hp, DEFAULT_HIT_FILTER, false, List.of());
    }

    /** The game's own name for it, which goals can count. */
    public abstract String kind();

    /** The hits left before it goes. */
    @Override
    public abstract int hp();

    /** The hits that damage it. */
    public abstract Set<HitType> hitFilter();

    /** Whether a hit damages it only by clearing a normal or special block on it. */
    public abstract boolean onlyWhenCleared();

    @Override
    public abstract List<Reaction> reactions();

    @Override
    public final String name() {
        return kind();
    }

    /** A copy of another kind. */
    public final CellLayer withKind(String kind) {
        return new AutoValue_CellLayer(kind, hp(), hitFilter(), onlyWhenCleared(), reactions());
    }

    /** A copy with another {@link #onlyWhenCleared}. */
    public final CellLayer withOnlyWhenCleared(boolean only) {
        return new AutoValue_CellLayer(kind(), hp(), hitFilter(), only, reactions());
    }

    /** A copy with other reactions. */
    public final CellLayer withReactions(List<Reaction> reactions) {
        return new AutoValue_CellLayer(kind(), hp(), hitFilter(), onlyWhenCleared(), List.copyOf(reactions));
    }

    /** A copy with other hp. */
    public final CellLayer withHp(int hp) {
        return new AutoValue_CellLayer(kind(), hp, hitFilter(), onlyWhenCleared(), reactions());
    }

    /** A copy that these hits damage. */
    public final CellLayer withHitFilter(Set<HitType> hitFilter) {
        return new AutoValue_CellLayer(kind(), hp(), Values.sorted(hitFilter), onlyWhenCleared(), reactions());
    }
}
