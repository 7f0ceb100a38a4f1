package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import org.jspecify.annotations.Nullable;

/** Where the pointer is, in cells: a cell's centre is at its whole coordinates. It may be off the board. */
public record Pointer(double x, double y) {
    XY cell() {
        return new XY((int) Math.round(x), (int) Math.round(y));
    }

    /** The block under the pointer, if there is one. */
    @Nullable
    Block blockOn(BoardSnapshot board) {
        XY at = cell();
        boolean inside = at.x() >= 0 && at.y() >= 0 && at.x() < board.cols() && at.y() < board.rows();
        return inside ? board.grid().get(at.y() * board.cols() + at.x()) : null;
    }
}
