package dev.gemwright.engine.rules.grid;

/**
 * How a board's cells lie in bit masks. A band is as many whole rows as fit into a long, in cell order, so a 9x9 board is two
 * longs, and one shift asks a question of every cell's neighbour.
 */
public final class Bands {
    public final int count;

    /** The cells to a band: bit i of band b is cell {@code b * span + i}. */
    public final int span;

    private final int cols;
    private final int lastRow;
    private final long whole;

    /** A mask times one of these is the mask shifted left by a row, or to the last row. Java 17 multiplies faster than it shifts. */
    private final long oneRowOn;

    private final long toLastRow;

    private final long hasLeft;
    private final long hasRight;

    /** For each cell, 64 times its band plus its bit. A shift by a slot is a shift by its bit. */
    final int[] slots;

    Bands(int cols, int rows) {
        this.cols = cols;
        // A game's own grid may be empty, or wider than any board. Its groups are found by keys alone, and no mask is
        // shifted.
        span = cols == 0 || cols > Long.SIZE ? Long.SIZE : Long.SIZE / cols * cols;
        // At least two, because the JIT compiler throws its code away when a loop over them first runs only once.
        count = Math.max(2, (cols * rows + span - 1) / span);
        lastRow = span - cols;
        whole = -1L >>> (Long.SIZE - span);
        oneRowOn = 2L << (cols - 1);
        toLastRow = 1L << lastRow;
        long column = 0;
        for (int bit = 0; bit < span; bit += Math.max(1, cols)) {
            column |= 1L << bit;
        }
        hasLeft = whole & ~column;
        hasRight = hasLeft >>> 1;
        slots = new int[cols * rows];
        for (int cell = 0; cell < slots.length; cell++) {
            slots[cell] = cell / span * Long.SIZE + cell % span;
        }
    }

    public int band(int cell) {
        return slots[cell] >> 6;
    }

    public long bit(int cell) {
        return 1L << slots[cell];
    }

    /** The first cell of a mask that has one. */
    public int first(int band, long mask) {
        return band * span + Long.numberOfTrailingZeros(mask);
    }

    /** The last cell of a mask that has one. */
    public int last(int band, long mask) {
        return band * span + Long.SIZE - 1 - Long.numberOfLeadingZeros(mask);
    }

    /** These cells, and those on top of them for as long as they are in {@code stackable}. */
    public long stackedOn(long cells, long stackable) {
        long stacked = cells;
        long joined = stackable;
        for (int shift = cols; shift < span; shift *= 2) {
            stacked |= joined & stacked >>> shift;
            joined &= joined >>> shift;
        }
        return stacked;
    }

    /** The cells whose left neighbour is in the mask. */
    public long fromLeft(long mask) {
        return mask << 1 & hasLeft;
    }

    /** The cells whose right neighbour is in the mask. */
    public long fromRight(long mask) {
        return mask >>> 1 & hasRight;
    }

    /** The cells whose upper neighbour is in the mask, or in that of the band before. It may run past the last row. */
    public long fromAbove(long mask, long before) {
        return (mask * oneRowOn | before >>> lastRow) & whole;
    }

    /** The cells whose lower neighbour is in the mask, or in that of the band after. */
    public long fromBelow(long mask, long after) {
        // In two steps, because Java takes a shift by 64 for one by 0.
        return (mask >>> 1 >>> (cols - 1) | after * toLastRow) & whole;
    }

    /** The cells that are orthogonally next to one of the mask, or of those of the bands before and after. */
    public long around(long before, long mask, long after) {
        return fromLeft(mask) | fromRight(mask) | fromAbove(mask, before) | fromBelow(mask, after);
    }
}
