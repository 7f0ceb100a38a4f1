package dev.gemwright.editor.playtest.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Move;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Click a block of the sort that a tap does something to. */
record TapGesture(String instructions, Predicate<Block> tappable) implements Gesture {
    @Override
    public @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        Block block = now.blockOn(board);
        return block != null && tappable.test(block) && now.cell().equals(start.cell())
                ? new Move.Tap(now.cell())
                : null;
    }
}
