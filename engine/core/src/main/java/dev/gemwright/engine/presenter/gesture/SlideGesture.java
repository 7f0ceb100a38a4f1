package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Drag a row or a column along, and let go where it should stay. */
final class SlideGesture implements Gesture {
    /** While the drag is shorter than this, it may still change between row and column. */
    private static final double LOCK_CELLS = 0.35;

    private final Predicate<Move> movesBlocks;
    private @Nullable Lane lane;
    private boolean locked;

    SlideGesture(Predicate<Move> movesBlocks) {
        this.movesBlocks = movesBlocks;
    }

    @Override
    public String instructions() {
        return "Drag a row or a column along, and let go.";
    }

    @Override
    public @Nullable Move drag(Pointer start, Pointer now, BoardSnapshot board) {
        double dx = Math.abs(now.x() - start.x());
        double dy = Math.abs(now.y() - start.y());
        if (start.blockOn(board) != null && (!locked || Math.max(dx, dy) < LOCK_CELLS)) {
            locked = Math.max(dx, dy) >= LOCK_CELLS;
            lane = Lane.of(
                    board, dx > dy, dx > dy ? start.cell().y() : start.cell().x());
        }
        return null;
    }

    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        if (start == null || lane == null) {
            return null;
        }
        int by = (int) Math.round(lane.stopAt(now) - lane.stopAt(start)) % lane.size();
        return by == 0 ? null : lane.slide(by);
    }

    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        Move move = intent(start, now, board);
        reset();
        return move;
    }

    @Override
    public Map<XY, Pointer> pulled(Pointer start, Pointer now, BoardSnapshot board) {
        Map<XY, Pointer> places = new HashMap<>();
        if (lane != null && movesBlocks.test(lane.slide(1))) {
            double by = lane.stopAt(now) - lane.stopAt(start);
            for (int stop = 0; stop < lane.size(); stop++) {
                places.put(lane.cell(stop), lane.placeOf(stop + by));
            }
        }
        return places;
    }

    @Override
    public void reset() {
        lane = null;
        locked = false;
    }
}
