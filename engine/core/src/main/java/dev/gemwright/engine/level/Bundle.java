package dev.gemwright.engine.level;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;

/** A game's levels in their order, each under an id. */
@AutoValue
public abstract class Bundle {
    Bundle() {}

    /** These levels by id, in the map's order. */
    public static Bundle of(Map<String, Level> levels) {
        return new AutoValue_Bundle(List.copyOf(levels.keySet()), List.copyOf(levels.values()));
    }

    /** The levels' ids, first to last. */
    public abstract List<String> ids();

    /** The levels, in the order of their ids. */
    public abstract List<Level> levels();

    /**
     * The level with this id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public final Level level(String id) {
        int index = ids().indexOf(id);
        if (index < 0) {
            throw new IllegalArgumentException("id: the bundle has no level \"" + id + "\"");
        }
        return levels().get(index);
    }
}
