package dev.gemwright.engine.rules;

/**
 * Lets blocks fall along their routes. The result is that of sweeps over the whole board, bottom row first, but only
 * cells that may have something to do are awake and get visited.
 */
final class Gravity {
    final Trails trails;

    private final Grid grid;
    private final Geometry geometry;
    private final Listener listener;
    private final CellSet awake;

    /** The cells whose block has taken its step in this sweep. */
    private final CellSet stepped;

    Gravity(Grid grid, Listener listener) {
        this.grid = grid;
        this.listener = listener;
        geometry = grid.geometry;
        trails = new Trails(geometry);
        awake = new CellSet(geometry);
        stepped = new CellSet(geometry);
    }

    /** Wakes every block that has a route to an empty cell. */
    void wakeAll() {
        for (int y = 0; y < geometry.rows; y++) {
            for (long mask = grid.vacant(y); mask != 0; mask &= mask - 1) {
                wakeFeeders(y * geometry.cols + Long.numberOfTrailingZeros(mask));
            }
        }
    }

    void wake(int cell) {
        awake.add(cell);
    }

    /** Goes on until nothing can fall. */
    void fall() {
        boolean straight = grid.topology.straight;
        while (!awake.isEmpty()) {
            stepped.clear();
            for (int y = geometry.rows - 1; y >= 0; y--) {
                // Read anew after each step, which may wake a cell further along the row.
                for (long ahead = -1L, due; (due = awake.row(y) & ahead & ~stepped.row(y)) != 0; ) {
                    int x = Long.numberOfTrailingZeros(due);
                    ahead = -2L << x;
                    awake.setRow(y, awake.row(y) & ~(1L << x));
                    if (straight) {
                        dropStack(y * geometry.cols + x);
                    } else {
                        step(y * geometry.cols + x);
                    }
                }
            }
        }
    }

    /** Whether the cell holds a block that may leave it by falling or sliding. */
    boolean canLeave(int cell) {
        long block = grid.blocks[cell];
        return block != Blocks.NONE && !Blocks.isStatic(block) && !catches(cell, block);
    }

    /** Moves a block by way of {@code entry}, and wakes what that may set going. */
    void carry(int from, int entry, int to) {
        listener.falling(from, entry, to);
        grid.move(from, to);
        if (!grid.topology.straight) {
            trails.move(from, to);
        }
        awake.add(to);
        wakeFeeders(from);
    }

    private boolean catches(int cell, long block) {
        return Covers.has(grid.overlays[cell], Covers.LOCKS_MOVE)
                || (Blocks.isIngredient(block) && grid.topology.isExit(cell));
    }

    private void wakeFeeders(int cell) {
        for (int feeder : grid.topology.feeders[cell]) {
            if (!grid.isEmpty(feeder)) {
                awake.add(feeder);
            }
        }
    }

    private void step(int cell) {
        int[] routes = grid.topology.routes[cell];
        for (int i = 0; i < routes.length && canLeave(cell); i++) {
            if (grid.isEmpty(routes[i]) && !trails.hasVisited(cell, routes[i])) {
                stepped.add(routes[i]);
                carry(cell, grid.topology.routeEntries[cell][i], routes[i]);
            }
        }
    }

    /** Where no routes compete, a block and those on top of it can go all the way at once. */
    private void dropStack(int lowest) {
        int[][] routes = grid.topology.routes;
        int[][] feeders = grid.topology.feeders;
        for (int from = lowest; canLeave(from); from = feeders[from][0]) {
            int to = from;
            while (routes[to].length > 0 && grid.isEmpty(routes[to][0]) && !catches(to, grid.blocks[from])) {
                to = routes[to][0];
            }
            if (to == from) {
                return;
            }
            listener.falling(from, from + geometry.cols, to);
            grid.move(from, to);
            if (feeders[from].length == 0) {
                return;
            }
        }
    }
}
