package dev.gemwright.editor.app.recovery;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.project.OpenLevels;
import dev.gemwright.editor.document.project.Project;
import dev.gemwright.editor.ui.Background;
import dev.gemwright.editor.ui.Changes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.util.Subscription;

/** Follows the open levels, so that each level with unsaved changes has a recovery file and no other has. */
public final class Recovery {
    private static final long DELAY_MILLIS = 500;

    private record Followed(RecoveryWriter.Slot slot, Subscription changes) {}

    private final OpenLevels openLevels;
    private final RecoveryWriter writer;
    private final Map<LevelDocument, Followed> followed = new HashMap<>();

    /** No level may be open yet. The first failure to write is reported, on any thread. */
    public Recovery(OpenLevels openLevels, RecoveryFolder folder, Consumer<Exception> onTrouble) {
        this(
                openLevels,
                folder,
                onTrouble,
                CompletableFuture.delayedExecutor(
                        DELAY_MILLIS, TimeUnit.MILLISECONDS, Background.serial("recovery-copies")));
    }

    Recovery(OpenLevels openLevels, RecoveryFolder folder, Consumer<Exception> onTrouble, Executor soon) {
        this.openLevels = openLevels;
        writer = new RecoveryWriter(folder, soon, onTrouble);
        openLevels.documents().addListener((ListChangeListener<LevelDocument>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(this::forget);
                change.getAddedSubList().forEach(this::follow);
            }
        });
    }

    /** Writes the latest edits now, from any thread, and says whether that worked. */
    public boolean flush() {
        return writer.flush();
    }

    /** Flushes, from any thread, and leaves what is still unsaved to the next start. */
    public void close() {
        writer.close();
    }

    /** Shows the level with its changes unsaved, as one step that can be undone. Writes to no level's file. */
    public LevelDocument restore(AbandonedWork work) {
        UnsavedLevel unsaved = work.unsaved();
        openProject(unsaved);
        openLevels.commitInput();
        Optional<LevelDocument> open = Optional.ofNullable(unsaved.file()).flatMap(openLevels::find);
        // A file can be open only once, and neither set of unsaved changes may push the other out.
        LevelDocument document = open.filter(other -> other.dirtyProperty().get())
                .map(other -> new LevelDocument(other.level(), null))
                .orElseGet(() -> new LevelDocument(unsaved.base(), unsaved.file()));
        document.edit("Restore unsaved changes", base -> unsaved.level());
        document.checkFile();
        openLevels.show(document);
        open.filter(other -> !other.dirtyProperty().get()).ifPresent(openLevels::remove);
        RecoveryWriter.Slot slot =
                Objects.requireNonNull(followed.get(document)).slot();
        writer.adopt(slot, work);
        note(document, slot);
        return document;
    }

    private void openProject(UnsavedLevel unsaved) {
        Path folder = unsaved.project();
        try {
            if (folder != null) {
                openLevels.openProject(folder);
            }
        } catch (IOException ignored) {
            // The level opens alone, and says itself that its file is gone.
        }
    }

    private void follow(LevelDocument document) {
        RecoveryWriter.Slot slot = new RecoveryWriter.Slot();
        Runnable note = () -> note(document, slot);
        Subscription changes = Changes.on(
                note,
                document.levelProperty(),
                document.dirtyProperty(),
                document.fileProperty(),
                document.projectProperty());
        followed.put(document, new Followed(slot, changes));
        note.run();
    }

    private void forget(LevelDocument document) {
        Followed gone = followed.remove(document);
        if (gone != null) {
            gone.changes().unsubscribe();
            writer.drop(gone.slot());
        }
    }

    private void note(LevelDocument document, RecoveryWriter.Slot slot) {
        if (!document.dirtyProperty().get()) {
            writer.drop(slot);
            return;
        }
        Path place =
                document.file().map(file -> file.toAbsolutePath().normalize()).orElse(null);
        Path project = document.project().map(Project::folder).orElse(null);
        writer.keep(slot, new UnsavedLevel(document.level(), document.savedLevel(), Instant.now(), place, project));
    }
}
