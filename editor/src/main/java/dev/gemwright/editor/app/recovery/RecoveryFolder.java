package dev.gemwright.editor.app.recovery;

import dev.gemwright.editor.document.disk.ReadFailure;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.text.StoredFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The folder of recovery files, which all of a user's studios share. */
public final class RecoveryFolder {
    /**
     * What studios that are no longer running have left.
     *
     * @param abandoned the latest first
     * @param damage a sentence for each file that cannot be read, and stays where it is
     */
    public record Found(List<AbandonedWork> abandoned, List<String> damage) {}

    private static final String EXTENSION = ".recovery.json";

    private final Path folder;

    public RecoveryFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    public Path path() {
        return folder;
    }

    /** Claims and reads the files that no running studio has. */
    public Found search() {
        List<AbandonedWork> abandoned = new ArrayList<>();
        List<String> damage = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> file.toString().endsWith(EXTENSION))
                        .sorted()
                        .forEachOrdered(file -> read(file, abandoned, damage));
            } catch (IOException | UncheckedIOException e) {
                damage.add("The folder cannot be listed.");
            }
        }
        abandoned.sort(
                Comparator.comparing((AbandonedWork work) -> work.unsaved().time())
                        .reversed());
        return new Found(List.copyOf(abandoned), List.copyOf(damage));
    }

    /** Locks a file that is not there yet. */
    RecoveryLock lockNewFile() throws IOException {
        Files.createDirectories(folder);
        return RecoveryLock.take(folder.resolve(UUID.randomUUID() + EXTENSION))
                .orElseThrow(() -> new IOException("a new file could not be locked"));
    }

    private static void read(Path file, List<AbandonedWork> abandoned, List<String> damage) {
        RecoveryLock lock = null;
        try {
            lock = RecoveryLock.take(file).orElse(null);
            if (lock != null) {
                abandoned.add(new AbandonedWork(
                        lock, StoredFile.load(file, RecoveryJson::read).value()));
            }
        } catch (IOException e) {
            if (lock != null) {
                lock.release();
            }
            // One that is gone was saved by its studio after the folder was listed.
            if (!(e instanceof NoSuchFileException)) {
                damage.add(
                        e instanceof FormatException
                                ? ReadFailure.reason(file, e)
                                : file.getFileName() + " cannot be opened.");
            }
        }
    }
}
