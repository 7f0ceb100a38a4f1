package dev.gemwright.editor.compare;

import dev.gemwright.editor.document.LevelFile;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.LevelNames;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.history.LevelChange;
import dev.gemwright.editor.history.LevelVersion;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;

/** Brings old versions of levels back. */
record Restorer(OpenLevels openLevels, Consumer<Path> open) {
    /** Whether there is an old version to bring back, and nothing unreadable in its place. */
    static boolean canRestore(LevelChange change) {
        return change.before() != null && change.diff() != null;
    }

    /** Opens the level, and makes its old version one edit. One that was removed gets a file again. */
    void restore(LevelChange change) throws IOException {
        LevelVersion old = Objects.requireNonNull(change.before());
        Level level = Objects.requireNonNull(old.level());
        if (change.after() == null) {
            putBack(old.file(), level);
            return;
        }
        Path file = change.after().file();
        open.accept(file);
        openLevels
                .find(file)
                .orElseThrow(() -> new IOException(file.getFileName() + " cannot be opened."))
                .edit("Restore version", now -> withId(level, LevelId.of(now, file), file));
    }

    private void putBack(Path was, Level level) throws IOException {
        Path file = freeName(was);
        openLevels.saver().perform(() -> LevelFile.write(file, withId(level, LevelId.of(level, was), file)));
        openLevels.openProject(Objects.requireNonNull(file.getParent()));
        open.accept(file);
    }

    private static Path freeName(Path was) {
        Path file = was;
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = was.resolveSibling(LevelNames.stem(was) + "-" + number + LevelFormat.EXTENSION);
        }
        return file;
    }

    private static Level withId(Level level, LevelId id, Path file) {
        if (LevelId.of(level, file).equals(id)) {
            return level;
        }
        return id.followsName() ? LevelId.renew(level) : LevelId.set(level, id.text());
    }
}
