package dev.gemwright.engine.rules;

/** Finds the matches on a grid, and those that a move would make. */
final class MatchFinder {
    final Runs runs;
    final boolean squares;

    private final Grid grid;
    private final CellSet seeds;
    private final Groups trial;
    private long matchFreeVersion = -1;

    MatchFinder(State state) {
        grid = state.grid;
        squares = state.config.squareMatch();
        runs = new Runs(grid.geometry, grid.keys);
        seeds = new CellSet(grid.geometry);
        trial = new Groups(grid.geometry, grid.keys);
    }

    /** Replaces the groups with every match on the grid, and returns whether there is one. */
    boolean findAll(Groups groups) {
        groups.clear();
        if (!hasMatch()) {
            return false;
        }
        for (int y = 0; y < grid.geometry.rows; y++) {
            for (long mask = seeds.row(y); mask != 0; mask &= mask - 1) {
                groups.visit(y * grid.geometry.cols + Long.numberOfTrailingZeros(mask), squares);
            }
        }
        return true;
    }

    /** Whether the grid has a match. If so, the seeds hold the first cell of every run and 2x2. */
    boolean hasMatch() {
        if (matchFreeVersion == grid.version) {
            return false;
        }
        long[] masks = grid.keyMasks;
        long any = 0;
        for (int y = 0; y < grid.geometry.rows; y++) {
            long starts = 0;
            for (int key = 0; key < grid.keyLimit; key++) {
                int at = grid.maskIndex(key) + y;
                long row = masks[at];
                long pairs = row & masks[at + 1];
                starts |= (row & row >>> 1 & row >>> 2) | (pairs & masks[at + 2]) | (squares ? pairs & pairs >>> 1 : 0);
            }
            seeds.setRow(y, starts);
            any |= starts;
        }
        if (any == 0) {
            matchFreeVersion = grid.version;
        }
        return any != 0;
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
    Groups predict(Ring ring) {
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
    boolean anyInMatch(int[] cells, int count) {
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
