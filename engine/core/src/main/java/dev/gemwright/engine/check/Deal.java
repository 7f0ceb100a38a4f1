package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import org.jspecify.annotations.Nullable;

/** A start board, or why there is none. */
record Deal(@Nullable Board board, String refusal) {
    /** @throws BoardException if the level is out of range */
    static Deal of(Level level, long seed) {
        try {
            return new Deal(level.createBoard(seed), "");
        } catch (BoardException e) {
            if (!e.field().equals("deal")) {
                throw e;
            }
            return new Deal(null, e.reason());
        }
    }
}
