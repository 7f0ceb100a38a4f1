package dev.gemwright.engine.model;

/** The effect of a special block. */
public enum SpecialKind implements Keyword {
    ROW_CLEAR,
    COL_CLEAR,
    /** Hits the square of its radius. */
    BLAST,
    /** Hits every matchable block of one colour. */
    COLOR_CLEAR,
    /** Hits one cell, preferring what the goals need. */
    SEEKER,
    /** Fires its own {@link Action}. */
    CUSTOM;

    /** The key of this pair in a combo table: both keywords in alphabetical order, as in {@code blast+rowClear}. */
    public String comboKey(SpecialKind other) {
        String mine = keyword();
        String theirs = other.keyword();
        return mine.compareTo(theirs) <= 0 ? mine + "+" + theirs : theirs + "+" + mine;
    }
}
