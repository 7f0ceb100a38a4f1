package dev.gemwright.editor.app.settings;

import dev.gemwright.editor.document.disk.AtomicFile;
import dev.gemwright.editor.document.disk.FilePaths;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** The settings and their file. Trouble with the file is reported, and never stops the studio. */
public final class SettingsStore {
    private static final int MAX_RECENT = 10;

    private final Path file;
    private final ReadOnlyObjectWrapper<Settings> settings = new ReadOnlyObjectWrapper<>(Settings.DEFAULT);
    private final ReadOnlyStringWrapper trouble = new ReadOnlyStringWrapper("");
    private final Executor writer;
    private final Executor owner;
    private volatile boolean unreadable;

    /** Whether the last change has reached the file. */
    private CompletableFuture<Boolean> saved = CompletableFuture.completedFuture(true);

    /** Reads the file, which need not exist, and writes it on the caller's thread. */
    public SettingsStore(Path file) {
        this(file, Runnable::run, Runnable::run);
    }

    /** As above, but {@code writer} writes the changes, in order, and {@code owner} runs on the caller's thread. */
    public SettingsStore(Path file, Executor writer, Executor owner) {
        this.writer = writer;
        this.owner = owner;
        this.file = file.toAbsolutePath();
        settings.set(load());
    }

    /** Whether there is no file yet, as at a user's first start. */
    public boolean isNew() {
        return !Files.exists(file);
    }

    public Settings get() {
        return settings.get();
    }

    public ObservableValue<Settings> settings() {
        return settings.getReadOnlyProperty();
    }

    /** The files and project folders that were opened, the latest first. */
    public ObservableValue<List<Path>> recent() {
        return settings.map(Settings::recent);
    }

    /** What last went wrong with the file; empty if nothing has. */
    public ObservableValue<String> trouble() {
        return trouble.getReadOnlyProperty();
    }

    /** Puts a file or folder first among the recent ones. */
    public void remember(Path path) {
        Path first = path.toAbsolutePath().normalize();
        change(now -> now.withRecent(Stream.concat(Stream.of(first), now.recent().stream())
                .distinct()
                .limit(MAX_RECENT)
                .toList()));
    }

    /** Takes a file or folder off the recent ones. */
    public void forget(Path path) {
        Path gone = path.toAbsolutePath().normalize();
        change(now -> now.withRecent(Lists.filtered(now.recent(), other -> !other.equals(gone))));
    }

    /** Changes and saves the settings, starting from the file's, in case another studio has changed them. */
    public void change(UnaryOperator<Settings> change) {
        Settings before = saved.getNow(false) ? load() : get();
        Settings after = change.apply(before);
        settings.set(after);
        if (!after.equals(before)) {
            saved = CompletableFuture.supplyAsync(() -> save(after), writer);
        }
    }

    /** Waits until every change has been written, or has failed to be. */
    public void awaitSaved() {
        saved.join();
    }

    private Settings load() {
        unreadable = false;
        try {
            return StoredFile.load(file, SettingsJson::read).value();
        } catch (NoSuchFileException e) {
            return get();
        } catch (IOException e) {
            unreadable = Files.exists(file);
            String why = e instanceof FormatException ? e.getMessage() : file + " cannot be read.";
            trouble.set(why + "\nThe next change of a setting keeps this file as " + spare().getFileName() + ".");
            return get();
        }
    }

    private boolean save(Settings changed) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            if (unreadable) {
                Files.move(file, spare());
                unreadable = false;
            }
            AtomicFile.write(file, SettingsJson.write(changed));
            return true;
        } catch (IOException e) {
            owner.execute(() -> trouble.set("They last until you quit, because " + file + " cannot be written."));
            return false;
        }
    }

    private Path spare() {
        return FilePaths.freeSibling(file, ".unreadable");
    }
}
