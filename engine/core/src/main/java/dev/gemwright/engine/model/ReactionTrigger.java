package dev.gemwright.engine.model;

/** When a {@link Reaction} happens. More will be added. */
public enum ReactionTrigger implements Keyword {
    /** A hit reaches the piece. */
    HIT,
    /** The piece is cleared or broken, or leaves by an exit. */
    REMOVED,
    /** A turn ends. */
    TURN_END,
    /** The block's timer reaches 0. */
    TIMER_ZERO,
    /** The player swaps the block, which then needs no match. */
    SWAPPED,
    /** A normal or special block clears in the cell of this overlay or layer. */
    BLOCK_CLEARED
}
