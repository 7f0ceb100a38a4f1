package dev.gemwright.editor.app.recovery;

import dev.gemwright.editor.document.disk.AtomicFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Keeps a recovery file for each unsaved level. Noting a change never waits for the disk. */
final class RecoveryWriter {
    /** One open level's place in the folder. */
    static final class Slot {}

    private final RecoveryFolder folder;
    private final Executor soon;
    private final Consumer<Exception> onTrouble;
    /** The changes that are not written yet; empty means that the copy is to be deleted. */
    private final Map<Slot, Optional<UnsavedLevel>> pending = new ConcurrentHashMap<>();

    private final Map<Slot, RecoveryLock> locks = new ConcurrentHashMap<>();
    private final AtomicBoolean due = new AtomicBoolean();
    private boolean reported;
    private boolean closed;

    /** Writes when {@code soon} runs it, and reports only its first trouble. */
    RecoveryWriter(RecoveryFolder folder, Executor soon, Consumer<Exception> onTrouble) {
        this.folder = folder;
        this.soon = soon;
        this.onTrouble = onTrouble;
    }

    void keep(Slot slot, UnsavedLevel unsaved) {
        pending.put(slot, Optional.of(unsaved));
        scheduleFlush();
    }

    void drop(Slot slot) {
        pending.put(slot, Optional.empty());
        scheduleFlush();
    }

    /** Goes on in the file that a level was restored from, so that it is at no time without a copy. */
    synchronized void adopt(Slot slot, AbandonedWork work) {
        RecoveryLock own = locks.put(slot, work.lock);
        if (own != null) {
            Slot spent = new Slot();
            locks.put(spent, own);
            drop(spent);
        }
    }

    /** Brings the folder up to date on this thread, and says whether that worked. What fails is tried again. */
    synchronized boolean flush() {
        if (closed) {
            return pending.isEmpty();
        }
        boolean whole = true;
        for (Slot slot : List.copyOf(pending.keySet())) {
            Optional<UnsavedLevel> wanted = pending.getOrDefault(slot, Optional.empty());
            try {
                if (wanted.isPresent()) {
                    AtomicFile.writeOnAnyThread(lock(slot).file(), RecoveryJson.write(wanted.get()));
                } else {
                    delete(slot);
                }
                pending.remove(slot, wanted);
            } catch (IOException | RuntimeException e) {
                // Not even a bug in writing one level may cost the others their copies.
                whole = false;
                if (!reported) {
                    reported = true;
                    onTrouble.accept(e);
                }
            }
        }
        if (!whole) {
            scheduleFlush();
        }
        return whole;
    }

    /** Flushes, and leaves what is still unsaved to the next start. */
    synchronized void close() {
        flush();
        closed = true;
        locks.values().forEach(RecoveryLock::release);
    }

    // A change never puts off a write that is due, or a long stroke would put it off for ever.
    private void scheduleFlush() {
        if (due.compareAndSet(false, true)) {
            soon.execute(() -> {
                due.set(false);
                flush();
            });
        }
    }

    private RecoveryLock lock(Slot slot) throws IOException {
        RecoveryLock lock = locks.get(slot);
        if (lock == null || !lock.isIntact()) {
            delete(slot);
            lock = folder.lockNewFile();
            locks.put(slot, lock);
        }
        return lock;
    }

    private void delete(Slot slot) throws IOException {
        RecoveryLock lock = locks.get(slot);
        if (lock != null) {
            lock.discard();
            locks.remove(slot);
        }
    }
}
