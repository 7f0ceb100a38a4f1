package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.grid.Topology;

/**
 * Lets blocks fall along their routes. The result is that of sweeps over the whole board, bottom row first, but only cells
 * that may have something to do are awake and get visited.
 */
final class Gravity {
    final VisitedCells visited;

    private final Grid grid;
    private final Geometry geometry;
    private final Bands bands;
    private final RulesListener listener;
    private final CellSet awake;

    /** The cells whose block has taken its step in this sweep. */
    private final CellSet stepped;

    Gravity(Grid grid, RulesListener listener) {
        this.grid = grid;
        this.listener = listener;
        geometry = grid.geometry;
        bands = geometry.bands;
        visited = new VisitedCells(geometry);
        awake = new CellSet(geometry);
        stepped = new CellSet(geometry);
    }

    /** Wakes every block that has a route to an empty cell. */
    void wakeAll() {
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            for (long mask = band.vacant(); mask != 0; mask &= mask - 1) {
                wakeFeeders(band.first(mask));
            }
        }
    }

    void wake(int cell) {
        awake.add(cell);
    }

    /** Goes on until nothing can fall. */
    void fall() {
        if (grid.topology.straight) {
            dropStacks();
        } else {
            while (!awake.isEmpty()) {
                sweep();
            }
        }
    }

    /** Where {@link Topology#fallsByRows}, moves every block that can fall down one row. Returns whether any could. */
    boolean fallOneRow() {
        long openBelow = 0;
        long any = 0;
        for (Band band = grid.bottom; band.isOnBoard(); band = band.above) {
            long open = band.vacant();
            if ((open | openBelow) == 0) {
                continue;
            }
            long free = band.free() & ~band.wallsBelow;
            long falling = free & bands.fromBelow(open, openBelow);
            if (falling != 0) {
                falling = bands.stackedOn(falling, free);
                grid.lower(band, falling);
            }
            openBelow = open | falling;
            any |= falling;
        }
        return any != 0;
    }

    /** Whether the cell holds a block that may leave it by falling or sliding. */
    boolean canLeave(int cell) {
        return (grid.bandOf(cell).free() & bands.bit(cell)) != 0;
    }

    /** Slides a block on a board at rest. Where blocks fall straight, it and the stack on top of it fall at once. */
    void slide(int from, int to) {
        if (!grid.topology.straight) {
            carry(from, to, to);
            return;
        }
        listener.falling(from, to, to);
        grid.move(from, to);
        dropStack(to);
        int above = grid.topology.above[from];
        if (above != Geometry.NOWHERE && canLeave(above)) {
            dropStack(above, from);
        }
    }

    /** Moves a block by way of {@code entry}, and wakes what that may set going. */
    void carry(int from, int entry, int to) {
        listener.falling(from, entry, to);
        grid.move(from, to);
        awake.add(to);
        if (!grid.topology.straight) {
            visited.move(from, to);
            wakeFeeders(from);
        } else if (grid.topology.above[from] != Geometry.NOWHERE) {
            awake.add(grid.topology.above[from]);
        }
    }

    /** Where a block that falls straight down from this cell comes to rest. */
    int restingPlace(int from, boolean ingredient) {
        int[] below = grid.topology.below;
        int to = from;
        while (below[to] != Geometry.NOWHERE && grid.isEmpty(below[to]) && !catches(to, ingredient)) {
            to = below[to];
        }
        return to;
    }

    private boolean catches(int cell, boolean ingredient) {
        return grid.isLocked(cell) || (ingredient && grid.topology.isExit(cell));
    }

    private void wakeFeeders(int cell) {
        for (int feeder : grid.topology.feeders[cell]) {
            if (!grid.isEmpty(feeder)) {
                awake.add(feeder);
            }
        }
    }

    private void sweep() {
        stepped.clear();
        for (int start = geometry.size - geometry.cols; start >= 0; start -= geometry.cols) {
            int band = bands.band(start);
            // Read anew after each step, which may wake a cell further along the row.
            for (long ahead = geometry.rowOf(start), due;
                    (due = awake.mask(band) & ahead & ~stepped.mask(band)) != 0; ) {
                long bit = Long.lowestOneBit(due);
                ahead &= -bit << 1;
                awake.flip(band, bit);
                step(bands.first(band, bit));
            }
        }
    }

    private void step(int cell) {
        int[] routes = grid.topology.routes[cell];
        for (int i = 0; i < routes.length && canLeave(cell); i++) {
            if (grid.isEmpty(routes[i]) && !visited.hasVisited(cell, routes[i])) {
                stepped.add(routes[i]);
                carry(cell, grid.topology.routeEntries[cell][i], routes[i]);
            }
        }
    }

    /** Where no routes compete, a block and those on top of it can go all the way at once, the lowest stack first. */
    private void dropStacks() {
        for (int band = bands.count - 1; band >= 0; band--) {
            for (long mask = awake.mask(band); mask != 0; mask ^= Long.highestOneBit(mask)) {
                dropStack(bands.last(band, mask));
            }
            awake.setMask(band, 0);
        }
    }

    private void dropStack(int lowest) {
        if (canLeave(lowest)) {
            dropStack(lowest, restingPlace(lowest, grid.hasIngredient(lowest)));
        }
    }

    private void dropStack(int from, int to) {
        Topology topology = grid.topology;
        while (to != from && !grid.isEmpty(from)) {
            listener.falling(from, from + geometry.cols, to);
            grid.move(from, to);
            from = topology.above[from];
            to = topology.above[to];
            if (from < 0 || !canLeave(from)) {
                return;
            }
            // Only an ingredient can be caught on the way that the block below it has just taken.
            to = grid.hasIngredient(from) ? restingPlace(from, true) : to;
        }
    }
}
