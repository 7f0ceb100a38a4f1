package dev.gemwright.engine.model;

/** The shape of a match. */
public enum MatchShape implements Keyword {
    THREE,
    FOUR,
    FIVE,
    /** A run of six or more. */
    LONGER,
    /** Two runs that meet at an end of both. */
    L,
    /** Two runs that meet at an end of one. */
    T,
    /** Two runs that meet at an end of neither. */
    CROSS,
    /** A 2x2 square. */
    SQUARE,
    /** A tapped or drawn group. */
    GROUP;

    @Override
    public String keyword() {
        return this == L || this == T ? name() : Keyword.super.keyword();
    }
}
