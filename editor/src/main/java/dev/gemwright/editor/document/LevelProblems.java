package dev.gemwright.editor.document;

import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level's problems together with what the reader doubts in its file. Safe on any thread. */
public final class LevelProblems {
    private LevelProblems() {}

    /** The problems of a file that was just read, errors first. */
    public static List<Problem> of(Loaded<Level> loaded) {
        return joined(loaded.value(), loaded.warnings(), true);
    }

    /** The problems of a file, errors first. One that cannot be read has that as its error. */
    public static List<Problem> of(Path file) {
        try {
            return of(LevelFormat.load(file));
        } catch (IOException e) {
            return List.of(unreadable(e));
        }
    }

    /** The error of a file that could not be read. It does not name the file. */
    public static Problem unreadable(IOException e) {
        String message = "cannot be read: " + e.getMessage();
        if (e instanceof FormatException refused) {
            message = placed(refused.line(), refused.path(), refused.reason());
        } else if (e instanceof NoSuchFileException) {
            message = "no such file";
        } else if (e instanceof AccessDeniedException) {
            message = "no permission to read it";
        }
        return Problem.error("unreadable", message, List.of());
    }

    /** The problems of an open level, errors first. They name lines only if this file holds that very level. */
    public static List<Problem> of(Level level, @Nullable Path file) {
        return reread(level, file)
                .map(LevelProblems::of)
                .orElseGet(() -> joined(level, warningsOnceSaved(level), false));
    }

    private static Optional<Loaded<Level>> reread(Level level, @Nullable Path file) {
        try {
            return file == null
                    ? Optional.empty()
                    : Optional.of(LevelFormat.load(file))
                            .filter(loaded -> loaded.value().equals(level));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private static List<FormatWarning> warningsOnceSaved(Level level) {
        if (level.extras().entries().isEmpty()
                && level.cells().stream()
                        .allMatch(cell -> cell.extras().entries().isEmpty())) {
            return List.of();
        }
        try {
            return LevelFormat.parse(LevelFormat.write(level).getBytes(StandardCharsets.UTF_8), "level")
                    .warnings();
        } catch (FormatException refused) {
            return List.of(FormatWarning.of(refused.file(), 0, refused.path(), refused.reason()));
        }
    }

    private static List<Problem> joined(Level level, List<FormatWarning> warnings, boolean lines) {
        return Stream.concat(LevelChecks.run(level).stream(), warnings.stream().map(warning -> problem(warning, lines)))
                .toList();
    }

    private static Problem problem(FormatWarning warning, boolean lines) {
        String code = warning.reason().startsWith("unknown key") ? "unknown-key" : "file-warning";
        return Problem.warning(code, placed(lines ? warning.line() : 0, warning.path(), warning.reason()), List.of());
    }

    /** A reason after its place in a file; line 0 and an empty path are left out. */
    public static String placed(int line, String path, String reason) {
        return (line > 0 ? "line " + line + ": " : "") + (path.isEmpty() ? "" : path + ": ") + reason;
    }
}
