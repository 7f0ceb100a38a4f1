package dev.gemwright.engine.model;

/** What a cell is. */
public enum CellKind implements Keyword {
    NORMAL,
    /** A hole: it holds nothing, and nothing passes. */
    BLOCKED,
    /** Holds nothing, but falling blocks pass through. */
    CONDUIT,
    /** A belt: it carries its block one step on each turn tick. */
    CONVEYOR;

    /** Whether a block can rest in such a cell. */
    public boolean holdsBlock() {
        return this == NORMAL || this == CONVEYOR;
    }
}
