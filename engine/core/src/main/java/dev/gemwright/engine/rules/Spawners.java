package dev.gemwright.engine.rules;

/** Makes the blocks that refill the board. */
final class Spawners {
    private final State state;
    private final Grid grid;
    private final Bands bands;
    private final Supply supply;
    private final Gravity gravity;
    private final Listener listener;

    // The spawners that are still pouring, and the lowest cell that each has left to fill.
    private final int[] pouring;
    private final int[] floors;

    Spawners(State state, Supply supply, Gravity gravity, Listener listener) {
        this.state = state;
        this.supply = supply;
        this.gravity = gravity;
        this.listener = listener;
        grid = state.grid;
        bands = state.geometry.bands;
        pouring = new int[state.geometry.size];
        floors = new int[state.geometry.size];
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
                state.create(cell, supply.draw(), supply.drawnFuse());
                listener.spawned(topology.spawners[i], cell);
                gravity.wake(cell);
                any = true;
            }
        }
        return any;
    }

    /** As spawning and falling by turns until every spawner is full, with each block made where it would come to rest. */
    private void pour() {
        int count = 0;
        for (int band = 0; band < bands.count; band++) {
            for (long mask = grid.topology.spawnerCells.mask(band) & ~grid.filled.mask(band);
                    mask != 0;
                    mask &= mask - 1) {
                pouring[count] = bands.first(band, mask);
                floors[count] = gravity.restingPlace(pouring[count], Blocks.NONE);
                count++;
            }
        }
        int[] above = grid.topology.above;
        while (count > 0) {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int spawner = pouring[i];
                int cell = floors[i];
                if (supply.isPlain()) {
                    grid.putPlain(cell, supply.drawColor(), state.progress.nextId++);
                } else {
                    long block = supply.draw();
                    cell = gravity.restingPlace(spawner, block);
                    state.create(cell, block, supply.drawnFuse());
                }
                listener.spawned(spawner, cell);
                pouring[kept] = spawner;
                floors[kept] = above[cell];
                // One more unless it is full, without a branch that no predictor can learn.
                kept += (spawner - cell) >>> 31;
            }
            count = kept;
        }
    }
}
