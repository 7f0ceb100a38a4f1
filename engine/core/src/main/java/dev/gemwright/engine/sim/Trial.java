package dev.gemwright.engine.sim;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.ReactionEffect;
import java.util.List;
import java.util.Objects;

/**
 * What to simulate. Game i is dealt from {@code seed + i}. Limits are in moves, on a timed level too: there a bot is
 * charged {@link BoardConfig#SECONDS_PER_MOVE} seconds after each.
 *
 * @param horizon the moves to which a game that is not yet won is played, at least the {@link #limit}
 * @param boosters what the bot may spend near the limit; with any, no game goes past that
 */
public record Trial(Level level, Bot bot, long seed, int horizon, List<Booster> boosters) {
    /** Stands in for the move limit of a level that has none. */
    public static final int OPEN_LIMIT = 200;

    public Trial {
        horizon = boosters.isEmpty() ? Math.max(horizon, limitOf(level)) : limitOf(level);
    }

    public Trial(Level level, Bot bot, long seed, int horizon) {
        this(level, bot, seed, horizon, List.of());
    }

    public Trial withBoosters(List<Booster> offered) {
        return new Trial(level, bot, seed, horizon, List.copyOf(offered));
    }

    /** From the level's own seed, to twice its limit; with no goals, more moves would show nothing. */
    public static Trial of(Level level, Bot bot) {
        boolean beyond = !level.config().goals().isEmpty() && hasLimit(level);
        return new Trial(level, bot, level.config().seed(), (beyond ? 2 : 1) * limitOf(level));
    }

    public Trial withSeed(long first) {
        return new Trial(level, bot, first, horizon, boosters);
    }

    public Trial withHorizon(int moves) {
        return new Trial(level, bot, seed, moves, boosters);
    }

    /** The moves within which a win counts. */
    public int limit() {
        return limitOf(level);
    }

    /** Whether the level has a limit of either kind. */
    public boolean hasLimit() {
        return hasLimit(level);
    }

    /** Whether the level's limit is one of time. */
    public boolean isTimed() {
        return level.config().timeLimit() != null;
    }

    /** The level's own limit had the bot this many moves: as many moves or, on a timed level, seconds. */
    public int limitFor(int moves) {
        Integer seconds = level.config().timeLimit();
        return seconds == null ? moves : Math.max(0, seconds + (moves - limit()) * BoardConfig.SECONDS_PER_MOVE);
    }

    /** The most moves that a game is given, with those that its pieces may add. */
    public int mostMoves() {
        return limit() + (hasLimit() ? BotRunner.MAX_MOVES_EARNED : 0);
    }

    /**
     * Whether its games also show what other limits would win. They don't if pieces add moves to a level that has no
     * limit: the pieces do nothing there, but would under any limit. Nor do they with boosters, which are kept for the last moves.
     */
    public boolean showsOtherLimits() {
        return boosters.isEmpty()
                && (hasLimit() || !new LevelAnalysis(level).possiblePieces.reactions.anyDoes(ReactionEffect.ADD_MOVES));
    }

    private static boolean hasLimit(Level level) {
        return level.config().moveLimit() != null || level.config().timeLimit() != null;
    }

    private static int limitOf(Level level) {
        Integer seconds = level.config().timeLimit();
        return seconds == null
                ? Objects.requireNonNullElse(level.config().moveLimit(), OPEN_LIMIT)
                : BotRunner.movesIn(1000 * seconds);
    }
}
