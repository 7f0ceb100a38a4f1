package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import org.jspecify.annotations.Nullable;

/** A wall between two cells. It stops swaps, falls, slides and adjacent hits, but not matches or blasts. */
@AutoValue
public abstract class Wall {
    /** A wall that nothing breaks. */
    public static final Wall LASTING = of(null);

    Wall() {}

    /** A wall that goes after this many hits, or never if that is null. */
    public static Wall of(@Nullable Integer hp) {
        return new AutoValue_Wall(hp);
    }

    /** The hits left before it goes, or null if nothing breaks it. */
    public abstract @Nullable Integer hp();
}
