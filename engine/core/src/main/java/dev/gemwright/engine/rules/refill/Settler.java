package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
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
        slides = state.config.diagonalSlide();
        closesColumns = state.config.horizontalCollapse();
    }

    public void settle() {
        exited = 0;
        gravity.visited.clear();
        spawners.beginSettling();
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
        return refills && exited < geometry.size && spawners.spawn();
    }

    /** Fills the lowest, then leftmost, starved cell that has a donor. */
    private boolean slide() {
        Bands bands = geometry.bands;
        for (int band = bands.count - 1; band >= 0; band--) {
            long vacant = grid.vacant(band);
            if (vacant == 0) {
                continue;
            }
            long underLoose = bands.fromAbove(grid.loose(band), grid.loose(band - 1));
            long open = vacant & (bands.fromLeft(underLoose) | bands.fromRight(underLoose));
            while (open != 0) {
                long row = open & geometry.rowOf(bands.last(band, open));
                open ^= row;
                for (; row != 0; row &= row - 1) {
                    long bit = Long.lowestOneBit(row);
                    int cell = bands.first(band, bit);
                    int upLeft = cell - geometry.cols - 1;
                    if (((bands.fromLeft(underLoose) & bit) != 0 && slide(upLeft, cell))
                            || ((bands.fromRight(underLoose) & bit) != 0 && slide(upLeft + 2, cell))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean slide(int donor, int cell) {
        if (!gravity.canLeave(donor)
                || (grid.topology.hasWalls && grid.topology.isWalled(donor, cell))
                || gravity.visited.hasVisited(donor, cell)
                || !isStarved(cell)) {
            return false;
        }
        gravity.slide(donor, cell);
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
        for (int cell : grid.topology.exits) {
            if (Blocks.isIngredient(grid.blocks[cell])) {
                long counted = state.goals.ofExit(grid.blocks[cell])
                        | (state.goals.ofType(grid.blocks[cell]) & state.goals.noneLeft);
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
