package dev.gemwright.engine.model;

/** Why a game was lost. The journal's {@code gameOver} is one of the first two. */
public enum LossReason implements Keyword {
    /** A fuse ran out. */
    BOMB,
    /** The board has no legal move. */
    NO_MOVES,
    /** The move limit was used up. */
    OUT_OF_MOVES
}
