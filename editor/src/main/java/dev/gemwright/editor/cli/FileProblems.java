package dev.gemwright.editor.cli;

import dev.gemwright.engine.check.LevelChecks;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The problems of a level's file: its level's, and what the reader refuses or doubts. */
final class FileProblems {
    private FileProblems() {}

    /** Errors first. */
    static List<Problem> of(Path file) {
        try {
            Loaded<Level> loaded = LevelFormat.load(file);
            return Stream.concat(
                            LevelChecks.run(loaded.value()).stream(),
                            loaded.warnings().stream().map(FileProblems::doubt))
                    .toList();
        } catch (FormatException e) {
            return unreadable(placed(e.line(), e.path(), e.reason()));
        } catch (NoSuchFileException e) {
            return unreadable("no such file");
        } catch (AccessDeniedException e) {
            return unreadable("no permission to read it");
        } catch (IOException e) {
            return unreadable("cannot be read: " + e.getMessage());
        }
    }

    private static Problem doubt(FormatWarning warning) {
        String code = warning.reason().startsWith("unknown key") ? "unknown-key" : "file-warning";
        return Problem.warning(code, placed(warning.line(), warning.path(), warning.reason()), List.of());
    }

    private static List<Problem> unreadable(String message) {
        return List.of(Problem.error("unreadable", message, List.of()));
    }

    private static String placed(int line, String path, String reason) {
        return (line > 0 ? "line " + line + ": " : "") + (path.isEmpty() ? "" : path + ": ") + reason;
    }
}
