package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Grid;

/** Finds the legal adjacent swaps of a match-free grid, a whole band at a time. */
final class SwapMasks {
    private final Grid grid;
    private final Bands bands;
    private final MoveValidator validator;
    private final MatchFinder finder;

    /** The cells that would match with the block above them. */
    private long wantAbove;

    // The cells that would match with the block to their right, or below them, or it with theirs.
    private long right;
    private long down;

    SwapMasks(Grid grid, MoveValidator validator, MatchFinder finder) {
        this.grid = grid;
        this.validator = validator;
        this.finder = finder;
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

    /** A block matches in the cell that it enters if it is like one of that cell's other neighbours, and that one is like a third. */
    private void mark(int band) {
        // The cells whose neighbours on these two sides have one key.
        long leftRight = 0;
        long upDown = 0;
        long upLeft = 0;
        long upRight = 0;
        long downLeft = 0;
        long downRight = 0;
        long[] masks = grid.keyMasks;
        int stride = grid.maskIndex(0);
        int end = grid.maskIndex(grid.keyLimit);
        for (int at = stride + band; at < end; at += stride) {
            long own = masks[at];
            long above = bands.fromAbove(own, masks[at - 1]);
            long below = bands.fromBelow(own, masks[at + 1]);
            leftRight |= own << 1 & own >>> 1;
            upDown |= above & below;
            upLeft |= above & own << 1;
            upRight |= above & own >>> 1;
            downLeft |= below & own << 1;
            downRight |= below & own >>> 1;
        }

        // The cells that have two alike in a line on that side.
        long twoLeft = bands.fromLeft(finder.likeRight.mask(band) << 1);
        long twoRight = bands.fromRight(finder.likeRight.mask(band));
        long twoUp =
                bands.fromAbove(finder.likeBelow.fromAbove(band), band == 0 ? 0 : finder.likeBelow.fromAbove(band - 1));
        long twoDown = finder.likeBelow.fromBelow(band);

        long hasLeft = bands.fromLeft(-1L);
        long hasRight = bands.fromRight(-1L);
        leftRight &= hasLeft & hasRight;
        upLeft &= hasLeft;
        downLeft &= hasLeft;
        upRight &= hasRight;
        downRight &= hasRight;
        long wantLeft = (leftRight & twoRight) | (upLeft & (twoUp | downLeft)) | (downLeft & twoDown);
        long wantRight = (leftRight & twoLeft) | (upRight & (twoUp | downRight)) | (downRight & twoDown);
        wantAbove = (upDown & twoDown) | (upLeft & (twoLeft | upRight)) | (upRight & twoRight);
        down = (upDown & twoUp) | (downLeft & (twoLeft | downRight)) | (downRight & twoRight);
        if (finder.squares) {
            // The cells whose three neighbours towards that corner have one key.
            long pairAbove = finder.likeRight.fromAbove(band);
            long pairBelow = finder.likeRight.fromBelow(band);
            long northEast = upRight & pairAbove;
            long northWest = upLeft & pairAbove << 1;
            long southEast = downRight & pairBelow;
            long southWest = downLeft & pairBelow << 1;
            wantLeft |= leftRight & (northEast | southEast);
            wantRight |= leftRight & (northWest | southWest);
            wantAbove |= upDown & (southEast | southWest);
            down |= upDown & (northEast | northWest);
        }
        right = wantRight | bands.fromRight(wantLeft);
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
