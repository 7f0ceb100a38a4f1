package dev.gemwright.editor.tools.replay;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Outcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A playthrough that a level keeps. Its ending is null if nobody saw it end on this level. */
public record SavedReplay(
        String name, Replay replay, @Nullable Ending ending) {
    /** Where a game stood after its last move. */
    public record Ending(Outcome outcome, long score) {
        public static Ending of(BoardSnapshot board) {
            return new Ending(board.outcome(), board.score());
        }
    }

    /** The seed that deals its board on this level. */
    public long seedOn(Level level) {
        return Objects.requireNonNullElse(replay.seed(), level.config().seed());
    }
}
