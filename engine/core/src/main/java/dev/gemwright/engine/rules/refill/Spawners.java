package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.Grid;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.grid.Topology;
import dev.gemwright.engine.rules.state.State;

/** Makes the blocks that refill the board. */
final class Spawners {
    private final State state;
    private final Grid grid;
    private final Bands bands;
    private final Supply supply;
    private final Gravity gravity;
    private final RulesListener listener;

    /** The queue of a pouring: in each entry's high half a spawner, and in its low half the cell that it fills next. */
    private final int[] turns;

    Spawners(State state, Supply supply, Gravity gravity, RulesListener listener) {
        this.state = state;
        this.supply = supply;
        this.gravity = gravity;
        this.listener = listener;
        grid = state.grid;
        bands = state.geometry.bands;
        turns = new int[state.geometry.size + 1];
    }

    /** Has each empty spawner make a block, once nothing can fall. Returns whether that left blocks to fall. */
    boolean spawn() {
        Topology topology = grid.topology;
        if (topology.spawnersHeadShafts) {
            pour();
            return false;
        }
        boolean any = false;
        for (int i = 0; i < topology.spawners.length; i++) {
            int cell = topology.spawnerLandings[i];
            if (grid.isEmpty(cell)) {
                state.create(cell, supply.draw());
                listener.spawned(topology.spawners[i], cell);
                gravity.wake(cell);
                any = true;
            }
        }
        return any;
    }

    /** As spawning and falling by turns until every spawner is full, with each block made where it would come to rest. */
    private void pour() {
        int end = 0;
        for (int band = 0; band < bands.count; band++) {
            for (long mask = grid.topology.spawnerCells.mask(band) & ~grid.filled.mask(band);
                    mask != 0;
                    mask &= mask - 1) {
                int spawner = bands.first(band, mask);
                turns[end++] = spawner << 16 | gravity.restingPlace(spawner, Blocks.NONE);
            }
        }
        int[] above = grid.topology.above;
        for (int turn = 0; turn < end; turn++) {
            int spawner = turns[turn] >> 16;
            int cell = turns[turn] & 0xFFFF;
            if (supply.isPlain()) {
                grid.putPlain(cell, supply.drawColor(), state.progress.nextId++);
            } else {
                long block = supply.draw();
                cell = gravity.restingPlace(spawner, block);
                state.create(cell, block);
            }
            listener.spawned(spawner, cell);
            // It queues again unless it is full, without a branch that no predictor can learn.
            turns[end] = spawner << 16 | above[cell];
            end += (spawner - cell) >>> 31;
        }
    }
}
