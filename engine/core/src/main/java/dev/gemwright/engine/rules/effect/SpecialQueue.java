package dev.gemwright.engine.rules.effect;

import dev.gemwright.engine.rules.grid.Grid;
import java.util.Arrays;

/** Specials that have cleared and wait to fire, first queued first. */
final class SpecialQueue {

    private int[] cells;
    private int[] ids;
    private long[] blocks;
    private int head;
    private int tail;

    SpecialQueue(int capacity) {
        cells = new int[capacity];
        ids = new int[capacity];
        blocks = new long[capacity];
    }

    /** Queues the block that is still in this cell. */
    void add(Grid grid, int cell) {
        if (tail == cells.length) {
            cells = Arrays.copyOf(cells, 2 * tail);
            ids = Arrays.copyOf(ids, 2 * tail);
            blocks = Arrays.copyOf(blocks, 2 * tail);
        }
        cells[tail] = cell;
        ids[tail] = grid.id(cell);
        blocks[tail++] = grid.block(cell);
    }

    boolean isEmpty() {
        return head == tail;
    }

    /** Takes the first one off the queue, and returns its slot, which stays readable until the queue is cleared. */
    int take() {
        return head++;
    }

    int cell(int slot) {
        return cells[slot];
    }

    int id(int slot) {
        return ids[slot];
    }

    long block(int slot) {
        return blocks[slot];
    }

    void clear() {
        head = 0;
        tail = 0;
    }
}
