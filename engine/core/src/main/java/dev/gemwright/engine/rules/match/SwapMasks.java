package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Grid;

/**
 * Finds the legal adjacent swaps of a match-free grid, a whole band at a time. It reads the like neighbours that {@link
 * MatchFinder#hasMatch} has noted, so that must have seen the grid as it is.
 */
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
        long firingAfter = 0;
        for (Band band = grid.bottom; band.isOnBoard(); band = band.above) {
            mark(band);
            long movable = band.movable();
            long specials = band.specials;
            long firing = validator.firedByPlainBlocks(band);
            long doubtful = band.matchAffected
                    | validator.reactingToSwaps(band)
                    | (band.detailed
                            & ~specials
                            & bands.around(band.above.colorClears, band.colorClears, band.below.colorClears));
            add(
                    list,
                    band,
                    1,
                    movable & bands.fromRight(movable) & ~band.wallsRight,
                    right | (specials & bands.fromRight(specials)) | firing | bands.fromRight(firing),
                    doubtful | bands.fromRight(doubtful));
            add(
                    list,
                    band,
                    grid.geometry.cols,
                    movable & bands.fromBelow(movable, movableAfter) & ~band.wallsBelow,
                    down
                            | bands.fromBelow(wantAbove, wantAboveAfter)
                            | (specials & bands.fromBelow(specials, band.below.specials))
                            | firing
                            | bands.fromBelow(firing, firingAfter),
                    doubtful | bands.fromBelow(doubtful, doubtfulAfter));
            wantAboveAfter = wantAbove;
            movableAfter = movable;
            doubtfulAfter = doubtful;
            firingAfter = firing;
        }
    }

    /** A block matches in the cell that it enters if it is like one of that cell's other neighbours, and that one is like a third. */
    private void mark(Band band) {
        long up1 = bands.fromAbove(band.code1, band.above.code1);
        long up2 = bands.fromAbove(band.code2, band.above.code2);
        long up4 = bands.fromAbove(band.code4, band.above.code4);
        long down1 = bands.fromBelow(band.code1, band.below.code1);
        long down2 = bands.fromBelow(band.code2, band.below.code2);
        long down4 = bands.fromBelow(band.code4, band.below.code4);
        // The cells whose neighbours on these two sides have one code.
        long upDown = ~((up1 ^ down1) | (up2 ^ down2) | (up4 ^ down4));
        long leftRight =
                bands.fromLeft(band.like(band.code1 >>> 2, band.code2 >>> 2, band.code4 >>> 2)) & bands.fromRight(-1L);
        long upLeft = bands.fromLeft(band.like(up1 >>> 1, up2 >>> 1, up4 >>> 1));
        long upRight = bands.fromRight(band.like(up1 << 1, up2 << 1, up4 << 1));
        long downLeft = bands.fromLeft(band.like(down1 >>> 1, down2 >>> 1, down4 >>> 1));
        long downRight = bands.fromRight(band.like(down1 << 1, down2 << 1, down4 << 1));
        // The cells that have two alike in a line on that side.
        long twoLeft = bands.fromLeft(band.likeRight << 1);
        long twoRight = bands.fromRight(band.likeRight);
        long twoUp = bands.fromAbove(
                bands.fromAbove(band.likeBelow, band.above.likeBelow),
                bands.fromAbove(band.above.likeBelow, band.above.above.likeBelow));
        long twoDown = bands.fromBelow(band.likeBelow, band.below.likeBelow);
        long wantLeft = (leftRight & twoRight) | (upLeft & (twoUp | downLeft)) | (downLeft & twoDown);
        long wantRight = (leftRight & twoLeft) | (upRight & (twoUp | downRight)) | (downRight & twoDown);
        wantAbove = (upDown & twoDown) | (upLeft & (twoLeft | upRight)) | (upRight & twoRight);
        down = (upDown & twoUp) | (downLeft & (twoLeft | downRight)) | (downRight & twoRight);
        if (squares) {
            // The cells whose three neighbours towards that corner have one key.
            long pairAbove = bands.fromAbove(band.likeRight, band.above.likeRight);
            long pairBelow = bands.fromBelow(band.likeRight, band.below.likeRight);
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

    /**
     * The validator is asked where the masks cannot tell: of keys that share a code, blocks whose key changes with their cell, reactions, and
     * whether a detailed block has a colour for a colour clear.
     */
    private void add(MoveList list, Band band, int step, long movable, long matching, long doubtful) {
        long asked = movable & (validator.levelsAll || grid.sharesCodes() ? doubtful | matching : doubtful);
        long legal = movable & matching & ~asked;
        for (; asked != 0; asked &= asked - 1) {
            int cell = band.first(asked);
            legal |= validator.keepsSwap(cell, cell + step) ? Long.lowestOneBit(asked) : 0;
        }
        list.addSwaps(band.firstCell, legal, step);
    }
}
