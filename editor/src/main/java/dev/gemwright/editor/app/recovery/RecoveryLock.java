package dev.gemwright.editor.app.recovery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One studio's exclusive lock on a recovery file. It is a file lock, so it ends with the process, however that ends.
 */
final class RecoveryLock {
    /** Closing any channel to a file drops the whole process's lock on it, so a held one is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel lock;

    private RecoveryLock(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Empty if a running studio has the file. */
    static Optional<RecoveryLock> take(Path file) throws IOException {
        if (!HELD.add(file)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean taken = false;
        try {
            channel = FileChannel.open(lockFile(file), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            taken = channel.tryLock() != null;
            return taken ? Optional.of(new RecoveryLock(file, channel)) : Optional.empty();
        } finally {
            if (!taken) {
                HELD.remove(file);
                if (channel != null) {
                    channel.close();
                }
            }
        }
    }

    Path file() {
        return file;
    }

    /** False once someone has emptied the folder under the studio. */
    boolean isIntact() {
        return Files.exists(lockFile(file));
    }

    /** Leaves the file to the next studio that starts. */
    void release() {
        if (lock.isOpen()) {
            try {
                lock.close();
            } catch (IOException ignored) {
                // The lock then ends with the process.
            }
            HELD.remove(file);
        }
    }

    /** Deletes the file. A failure keeps the lock. */
    void discard() throws IOException {
        Files.deleteIfExists(file);
        release();
        Files.deleteIfExists(lockFile(file));
    }

    // The copy is replaced at each write, so it cannot carry the lock itself.
    private static Path lockFile(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }
}
