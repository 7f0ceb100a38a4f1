package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import java.util.function.UnaryOperator;

/**
 * An edit that removes a problem.
 *
 * @param name a short command, such as "Add spawners"
 */
public record Fix(String name, UnaryOperator<Level> edit) {
    /** The level without the problem. It must be the level that was checked. */
    public Level apply(Level level) {
        return edit.apply(level);
    }
}
