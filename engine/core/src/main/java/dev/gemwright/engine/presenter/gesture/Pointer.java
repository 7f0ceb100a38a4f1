package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import org.jspecify.annotations.Nullable;

/**
 * Where the pointer is, in cells: a cell's centre is at its whole coordinates. It may be off the board.
 *
 * @param reversed whether the right button or Shift is down
 */
public record Pointer(double x, double y, boolean reversed) {
    public Pointer(double x, double y) {
        this(x, y, false);
    }

    public XY cell() {
        return new XY((int) Math.round(x), (int) Math.round(y));
    }

    double distanceTo(XY centre) {
        return Math.hypot(x - centre.x(), y - centre.y());
    }

    boolean isOn(BoardSnapshot board) {
        XY at = cell();
        return at.x() >= 0 && at.y() >= 0 && at.x() < board.cols() && at.y() < board.rows();
    }

    /** The block under the pointer, if there is one. */
    @Nullable
    Block blockOn(BoardSnapshot board) {
        return isOn(board) ? board.grid().get(cell().y() * board.cols() + cell().x()) : null;
    }
}
