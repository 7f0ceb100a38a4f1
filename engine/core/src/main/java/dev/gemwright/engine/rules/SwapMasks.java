package dev.gemwright.engine.rules;

import java.util.Arrays;

/** Finds the legal adjacent swaps of a match-free grid, a whole row at a time. */
final class SwapMasks {
    private final Grid grid;
    private final Referee referee;
    private final boolean squares;

    // Bit x of entry y + 1 is the swap of cell x,y with the one to its right, or below it.
    private final long[] right;
    private final long[] down;

    SwapMasks(Grid grid, Referee referee, boolean squares) {
        this.grid = grid;
        this.referee = referee;
        this.squares = squares;
        right = new long[grid.geometry.rows + 1];
        down = new long[grid.geometry.rows + 1];
    }

    void addTo(MoveList list) {
        Arrays.fill(right, 0);
        Arrays.fill(down, 0);
        for (int key = 0; key < grid.keyLimit; key++) {
            markKey(grid.maskIndex(key));
        }
        int rows = grid.geometry.rows;
        for (int y = 0; y < rows; y++) {
            long movable = grid.movable(y);
            long veiled = grid.veiled.row(y);
            long specials = grid.specials.row(y);
            add(list, y, 1, right[y + 1], movable & movable >>> 1, veiled | veiled >>> 1, specials | specials >>> 1);
            if (y + 1 < rows) {
                add(
                        list,
                        y,
                        grid.geometry.cols,
                        down[y + 1],
                        movable & grid.movable(y + 1),
                        veiled | grid.veiled.row(y + 1),
                        specials | grid.specials.row(y + 1));
            }
        }
    }

    private void markKey(int first) {
        long[] masks = grid.keyMasks;
        for (int y = 0; y < grid.geometry.rows; y++) {
            long row = masks[first + y];
            long above = masks[first + y - 1];
            long below = masks[first + y + 1];
            // The cells where this key would match with cells on one side only.
            long leftward = row << 1 & row << 2;
            long rightward = row >>> 1 & row >>> 2;
            long upward = above & masks[first + y - 2];
            long downward = below & masks[first + y + 2];
            long inRow = leftward | rightward | (row << 1 & row >>> 1);
            long inColumn = upward | downward | (above & below);
            if (squares) {
                long upLeft = row << 1 & above & above << 1;
                long upRight = row >>> 1 & above & above >>> 1;
                long downLeft = row << 1 & below & below << 1;
                long downRight = row >>> 1 & below & below >>> 1;
                leftward |= upLeft | downLeft;
                rightward |= upRight | downRight;
                upward |= upLeft | upRight;
                downward |= downLeft | downRight;
            }
            right[y + 1] |= (row & (inColumn | rightward) >>> 1) | (row >>> 1 & (inColumn | leftward));
            down[y + 1] |= below & (inRow | upward);
            down[y] |= above & (inRow | downward);
        }
    }

    /** The masks know nothing of specials, nor of blocks whose key changes with their cell; the referee judges those. */
    private void add(MoveList list, int y, int step, long matching, long movable, long veiled, long specials) {
        long sure = matching & ~veiled;
        for (long mask = movable & (sure | veiled | specials); mask != 0; mask &= mask - 1) {
            int x = Long.numberOfTrailingZeros(mask);
            int cell = y * grid.geometry.cols + x;
            boolean legal;
            if ((sure >>> x & 1) != 0) {
                legal = !referee.bouncesBack(cell, cell + step);
            } else if ((veiled >>> x & 1) != 0) {
                legal = referee.keepsSwap(cell, cell + step);
            } else {
                legal = referee.swapFires(cell, cell + step);
            }
            if (legal) {
                list.add(MoveList.SWAP, cell, cell + step);
            }
        }
    }
}
