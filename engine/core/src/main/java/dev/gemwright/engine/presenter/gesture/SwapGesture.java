package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Drag a block towards its neighbour, or click one and then the other. */
final class SwapGesture implements Gesture {
    private static final double DRAG_CELLS = 0.4;

    /** A hovering pointer this far from a block's centre leans towards a neighbour. */
    private static final double LEAN_CELLS = 0.2;

    private final boolean anywhere;
    private final BooleanSupplier waitsForRelease;
    private final Predicate<Move> movesBlocks;
    private @Nullable XY first;

    SwapGesture(boolean anywhere, BooleanSupplier waitsForRelease, Predicate<Move> movesBlocks) {
        this.anywhere = anywhere;
        this.waitsForRelease = waitsForRelease;
        this.movesBlocks = movesBlocks;
    }

    @Override
    public String instructions() {
        return anywhere
                ? "Drag a block onto any other, or click both."
                : "Drag a block onto its neighbour, or click both.";
    }

    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        Move dragged = start == null ? null : dragged(start, now, board);
        XY at = now.cell();
        if (dragged != null || now.blockOn(board) == null) {
            return dragged;
        } else if (first != null && reaches(first, at)) {
            return new Move.Swap(first, at);
        }
        return start == null ? towards(new Pointer(at.x(), at.y()), now, LEAN_CELLS) : null;
    }

    @Override
    public @Nullable Move drag(Pointer start, Pointer now, BoardSnapshot board) {
        return anywhere || waitsForRelease.getAsBoolean() ? null : dragged(start, now, board);
    }

    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        Move move = start.blockOn(board) == null ? null : intent(start, now, board);
        boolean picks =
                move == null && now.blockOn(board) != null && !now.cell().equals(first);
        first = picks ? now.cell() : null;
        return move;
    }

    @Override
    public Map<XY, Pointer> pulled(Pointer start, Pointer now, BoardSnapshot board) {
        XY a = start.cell();
        double dx = now.x() - start.x();
        double dy = now.y() - start.y();
        if (anywhere) {
            return start.blockOn(board) == null ? Map.of() : Map.of(a, new Pointer(a.x() + dx, a.y() + dy));
        }
        Move.Swap swap = towards(start, now, 0.05);
        if (swap == null || !movesBlocks.test(swap)) {
            return Map.of();
        }
        XY b = swap.b();
        double share = Math.min(1, Math.max(Math.abs(dx), Math.abs(dy)));
        double x = (b.x() - a.x()) * share;
        double y = (b.y() - a.y()) * share;
        return Map.of(a, new Pointer(a.x() + x, a.y() + y), b, new Pointer(b.x() - x, b.y() - y));
    }

    @Override
    public List<XY> picked() {
        return first == null ? List.of() : List.of(first);
    }

    @Override
    public void reset() {
        first = null;
    }

    private @Nullable Move dragged(Pointer start, Pointer now, BoardSnapshot board) {
        if (start.blockOn(board) == null) {
            return null;
        } else if (!anywhere) {
            return towards(start, now, DRAG_CELLS);
        }
        return now.blockOn(board) == null || now.cell().equals(start.cell())
                ? null
                : new Move.Swap(start.cell(), now.cell());
    }

    private static Move.@Nullable Swap towards(Pointer start, Pointer now, double least) {
        double dx = now.x() - start.x();
        double dy = now.y() - start.y();
        if (Math.max(Math.abs(dx), Math.abs(dy)) < least) {
            return null;
        }
        Dir across = dx > 0 ? Dir.RIGHT : Dir.LEFT;
        Dir along = dy > 0 ? Dir.DOWN : Dir.UP;
        return new Move.Swap(start.cell(), start.cell().plus(Math.abs(dx) > Math.abs(dy) ? across : along));
    }

    private boolean reaches(XY a, XY b) {
        return anywhere ? !a.equals(b) : Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) == 1;
    }
}
