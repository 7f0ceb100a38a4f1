package dev.gemwright.editor.balance;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Results;

/** A bot's games of a level, beside that level as it is now, with its stars and its target. */
record Report(Level level, Results results) {
    boolean hasGoals() {
        return !level.config().goals().isEmpty();
    }

    boolean hasLimit() {
        return level.config().moveLimit() != null;
    }

    int limit() {
        return results.trial().limit();
    }

    long wins() {
        return results.winRate().hits();
    }

    long losses() {
        return results.games() - wins();
    }
}
