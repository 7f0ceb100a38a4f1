package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Geometry;
import java.util.Arrays;

/** The cells that each block has been in during one settling. Needed only where routes can lead back. */
final class VisitedCells {
    private final int words;

    /** For each cell, the trail of its block plus one, or 0 while that block has not moved. */
    private final int[] trailOf;

    private int[] bits = new int[0];
    private int count;

    VisitedCells(Geometry geometry) {
        words = (geometry.size + 31) / 32;
        trailOf = new int[geometry.size];
    }

    void clear() {
        if (count > 0) {
            Arrays.fill(trailOf, 0);
            count = 0;
        }
    }

    /** Whether the block in one cell has already been in another. */
    boolean hasVisited(int cell, int other) {
        return trailOf[cell] != 0 && (bits[(trailOf[cell] - 1) * words + other / 32] >>> other & 1) != 0;
    }

    void move(int from, int to) {
        int trail = trailOf[from] != 0 ? trailOf[from] : open();
        bits[(trail - 1) * words + from / 32] |= 1 << from;
        trailOf[from] = 0;
        trailOf[to] = trail;
    }

    /** The cell's block has left the board. */
    void forget(int cell) {
        trailOf[cell] = 0;
    }

    private int open() {
        if (bits.length < (count + 1) * words) {
            bits = Arrays.copyOf(bits, 2 * (count + 1) * words);
        }
        Arrays.fill(bits, count * words, (count + 1) * words, 0);
        return ++count;
    }
}
