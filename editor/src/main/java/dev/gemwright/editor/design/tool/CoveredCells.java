package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;

/**
 * The cells that a painting tool covers.
 */
record CoveredCells(List<XY> cells, Course course) {
    /** How a belt, a flow, a fence or large pieces run over the cells. */
    enum Course {
        /** Everywhere as the piece in hand does. Large pieces stay inside the cells, and a fence goes around them. */
        AS_HELD,
        /** From each cell to the next, round corners. */
        ALONG,
        /** From each cell to the next; a flow may go down a diagonal, and a fence runs straight. */
        SLANTED
    }
}
