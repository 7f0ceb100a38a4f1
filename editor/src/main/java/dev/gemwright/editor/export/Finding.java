package dev.gemwright.editor.export;

import dev.gemwright.engine.check.Problem;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A problem with a level, or with another file of an export.
 *
 * @param file null for a level that was never saved
 */
public record Finding(@Nullable Path file, Problem problem) {
    public static Finding error(@Nullable Path file, String code, String message) {
        return new Finding(file, Problem.error(code, message));
    }

    public static Finding warning(@Nullable Path file, String code, String message) {
        return new Finding(file, Problem.warning(code, message));
    }

    /** The file's name and the problem, on one line. */
    public String describe() {
        return (file == null ? "" : file.getFileName() + ": ") + problem.describe();
    }
}
