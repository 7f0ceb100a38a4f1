package dev.gemwright.engine.model;

/** Whether new blocks enter the board. */
public enum Refill implements Keyword {
    /** From the marked spawners, or the top row if none is marked. */
    TOP,
    NONE
}
