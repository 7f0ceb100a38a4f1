package dev.gemwright.editor.document;

import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** What a level's file held when it was looked at. */
public sealed interface OnDisk {
    /** There is no such file. */
    record Missing() implements OnDisk {}

    /** The file holds no level, for a reason that is fit to show. */
    record Unreadable(String reason) implements OnDisk {}

    /**
     * The file holds a level.
     *
     * @param level with the true counts, as {@link LevelFile#read} gives it
     * @param firstCommentLine 0 if it has no comment
     * @param miscounted whether the file has other counts
     */
    record Valid(Level level, int firstCommentLine, boolean miscounted) implements OnDisk {}

    static OnDisk read(Path file) {
        try {
            Loaded<Level> loaded = LevelFormat.load(file);
            Level level = GoalCounts.recount(loaded.value());
            return new Valid(level, loaded.firstCommentLine(), !level.equals(loaded.value()));
        } catch (NoSuchFileException e) {
            return new Missing();
        } catch (IOException e) {
            return new Unreadable(ReadFailure.reason(file, e));
        }
    }

    /** Whether the file holds this level, however it is laid out. */
    default boolean holds(Level level) {
        // An edited level may still carry unknown keys of settings that are gone, which writing leaves out.
        return this instanceof Valid found
                && (found.level().equals(level)
                        || LevelFormat.write(found.level()).equals(LevelFormat.write(level)));
    }

    /** Whether saving this level would leave the file as it is. */
    default boolean isUpToDate(Level level) {
        return this instanceof Valid found && !found.miscounted() && holds(level);
    }
}
