package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Grid;

/** Finds the legal adjacent swaps of a match-free grid, a whole band at a time. */
final class SwapMasks {
    private final Grid grid;
    private final Bands bands;
    private final MoveValidator validator;
    private final boolean squares;

    /** The cells that would match with the block above them. */
    private long wantAbove;

    // The cells that would match with the block to their right, or below them, or it with theirs.
    private long right;
    private long down;

    SwapMasks(Grid grid, MoveValidator validator, boolean squares) {
        this.grid = grid;
        this.validator = validator;
        this.squares = squares;
        bands = grid.geometry.bands;
    }

    void addTo(MoveList list) {
        long wantAboveAfter = 0;
        long movableAfter = 0;
        long doubtfulAfter = 0;
        for (int band = bands.count - 1; band >= 0; band--) {
            mark(band);
            long movable = grid.movable(band);
            long specials = grid.specials.mask(band);
            long doubtful = grid.matchAffected.mask(band) | validator.firedBySwaps(band);
            add(
                    list,
                    band,
                    1,
                    movable & bands.fromRight(movable) & ~grid.topology.wallsRight.mask(band),
                    right | (specials & bands.fromRight(specials)),
                    doubtful | bands.fromRight(doubtful));
            add(
                    list,
                    band,
                    grid.geometry.cols,
                    movable & bands.fromBelow(movable, movableAfter) & ~grid.topology.wallsBelow.mask(band),
                    down | bands.fromBelow(wantAbove, wantAboveAfter) | (specials & grid.specials.fromBelow(band)),
                    doubtful | bands.fromBelow(doubtful, doubtfulAfter));
            wantAboveAfter = wantAbove;
            movableAfter = movable;
            doubtfulAfter = doubtful;
        }
    }

    private void mark(int band) {
        long[] masks = grid.keyMasks;
        long toRight = 0;
        long toBelow = 0;
        long toAbove = 0;
        int stride = grid.maskIndex(0);
        int end = grid.maskIndex(grid.keyLimit);
        for (int at = stride + band; at < end; at += stride) {
            long own = masks[at];
            long left = bands.fromLeft(own);
            long right = bands.fromRight(own);
            long above = bands.fromAbove(own, masks[at - 1]);
            long below = bands.fromBelow(own, masks[at + 1]);

            // The cells where this key would match with cells on one side only.
            long leftward = left & bands.fromLeft(left);
            long rightward = right & bands.fromRight(right);
            long upward = above & bands.fromAbove(above, bands.fromAbove(masks[at - 1], masks[at - 2]));
            long downward = below & bands.fromBelow(below, bands.fromBelow(masks[at + 1], masks[at + 2]));
            long inRow = leftward | rightward | (left & right);
            long inColumn = upward | downward | (above & below);
            if (squares) {
                long upLeft = left & above & bands.fromLeft(above);
                long upRight = right & above & bands.fromRight(above);
                long downLeft = left & below & bands.fromLeft(below);
                long downRight = right & below & bands.fromRight(below);
                leftward |= upLeft | downLeft;
                rightward |= upRight | downRight;
                upward |= upLeft | upRight;
                downward |= downLeft | downRight;
            }
            toRight |= (own & bands.fromRight(inColumn | rightward)) | (right & (inColumn | leftward));
            toBelow |= below & (inRow | upward);
            toAbove |= above & (inRow | downward);
        }
        right = toRight;
        down = toBelow;
        wantAbove = toAbove;
    }

    /** The masks know nothing of specials that a swap fires, nor of blocks whose key changes with their cell; the validator is asked about those. */
    private void add(MoveList list, int band, int step, long movable, long matching, long doubtful) {
        long asked = movable & (validator.levelsAll ? doubtful | matching : doubtful);
        long legal = movable & matching & ~asked;
        for (; asked != 0; asked &= asked - 1) {
            int cell = bands.first(band, asked);
            legal |= validator.keepsSwap(cell, cell + step) ? Long.lowestOneBit(asked) : 0;
        }
        list.addSwaps(band * bands.span, legal, step);
    }
}
