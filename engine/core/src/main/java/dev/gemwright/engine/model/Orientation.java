package dev.gemwright.engine.model;

/** The way a match lies. */
public enum Orientation implements Keyword {
    /** Horizontal. */
    H,
    /** Vertical. */
    V,
    /** An L, a T or a cross. */
    BOTH,
    /** A square or a group. */
    NONE
}
