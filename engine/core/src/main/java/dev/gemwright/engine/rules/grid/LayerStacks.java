package dev.gemwright.engine.rules.grid;

import java.util.Arrays;

/** Each cell's stack of layers. Change it only through {@link Grid}, which knows the covered cells. */
public final class LayerStacks {
    private final int[] counts;

    /** All bottom layers, then all second ones, and so on. */
    private long[] planes = new long[0];

    LayerStacks(int cells) {
        counts = new int[cells];
    }

    public int count(int cell) {
        return counts[cell];
    }

    /** A cell's layer, counted from the bottom. */
    public long at(int cell, int depth) {
        return planes[depth * counts.length + cell];
    }

    public long top(int cell) {
        return counts[cell] == 0 ? Covers.NONE : at(cell, counts[cell] - 1);
    }

    void push(int cell, long layer) {
        int depth = counts[cell]++;
        if (planes.length <= depth * counts.length) {
            planes = Arrays.copyOf(planes, (depth + 1) * counts.length);
        }
        planes[depth * counts.length + cell] = layer;
    }

    void set(int cell, int depth, long layer) {
        planes[depth * counts.length + cell] = layer;
    }

    void pop(int cell) {
        counts[cell]--;
    }

    void copyFrom(LayerStacks other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        planes = planes.length < other.planes.length ? new long[other.planes.length] : planes;
        System.arraycopy(other.planes, 0, planes, 0, other.planes.length);
    }
}
