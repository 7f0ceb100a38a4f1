package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.LossReason;
import org.jspecify.annotations.Nullable;

/**
 * How one game went.
 *
 * @param movesToWin the least move limit that it would have been won with, or {@link #NEVER} within the horizon
 * @param movesLeft of the level's own moves, at its end
 * @param score at its end or at the move limit, whichever came first
 * @param loss why it was lost within the move limit; null if it was won
 */
public record GameRecord(
        long seed,
        int movesToWin,
        int movesLeft,
        long score,
        @Nullable LossReason loss) {
    public static final int NEVER = Integer.MAX_VALUE;

    public boolean won() {
        return loss == null;
    }
}
