package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.engine.format.FormatWarning;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.format.Loaded;
import dev.gemwright.engine.level.Level;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** New, open, save and close. Nothing here drops unsaved work without asking. */
final class FileActions {
    private static final int WARNINGS_SHOWN = 4;

    private final Desk desk;
    private final Destinations destinations;
    private final Dialogs dialogs;
    private final Notices notices;

    FileActions(Desk desk, Destinations destinations, Dialogs dialogs, Notices notices) {
        this.desk = desk;
        this.destinations = destinations;
        this.dialogs = dialogs;
        this.notices = notices;
    }

    void newLevel() {
        openCopy(Samples.blank());
    }

    /** Opens a level that has no file until it is saved. */
    void openCopy(Level level) {
        replaceWith(new LevelDocument(level, null));
    }

    void open() {
        destinations.toOpen().ifPresent(this::open);
    }

    /** Opens the first of these; for a folder, asks which of its levels. */
    void open(List<Path> paths) {
        if (paths.isEmpty()) {
            return;
        }
        Path first = paths.get(0).toAbsolutePath().normalize();
        if (Files.isDirectory(first)) {
            destinations.workIn(first);
            open();
            return;
        }
        open(first);
        if (paths.size() > 1 && !notices.isVisible()) {
            notices.warn("Opened only " + first.getFileName(), "The window holds one level at a time.");
        }
    }

    /** Whether the level was saved. */
    boolean save() {
        return save(document -> document.file().or(() -> destinations.toSave(document)));
    }

    void saveAs() {
        save(destinations::toSave);
    }

    /** Whether the desk is now empty. */
    boolean close() {
        return replaceWith(null);
    }

    private void open(Path file) {
        // Asked before reading, because the answer may be to save to this very file.
        if (!mayLetGo()) {
            return;
        }
        try {
            Loaded<Level> loaded = LevelFormat.load(file);
            show(new LevelDocument(loaded.value(), file));
            destinations.workIn(file.getParent());
            warn(file, loaded.warnings());
        } catch (IOException e) {
            notices.fail("Could not open " + file.getFileName(), reason(file, e));
        }
    }

    private boolean save(Function<LevelDocument, Optional<Path>> where) {
        Optional<LevelDocument> document = desk.settle();
        Path file = document.flatMap(where).orElse(null);
        if (file == null) {
            return false;
        }
        try {
            document.orElseThrow().save(file);
            destinations.workIn(file.getParent());
            notices.clear();
            return true;
        } catch (IOException e) {
            notices.fail("The level was not saved", e.getMessage() + ". Your changes are still open.");
            return false;
        }
    }

    private boolean replaceWith(@Nullable LevelDocument next) {
        boolean agreed = mayLetGo();
        if (agreed) {
            show(next);
        }
        return agreed;
    }

    private void show(@Nullable LevelDocument next) {
        notices.clear();
        desk.show(next);
    }

    private boolean mayLetGo() {
        LevelDocument document = desk.settle().orElse(null);
        if (document == null || !document.dirtyProperty().get()) {
            return true;
        }
        return switch (dialogs.askUnsaved(document.title().getValue())) {
            case SAVE -> save();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }

    private void warn(Path file, List<FormatWarning> warnings) {
        if (warnings.isEmpty()) {
            return;
        }
        String shown = warnings.stream()
                .limit(WARNINGS_SHOWN)
                .map(warning -> withoutFolder(file, warning.toString()))
                .collect(Collectors.joining("\n"));
        int more = warnings.size() - WARNINGS_SHOWN;
        notices.warn(
                "Opened with " + (warnings.size() == 1 ? "a warning" : warnings.size() + " warnings"),
                more > 0 ? shown + "\nand " + more + " more" : shown);
    }

    private static String reason(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return file + " does not exist.";
        }
        if (e instanceof AccessDeniedException) {
            return "You have no permission to read " + file + ".";
        }
        return withoutFolder(file, String.valueOf(e.getMessage()));
    }

    private static String withoutFolder(Path file, String message) {
        return message.replace(file.toString(), String.valueOf(file.getFileName()));
    }
}
