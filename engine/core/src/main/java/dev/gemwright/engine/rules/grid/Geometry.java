package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;

/** The cell indices of one rectangle. */
public final class Geometry {
    /** No cell. */
    public static final int NOWHERE = -1;

    public final int cols;
    public final int rows;
    public final int size;
    public final Bands bands;

    // Looked up, because dividing is slow.
    private final int[] xs;
    private final int[] ys;

    // Shared, because the paths of one long cascade name millions of places.
    private final XY[] places;

    /** The geometry of a board of this size. */
    public Geometry(int cols, int rows) {
        this.cols = cols;
        this.rows = rows;
        size = cols * rows;
        bands = new Bands(cols, rows);
        xs = new int[size];
        ys = new int[size];
        places = new XY[size];
        for (int cell = 0; cell < size; cell++) {
            xs[cell] = cell % cols;
            ys[cell] = cell / cols;
            places[cell] = new XY(xs[cell], ys[cell]);
        }
    }

    /** The number of cells. */
    public int size() {
        return size;
    }

    /** The cell at a place, or {@link #NOWHERE} off the board. */
    public int cell(int x, int y) {
        return x < 0 || y < 0 || x >= cols || y >= rows ? NOWHERE : y * cols + x;
    }

    /** The cell at a place, or {@link #NOWHERE} off the board. */
    public int cell(XY at) {
        return cell(at.x(), at.y());
    }

    /** The place of a cell. */
    public XY place(int cell) {
        return places[cell];
    }

    public int x(int cell) {
        return xs[cell];
    }

    public int y(int cell) {
        return ys[cell];
    }

    /** The whole row of a cell, as a mask of its band. */
    public long rowOf(int cell) {
        return (-1L >>> (Long.SIZE - cols)) * bands.bit(cell - xs[cell]);
    }

    public int step(int cell, int dx, int dy) {
        return cell(xs[cell] + dx, ys[cell] + dy);
    }

    public int step(int cell, Dir dir) {
        return step(cell, dir.dx(), dir.dy());
    }

    /** A neighbour, or {@link #NOWHERE}: 0 to 3 are the orthogonal ones in order, and 4 to 7 the diagonal ones. */
    public int neighbour(int cell, int which) {
        return switch (which) {
            case 0 -> step(cell, 0, -1);
            case 1 -> step(cell, -1, 0);
            case 2 -> step(cell, 1, 0);
            case 3 -> step(cell, 0, 1);
            default -> step(cell, (which & 1) * 2 - 1, (which & 2) - 1);
        };
    }

    /** Whether a cell lies in the rectangle that has this top left corner. */
    public boolean isWithin(int cell, int corner, int width, int height) {
        return xs[cell] >= xs[corner]
                && xs[cell] < xs[corner] + width
                && ys[cell] >= ys[corner]
                && ys[cell] < ys[corner] + height;
    }

    public boolean adjacent(int a, int b, boolean diagonals) {
        int dx = Math.abs(xs[a] - xs[b]);
        int dy = Math.abs(ys[a] - ys[b]);
        return diagonals ? Math.max(dx, dy) == 1 : dx + dy == 1;
    }
}
