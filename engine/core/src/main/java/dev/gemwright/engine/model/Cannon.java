package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import java.util.List;

/** A spawner that drops pieces of its own. It spawns whichever other cells do. */
@AutoValue
public abstract class Cannon {
    Cannon() {}

    /** A builder that starts as a cannon with no rule and no queue. */
    public static Builder builder() {
        return new AutoValue_Cannon.Builder().drops(List.of()).only(false).queue(List.of());
    }

    /** The names of the {@link DropRule}s that it uses. */
    public abstract List<String> drops();

    /** Whether it gives nothing but its queue and those rules' pieces. */
    public abstract boolean only();

    /** The blocks that it gives first, in order. On a board, those that are still to come. */
    public abstract List<BlockInit> queue();

    /** A builder that starts as this one. */
    public abstract Builder toBuilder();

    /** Builds a {@link Cannon}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder drops(List<String> drops);

        public abstract Builder only(boolean only);

        public abstract Builder queue(List<BlockInit> queue);

        abstract Cannon autoBuild();

        /** The value. */
        public final Cannon build() {
            Cannon raw = autoBuild();
            return raw.toBuilder()
                    .drops(List.copyOf(raw.drops()))
                    .queue(List.copyOf(raw.queue()))
                    .autoBuild();
        }
    }
}
