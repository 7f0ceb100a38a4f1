package dev.gemwright.engine.model;

/** The cells that a {@link Reaction} works on. More will be added. */
public enum ReactionArea implements Keyword {
    /** The piece itself. */
    SELF,
    /** The cells beside it with no wall between. */
    BESIDE,
    /** Its own cells, and those within a radius of them. */
    RADIUS,
    /** Every cell. */
    ANYWHERE,
    /** Every cell, the nearest first. */
    NEAREST,
    /** Every piece of a kind. */
    KIND,
    /** The cells that a seeker would choose from. */
    GOAL,
    /** The cells whose blocks cleared in this round and that hang together with its own. */
    CLEARED_WITH
}
