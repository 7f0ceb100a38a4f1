package dev.gemwright.engine.board;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.OverlayEntry;
import org.jspecify.annotations.Nullable;

/** What {@link Board#forEach} calls for each cell. */
@FunctionalInterface
public interface CellVisitor {
    /** Visits the cell at x,y with its block and overlay, if it has them. */
    void visit(int x, int y, Cell cell, @Nullable Block block, @Nullable OverlayEntry overlay);
}
