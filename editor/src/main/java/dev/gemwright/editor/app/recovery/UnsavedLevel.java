package dev.gemwright.editor.app.recovery;

import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a recovery file holds.
 *
 * @param base the level as it was last opened or saved
 * @param time when the level was last edited
 * @param file null if the level has none yet
 * @param project the folder of the level's project, or null
 */
public record UnsavedLevel(
        Level level,
        Level base,
        Instant time,
        @Nullable Path file,
        @Nullable Path project) {
    public String title() {
        return LevelNames.title(level, Optional.ofNullable(file));
    }
}
