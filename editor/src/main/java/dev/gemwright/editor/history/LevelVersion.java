package dev.gemwright.editor.history;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.disk.PortableNames;
import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A level as it is or was, or else why it cannot be read.
 *
 * @param file where it is or was
 * @param level null if it cannot be read
 * @param trouble fit to show; empty if it can be read
 */
public record LevelVersion(Path file, @Nullable Level level, String trouble) {
    private static final byte[] LFS = "version https://git-lfs".getBytes(StandardCharsets.US_ASCII);

    public static LevelVersion of(Path file, Level level) {
        return new LevelVersion(file, level, "");
    }

    public static LevelVersion read(Path file) {
        try {
            return of(file, LevelFile.read(file));
        } catch (IOException e) {
            return new LevelVersion(file, null, ReadFailure.reason(file, e));
        }
    }

    static LevelVersion parse(Path file, byte[] bytes) {
        if (Arrays.mismatch(bytes, LFS) == LFS.length) {
            return new LevelVersion(file, null, "It is stored in Git LFS, which Gemwright does not read.");
        }
        try {
            return of(
                    file,
                    GoalCounts.recount(
                            LevelFormat.parse(bytes, PortableNames.of(file)).value()));
        } catch (FormatException e) {
            return new LevelVersion(file, null, String.valueOf(e.getMessage()));
        }
    }

    public String id() {
        return level == null
                ? LevelId.ofFileName(file)
                : LevelId.of(level, file).text();
    }

    public String title() {
        return level == null ? LevelNames.stem(file) : LevelNames.title(level, Optional.of(file));
    }
}
