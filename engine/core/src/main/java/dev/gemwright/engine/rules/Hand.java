package dev.gemwright.engine.rules;

/** Blocks lifted off the grid, to be put down elsewhere. */
final class Hand {
    private final Grid grid;
    private final long[] blocks;
    private final int[] ids;
    private final int[] fuses;

    Hand(Grid grid) {
        this.grid = grid;
        blocks = new long[grid.geometry.size];
        ids = new int[blocks.length];
        fuses = new int[blocks.length];
    }

    /** Empties these cells; the content of {@code cells[i]} becomes item i. */
    void lift(int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            blocks[i] = grid.blocks[cells[i]];
            ids[i] = grid.ids[cells[i]];
            fuses[i] = grid.fuses[cells[i]];
            grid.remove(cells[i]);
        }
    }

    long block(int item) {
        return blocks[item];
    }

    void place(int item, int cell) {
        if (blocks[item] != Blocks.NONE) {
            grid.put(cell, blocks[item], ids[item], fuses[item]);
        }
    }
}
