package dev.gemwright.engine.presenter.gesture;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One way to make a move. A gesture only proposes; the engine says whether the move is valid. */
interface Gesture {
    /** How to do it, in a sentence for the player. */
    String instructions();

    /** The move that the pointer suggests, while it hovers or, if there is a {@code start}, is down. */
    @Nullable
    Move intent(@Nullable Pointer start, Pointer now, BoardSnapshot board);

    /** The pointer has moved since it went down at {@code start}; gives the move that this completes, if any. */
    default @Nullable Move drag(Pointer start, Pointer now, BoardSnapshot board) {
        return null;
    }

    /** The pointer that went down at {@code start} is let go; gives the move that this completes, if any. */
    default @Nullable Move release(Pointer start, Pointer now, BoardSnapshot board) {
        return intent(start, now, board);
    }

    /** Where the drag has pulled blocks to, by their own cells. */
    default Map<XY, Pointer> pulled(Pointer start, Pointer now, BoardSnapshot board) {
        return Map.of();
    }

    /** The cells that it has picked so far. */
    default List<XY> picked() {
        return List.of();
    }

    /** Forgets a half-made move. */
    default void reset() {}
}
