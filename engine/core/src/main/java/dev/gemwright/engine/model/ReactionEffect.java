package dev.gemwright.engine.model;

/** What a {@link Reaction} does. More will be added. */
public enum ReactionEffect implements Keyword {
    /** Fires an action at each cell. */
    ACTION,
    /** Puts a block, an overlay or a layer on each cell. In its own cell, the piece becomes it. */
    PLACE,
    /** As {@link #PLACE}, with a block that an open goal wants if there is one. */
    PLACE_WANTED,
    /** Takes one hp from itself or from the pieces of a kind, whatever they resist; on other cells it is a tool hit. */
    DAMAGE,
    /** Gives each block the level's next colour. */
    RECOLOR,
    /** Counts towards the goals that collect a kind. */
    COUNT,
    /** Adds to the moves left. */
    ADD_MOVES,
    /** Adds to the time left. */
    ADD_SECONDS,
    /** Starts the block's timer again. */
    RESTART,
    /** Ends the game. */
    LOSE
}
