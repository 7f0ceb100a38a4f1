package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.LevelNames;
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
public record Standing(String title, Optional<Target> target, Optional<Rate> rate, String obstacle) {
    static final String CANNOT_DEAL = "cannot be dealt";

    /** Of a file that has not been read. */
    static Standing unknown(Path file) {
        return new Standing(LevelNames.stem(file), Optional.empty(), Optional.empty(), "");
    }

    /** Of a level that has not been played. */
    static Standing of(Path file, Level level) {
        return new Standing(
                LevelNames.title(level, Optional.of(file)),
                Target.of(level),
                Optional.empty(),
                level.config().goals().isEmpty() ? "has no goals" : "");
    }

    Standing with(Optional<Rate> measured) {
        return new Standing(title, target, measured, obstacle);
    }

    Standing blocked(String why) {
        return new Standing(title, target, Optional.empty(), why);
    }

    public long games() {
        return rate.map(Rate::games).orElse(0L);
    }

    /** Empty without a rate or a target. */
    public Optional<Target.Verdict> verdict() {
        return target.flatMap(aim -> rate.map(aim::verdict));
    }
}
