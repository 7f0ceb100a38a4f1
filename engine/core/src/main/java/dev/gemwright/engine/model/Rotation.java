package dev.gemwright.engine.model;

/** The way a 2x2 square turns. */
public enum Rotation implements Keyword {
    /** Clockwise. */
    CW,
    /** Counter-clockwise. */
    CCW
}
