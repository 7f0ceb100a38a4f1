package dev.gemwright.engine.rules.match;

import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A reusable list of moves, each packed into an int. Packed moves sort by first cell, and then right before down. */
public final class MoveList {
    public static final int SWAP = 0;
    public static final int TAP = 1;
    public static final int PATH = 2;
    public static final int ROTATE = 3;
    public static final int SHIFT_ROW = 4;
    static final int SHIFT_COLUMN = 5;

    private final Geometry geometry;
    private int[] moves = new int[64];
    private int size;

    // The first moves of the list while they are still masks, and for each mask the move of bit 0.
    private final long[] masks;
    private final int[] firstMoves;

    private int maskCount;

    // A region has one open path and one loop at most, and a loop has one cell twice.
    private final int[] pathCells;
    private final int[] pathStarts;
    private int pathCount;

    MoveList(Geometry geometry) {
        this.geometry = geometry;
        masks = new long[3 * geometry.bands.count];
        firstMoves = new int[masks.length];
        pathCells = new int[3 * geometry.size];
        pathStarts = new int[geometry.size + 1];
    }

    /** The number of moves. */
    public int size() {
        return size;
    }

    /** A packed move. A path is only good while the list is unchanged. */
    public int get(int index) {
        if (maskCount > 0) {
            spellOut();
        }
        return moves[index];
    }

    /** As {@link #get}, and quicker for whoever wants no other move of this list. */
    public int getOnly(int index) {
        int left = index;
        for (int i = 0; i < maskCount; i++) {
            long mask = masks[i];
            if (left < Long.bitCount(mask)) {
                for (; left > 0; left--) {
                    mask &= mask - 1;
                }
                return moveAt(i, mask);
            }
            left -= Long.bitCount(mask);
        }
        return moves[index];
    }

    /** A packed move as a value. */
    public Move unpack(int move) {
        XY first = geometry.place(cell(move));
        return switch (kind(move)) {
            case SWAP -> new Move.Swap(first, geometry.place(argument(move)));
            case TAP -> new Move.Tap(first);
            case ROTATE -> new Move.Rotate(first, rotation(move));
            case SHIFT_ROW -> new Move.ShiftRow(first.y(), argument(move));
            case SHIFT_COLUMN -> new Move.ShiftColumn(first.x(), argument(move));
            default -> {
                List<XY> cells = new ArrayList<>();
                for (int i = pathStarts[argument(move)]; i < pathStarts[argument(move) + 1]; i++) {
                    cells.add(geometry.place(pathCells[i]));
                }
                yield new Move.Path(cells);
            }
        };
    }

    public static int cell(int move) {
        return move >> 16;
    }

    public static int kind(int move) {
        return move >> 13 & 7;
    }

    /** A swap's second cell, a rotation's direction, a shift's distance or a path's number. */
    public static int argument(int move) {
        return move & 8191;
    }

    public static Rotation rotation(int move) {
        return argument(move) == Rotation.CW.ordinal() ? Rotation.CW : Rotation.CCW;
    }

    /** Copies a path move's cells, and returns their number. */
    public int copyPath(int move, int[] path) {
        int start = pathStarts[argument(move)];
        int length = pathStarts[argument(move) + 1] - start;
        System.arraycopy(pathCells, start, path, 0, length);
        return length;
    }

    void add(int kind, int cell, int argument) {
        if (size == moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
        moves[size++] = cell << 16 | kind << 13 | argument;
    }

    /**
     * Adds the swap of each cell of a mask, whose bit 0 is {@code firstCell}, with the cell this far on. They stay a mask until
     * someone reads through them, and must come before any other move.
     */
    void addSwaps(int firstCell, long mask, int step) {
        addMask(mask, firstCell << 16 | SWAP << 13 | (firstCell + step));
    }

    /** Adds a tap on each cell of such a mask. */
    void addTaps(int firstCell, long mask) {
        if (maskCount > 0) {
            addMask(mask, firstCell << 16 | TAP << 13);
            return;
        }
        for (long left = mask; left != 0; left &= left - 1) {
            add(TAP, firstCell + Long.numberOfTrailingZeros(left), 0);
        }
    }

    private void addMask(long mask, int firstMove) {
        masks[maskCount] = mask;
        firstMoves[maskCount++] = firstMove;
        size += Long.bitCount(mask);
        if (size > moves.length) {
            moves = Arrays.copyOf(moves, 2 * size);
        }
    }

    private void spellOut() {
        int next = 0;
        for (int i = 0; i < maskCount; i++) {
            for (long mask = masks[i]; mask != 0; mask &= mask - 1) {
                moves[next++] = moveAt(i, mask);
            }
        }
        maskCount = 0;
    }

    private int moveAt(int maskIndex, long mask) {
        int first = firstMoves[maskIndex];
        // Each bit moves the cell on by one, and a swap's second cell too.
        return first + Long.numberOfTrailingZeros(mask) * (kind(first) == SWAP ? 1 << 16 | 1 : 1 << 16);
    }

    void addPath(int[] path, int length) {
        System.arraycopy(path, 0, pathCells, pathStarts[pathCount], length);
        pathStarts[pathCount + 1] = pathStarts[pathCount] + length;
        add(PATH, path[0], pathCount++);
    }

    void clear() {
        size = 0;
        maskCount = 0;
        pathCount = 0;
    }
}
