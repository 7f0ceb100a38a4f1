package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * The cells that a painting tool covers.
 */
record CoveredCells(List<XY> cells, Course course) {
    /** How a belt or a flow runs over the cells. */
    enum Course {
        /** Everywhere as the piece in hand does. */
        AS_HELD,
        /** From each cell to the next, round corners. */
        ALONG,
        /** From each cell to the next; a flow may go down a diagonal. */
        SLANTED
    }
}
