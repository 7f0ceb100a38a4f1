package dev.gemwright.engine.model;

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

    /**
     * Something that scores.
     *
     * @param kind what happened
     * @param blocks how many blocks cleared or matched
     * @param shape a match's shape; null for a clear
     * @param depth the round, from 0
     */
    record Event(Kind kind, int blocks, @Nullable MatchShape shape, int depth) {}
}
