package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.Set;

/** Something that lies under a cell's block, such as jelly. Only the top layer of a cell takes hits. */
@AutoValue
public abstract class CellLayer {
    /** The hits that damage a layer unless it lists its own: all but {@link HitType#ADJACENT}. */
    public static final Set<HitType> DEFAULT_HIT_FILTER = HitType.allBut(HitType.ADJACENT);

    CellLayer() {}

    /** A layer with the default hit filter. */
    public static CellLayer of(String kind, int hp) {
        return new AutoValue_CellLayer(kind, hp, DEFAULT_HIT_FILTER);
    }

    /** The game's own name for it, which goals can count. */
    public abstract String kind();

    /** The hits left before it goes. */
    public abstract int hp();

    /** The hits that damage it. */
    public abstract Set<HitType> hitFilter();

    /** A copy with other hp. */
    public final CellLayer withHp(int hp) {
        return new AutoValue_CellLayer(kind(), hp, hitFilter());
    }

    /** A copy that these hits damage. */
    public final CellLayer withHitFilter(Set<HitType> hitFilter) {
        return new AutoValue_CellLayer(kind(), hp(), Values.sorted(hitFilter));
    }
}
