package dev.gemwright.engine.model;

import dev.gemwright.engine.internal.Internal;

/** What a goal counts. More types will be added. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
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
    FIRE_SPECIALS,
    /** Fired specials of one {@link SpecialFamily}. */
    FIRE_SPECIAL,
    /** Combos of one pair of families. */
    FIRE_COMBO,
    /** Ingredients with a tag that left by an exit. */
    EXIT_TAGGED,
    /** The pieces of one kind that are on the board, which may grow in number. It is done while there are none. */
    CLEAR_ALL,
    /** Things of one kind that reactions yield. */
    COLLECT,
    /** Cells on which reactions lay a layer of one kind. */
    COVER_CELLS,
    /** Hidden items of one kind that are uncovered. */
    UNCOVER_ITEMS;

    /**
     * Whether it counts ingredients that leave.
     *
     * @hidden
     */
    @Internal
    public boolean countsExits() {
        return this == INGREDIENTS || this == EXIT_TAGGED;
    }
}
