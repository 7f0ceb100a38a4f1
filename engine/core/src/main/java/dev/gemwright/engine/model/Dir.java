package dev.gemwright.engine.model;

/** A direction on the board. Belts use the first four; flow may use all. */
public enum Dir implements Keyword {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0),
    DOWN_LEFT(-1, 1),
    DOWN_RIGHT(1, 1);

    private final int dx;
    private final int dy;

    Dir(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Columns moved by one step. */
    public int dx() {
        return dx;
    }

    /** Rows moved by one step. */
    public int dy() {
        return dy;
    }
}
