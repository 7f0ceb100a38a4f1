package dev.gemwright.engine.rules;

import java.util.Arrays;

/** A set of cells as one bit mask per row, where bit x is column x. It lists its cells in order. */
public final class CellSet {
    private final Geometry geometry;
    private final long[] rows;

    CellSet(Geometry geometry) {
        this.geometry = geometry;
        rows = new long[geometry.rows];
    }

    void add(int cell) {
        rows[geometry.y(cell)] |= 1L << geometry.x(cell);
    }

    void remove(int cell) {
        rows[geometry.y(cell)] &= ~(1L << geometry.x(cell));
    }

    void set(int cell, boolean member) {
        if (member) {
            add(cell);
        } else {
            remove(cell);
        }
    }

    boolean has(int cell) {
        return (rows[geometry.y(cell)] >>> geometry.x(cell) & 1) != 0;
    }

    long row(int y) {
        return rows[y];
    }

    /** The cells of row y that are orthogonally next to a member. */
    long around(int y) {
        return rows[y] << 1 | rows[y] >>> 1 | (y > 0 ? rows[y - 1] : 0) | (y + 1 < rows.length ? rows[y + 1] : 0);
    }

    void setRow(int y, long mask) {
        rows[y] = mask;
    }

    /** Adds the part of this rectangle, edges included, that is on the board. */
    void addBox(long left, long top, long right, long bottom) {
        long from = Math.max(left, 0);
        long to = Math.min(right, geometry.cols - 1);
        if (from <= to) {
            long mask = -1L >>> (63 - (to - from)) << from;
            for (long y = Math.max(top, 0); y <= Math.min(bottom, rows.length - 1); y++) {
                rows[(int) y] |= mask;
            }
        }
    }

    void retain(CellSet other) {
        for (int y = 0; y < rows.length; y++) {
            rows[y] &= other.rows[y];
        }
    }

    boolean isEmpty() {
        long any = 0;
        for (long row : rows) {
            any |= row;
        }
        return any == 0;
    }

    void clear() {
        Arrays.fill(rows, 0);
    }

    void copyFrom(CellSet other) {
        System.arraycopy(other.rows, 0, rows, 0, rows.length);
    }

    /** Writes the cells in order, and returns how many there are. */
    public int list(int[] cells) {
        int count = 0;
        for (int y = 0; y < rows.length; y++) {
            for (long mask = rows[y]; mask != 0; mask &= mask - 1) {
                cells[count++] = y * geometry.cols + Long.numberOfTrailingZeros(mask);
            }
        }
        return count;
    }
}
