package dev.gemwright.engine.rules.grid;

/** Answers questions about runs and squares around single cells, from their keys alone. A negative key never matches. */
public final class Runs {
    private final Geometry geometry;
    private final int[] keys;

    /** Reads these keys, which may change between calls. */
    public Runs(Geometry geometry, int[] keys) {
        this.geometry = geometry;
        this.keys = keys;
    }

    /** How many cells in a row to the left of this one, or above it, have this key. */
    public int before(int cell, int key, boolean horizontal) {
        return horizontal ? reach(cell, key, -1, geometry.x(cell)) : reach(cell, key, -geometry.cols, geometry.y(cell));
    }

    /** How many cells in a row to the right of this one, or below it, have this key. */
    public int after(int cell, int key, boolean horizontal) {
        return horizontal
                ? reach(cell, key, 1, geometry.cols - 1 - geometry.x(cell))
                : reach(cell, key, geometry.cols, geometry.rows - 1 - geometry.y(cell));
    }

    /** Whether the cell is in a run of three or more. */
    public boolean inRun(int cell) {
        return completesRun(cell, keys[cell]);
    }

    /** Whether this key in this cell would be in a run or, if squares count, in a 2x2. */
    public boolean completes(int cell, int key, boolean squares) {
        return completesRun(cell, key) || (squares && completesSquare(cell, key));
    }

    public boolean completesSquare(int cell, int key) {
        return isCorner(cell, key, 1, 1)
                || isCorner(cell, key, -1, 1)
                || isCorner(cell, key, 1, -1)
                || isCorner(cell, key, -1, -1);
    }

    /** Whether the other three cells of the 2x2 that reaches this way from the cell have this key. */
    boolean isCorner(int cell, int key, int dx, int dy) {
        int opposite = geometry.step(cell, dx, dy);
        return key >= 0
                && opposite != Geometry.NOWHERE
                && keys[opposite] == key
                && keys[cell + dx] == key
                && keys[opposite - dx] == key;
    }

    private boolean completesRun(int cell, int key) {
        return key >= 0
                && (before(cell, key, true) + after(cell, key, true) >= 2
                        || before(cell, key, false) + after(cell, key, false) >= 2);
    }

    private int reach(int cell, int key, int step, int room) {
        int count = 0;
        int end = cell + (room + 1) * step;
        for (int next = cell + step; next != end && keys[next] == key; next += step) {
            count++;
        }
        return count;
    }
}
