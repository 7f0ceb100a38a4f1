package dev.gemwright.engine.model;

/** What a block is. */
public enum BlockKind implements Keyword {
    NORMAL,
    /** Fires an effect when it clears. */
    SPECIAL,
    /** Ignores hits, and leaves the board through an exit. */
    INGREDIENT,
    /** Cannot be moved by the player, and breaks only under the hits of its filter. */
    BLOCKER
}
