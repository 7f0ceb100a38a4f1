package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Rotation;

/** Cells whose contents move round by some places. A swap, a rotation, a shift and a belt's step are each one turn. */
public final class Ring {
    public final int[] cells;
    public int size;

    /** How many places the contents move, from 0 to {@code size - 1}. */
    public int by;

    private final Grid grid;
    private final Geometry geometry;
    private final BlockBuffer buffer;
    private final int[] keysBeforeTrial;

    public Ring(Grid grid) {
        this.grid = grid;
        geometry = grid.geometry;
        cells = new int[geometry.size];
        buffer = new BlockBuffer(grid);
        keysBeforeTrial = new int[geometry.size];
    }

    public void ofPair(int a, int b) {
        cells[0] = a;
        cells[1] = b;
        size = 2;
        by = 1;
    }

    /** The 2x2 square at a cell, clockwise from there. False if it is not all on the board. */
    public boolean ofSquare(int cell, Rotation dir) {
        if (cell == Geometry.NOWHERE || geometry.step(cell, 1, 1) == Geometry.NOWHERE) {
            return false;
        }
        cells[0] = cell;
        cells[1] = cell + 1;
        cells[2] = cell + geometry.cols + 1;
        cells[3] = cell + geometry.cols;
        size = 4;
        by = dir == Rotation.CW ? 1 : 3;
        return true;
    }

    /** The cells of a row or column that can hold a block. False if this shift would move nothing. */
    public boolean ofLine(Step.Axis axis, int index, int shift) {
        boolean row = axis == Step.Axis.ROW;
        size = 0;
        for (int along = 0; along < (row ? geometry.cols : geometry.rows); along++) {
            int cell = row ? geometry.cell(along, index) : geometry.cell(index, along);
            if (cell != Geometry.NOWHERE && grid.topology.solid.has(cell)) {
                cells[size++] = cell;
            }
        }
        by = size == 0 ? 0 : Math.floorMod(shift, size);
        return by != 0;
    }

    public void ofBelt(int[] belt) {
        System.arraycopy(belt, 0, cells, 0, belt.length);
        size = belt.length;
        by = 1;
    }

    /** The cell to which the content of the i-th cell goes. */
    public int destination(int i) {
        return cells[i + by < size ? i + by : i + by - size];
    }

    public boolean isMovable() {
        for (int i = 0; i < size; i++) {
            if (!grid.isMovable(cells[i]) || isWalledAfter(i)) {
                return false;
            }
        }
        return true;
    }

    private boolean isWalledAfter(int i) {
        if (!grid.topology.hasWalls) {
            return false;
        }
        int next = cells[(i + 1) % size];
        // A line that wraps round crosses no wall on the way back, and one that passes a hole crosses each edge there.
        boolean square = size == 4 && cells[2] == cells[0] + geometry.cols + 1 && cells[1] == cells[0] + 1;
        int step = geometry.y(next) == geometry.y(cells[i]) ? 1 : geometry.cols;
        for (int cell = cells[i]; !square && cell < next; cell += step) {
            if (grid.topology.isWalled(cell, cell + step)) {
                return true;
            }
        }
        return square && grid.topology.isWalled(cells[i], next);
    }

    public void turn() {
        buffer.lift(cells, size);
        for (int i = 0; i < size; i++) {
            buffer.place(i, destination(i));
        }
    }

    /** Sets the grid's keys, and nothing else, as if the ring had turned. {@link #endTrial} must follow. */
    public void beginTrial() {
        int[] keys = grid.keys();
        for (int i = 0; i < size; i++) {
            keysBeforeTrial[i] = keys[destination(i)];
            keys[destination(i)] = grid.keyOf(destination(i), grid.block(cells[i]));
        }
    }

    public void endTrial() {
        int[] keys = grid.keys();
        for (int i = 0; i < size; i++) {
            keys[destination(i)] = keysBeforeTrial[i];
        }
    }
}
