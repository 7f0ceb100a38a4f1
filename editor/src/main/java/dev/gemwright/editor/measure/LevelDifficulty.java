package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.LimitUnit;
import dev.gemwright.editor.document.Target;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.sim.Rate;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What is known of how hard one of a project's levels is.
 *
 * @param obstacle why it cannot be measured, in a few words; empty if it can
 */
public record LevelDifficulty(
        String title, LimitUnit unit, Optional<Target> target, Optional<Rate> rate, String obstacle) {
    static final String CANNOT_DEAL = "cannot be dealt";

    /** Of a file that has not been read. */
    static LevelDifficulty unknown(Path file) {
        return new LevelDifficulty(LevelNames.stem(file), LimitUnit.MOVES, Optional.empty(), Optional.empty(), "");
    }

    /** Of a level that has not been played. */
    static LevelDifficulty of(Path file, Level level) {
        String title = LevelNames.title(level, Optional.of(file));
        String obstacle = level.config().goals().isEmpty() ? "has no goals" : "";
        return new LevelDifficulty(title, LimitUnit.of(level), Target.of(level), Optional.empty(), obstacle);
    }

    LevelDifficulty with(Optional<Rate> measured) {
        return new LevelDifficulty(title, unit, target, measured, obstacle);
    }

    LevelDifficulty blocked(String why) {
        return new LevelDifficulty(title, unit, target, Optional.empty(), why);
    }

    public long games() {
        return rate.map(Rate::games).orElse(0L);
    }

    /** Empty without a rate or a target. */
    public Optional<Target.Verdict> verdict() {
        return target.flatMap(aim -> rate.map(aim::verdict));
    }
}
