package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.session.PlaySession;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draw through blocks of one colour, and go back along the line to shorten it. */
final class ChainGesture implements Gesture {
    /** A cell is entered this near its centre, which leaves a diagonal stroke room between its neighbours. */
    private static final double ENTRY_CELLS = 0.44;

    /** A quick stroke is followed in steps of this length, so that it skips no cell. */
    private static final double STRIDE_CELLS = 0.2;

    private final PlaySession session;
    private final List<XY> path = new ArrayList<>();
    private @Nullable Pointer last;

    ChainGesture(PlaySession session) {
        this.session = session;
    }

    @Override
    public String instructions() {
        return "Draw a line through blocks of one colour; go back along it to shorten it.";
    }

    List<XY> path() {
        return List.copyOf(path);
    }

    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        return !path.isEmpty() && session.lookahead().pathAt(path).valid() ? new Move.Path(path) : null;
    }

    @Override
    public @Nullable Move drag(Pointer start, Pointer now, BoardSnapshot board) {
        Pointer from = last == null ? start : last;
        if (last == null && start.isOn(board)) {
            enter(start.cell());
        }
        last = now;
        double dx = now.x() - from.x();
        double dy = now.y() - from.y();
        int strides = (int) Math.ceil(Math.hypot(dx, dy) / STRIDE_CELLS);
        for (int i = 1; i <= strides && !path.isEmpty(); i++) {
            Pointer at = new Pointer(from.x() + dx * i / strides, from.y() + dy * i / strides);
            if (at.isOn(board) && at.distanceTo(at.cell()) <= ENTRY_CELLS) {
                enter(at.cell());
            }
        }
        return null;
    }

    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        Move move = intent(start, now, board);
        reset();
        return move;
    }

    @Override
    public void reset() {
        path.clear();
        last = null;
    }

    private void enter(XY cell) {
        int size = path.size();
        if (size > 1 && cell.equals(path.get(size - 2))) {
            path.remove(size - 1);
        } else if (size == 0 || !cell.equals(path.get(size - 1))) {
            path.add(cell);
            if (session.lookahead().pathAt(path).cells().isEmpty()) {
                path.remove(size);
            }
        }
    }
}
