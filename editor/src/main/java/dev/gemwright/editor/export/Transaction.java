package dev.gemwright.editor.export;

import dev.gemwright.editor.document.disk.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes several files of a folder, all or none. New content and copies of the old wait in a hidden work folder, whose
 * lock keeps other exports out. Closing it without a commit takes back everything, the folders that it made too.
 */
final class Transaction implements AutoCloseable {
    static final String WORK = ".gemwright-export";
    static final String NOT_WRITTEN = "not-written";

    private static final String RUN = "run-";

    private interface Undo {
        void run() throws IOException;
    }

    private final Path folder;
    private final Path work;
    private final Path run;
    private final DiskSteps steps;
    private final Deque<Path> madeFolders = new ArrayDeque<>();
    private final Deque<Undo> undo = new ArrayDeque<>();
    private @Nullable FileChannel lock;
    private Path currentFile;
    private boolean committed;
    private boolean halfDone;

    Transaction(Path folder, DiskSteps steps) {
        this.folder = folder;
        this.steps = steps;
        work = folder.resolve(WORK);
        run = work.resolve(RUN + UUID.randomUUID());
        currentFile = folder;
    }

    /** Makes the folder if need be, and takes it. Returns the manifests of exports that were killed in it. */
    List<Path> begin() throws ExportRefusal {
        try {
            makeFolder(folder);
            if (Files.isSymbolicLink(work)) {
                throw new FileAlreadyExistsException(work.toString());
            }
            makeFolder(work);
            takeLock();
            List<Path> killed;
            try (Stream<Path> runs = Files.list(work)) {
                killed = runs.map(other -> other.resolve(Manifest.FILE_NAME))
                        .filter(Files::isRegularFile)
                        .toList();
            }
            steps.createFolder(run);
            return killed;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Removes and writes files, and then the manifest, if there is a new one.
     *
     * @param written the content of each file, which replaces any that is there
     */
    void commit(List<Path> removed, Map<Path, byte[]> written, byte @Nullable [] manifest, ExportProgress progress)
            throws ExportRefusal {
        try {
            List<Path> targets = new ArrayList<>();
            for (Map.Entry<Path, byte[]> file : written.entrySet()) {
                progress.reached((double) targets.size() / written.size());
                currentFile = file.getKey();
                steps.write(run.resolve("new-" + targets.size()), file.getValue());
                targets.add(file.getKey());
            }
            progress.reached(1);
            if (manifest != null) {
                // If the program is killed from here on, this tells the next export which files are an export's.
                currentFile = folder.resolve(Manifest.FILE_NAME);
                steps.write(run.resolve(Manifest.FILE_NAME), manifest);
            }
            // Removals go first, since a new name may differ from an old one only in its case.
            for (Path file : removed) {
                remove(file);
            }
            for (int i = 0; i < targets.size(); i++) {
                put(run.resolve("new-" + i), targets.get(i));
            }
            if (manifest != null) {
                put(run.resolve(Manifest.FILE_NAME), folder.resolve(Manifest.FILE_NAME));
            }
            committed = true;
        } catch (IOException e) {
            rollBack();
            throw failure(e);
        }
        removed.stream()
                .map(file -> Objects.requireNonNull(file.getParent()))
                .filter(parent -> !parent.equals(folder) && !Files.isSymbolicLink(parent))
                .distinct()
                .forEach(Transaction::tidy);
    }

    private void remove(Path file) throws IOException {
        currentFile = file;
        Path old = run.resolve("old-" + undo.size());
        steps.move(file, old);
        undo.push(() -> steps.move(old, file));
    }

    // A game that watches the folder never finds a replaced file missing or cut short.
    private void put(Path draft, Path target) throws IOException {
        currentFile = target;
        makeFolder(Objects.requireNonNull(target.getParent()));
        Path old = run.resolve("old-" + undo.size());
        boolean replaces = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
        if (replaces) {
            steps.copy(target, old);
        }
        steps.move(draft, target);
        undo.push(replaces ? () -> steps.move(old, target) : () -> Files.delete(target));
    }

    private void rollBack() {
        while (!undo.isEmpty()) {
            try {
                undo.pop().run();
            } catch (IOException e) {
                halfDone = true;
            }
        }
    }

    private void makeFolder(Path wanted) throws IOException {
        if (!Files.isDirectory(wanted)) {
            Path parent = wanted.getParent();
            if (parent != null) {
                makeFolder(parent);
            }
            steps.createFolder(wanted);
            madeFolders.push(wanted);
        }
    }

    private void takeLock() throws IOException {
        FileChannel channel = FileChannel.open(
                work.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        boolean taken;
        try {
            taken = channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            taken = false;
        } catch (IOException e) {
            // Some network drives have no locks.
            taken = true;
        }
        if (!taken) {
            channel.close();
            throw new IOException("another export is writing there; try again when it has finished");
        }
        lock = channel;
    }

    private ExportRefusal failure(IOException e) {
        String reason = e instanceof FileAlreadyExistsException taken
                ? taken.getFile() + " is not a folder"
                : AtomicFile.reason(e);
        return new ExportRefusal(Finding.error(
                currentFile,
                NOT_WRITTEN,
                "Could not be written: " + reason + "."
                        + (halfDone ? " Some files could not be put back; the next export mends the folder." : "")));
    }

    @Override
    public void close() {
        if (lock != null) {
            if (committed) {
                erase(work, RUN);
            } else if (!halfDone && !wasInterrupted()) {
                erase(work, String.valueOf(run.getFileName()));
            }
            try {
                lock.close();
            } catch (IOException ignored) {
                // The lock ends with the program.
            }
            tidy(work.resolve("lock"));
            tidy(work);
        }
        if (!committed) {
            madeFolders.forEach(Transaction::tidy);
        }
    }

    /** Whether an unexpected error stopped the moves, which the next export then repairs as it does after a kill. */
    private boolean wasInterrupted() {
        return !undo.isEmpty();
    }

    private static void erase(Path work, String prefix) {
        try (Stream<Path> files = Files.walk(work)) {
            files.filter(file -> work.relativize(file).toString().startsWith(prefix))
                    .sorted(Comparator.reverseOrder())
                    .forEach(Transaction::tidy);
        } catch (IOException | UncheckedIOException ignored) {
            // The next export removes it.
        }
    }

    /** Deletes a file, or a folder if it is empty. */
    private static void tidy(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException ignored) {
            // Tidying must not fail an export.
        }
    }
}
