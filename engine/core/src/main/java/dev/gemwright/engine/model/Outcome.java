package dev.gemwright.engine.model;

/** Where a game stands. */
public enum Outcome implements Keyword {
    PLAYING,
    WON,
    LOST
}
