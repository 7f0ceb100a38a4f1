package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Covers;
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
        long vacantAfter = 0;
        for (int band = bands.count - 1; band >= 0; band--) {
            long vacant = grid.vacant(band);
            if (grid.topology.straight && !grid.topology.hasGaps) {
                awake.setMask(band, grid.loose(band) & bands.fromBelow(vacant, vacantAfter));
            } else {
                for (long mask = vacant; mask != 0; mask &= mask - 1) {
                    wakeFeeders(bands.first(band, mask));
                }
            }
            vacantAfter = vacant;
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

    /** Whether the cell holds a block that may leave it by falling or sliding. */
    boolean canLeave(int cell) {
        long block = grid.blocks[cell];
        return block != Blocks.NONE && !catches(cell, block);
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
    int restingPlace(int from, long block) {
        int[] below = grid.topology.below;
        if (below[from] == Geometry.NOWHERE || !grid.isEmpty(below[from])) {
            return from;
        }
        if (!grid.topology.hasGaps && !Blocks.isIngredient(block) && !Blocks.isStatic(block)) {
            return floorBelow(from);
        }
        int to = from;
        while (below[to] != Geometry.NOWHERE && grid.isEmpty(below[to]) && !catches(to, block)) {
            to = below[to];
        }
        return to;
    }

    /** The last of the empty cells straight below this one, up to a locked one; read off the masks, with no walk. */
    private int floorBelow(int cell) {
        long column = bands.column(geometry.x(cell));
        int band = bands.band(cell);
        long stops = column & -bands.bit(cell) << 1 & stops(band);
        while (stops == 0) {
            stops = column & stops(++band);
        }
        return bands.first(band, stops) - geometry.cols;
    }

    private long stops(int band) {
        return grid.hasHindrances() ? ~grid.vacant(band) | grid.locked.fromAbove(band) : ~grid.vacant(band);
    }

    private boolean catches(int cell, long block) {
        return Blocks.isStatic(block)
                || Covers.has(grid.overlays[cell], Covers.LOCKS_MOVE)
                || (Blocks.isIngredient(block) && grid.topology.isExit(cell));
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
        dropStack(lowest, restingPlace(lowest, grid.blocks[lowest]));
    }

    private void dropStack(int from, int to) {
        Topology topology = grid.topology;
        while (to != from && !grid.isEmpty(from)) {
            int dropped = topology.hasGaps ? 0 : grid.dropOrdinary(from, to, listener);
            if (dropped > 0) {
                from -= dropped;
                to -= dropped;
            } else {
                listener.falling(from, from + geometry.cols, to);
                grid.move(from, to);
                from = topology.above[from];
                to = topology.above[to];
            }
            if (from < 0 || !canLeave(from)) {
                return;
            }
            // Only an ingredient can be caught on the way that the block below it has just taken.
            to = Blocks.isIngredient(grid.blocks[from]) ? restingPlace(from, grid.blocks[from]) : to;
        }
    }
}
