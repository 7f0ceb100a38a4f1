package dev.gemwright.engine.rules.grid;

/** Blocks lifted off the grid, to be put down elsewhere. */
public final class BlockBuffer {
    private final Grid grid;
    private final long[] blocks;
    private final int[] ids;

    public BlockBuffer(Grid grid) {
        this.grid = grid;
        blocks = new long[grid.geometry.size];
        ids = new int[blocks.length];
    }

    /** Empties these cells; the content of {@code cells[i]} becomes item i. */
    public void lift(int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            blocks[i] = grid.block(cells[i]);
            ids[i] = grid.id(cells[i]);
            grid.remove(cells[i]);
        }
    }

    public long block(int item) {
        return blocks[item];
    }

    public void place(int item, int cell) {
        if (blocks[item] != Blocks.NONE) {
            grid.put(cell, blocks[item], ids[item]);
        }
    }
}
