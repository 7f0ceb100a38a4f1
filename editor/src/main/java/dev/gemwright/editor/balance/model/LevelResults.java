package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Results;

/** A bot's games of a level, beside that level as it is now, with its stars and its target. */
public record LevelResults(Level level, Results results) {
    public boolean hasGoals() {
        return !level.config().goals().isEmpty();
    }

    public boolean hasLimit() {
        return results.trial().hasLimit();
    }

    public LimitUnit unit() {
        return LimitUnit.of(level);
    }

    /** The limit, in the level's own unit, that gives the bot this many moves. */
    public int limitFor(int moves) {
        return results.trial().limitFor(moves);
    }

    /** In the bot's moves, on a timed level too. */
    public int limit() {
        return results.trial().limit();
    }

    public long wins() {
        return results.winRate().hits();
    }

    public long losses() {
        return results.games() - wins();
    }
}
