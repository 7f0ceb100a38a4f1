package dev.gemwright.engine.model;

/** A kind of {@link Preset#MATCH3} move that hints, bots and the deadlock check consider. */
public enum Control implements Keyword {
    SWAP,
    ROTATE,
    /** Sliding a row or a column. */
    SHIFT
}
