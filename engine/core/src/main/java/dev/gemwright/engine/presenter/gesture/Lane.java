package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a row or a column that blocks slide through, which holes and conduits are not. */
public record Lane(boolean across, int index, List<Integer> stops) {
    public static Lane of(BoardSnapshot board, boolean across, int index) {
        List<Integer> stops = new ArrayList<>();
        for (int i = 0; i < (across ? board.cols() : board.rows()); i++) {
            CellState cell = board.cells().get(across ? index * board.cols() + i : i * board.cols() + index);
            if (cell.kind() != CellKind.BLOCKED && cell.kind() != CellKind.CONDUIT) {
                stops.add(i);
            }
        }
        return new Lane(across, index, stops);
    }

    public int size() {
        return stops.size();
    }

    public XY cell(int stop) {
        return across ? new XY(stops.get(stop), index) : new XY(index, stops.get(stop));
    }

    /** The slide that ends as this one does, by the shorter way round. */
    public int shortest(int by) {
        int forward = Math.floorMod(by, size());
        return 2 * forward > size() ? forward - size() : forward;
    }

    Move slide(int by) {
        return across ? new Move.ShiftRow(index, by) : new Move.ShiftColumn(index, by);
    }

    /** How many stops along the lane the pointer is; beyond its ends each cell counts as one. */
    double stopAt(Pointer pointer) {
        double place = across ? pointer.x() : pointer.y();
        int stop = 0;
        while (stop + 1 < size() && stops.get(stop + 1) <= place) {
            stop++;
        }
        double past = place - stops.get(stop);
        return stop + (past < 0 ? past : past / gapAfter(stop));
    }

    /** The place that many stops along the lane, wrapping round. */
    Pointer placeOf(double stop) {
        double wrapped = stop - size() * Math.floor((stop + 0.5) / size());
        int last = Math.max(0, (int) wrapped);
        double past = wrapped - last;
        double place = stops.get(last) + (past < 0 ? past : past * gapAfter(last));
        return across ? new Pointer(place, index) : new Pointer(index, place);
    }

    private int gapAfter(int stop) {
        return stop + 1 < size() ? stops.get(stop + 1) - stops.get(stop) : 1;
    }

    /** The lane that a move slides, or null if it is no slide. */
    public static @Nullable Lane of(BoardSnapshot board, Move move) {
        if (move instanceof Move.ShiftRow shift) {
            return of(board, true, shift.row());
        }
        return move instanceof Move.ShiftColumn shift ? of(board, false, shift.col()) : null;
    }

    /** How far a slide goes. */
    public static int distanceOf(Move slide) {
        return slide instanceof Move.ShiftRow row ? row.by() : ((Move.ShiftColumn) slide).by();
    }
}
