package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Preset;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.state.State;

/** Lays out sets of cells that are likely to hold a legal move once they all have one key. */
final class MovePatterns {
    /** Tries a pattern. */
    @FunctionalInterface
    interface Trial {
        /** Returns whether to stop. */
        boolean attempt(int[] pattern, int size, int key);
    }

    private final Grid grid;
    private final Geometry geometry;
    private final BoardConfig config;
    private final CellSet loose;
    private final CellSet inPattern;
    private final int[] pattern;
    private int key;
    private int supply;

    /** The loose cells are those that the shuffle may fill as it likes. */
    MovePatterns(State state, CellSet loose) {
        this.loose = loose;
        grid = state.grid;
        geometry = state.geometry;
        config = state.config;
        inPattern = new CellSet(geometry);
        pattern = new int[geometry.size];
    }

    /** Offers patterns that need at most {@code supply} loose blocks of this key. Returns whether the trial stopped it. */
    boolean tryEach(int key, int supply, Trial trial) {
        this.key = key;
        this.supply = supply;
        for (int cell = 0; cell < geometry.size; cell++) {
            boolean stop = config.preset() != Preset.MATCH3
                    ? tryRegion(cell, trial)
                    : tryBox(cell, 3, 1, trial)
                            || tryBox(cell, 1, 3, trial)
                            || (config.squareMatch() && tryBox(cell, 2, 2, trial));
            if (stop) {
                return true;
            }
        }
        return false;
    }

    /** A run or a square with one gap, and a block outside it that can be moved into the gap. */
    private boolean tryBox(int corner, int width, int height, Trial trial) {
        int size = width * height;
        for (int gap = 0; gap < size && geometry.step(corner, width - 1, height - 1) != Geometry.NOWHERE; gap++) {
            inPattern.clear();
            for (int i = 0; i < size; i++) {
                pattern[i] = geometry.step(corner, i % width, i / width);
                inPattern.add(pattern[i]);
            }
            int target = pattern[gap];
            if (!loose.has(target) && !grid.isMovable(target)) {
                continue;
            }
            for (int which = 0; which < (config.swapAnywhere() ? geometry.size : 4); which++) {
                int donor = config.swapAnywhere() ? which : geometry.neighbour(target, which);
                pattern[gap] = donor;
                if (donor != Geometry.NOWHERE && !inPattern.has(donor) && offer(size, trial)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A connected group, or for a chain a path, of the least size that can be played. */
    private boolean tryRegion(int start, Trial trial) {
        boolean chain = config.preset() == Preset.CHAIN;
        int wanted = chain ? config.chain().minLength() : config.minGroup();
        inPattern.clear();
        int size = 0;
        for (int next = start; next != Geometry.NOWHERE && canHaveKey(next) && size < wanted; ) {
            inPattern.add(next);
            pattern[size++] = next;
            next = Geometry.NOWHERE;
            for (int from = size - 1; from >= (chain ? size - 1 : 0) && next == Geometry.NOWHERE; from--) {
                next = freeNeighbour(pattern[from], chain ? config.chain().adjacency() : 4);
            }
        }
        return size == wanted && offer(size, trial);
    }

    private int freeNeighbour(int cell, int neighbours) {
        for (int which = 0; which < neighbours; which++) {
            int neighbour = geometry.neighbour(cell, which);
            if (neighbour != Geometry.NOWHERE && !inPattern.has(neighbour) && canHaveKey(neighbour)) {
                return neighbour;
            }
        }
        return Geometry.NOWHERE;
    }

    private boolean offer(int size, Trial trial) {
        int needed = 0;
        for (int i = 0; i < size; i++) {
            if (!canHaveKey(pattern[i])) {
                return false;
            }
            needed += loose.has(pattern[i]) ? 1 : 0;
        }
        return needed <= supply && trial.attempt(pattern, size, key);
    }

    private boolean canHaveKey(int cell) {
        return loose.has(cell) || grid.keys()[cell] == key;
    }
}
