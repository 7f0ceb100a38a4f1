package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Move;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Click a block of the sort that a tap does something to, within {@code reach} cells of its centre. */
record TapGesture(String instructions, Predicate<Block> tappable, double reach) implements Gesture {
    @Override
    public @Nullable Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board) {
        Block block = now.blockOn(board);
        boolean still = start == null || now.cell().equals(start.cell());
        return block != null && still && tappable.test(block) && now.distanceTo(now.cell()) <= reach
                ? new Move.Tap(now.cell())
                : null;
    }
}
