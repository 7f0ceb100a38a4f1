package dev.gemwright.editor.tools;

/** The part of a board that stays where it is in a resize, in reading order. */
public enum Anchor {
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTRE,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT;

    /** From 0 at the left to 2: the halves of the new columns that go before the old. */
    public int col() {
        return ordinal() % 3;
    }

    /** From 0 at the top to 2. */
    public int row() {
        return ordinal() / 3;
    }
}
