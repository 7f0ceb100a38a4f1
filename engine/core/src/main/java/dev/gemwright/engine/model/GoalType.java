package dev.gemwright.engine.model;

/** What a goal counts. More types will be added. */
public enum GoalType implements Keyword {
    SCORE,
    /** Cleared blocks of one colour. */
    CLEAR_COLOR,
    /** Cleared blocks that carry a tag. */
    CLEAR_TAGGED,
    /** Removed layers of one kind. */
    CLEAR_LAYER,
    /** Removed overlays of one kind. */
    CLEAR_OVERLAY,
    /** Ingredients that left by an exit. */
    INGREDIENTS,
    FIRE_SPECIALS
}
