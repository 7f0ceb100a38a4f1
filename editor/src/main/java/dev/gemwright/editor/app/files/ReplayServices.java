package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.shell.FilePicker;
import dev.gemwright.editor.app.shell.FilePicker.FileType;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.LevelId;
import dev.gemwright.editor.document.disk.FileWorker;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.playtest.replays.ReplayHost;
import dev.gemwright.editor.ui.Notices;
import dev.gemwright.engine.level.Level;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the work on replays the window's file dialogs, tabs and notices. */
public final class ReplayServices implements ReplayHost {
    private final OpenLevels openLevels;
    private final FilePicker picker;
    private final Notices notices;
    private @Nullable Path folder;

    public ReplayServices(OpenLevels openLevels, FilePicker picker, Notices notices) {
        this.openLevels = openLevels;
        this.picker = picker;
        this.notices = notices;
    }

    @Override
    public Optional<Path> pickReplay() {
        return remember(picker.open("Import Replay", start(), FileType.REPLAY, FileType.ANY));
    }

    @Override
    public Optional<Path> pickReplayTarget(String fileName) {
        return remember(picker.save("Export Replay", start(), fileName, FileType.REPLAY, FileType.ANY));
    }

    @Override
    public void openNew(Level level) {
        notices.clear();
        openLevels.show(new LevelDocument(LevelId.renew(level), null));
    }

    @Override
    public void done(String what, String more) {
        notices.done(what, more);
    }

    @Override
    public void warn(String what, String more) {
        notices.warn(what, more);
    }

    @Override
    public void fail(String what, String why) {
        notices.fail(what, why);
    }

    private @Nullable Path start() {
        return folder != null
                ? folder
                : openLevels
                        .current()
                        .flatMap(LevelDocument::file)
                        .map(Path::getParent)
                        .orElse(null);
    }

    private Optional<Path> remember(Optional<Path> picked) {
        picked.ifPresent(file -> folder = file.getParent());
        return picked;
    }

    @Override
    public FileWorker saver() {
        return openLevels.saver();
    }
}
