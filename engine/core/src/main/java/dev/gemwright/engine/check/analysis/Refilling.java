package dev.gemwright.engine.check.analysis;

/** Whether new blocks can get to a cell. */
public enum Refilling {
    /** They can from the start. */
    REFILLS,
    /** They can once a blocker or a lock is broken, here or on the way. */
    WAITS,
    NEVER,
    /** It needs none: a hole, a conduit, or a static block that nothing breaks. */
    CLOSED
}
