package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.Refill;

/** Brings the board to rest: falling, spawning, sliding, exits and closing columns. */
final class Settler {
    private final State state;
    private final Grid grid;
    private final Geometry geometry;
    private final Supply supply;
    private final Listener listener;
    private final Gravity gravity;
    private final ColumnCloser columns;
    private final boolean refills;
    private final boolean slides;
    private final boolean closesColumns;
    private int exited;

    Settler(State state, Supply supply, Listener listener) {
        this.state = state;
        this.supply = supply;
        this.listener = listener;
        grid = state.grid;
        geometry = state.geometry;
        gravity = new Gravity(grid, listener);
        columns = new ColumnCloser(grid, gravity, listener);
        refills = state.config.refill() == Refill.TOP;
        slides = state.config.diagonalSlide();
        closesColumns = state.config.horizontalCollapse();
    }

    void settle() {
        exited = 0;
        gravity.trails.clear();
        do {
            gravity.wakeAll();
            do {
                gravity.fall();
            } while (spawn() || (slides && slide()));
            listener.fallEnded();
        } while (letIngredientsOut() || (closesColumns && columns.close()));
    }

    private boolean spawn() {
        // A spawner that drops ingredients onto an exit would otherwise never stop.
        if (!refills || exited >= geometry.size) {
            return false;
        }
        Topology topology = grid.topology;
        boolean any = false;
        for (int i = 0; i < topology.spawners.length; i++) {
            int cell = topology.spawnerLandings[i];
            if (grid.isEmpty(cell)) {
                supply.spawn(cell);
                listener.spawned(topology.spawners[i], cell);
                gravity.wake(cell);
                any = true;
            }
        }
        return any;
    }

    /** Fills the lowest, then leftmost, starved cell that has a donor. */
    private boolean slide() {
        for (int y = geometry.rows - 1; y > 0; y--) {
            long above = grid.filled.row(y - 1);
            for (long mask = grid.vacant(y) & (above << 1 | above >>> 1); mask != 0; mask &= mask - 1) {
                int cell = y * geometry.cols + Long.numberOfTrailingZeros(mask);
                int donor = geometry.step(cell, -1, -1);
                donor = canGive(donor, cell) ? donor : geometry.step(cell, 1, -1);
                if (canGive(donor, cell) && isStarved(cell)) {
                    gravity.carry(donor, cell, cell);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean canGive(int donor, int cell) {
        return donor != Geometry.NOWHERE && gravity.canLeave(donor) && !gravity.trails.hasVisited(donor, cell);
    }

    private boolean isStarved(int cell) {
        for (int above = cell - geometry.cols; above >= 0; above -= geometry.cols) {
            if (!grid.isEmpty(above)) {
                return grid.isFixed(above);
            }
            if (grid.topology.isHole(above)) {
                return true;
            }
        }
        return refills;
    }

    private boolean letIngredientsOut() {
        int before = exited;
        for (int cell : grid.topology.exits) {
            if (Blocks.isIngredient(grid.blocks[cell])) {
                listener.exiting(cell);
                grid.remove(cell);
                gravity.trails.forget(cell);
                state.progress.advance(state.goals.ingredients);
                exited++;
            }
        }
        return exited > before;
    }
}
