package dev.gemwright.engine.rules.grid;

import java.util.Arrays;

/** A set of cells as one bit mask for each of the {@link Bands}. It lists its cells in order. */
public final class CellSet {
    private final Geometry geometry;
    private final Bands bands;

    /** With an empty band before the first and after the last, so that neighbours need no edge tests. */
    private final long[] masks;

    public CellSet(Geometry geometry) {
        this.geometry = geometry;
        bands = geometry.bands;
        masks = new long[bands.count + 2];
    }

    public void add(int cell) {
        masks[bands.band(cell) + 1] |= bands.bit(cell);
    }

    public void remove(int cell) {
        masks[bands.band(cell) + 1] &= ~bands.bit(cell);
    }

    public void set(int cell, boolean member) {
        if (member) {
            add(cell);
        } else {
            remove(cell);
        }
    }

    public boolean has(int cell) {
        return (masks[bands.band(cell) + 1] & bands.bit(cell)) != 0;
    }

    /** The members in a band, from -1 to the number of bands. */
    public long mask(int band) {
        return masks[band + 1];
    }

    public void setMask(int band, long mask) {
        masks[band + 1] = mask;
    }

    public void flip(int band, long mask) {
        masks[band + 1] ^= mask;
    }

    /** The cells of a band that are orthogonally next to a member. */
    public long around(int band) {
        return bands.around(mask(band - 1), mask(band), mask(band + 1));
    }

    /** Adds the part of this rectangle, edges included, that is on the board. */
    public void addBox(long left, long top, long right, long bottom) {
        long from = Math.max(left, 0);
        long to = Math.min(right, geometry.cols - 1);
        if (from <= to) {
            long row = -1L >>> (63 - (to - from));
            long end = (Math.min(bottom, geometry.rows - 1) + 1) * geometry.cols;
            for (long start = Math.max(top, 0) * geometry.cols + from; start < end; start += geometry.cols) {
                int cell = (int) start;
                masks[bands.band(cell) + 1] |= row * bands.bit(cell);
            }
        }
    }

    public void retain(CellSet other) {
        for (int band = 1; band <= bands.count; band++) {
            masks[band] &= other.masks[band];
        }
    }

    public boolean isEmpty() {
        long any = 0;
        for (int band = 1; band <= bands.count; band++) {
            any |= masks[band];
        }
        return any == 0;
    }

    public void clear() {
        // Most boards are done without a loop, which costs more to enter than these stores.
        masks[1] = 0;
        masks[2] = 0;
        if (bands.count > 2) {
            Arrays.fill(masks, 0);
        }
    }

    /** Writes the cells in order, and returns how many there are. */
    public int list(int[] cells) {
        int count = 0;
        for (int band = 0; band < bands.count; band++) {
            for (long mask = mask(band); mask != 0; mask &= mask - 1) {
                cells[count++] = bands.first(band, mask);
            }
        }
        return count;
    }
}
