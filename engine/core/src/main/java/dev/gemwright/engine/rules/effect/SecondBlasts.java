package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.State;

/** Where blasts fire twice: each leaves a colourless blast that falls, and fires in the next round. */
final class SecondBlasts {
    private final State state;
    private final Grid grid;
    private final RulesListener listener;
    private final boolean used;

    /** By radius, the block that is left. */
    private final long[] blocks = new long[Limits.MAX_RADIUS + 1];

    /** The cells where blasts have fired in this round, with the radius of each. */
    private final CellSet fired;

    private final int[] radii;
    private final int[] cells;

    // The blocks that wait to fire have the ids from the first up to, but not including, the end.
    private int firstId;
    private int endId;

    SecondBlasts(State state, RulesListener listener) {
        this.state = state;
        this.listener = listener;
        grid = state.grid;
        used = state.config.blastsFireTwice();
        fired = new CellSet(state.geometry);
        radii = new int[used ? state.geometry.size : 0];
        cells = new int[radii.length];
    }

    /** A blast has fired for the first time. */
    void note(int cell, int radius) {
        if (used) {
            fired.add(cell);
            radii[cell] = Math.min(radius, Limits.MAX_RADIUS);
        }
    }

    /** Leaves a block in each cell where a blast has fired, if that is empty. */
    void leave() {
        int count = used ? fired.list(cells) : 0;
        firstId = state.progress.nextId;
        for (int i = 0; i < count; i++) {
            if (grid.isEmpty(cells[i])) {
                state.create(cells[i], blockOf(radii[cells[i]]));
                listener.secondBlastLeft(cells[i]);
            }
        }
        endId = state.progress.nextId;
        fired.clear();
    }

    boolean areWaiting() {
        return firstId < endId;
    }

    boolean waitsIn(int cell) {
        return grid.id(cell) >= firstId && grid.id(cell) < endId && !grid.isEmpty(cell);
    }

    void reset() {
        firstId = endId;
        fired.clear();
    }

    private long blockOf(int radius) {
        if (blocks[radius] == Blocks.NONE) {
            blocks[radius] = state.types.pack(BlockInit.builder()
                    .color(BlockInit.COLORLESS)
                    .special(SpecialDef.blast(radius))
                    .build());
        }
        return blocks[radius];
    }
}
