package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Geometry;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.Ring;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.refill.Shuffler;

/** The actions that land no hit: paint, free swap and shuffle. */
public final class Rearranger {
    private final Grid grid;
    private final Shuffler shuffler;
    private final RulesListener listener;
    private final Ring ring;

    public Rearranger(Grid grid, Shuffler shuffler, RulesListener listener) {
        this.grid = grid;
        this.shuffler = shuffler;
        this.listener = listener;
        ring = new Ring(grid);
    }

    public static boolean handles(Action action) {
        return action instanceof Action.Paint || action instanceof Action.FreeSwap || action instanceof Action.Shuffle;
    }

    /** Applies such an action at its cell. Returns false, with nothing changed, if it is invalid there. */
    public boolean apply(Action action, int cell, int color) {
        if (action instanceof Action.FreeSwap swap) {
            XY b = swap.b();
            return b != null && swap(cell, grid.geometry.cell(b));
        }
        if (action instanceof Action.Paint) {
            return paint(cell, color);
        }
        shuffler.shuffle();
        return true;
    }

    private boolean paint(int cell, int color) {
        if (Blocks.color(grid.block(cell)) == BlockInit.COLORLESS) {
            return false;
        }
        grid.change(cell, Blocks.withColor(grid.block(cell), color));
        listener.painted(cell);
        return true;
    }

    private boolean swap(int a, int b) {
        if (b == Geometry.NOWHERE
                || !grid.geometry.adjacent(a, b, false)
                || !grid.isMovable(a)
                || !grid.isMovable(b)
                || grid.topology.isWalled(a, b)) {
            return false;
        }
        listener.swapping(a, b);
        ring.ofPair(a, b);
        ring.turn();
        return true;
    }
}
