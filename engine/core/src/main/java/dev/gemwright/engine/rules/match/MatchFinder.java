package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.Runs;
import dev.gemwright.engine.rules.state.State;

/** Finds the matches on a grid, and those that a move would make. */
public final class MatchFinder {
    private final Runs runs;
    public final boolean squares;

    private final Grid grid;
    private final Bands bands;
    private final Groups trial;
    private long matchFreeVersion = -1;

    public MatchFinder(State state) {
        grid = state.grid;
        squares = state.config.squareMatch();
        runs = new Runs(grid.geometry, grid.keys());
        bands = grid.geometry.bands;
        trial = new Groups(grid.geometry, grid.keys());
    }

    /**
     * Replaces the groups with every match on the grid, and returns whether there is one. Unless told to list them, it may leave runs of three
     * {@linkplain Groups#unlisted unlisted}.
     */
    public boolean findAll(Groups groups, boolean listsThrees) {
        groups.clear();
        if (!hasMatch()) {
            return false;
        }
        boolean tangled = !runsStandAlone();
        if (tangled) {
            grid.catchUp();
        }
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            long across = band.likeRight & band.likeRight >>> 1 & ~(band.likeRight << 1);
            long down = band.runsDown & ~bands.fromAbove(band.likeBelow, band.above.likeBelow);
            long starts = across | down | squaresIn(band.likeRight, band.likeBelow);
            if (!listsThrees && !tangled) {
                long longer =
                        (across & band.likeRight >>> 2) | (down & bands.fromBelow(band.runsDown, band.below.runsDown));
                groups.addUnlisted(band.index, band.inRuns, Long.bitCount(starts ^ longer));
                starts = longer;
            }
            for (long mask = starts; mask != 0; mask &= mask - 1) {
                int start = band.first(mask);
                long bit = Long.lowestOneBit(mask);
                if (tangled) {
                    groups.visit(start, squares);
                } else if ((across & bit) != 0) {
                    groups.addLoneRun(start, true, 1 + Long.bitCount(band.likeRight & ~(band.likeRight + bit)));
                } else {
                    groups.addLoneRun(start, false, lengthDown(start));
                }
            }
        }
        return true;
    }

    private int lengthDown(int start) {
        int length = 3;
        for (int cell = start + 2 * grid.geometry.cols;
                (grid.bandOf(cell).likeBelow & bands.bit(cell)) != 0;
                cell += grid.geometry.cols) {
            length++;
        }
        return length;
    }

    /** Whether the grid has a match. It also brings each band's masks of like neighbours up to date. */
    boolean hasMatch() {
        if (matchFreeVersion == grid.version) {
            return false;
        }
        long any = 0;
        for (Band band = grid.bottom; band.isOnBoard(); band = band.above) {
            Band next = band.below;
            long right = bands.fromRight(-1L) & band.like(band.code1 >>> 1, band.code2 >>> 1, band.code4 >>> 1);
            long below = band.like(
                    bands.fromBelow(band.code1, next.code1),
                    bands.fromBelow(band.code2, next.code2),
                    bands.fromBelow(band.code4, next.code4));
            if (grid.sharesCodes()) {
                right = withEqualKeys(band, right, 1);
                below = withEqualKeys(band, below, grid.geometry.cols);
            }
            band.likeRight = right;
            band.likeBelow = below;
            band.runsDown = below & bands.fromBelow(below, next.likeBelow);
            any |= (right & right >>> 1) | band.runsDown | squaresIn(right, below);
        }
        if (any == 0) {
            matchFreeVersion = grid.version;
        }
        return any != 0;
    }

    /** Those of these cells that have the key of the cell this far on. */
    private long withEqualKeys(Band band, long cells, int step) {
        int[] keys = grid.keys();
        long equal = 0;
        for (long mask = cells; mask != 0; mask &= mask - 1) {
            equal |= keys[band.first(mask)] == keys[band.first(mask) + step] ? Long.lowestOneBit(mask) : 0;
        }
        return equal;
    }

    /** Whether no run crosses another, and there is no square. */
    private boolean runsStandAlone() {
        long shared = 0;
        long secondAbove = 0;
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            long across = band.likeRight & band.likeRight >>> 1;
            long second = bands.fromAbove(band.runsDown, band.above.runsDown);
            long inColumn = band.runsDown | second | bands.fromAbove(second, secondAbove);
            long inRow = across | across << 1 | across << 2;
            band.inRuns = inRow | inColumn;
            shared |= (inRow & inColumn) | squaresIn(band.likeRight, band.likeBelow);
            secondAbove = second;
        }
        return shared == 0;
    }

    private long squaresIn(long likeRight, long likeBelow) {
        return squares ? likeRight & likeBelow & likeBelow >>> 1 : 0;
    }

    /** Whether one of the ring's cells would be in a match after its turn. */
    boolean wouldMatch(Ring ring) {
        ring.beginTrial();
        boolean matches = false;
        for (int i = 0; i < ring.size && !matches; i++) {
            matches = runs.inRun(ring.cells[i]);
        }
        if (!matches && touchesSquare(ring)) {
            trial.findAll(true);
            matches = inTrialGroup(ring.cells, ring.size);
        }
        ring.endTrial();
        return matches;
    }

    /** At least the groups that would hold one of the ring's cells after its turn. Good until the next call. */
    public Groups predict(Ring ring) {
        ring.beginTrial();
        if (touchesSquare(ring)) {
            trial.findAll(true);
        } else {
            trial.clear();
            for (int i = 0; i < ring.size; i++) {
                trial.visit(ring.cells[i], false);
            }
        }
        ring.endTrial();
        return trial;
    }

    /** Whether this block would be in a match if it lay in this cell. */
    public boolean completes(int cell, long block) {
        grid.catchUp();
        return runs.completes(cell, grid.keyOf(cell, block), squares);
    }

    /** Whether one of these cells is in a match. */
    public boolean anyInMatch(int[] cells, int count) {
        return findAll(trial, false) && inTrialGroup(cells, count);
    }

    private boolean inTrialGroup(int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            if (trial.all.has(cells[i])) {
                return true;
            }
        }
        return false;
    }

    // Whether a 2x2 is a square depends on the runs and squares around it, which only a whole scan settles.
    private boolean touchesSquare(Ring ring) {
        for (int i = 0; squares && i < ring.size; i++) {
            if (runs.completesSquare(ring.cells[i], grid.keys()[ring.cells[i]])) {
                return true;
            }
        }
        return false;
    }
}
