package dev.gemwright.engine.model;

import dev.gemwright.engine.internal.Internal;

/** A sort of special as a goal names it, for which a row and a column clear are one. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public enum SpecialFamily implements Keyword {
    LINE,
    BLAST,
    COLOR_CLEAR,
    SEEKER,
    CUSTOM;

    /** The family of a kind. */
    public static SpecialFamily of(SpecialKind kind) {
        return switch (kind) {
            case ROW_CLEAR, COL_CLEAR -> LINE;
            case BLAST -> BLAST;
            case COLOR_CLEAR -> COLOR_CLEAR;
            case SEEKER -> SEEKER;
            case CUSTOM -> CUSTOM;
        };
    }

    /**
     * The name of this pair: both keywords in alphabetical order, as in {@code blast+line}.
     *
     * @hidden
     */
    @Internal
    public String pairWith(SpecialFamily other) {
        return keyword().compareTo(other.keyword()) <= 0 ? keyword() + "+" + other.keyword() : other.pairWith(this);
    }
}
