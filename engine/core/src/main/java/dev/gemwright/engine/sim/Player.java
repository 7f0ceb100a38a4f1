package dev.gemwright.engine.sim;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.model.Move;
import org.jspecify.annotations.Nullable;

/** A bot's play of one game. */
@FunctionalInterface
public interface Player {
    /** The next move, or null if the board has none. */
    @Nullable
    Move next(Board board);
}
