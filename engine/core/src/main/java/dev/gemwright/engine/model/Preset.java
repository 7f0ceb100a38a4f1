package dev.gemwright.engine.model;

/** The family of rules that a board plays. */
public enum Preset implements Keyword {
    /** Move blocks to line up three or more; cascades match again. */
    MATCH3,
    /** Tap a connected group of one colour. */
    COLLAPSE,
    /** Draw a path through blocks of one colour. */
    CHAIN
}
