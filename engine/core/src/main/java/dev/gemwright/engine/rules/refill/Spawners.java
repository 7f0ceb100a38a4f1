package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Bands;
import dev.gemwright.engine.rules.grid.Blocks;
import dev.gemwright.engine.rules.grid.CellSet;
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
    private final Drops drops;

    /** The cannons that had nothing to give in this settling, and are not asked again. */
    private final CellSet spent;

    private final RulesListener listener;

    /** The queue of a pouring: in each entry's high half a spawner, and in its low half the cell that it fills next. */
    private final int[] turns;

    Spawners(State state, Supply supply, Gravity gravity, RulesListener listener) {
        this.state = state;
        this.supply = supply;
        this.gravity = gravity;
        this.listener = listener;
        grid = state.grid;
        drops = new Drops(state, supply, listener);
        spent = new CellSet(state.geometry);
        bands = state.geometry.bands;
        turns = new int[state.geometry.size + 1];
    }

    /** Call it before a settling, and when an ingredient has left. */
    void beginSettling() {
        drops.forgetCounts();
        spent.clear();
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
            long block = grid.isEmpty(cell) ? draw(topology.spawners[i]) : Blocks.NONE;
            if (block != Blocks.NONE) {
                state.create(cell, block);
                listener.spawned(topology.spawners[i], cell);
                gravity.wake(cell);
                any = true;
            }
        }
        return any;
    }

    private long draw(int spawner) {
        if (!drops.areUsed()) {
            return supply.draw();
        }
        long block = spent.has(spawner) ? Blocks.NONE : drops.next(spawner);
        block = block == Drops.USUAL ? supply.draw() : block;
        spent.set(spawner, block == Blocks.NONE);
        drops.count(block);
        return block;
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
        boolean plain = supply.isPlain() && !drops.areUsed();
        for (int turn = 0; turn < end; turn++) {
            int spawner = turns[turn] >> 16;
            int cell = turns[turn] & 0xFFFF;
            if (plain) {
                grid.putPlain(cell, supply.drawColor(), state.progress.nextId++);
            } else {
                long block = draw(spawner);
                if (block == Blocks.NONE) {
                    continue;
                }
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
