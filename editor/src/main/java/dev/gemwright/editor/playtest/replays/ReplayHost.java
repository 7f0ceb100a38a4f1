package dev.gemwright.editor.playtest.replays;

import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.Optional;

/** What the work on replays needs from the window around it. A path is empty if the designer cancels. */
public interface ReplayHost {
    Optional<Path> pickReplay();

    Optional<Path> pickReplayTarget(String fileName);

    /** Opens a level that has no file, in Design and in a tab of its own. */
    void openNew(Level level);

    void done(String what, String more);

    void warn(String what, String more);

    void fail(String what, String why);

    FileWorker saver();
}
