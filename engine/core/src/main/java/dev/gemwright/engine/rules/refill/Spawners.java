package dev.gemwright.engine.rules.refill;

import dev.gemwright.engine.rules.grid.Band;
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
    private final Supply supply;
    private final Gravity gravity;
    private final Drops drops;

    /** The cannons that had nothing to give in this settling, and are not asked again. */
    private final CellSet spent;

    private final RulesListener listener;

    /** Whether every block of this settling is plain. */
    private boolean allPlain;

    Spawners(State state, Supply supply, Gravity gravity, RulesListener listener) {
        this.state = state;
        this.supply = supply;
        this.gravity = gravity;
        this.listener = listener;
        grid = state.grid;
        drops = new Drops(state, supply, listener);
        spent = new CellSet(state.geometry);
    }

    /** Call it before a settling, and when an ingredient has left. */
    void beginSettling() {
        allPlain = supply.fitsMasks() && !drops.areUsed();
        if (!allPlain) {
            drops.forgetCounts();
            spent.clear();
        }
    }

    /** Has each empty spawner make a block. Returns whether any did. */
    boolean spawn() {
        Topology topology = grid.topology;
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

    /** As {@link #spawn} where all blocks fall together, and a whole mask at a time if they are plain. */
    boolean spawnRow() {
        if (!allPlain) {
            return spawn();
        }
        long any = 0;
        for (Band band = grid.top; band.isOnBoard(); band = band.below) {
            long cells = band.spawners & ~band.filled;
            if ((cells & band.matchAffected) != 0) {
                return spawn();
            }
            if (cells != 0) {
                spawnPlain(band, cells);
            }
            any |= cells;
        }
        return any != 0;
    }

    private void spawnPlain(Band band, long cells) {
        long ones = 0;
        long twos = 0;
        long fours = 0;
        for (long mask = cells; mask != 0; mask &= mask - 1) {
            long bit = Long.lowestOneBit(mask);
            int code = supply.drawColor() + 1;
            ones |= bit * (code & 1);
            twos |= bit * (code >> 1 & 1);
            fours |= bit * (code >> 2);
        }
        state.progress.nextId += Long.bitCount(cells);
        grid.flipPlain(band, cells, ones, twos, fours);
    }
}
