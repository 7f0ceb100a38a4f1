package dev.gemwright.engine.rules;

import java.util.Arrays;

/** Each cell's stack of layers. Change it only through {@link Grid}, which knows the covered cells. */
final class Layers {
    private final int[] counts;

    /** All bottom layers, then all second ones, and so on. */
    private int[] planes = new int[0];

    Layers(int cells) {
        counts = new int[cells];
    }

    int count(int cell) {
        return counts[cell];
    }

    /** A cell's layer, counted from the bottom. */
    int at(int cell, int depth) {
        return planes[depth * counts.length + cell];
    }

    int top(int cell) {
        return counts[cell] == 0 ? Covers.NONE : at(cell, counts[cell] - 1);
    }

    void push(int cell, int layer) {
        int depth = counts[cell]++;
        if (planes.length <= depth * counts.length) {
            planes = Arrays.copyOf(planes, (depth + 1) * counts.length);
        }
        planes[depth * counts.length + cell] = layer;
    }

    void pop(int cell) {
        counts[cell]--;
    }

    void copyFrom(Layers other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        planes = planes.length < other.planes.length ? new int[other.planes.length] : planes;
        System.arraycopy(other.planes, 0, planes, 0, other.planes.length);
    }
}
