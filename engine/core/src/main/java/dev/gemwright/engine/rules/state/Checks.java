package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.fields.CellFields;
import dev.gemwright.engine.fields.PieceFields;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellState;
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

    /** A cannon, if there is one, whose rules the config must have. */
    public static void cannon(String field, @Nullable Cannon cannon, BoardConfig config) {
        for (int i = 0; cannon != null && i < cannon.drops().size(); i++) {
            String name = cannon.drops().get(i);
            if (config.drops().stream().noneMatch(rule -> rule.name().equals(name))) {
                throw new BoardException(field + ".drops[" + i + "]", "the level has no drop rule called " + name);
            }
        }
    }

    /** A cell of a board in play. */
    public static void cell(String field, CellState cell, State state) {
        String prefix = field.isEmpty() ? "" : field + ".";
        place(prefix + "portal", cell.portal(), state.geometry);
        place(prefix + "beltTo", cell.beltTo(), state.geometry);
        CellFields.LIVE.check(field, cell);
        cannon(prefix + "cannon", cell.cannon(), state.config);
    }

    /** A place on the board, if there is one. */
    public static void place(String field, @Nullable XY at, Geometry geometry) {
        if (at != null && geometry.cell(at) == Geometry.NOWHERE) {
            throw new BoardException(field, at + " is off the " + geometry.cols + "x" + geometry.rows + " board");
        }
    }

    /** A block whose other cells, if it is large, must be on the board, hold blocks and be empty. */
    public static void room(String field, int cell, BlockInit block, State state) {
        for (int i = 1; i < block.width() * block.height(); i++) {
            int other = state.geometry.step(cell, i % block.width(), i / block.width());
            if (other == Geometry.NOWHERE
                    || !state.holdsBlocks(other)
                    || (!state.grid.isEmpty(other) && state.grid.anchor(other) != cell)) {
                throw new BoardException(
                        field,
                        "there is no room for a block of " + block.width() + "x" + block.height() + " at "
                                + state.geometry.place(cell));
            }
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
        place(field + ".beltTo", cell.beltTo(), geometry);
    }
}
