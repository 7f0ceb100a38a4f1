package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.model.XY;

/**
 * One way in which a block gets to a cell.
 *
 * @param entry the first cell that it enters: {@code to}, or a conduit that leads straight there
 */
public record Feed(Kind kind, XY from, XY entry, XY to) {
    /** What moves the block. */
    public enum Kind {
        /** It is made at {@code from}. */
        SPAWN,
        /** It follows the cell's flow, by default down. */
        FALL,
        PORTAL,
        SLIDE,
        BELT,
        /** Its column closes up to the left. */
        COLUMN
    }
}
