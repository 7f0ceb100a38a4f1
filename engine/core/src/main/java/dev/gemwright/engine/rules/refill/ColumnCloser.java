package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;

/** Closes empty columns to the left. */
final class ColumnCloser {
    private final Grid grid;
    private final Geometry geometry;
    private final Gravity gravity;
    private final RulesListener listener;

    ColumnCloser(Grid grid, Gravity gravity, RulesListener listener) {
        this.grid = grid;
        this.gravity = gravity;
        this.listener = listener;
        geometry = grid.geometry;
    }

    /** Moves each column as far as it can go, and returns whether any moved. */
    boolean close() {
        long occupied = 0;
        for (int cell = 0; cell < geometry.size; cell++) {
            occupied |= grid.isEmpty(cell) ? 0 : 1L << geometry.x(cell);
        }
        boolean moved = false;
        for (int edge = 0; occupied != 0; occupied &= occupied - 1) {
            int from = Long.numberOfTrailingZeros(occupied);
            int to = from;
            while (to > edge && canReach(from, to - 1)) {
                to--;
            }
            if (to < from) {
                move(from, to);
                moved = true;
            }
            edge = to + 1;
        }
        listener.fallEnded();
        return moved;
    }

    private boolean canReach(int from, int to) {
        for (int cell = from; cell < geometry.size; cell += geometry.cols) {
            int target = cell - from + to;
            if (!grid.isEmpty(cell)
                    && (grid.isFixed(cell)
                            || !grid.topology.solid.has(target)
                            || grid.topology.isWalled(target, target + 1)
                            || gravity.visited.hasVisited(cell, target))) {
                return false;
            }
        }
        return true;
    }

    private void move(int from, int to) {
        for (int first = from; first < geometry.size; first += geometry.cols) {
            // Cell by cell, so that the cells passed over count as visited too.
            for (int cell = first; cell > first - from + to && !grid.isEmpty(cell); cell--) {
                gravity.carry(cell, cell - 1, cell - 1);
            }
        }
    }
}
