package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;

/** The actions that land no hit: paint, free swap and shuffle. */
final class Rearranger {
    private final Grid grid;
    private final Shuffler shuffler;
    private final Listener listener;
    private final Ring ring;

    Rearranger(Grid grid, Shuffler shuffler, Listener listener) {
        this.grid = grid;
        this.shuffler = shuffler;
        this.listener = listener;
        ring = new Ring(grid);
    }

    static boolean handles(Action action) {
        return action instanceof Action.Paint || action instanceof Action.FreeSwap || action instanceof Action.Shuffle;
    }

    /** Applies such an action at its cell. Returns false, with nothing changed, if it is invalid there. */
    boolean apply(Action action, int cell, int color) {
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
        if (Blocks.color(grid.blocks[cell]) == BlockInit.COLORLESS) {
            return false;
        }
        grid.change(cell, Blocks.withColor(grid.blocks[cell], color));
        listener.painted(cell);
        return true;
    }

    private boolean swap(int a, int b) {
        if (b == Geometry.NOWHERE || !grid.geometry.adjacent(a, b, false) || !grid.isMovable(a) || !grid.isMovable(b)) {
            return false;
        }
        listener.swapping(a, b);
        ring.ofPair(a, b);
        ring.turn();
        return true;
    }
}
