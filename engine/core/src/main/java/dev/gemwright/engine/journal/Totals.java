package dev.gemwright.engine.journal;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.internal.Internal;
import java.util.Map;

/** The counters of one whole move. */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class Totals {
    Totals() {}

    /**
     * A builder that starts with every counter at 0.
     *
     * @hidden
     */
    @Internal
    public static Builder builder() {
        return new AutoValue_Totals.Builder()
                .matches(0)
                .blocksCleared(0)
                .chainDepth(0)
                .specialsMade(0)
                .specialsFired(0)
                .score(0)
                .clearedByColor(Map.of())
                .clearedByTag(Map.of());
    }

    /** The matches and groups of all rounds. */
    public abstract int matches();

    /** The cleared blocks; ingredients that left by an exit are not among them. */
    public abstract int blocksCleared();

    /** The depth of the last round; 0 if there was no cascade. */
    public abstract int chainDepth();

    /** The specials that shapes and groups made; converted blocks are not among them. */
    public abstract int specialsMade();

    /** The specials that fired; a combo counts two. */
    public abstract int specialsFired();

    /** The points scored. */
    public abstract long score();

    /** The cleared blocks of each colour that had any. */
    public abstract Map<Integer, Integer> clearedByColor();

    /** The cleared blocks with each tag that had any. */
    public abstract Map<String, Integer> clearedByTag();

    /**
     * Builds {@link Totals}; each setter is described at its getter.
     *
     * @hidden
     */
    @Internal
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder matches(int matches);

        public abstract Builder blocksCleared(int blocksCleared);

        public abstract Builder chainDepth(int chainDepth);

        public abstract Builder specialsMade(int specialsMade);

        public abstract Builder specialsFired(int specialsFired);

        public abstract Builder score(long score);

        public abstract Builder clearedByColor(Map<Integer, Integer> clearedByColor);

        public abstract Builder clearedByTag(Map<String, Integer> clearedByTag);

        /** The totals. */
        public abstract Totals build();
    }
}
