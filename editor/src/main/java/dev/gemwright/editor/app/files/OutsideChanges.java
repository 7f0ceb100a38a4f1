package dev.gemwright.editor.app.files;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.OnDisk;
import dev.gemwright.editor.document.disk.FileWatch;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.Notices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/** Follows what other programs do to the open files. It waits for a stroke, a dialog or a playtest to end. */
public final class OutsideChanges {
    private static final long PAUSE_MILLIS = 400;
    /**
     * Scanning takes at most one part in this many of the time, so a huge project or a slow drive is scanned less
     * often.
     */
    private static final long SHARE = 30;

    private final OpenLevels openLevels;
    private final Notices notices;
    private final BooleanSupplier playing;
    private final Consumer<Set<Path>> onChanged;
    private final FileWatch watch = new FileWatch();
    private final Set<Path> changed = new HashSet<>();
    private final Set<LevelDocument> toReload = new HashSet<>();
    private boolean pressed;

    public OutsideChanges(
            OpenLevels openLevels, Notices notices, BooleanSupplier playing, Consumer<Set<Path>> onChanged) {
        this.openLevels = openLevels;
        this.notices = notices;
        this.playing = playing;
        this.onChanged = onChanged;
    }

    /** Watches from when the stage is shown until it closes. */
    public void follow(Stage stage) {
        stage.addEventFilter(MouseEvent.ANY, event -> {
            pressed = event.isPrimaryButtonDown() || event.isSecondaryButtonDown();
        });
        // The release of a press that opens another window never arrives.
        stage.focusedProperty().addListener((property, before, now) -> pressed = false);
        stage.showingProperty().addListener((property, before, now) -> lookLater(stage, PAUSE_MILLIS));
    }

    private void lookLater(Stage stage, long millis) {
        if (!stage.isShowing()) {
            return;
        }
        Set<Path> files = new HashSet<>();
        Set<Path> folders = new HashSet<>();
        openLevels.documents().forEach(document -> document.file().ifPresent(files::add));
        for (Project project : openLevels.projects()) {
            files.add(project.file());
            folders.add(project.folder());
        }
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(() -> {
            long start = System.nanoTime();
            Set<Path> found = watch.look(files, folders);
            long pause = Math.max(PAUSE_MILLIS, SHARE * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            Platform.runLater(() -> {
                lookLater(stage, Math.min(pause, SHARE * PAUSE_MILLIS));
                changed.addAll(found);
                if (stage.isShowing() && !isBusy()) {
                    catchUp();
                }
            });
        });
    }

    private boolean isBusy() {
        return pressed
                || Platform.isNestedLoopRunning()
                || openLevels.current().filter(LevelDocument::isInGesture).isPresent();
    }

    private void catchUp() {
        Set<Path> files = Set.copyOf(changed);
        changed.clear();
        List<LevelDocument> troubled = new ArrayList<>();
        for (LevelDocument document : List.copyOf(openLevels.documents())) {
            if (document.file().filter(files::contains).isPresent() && hasNewChange(document)) {
                troubled.add(document);
            }
        }
        reloadUnedited();
        if (!files.isEmpty()) {
            openLevels.projects().forEach(project -> refresh(project, files));
            onChanged.accept(files);
        }
        // The file bar already reports on the current level.
        troubled.removeIf(document -> isCurrent(document) || document.outside().isEmpty());
        if (!troubled.isEmpty()) {
            notices.warn(
                    "Another program changed or deleted " + names(troubled),
                    "What you have open is as it was. Go to its tab to decide.");
        }
    }

    private boolean hasNewChange(LevelDocument document) {
        Optional<OnDisk> before = document.outside();
        document.checkFile();
        boolean isNew = document.outside().isPresent() && !document.outside().equals(before);
        if (isNew) {
            toReload.add(document);
        }
        return isNew;
    }

    private void reloadUnedited() {
        List<LevelDocument> reloaded = new ArrayList<>();
        for (LevelDocument document : List.copyOf(openLevels.documents())) {
            if (!(isCurrent(document) && playing.getAsBoolean()) && toReload.remove(document) && mayReload(document)) {
                openLevels.reload(document, "Reload");
                if (document.outside().isEmpty()) {
                    reloaded.add(document);
                }
            }
        }
        toReload.retainAll(openLevels.documents());
        if (!reloaded.isEmpty()) {
            notices.done("Reloaded " + names(reloaded), "Changed by another program. Undo brings back what you had.");
        }
    }

    private boolean mayReload(LevelDocument document) {
        if (!(document.outside().orElse(null) instanceof OnDisk.Valid)) {
            return false;
        }
        // A half-typed value is an edit too.
        if (isCurrent(document) && !document.dirtyProperty().get()) {
            openLevels.commitInput();
        }
        return !document.dirtyProperty().get();
    }

    private void refresh(Project project, Set<Path> files) {
        try {
            if (files.stream().anyMatch(file -> project.folder().equals(file.getParent()))) {
                project.refresh();
            }
        } catch (IOException e) {
            notices.fail("The project cannot be read", String.valueOf(e.getMessage()));
        }
    }

    private boolean isCurrent(LevelDocument document) {
        return openLevels.current().equals(Optional.of(document));
    }

    private static String names(List<LevelDocument> documents) {
        String first = "“" + documents.get(0).title().getValue() + "”";
        return documents.size() == 1 ? first : first + " and " + (documents.size() - 1) + " more";
    }
}
