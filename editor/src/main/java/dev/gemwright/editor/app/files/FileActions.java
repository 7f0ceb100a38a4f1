package dev.gemwright.editor.app.files;

import dev.gemwright.editor.app.settings.SettingsStore;
import dev.gemwright.editor.app.shell.Dialogs;
import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.OnDisk;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves and closes. Nothing here drops unsaved work without asking. */
public final class FileActions {
    private final OpenLevels openLevels;
    private final FileLocations locations;
    private final Dialogs dialogs;
    private final Notices notices;
    private final SettingsStore settings;
    private Consumer<LevelDocument> afterSave = document -> {};

    public FileActions(
            OpenLevels openLevels, FileLocations locations, Dialogs dialogs, Notices notices, SettingsStore settings) {
        this.openLevels = openLevels;
        this.locations = locations;
        this.dialogs = dialogs;
        this.notices = notices;
        this.settings = settings;
    }

    /** Tells of each level that is saved from now on. */
    public void onSaved(Consumer<LevelDocument> listener) {
        afterSave = listener;
    }

    /** Tells that listener of files that were written along with this level's. */
    public void tellSaved(LevelDocument document) {
        afterSave.accept(document);
    }

    public void save() {
        openLevels.commitInput().ifPresent(this::save);
    }

    public void saveAs() {
        openLevels.commitInput().ifPresent(this::saveAs);
    }

    /** Saves each changed level, and stops at the first that fails or is cancelled, which it shows. */
    public void saveAll() {
        Optional<LevelDocument> current = openLevels.commitInput();
        for (LevelDocument document : List.copyOf(openLevels.documents())) {
            if (document.file().isEmpty()) {
                openLevels.select(document);
            }
            if ((document.file().isEmpty() || document.dirtyProperty().get()) && !save(document)) {
                openLevels.select(document);
                return;
            }
        }
        current.filter(openLevels.documents()::contains).ifPresent(openLevels::select);
    }

    public void close() {
        openLevels.current().ifPresent(this::close);
    }

    public void close(LevelDocument document) {
        if (mayClose(List.of(document))) {
            notices.clear();
            openLevels.remove(document);
        }
    }

    public void closeProject() {
        openLevels
                .project()
                .filter(project -> mayClose(openLevels.documentsOf(project)))
                .ifPresent(project -> {
                    notices.clear();
                    openLevels.closeProject(project);
                });
    }

    /**
     * Whether all levels are now closed. A cancel leaves every level open; otherwise {@code beforeClosing} is run
     * first.
     */
    public boolean closeAll(Runnable beforeClosing) {
        boolean agreed = mayClose(List.copyOf(openLevels.documents()));
        if (agreed) {
            beforeClosing.run();
            List.copyOf(openLevels.documents()).forEach(openLevels::remove);
        }
        return agreed;
    }

    private boolean save(LevelDocument document) {
        return document.file().map(file -> saveInPlace(document, file)).orElseGet(() -> saveAs(document));
    }

    private boolean saveAs(LevelDocument document) {
        Path file = locations
                .toSave(document)
                .map(path -> path.toAbsolutePath().normalize())
                .orElse(null);
        if (file == null) {
            return false;
        }
        if (openLevels.find(file).equals(Optional.of(document))) {
            return saveInPlace(document, file);
        }
        Optional<LevelDocument> replaced = openLevels.find(file).filter(other -> !other.equals(document));
        if (replaced.filter(other -> other.dirtyProperty().get()).isPresent()) {
            notices.fail(
                    "The level was not saved",
                    file.getFileName() + " is open with unsaved changes. Close it first, or choose another name.");
            return false;
        }
        boolean written = write(document, file);
        if (written) {
            replaced.ifPresent(openLevels::remove);
            locations.workIn(file.getParent());
            settings.remember(file);
        }
        return written;
    }

    private boolean saveInPlace(LevelDocument document, Path file) {
        OnDisk found = document.checkFile();
        return switch (ask(document, file, found)) {
            // The file may have changed again while the question was up.
            case OVERWRITE -> document.checkFile().equals(found) ? write(document, file) : saveInPlace(document, file);
            case SAVE_AS -> saveAs(document);
            case CANCEL -> false;
        };
    }

    private Dialogs.Overwrite ask(LevelDocument document, Path file, OnDisk found) {
        if (document.outside().isPresent() && !(found instanceof OnDisk.Missing)) {
            return dialogs.askOverwrite(file, found);
        }
        if (found instanceof OnDisk.Valid stored
                && stored.firstCommentLine() > 0
                && !found.isUpToDate(document.level())) {
            return dialogs.askDropComments(file, stored.firstCommentLine());
        }
        return Dialogs.Overwrite.OVERWRITE;
    }

    private boolean write(LevelDocument document, Path file) {
        try {
            openLevels.save(document, file);
            notices.clear();
            afterSave.accept(document);
            return true;
        } catch (IOException e) {
            notices.fail("The level was not saved", e.getMessage() + ". Your changes are still open.");
            notices.offer("Save As…", () -> {
                openLevels.commitInput();
                if (openLevels.documents().contains(document)) {
                    openLevels.select(document);
                    saveAs(document);
                }
            });
            return false;
        }
    }

    private boolean mayClose(List<LevelDocument> documents) {
        openLevels.commitInput();
        return documents.stream().allMatch(this::mayClose);
    }

    private boolean mayClose(LevelDocument document) {
        if (!document.dirtyProperty().get()) {
            return true;
        }
        openLevels.select(document);
        return switch (dialogs.askUnsaved(document.title().getValue())) {
            case SAVE -> save(document);
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }
}
