package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drag a block towards its neighbour, or click one and then the other. */
final class SwapGesture implements Gesture {
    private static final double DRAG_CELLS = 0.4;

    private final boolean anywhere;
    private @Nullable XY first;

    SwapGesture(boolean anywhere) {
        this.anywhere = anywhere;
    }

    @Override
    public String instructions() {
        return anywhere
                ? "Drag a block onto any other, or click both."
                : "Drag a block onto its neighbour, or click both.";
    }

    @Override
    public @Nullable Move drag(Pointer start, Pointer now, BoardSnapshot board) {
        double dx = now.x() - start.x();
        double dy = now.y() - start.y();
        if (anywhere || start.blockOn(board) == null || Math.max(Math.abs(dx), Math.abs(dy)) < DRAG_CELLS) {
            return null;
        }
        Dir across = dx > 0 ? Dir.RIGHT : Dir.LEFT;
        Dir along = dy > 0 ? Dir.DOWN : Dir.UP;
        return new Move.Swap(start.cell(), start.cell().plus(Math.abs(dx) > Math.abs(dy) ? across : along));
    }

    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        XY earlier = first;
        XY at = now.cell();
        first = null;
        if (start.blockOn(board) == null || now.blockOn(board) == null) {
            return null;
        }
        if (!at.equals(start.cell())) {
            return reaches(start.cell(), at) ? new Move.Swap(start.cell(), at) : null;
        }
        if (at.equals(earlier)) {
            return null;
        }
        if (earlier != null && reaches(earlier, at)) {
            return new Move.Swap(earlier, at);
        }
        first = at;
        return null;
    }

    @Override
    public List<XY> picked() {
        return first == null ? List.of() : List.of(first);
    }

    @Override
    public void reset() {
        first = null;
    }

    private boolean reaches(XY a, XY b) {
        return anywhere || Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) == 1;
    }
}
