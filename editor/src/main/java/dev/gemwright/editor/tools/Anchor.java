package dev.gemwright.editor.tools;

/** The part of a board that stays where it is in a resize, in reading order. */
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(1, 0),
    TOP_RIGHT(2, 0),
    LEFT(0, 1),
    CENTRE(1, 1),
    RIGHT(2, 1),
    BOTTOM_LEFT(0, 2),
    BOTTOM(1, 2),
    BOTTOM_RIGHT(2, 2);

    private final int col;
    private final int row;

    Anchor(int col, int row) {
        this.col = col;
        this.row = row;
    }

    /** From 0 at the left to 2: the halves of the new columns that go before the old. */
    public int col() {
        return col;
    }

    /** From 0 at the top to 2. */
    public int row() {
        return row;
    }
}
