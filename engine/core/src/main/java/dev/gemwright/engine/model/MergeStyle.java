package dev.gemwright.engine.model;

/** What a match does on a merge board. */
public enum MergeStyle implements Keyword {
    /** Blocks of one colour and tier become one block of the next tier. */
    FUSE,
    /** Blocks of one colour each gain a tier and stay where they are. */
    LEVEL_ALL
}
