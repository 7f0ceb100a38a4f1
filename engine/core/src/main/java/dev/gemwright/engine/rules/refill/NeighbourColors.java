package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Grid;
import java.util.Arrays;

/** The colours round each cell during a deal, laid out so that those that would match there are found with no edge tests. */
final class NeighbourColors {
    /** A match reaches this far from a cell. */
    private static final int BORDER = 2;

    private final Grid grid;
    private final boolean squares;
    private final int stride;

    /** For each cell and the border, one bit for the key there, if that is a colour's. */
    private final int[] bits;

    NeighbourColors(Grid grid, boolean squares) {
        this.grid = grid;
        this.squares = squares;
        stride = grid.geometry.cols + BORDER;
        bits = new int[(grid.geometry.rows + 2 * BORDER) * stride];
    }

    /** Starts from the grid as it is. */
    void reset() {
        Arrays.fill(bits, 0);
        int[] keys = grid.keys();
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            for (long mask = band.matchable(); mask != 0; mask &= mask - 1) {
                set(band.first(mask), keys[band.first(mask)]);
            }
        }
    }

    void set(int cell, int key) {
        bits[index(cell)] = key >= 0 && key < Limits.MAX_COLORS ? 1 << key : 0;
    }

    /** One bit for each colour in which a plain block would complete a match here. */
    int matchingAt(int cell) {
        int at = index(cell);
        int left = bits[at - 1];
        int right = bits[at + 1];
        int up = bits[at - stride];
        int down = bits[at + stride];
        int matching = (left & (bits[at - 2] | right))
                | (right & bits[at + 2])
                | (up & (bits[at - 2 * stride] | down))
                | (down & bits[at + 2 * stride]);
        if (squares) {
            matching |= up & ((left & bits[at - stride - 1]) | (right & bits[at - stride + 1]));
            matching |= down & ((left & bits[at + stride - 1]) | (right & bits[at + stride + 1]));
        }
        return matching;
    }

    private int index(int cell) {
        return cell + BORDER * (grid.geometry.y(cell) + stride);
    }
}
