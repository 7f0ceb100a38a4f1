package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import java.util.Objects;

/**
 * What to simulate. Game i is dealt from {@code seed + i}.
 *
 * @param horizon the moves to which a game that is not yet won is played, at least the {@link #limit}
 */
public record Trial(Level level, Bot bot, long seed, int horizon) {
    /** Stands in for the move limit of a level that has none. */
    public static final int OPEN_LIMIT = 200;

    public Trial {
        horizon = Math.max(horizon, limitOf(level));
    }

    /** From the level's own seed, to twice its limit; with no goals, more moves would show nothing. */
    public static Trial of(Level level, Bot bot) {
        boolean beyond = !level.config().goals().isEmpty() && level.config().moveLimit() != null;
        return new Trial(level, bot, level.config().seed(), (beyond ? 2 : 1) * limitOf(level));
    }

    public Trial withSeed(long first) {
        return new Trial(level, bot, first, horizon);
    }

    public Trial withHorizon(int moves) {
        return new Trial(level, bot, seed, moves);
    }

    /** The moves within which a win counts. */
    public int limit() {
        return limitOf(level);
    }

    private static int limitOf(Level level) {
        return Objects.requireNonNullElse(level.config().moveLimit(), OPEN_LIMIT);
    }
}
