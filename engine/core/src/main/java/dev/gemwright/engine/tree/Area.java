package dev.gemwright.engine.tree;

import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;

/** The places that a file may name. */
public final class Area {
    /** Any place: for a move, which is merely invalid off the board, and for a piece that is on no board yet. */
    public static final Area ANYWHERE = new Area(-Limits.MAX_MOVES, Limits.MAX_MOVES, Limits.MAX_MOVES);

    private final int first;
    private final int lastColumn;
    private final int lastRow;

    private Area(int first, int lastColumn, int lastRow) {
        this.first = first;
        this.lastColumn = lastColumn;
        this.lastRow = lastRow;
    }

    /** The places of a board of this size. */
    public static Area of(int cols, int rows) {
        return new Area(0, cols - 1, rows - 1);
    }

    /** Reads a column's number. */
    public int column(Node node) {
        return node.integer(first, lastColumn);
    }

    /** Reads a row's number. */
    public int row(Node node) {
        return node.integer(first, lastRow);
    }

    /** Reads a place. */
    public XY place(Node node) {
        return node.object(fields -> new XY(column(fields.required("x")), row(fields.required("y"))));
    }

    /** Writes a place. */
    public static JsonObject write(XY at, Form form) {
        return form.object().put("x", at.x()).put("y", at.y()).build();
    }
}
