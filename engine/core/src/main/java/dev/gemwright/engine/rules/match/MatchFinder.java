package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Groups;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.Runs;
import dev.gemwright.engine.rules.state.State;

/** Finds the matches on a grid, and those that a move would make. */
public final class MatchFinder {
    public final Runs runs;
    public final boolean squares;

    // The cells that have the key of their right neighbour, and of the one below them, as {@link #hasMatch} last found.
    final CellSet likeRight;
    final CellSet likeBelow;

    private final Grid grid;
    private final Bands bands;
    private final CellSet acrossStarts;
    private final CellSet otherStarts;

    private final Groups trial;
    private boolean hasLongRun;
    private long matchFreeVersion = -1;

    public MatchFinder(State state) {
        grid = state.grid;
        squares = state.config.squareMatch();
        runs = new Runs(grid.geometry, grid.keys);
        bands = grid.geometry.bands;
        likeRight = new CellSet(grid.geometry);
        likeBelow = new CellSet(grid.geometry);
        acrossStarts = new CellSet(grid.geometry);
        otherStarts = new CellSet(grid.geometry);

        trial = new Groups(grid.geometry, grid.keys);
    }

    /** Replaces the groups with every match on the grid, and returns whether there is one. */
    public boolean findAll(Groups groups) {
        groups.clear();
        if (!hasMatch()) {
            return false;
        }
        boolean tangled = !separateRuns();
        for (int band = 0; band < bands.count; band++) {
            long across = acrossStarts.mask(band);
            for (long mask = across | otherStarts.mask(band); mask != 0; mask &= mask - 1) {
                if (tangled) {
                    groups.visit(bands.first(band, mask), squares);
                } else {
                    groups.addLoneRun(bands.first(band, mask), (across & Long.lowestOneBit(mask)) != 0, hasLongRun);
                }
            }
        }
        return true;
    }

    /** Whether the grid has a match.  */
    boolean hasMatch() {
        if (matchFreeVersion == grid.version) {
            return false;
        }
        long[] masks = grid.keyMasks;
        int stride = grid.maskIndex(0);
        int end = grid.maskIndex(grid.keyLimit);
        long any = 0;
        long belowAfter = 0;
        for (int band = bands.count - 1; band >= 0; band--) {
            long next = 0;
            long below = 0;
            for (int at = stride + band; at < end; at += stride) {
                long own = masks[at];
                next |= own & own >>> 1;
                below |= own & bands.fromBelow(own, masks[at + 1]);
            }
            // The cell after the last of a row is not its neighbour.
            long right = next & bands.fromRight(-1L);
            likeRight.setMask(band, right);
            likeBelow.setMask(band, below);
            any |= (right & right >>> 1) | (below & bands.fromBelow(below, belowAfter)) | squaresIn(right, below);
            belowAfter = below;
        }
        if (any == 0) {
            matchFreeVersion = grid.version;
        }
        return any != 0;
    }

    /** Notes the first cell of each run and of each 2x2, and returns whether all runs stand alone. */
    private boolean separateRuns() {
        long shared = 0;
        long overlaps = 0;
        long downBefore = 0;
        long secondBefore = 0;
        for (int band = 0; band < bands.count; band++) {
            long right = likeRight.mask(band);
            long below = likeBelow.mask(band);
            long across = right & right >>> 1;
            long down = below & likeBelow.fromBelow(band);
            long square = squaresIn(right, below);
            long second = bands.fromAbove(down, downBefore);
            long inColumn = down | second | bands.fromAbove(second, secondBefore);
            shared |= ((across | across << 1 | across << 2) & inColumn) | square;
            acrossStarts.setMask(band, across & ~(across << 1));
            otherStarts.setMask(band, (down & ~second) | square);
            overlaps |= (across & across << 1) | (down & second);
            downBefore = down;
            secondBefore = second;
        }
        hasLongRun = overlaps != 0;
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

    /** Whether one of these cells is in a match. */
    public boolean anyInMatch(int[] cells, int count) {
        return findAll(trial) && inTrialGroup(cells, count);
    }

    private boolean inTrialGroup(int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            if (trial.groupOf(cells[i]) >= 0) {
                return true;
            }
        }
        return false;
    }

    // Whether a 2x2 is a square depends on the runs and squares around it, which only a whole scan settles.
    private boolean touchesSquare(Ring ring) {
        for (int i = 0; squares && i < ring.size; i++) {
            if (runs.completesSquare(ring.cells[i], grid.keys[ring.cells[i]])) {
                return true;
            }
        }
        return false;
    }
}
