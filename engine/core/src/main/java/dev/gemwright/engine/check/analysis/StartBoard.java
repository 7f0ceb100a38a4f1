package dev.gemwright.engine.check.analysis;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import org.jspecify.annotations.Nullable;

/** A start board, or why there is none. */
public record StartBoard(@Nullable Board board, String refusal) {
    /**
     * Deals the level from this seed.
     *
     * @throws BoardException if the level is out of range
     */
    public static StartBoard of(Level level, long seed) {
        try {
            return new StartBoard(level.createBoard(seed), "");
        } catch (BoardException e) {
            if (!e.field().equals("deal")) {
                throw e;
            }
            return new StartBoard(null, e.reason());
        }
    }
}
