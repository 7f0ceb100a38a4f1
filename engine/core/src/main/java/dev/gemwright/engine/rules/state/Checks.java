package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import org.jspecify.annotations.Nullable;

/** Refuses pieces and arguments that are out of range, naming the field. */
public final class Checks {
    private Checks() {}

    /** A block to be placed or spawned. */
    public static void block(String field, @Nullable BlockInit block) {
        if (block == null) {
            throw new BoardException(field, "must be a block, not null");
        }
        PieceFields.BLOCK.check(field, block);
    }

    /** An overlay, if there is one. */
    public static void overlay(String field, @Nullable OverlayEntry overlay) {
        if (overlay != null) {
            PieceFields.OVERLAY.check(field, overlay);
        }
    }

    /** A place on the board, if there is one. */
    public static void place(String field, @Nullable XY at, Geometry geometry) {
        if (at != null && geometry.cell(at) == Geometry.NOWHERE) {
            throw new BoardException(field, at + " is off the " + geometry.cols + "x" + geometry.rows + " board");
        }
    }

    /** A cell that can hold pieces. */
    public static void floor(String field, int cell, State state) {
        if (!state.holdsBlocks(cell)) {
            throw new BoardException(
                    field, state.geometry.place(cell) + " is a hole or a conduit, which holds nothing");
        }
    }

    static void placedCell(String field, PlacedCell cell, Geometry geometry) {
        place(field, cell.at(), geometry);
        CellFields.PLACED.check(field, cell);
        place(field + ".portal", cell.portal(), geometry);
    }
}
