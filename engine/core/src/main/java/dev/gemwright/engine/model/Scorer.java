package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import org.jspecify.annotations.Nullable;

/** A game's own scoring, in place of {@link Scoring}. What it returns is not multiplied by the depth. */
@FunctionalInterface
public interface Scorer {
    /** The points for one event. */
    long score(Event event);

    /** What is being scored. */
    enum Kind implements Keyword {
        /** The blocks of one {@code clear} step. */
        CLEAR,
        /** One match or group. */
        MATCH
    }

    /** Something that scores. */
    @AutoValue
    abstract class Event {
        Event() {}

        /** An event with these parts, each described at its getter. */
        public static Event of(Kind kind, int blocks, @Nullable MatchShape shape, int depth) {
            return new AutoValue_Scorer_Event(kind, blocks, shape, depth);
        }

        /** What happened. */
        public abstract Kind kind();

        /** How many blocks cleared or matched. */
        public abstract int blocks();

        /** A match's shape; null for a clear. */
        public abstract @Nullable MatchShape shape();

        /** The round, from 0. */
        public abstract int depth();
    }
}
