package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.rules.grid.Band;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;
import java.util.function.IntConsumer;

/** Brings the board to rest: falling, spawning, sliding, exits and closing columns. */
public final class Settler {
    private final State state;
    private final Grid grid;
    private final Geometry geometry;
    private final Spawners spawners;
    private final RulesListener listener;
    private final Gravity gravity;
    private final ColumnCloser columns;
    private final boolean refills;
    private final boolean slides;
    private final boolean closesColumns;
    private final boolean inBulk;
    private int exited;

    /** Told of each ingredient just before it leaves. */
    public IntConsumer onExit = cell -> {};

    /** Is told of each cell whose ingredient has left. */
    public IntConsumer afterExit = cell -> {};

    public Settler(State state, Supply supply, RulesListener listener) {
        this.state = state;
        this.listener = listener;
        grid = state.grid;
        geometry = state.geometry;
        gravity = new Gravity(grid, listener);
        spawners = new Spawners(state, supply, gravity, listener);
        columns = new ColumnCloser(grid, gravity, listener);
        refills = state.config.refill() == Refill.TOP;
        inBulk = !listener.followsBlocks();
        slides = state.config.diagonalSlide();
        closesColumns = state.config.horizontalCollapse();
    }

    public void settle() {
        exited = 0;
        gravity.visited.clear();
        spawners.beginSettling();
        do {
            if (byRows()) {
                settleByRows();
            } else {
                gravity.wakeAll();
                do {
                    gravity.fall();
                } while ((maySpawn() && spawners.spawn()) || (slides && slide()));
            }
            listener.fallEnded();
        } while (letIngredientsOut() || (closesColumns && columns.close()));
    }

    private boolean byRows() {
        // Reactions tell blocks apart by their ids, which plain ones would lose.
        return inBulk && grid.topology.fallsByRows && !state.types.hasIntricate;
    }

    /** Spawners draw in the same order as if each new block came to rest before the next, so they need not wait for that. */
    private void settleByRows() {
        boolean busy;
        do {
            busy = fallAndSpawnOneRow();
        } while (busy);
        while (slides && slide()) {
            // What a slide sets going falls one row at most.
            fallAndSpawnOneRow();
        }
    }

    private boolean fallAndSpawnOneRow() {
        boolean fell = gravity.fallOneRow();
        return (maySpawn() && spawners.spawnRow()) || fell;
    }

    private boolean maySpawn() {
        // A spawner that drops ingredients onto an exit would otherwise never stop.
        return refills && exited < geometry.size;
    }

    /** Fills the lowest, then leftmost, starved cell that has a donor. */
    private boolean slide() {
        Bands bands = geometry.bands;
        for (Band band = grid.bottom; band.isOnBoard(); band = band.above) {
            long vacant = band.vacant();
            if (vacant == 0) {
                continue;
            }
            long underFree = bands.fromAbove(band.free(), band.above.free());
            long open = vacant & (bands.fromLeft(underFree) | bands.fromRight(underFree));
            while (open != 0) {
                long row = open & geometry.rowOf(band.last(open));
                open ^= row;
                for (; row != 0; row &= row - 1) {
                    long bit = Long.lowestOneBit(row);
                    int cell = band.first(bit);
                    int upLeft = cell - geometry.cols - 1;
                    if (((bands.fromLeft(underFree) & bit) != 0 && slide(upLeft, cell))
                            || ((bands.fromRight(underFree) & bit) != 0 && slide(upLeft + 2, cell))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean slide(int donor, int cell) {
        if ((grid.topology.hasWalls && grid.topology.isWalled(donor, cell))
                || gravity.visited.hasVisited(donor, cell)
                || !isStarved(cell)) {
            return false;
        }
        if (byRows()) {
            grid.moveWithoutId(donor, gravity.restingPlace(cell, grid.hasIngredient(donor)));
        } else {
            gravity.slide(donor, cell);
        }
        return true;
    }

    private boolean isStarved(int cell) {
        for (int above = cell - geometry.cols; above >= 0; above -= geometry.cols) {
            if (grid.topology.hasWalls && grid.topology.wallsBelow.has(above)) {
                return true;
            }
            if (!grid.isEmpty(above)) {
                return grid.isFixed(above);
            }
            if (grid.topology.isHole(above) && !grid.topology.letsThrough(above)) {
                return true;
            }
        }
        return refills;
    }

    private boolean letIngredientsOut() {
        int before = exited;
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            for (long mask = band.ingredients & band.exits; mask != 0; mask &= mask - 1) {
                int cell = band.first(mask);
                long counted = state.goals.ofExit(grid.block(cell))
                        | (state.goals.ofType(grid.block(cell)) & state.goals.noneLeft);
                listener.exiting(cell);
                onExit.accept(cell);
                grid.remove(cell);
                gravity.visited.forget(cell);
                state.progress.advance(counted);
                listener.progressed(cell);
                afterExit.accept(cell);
                exited++;
            }
        }
        if (exited > before) {
            spawners.beginSettling();
        }
        return exited > before;
    }
}
