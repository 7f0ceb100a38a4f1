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
    /** What the disk has yet to learn; empty means that the copy is to go. */
    private final Map<Slot, Optional<UnsavedLevel>> pending = new ConcurrentHashMap<>();

    private final Map<Slot, RecoveryLock> claims = new ConcurrentHashMap<>();
    private final AtomicBoolean due = new AtomicBoolean();
    private boolean told;
    private boolean closed;

    /** A copier that writes when {@code soon} runs it, and reports only its first trouble. */
    RecoveryWriter(RecoveryFolder folder, Executor soon, Consumer<Exception> onTrouble) {
        this.folder = folder;
        this.soon = soon;
        this.onTrouble = onTrouble;
    }

    void keep(Slot slot, UnsavedLevel unsaved) {
        pending.put(slot, Optional.of(unsaved));
        wake();
    }

    void drop(Slot slot) {
        pending.put(slot, Optional.empty());
        wake();
    }

    /** Goes on in the file that a level was restored from, so that it is at no time without a copy. */
    synchronized void adopt(Slot slot, AbandonedWork leftover) {
        RecoveryLock own = claims.put(slot, leftover.claim);
        if (own != null) {
            Slot spent = new Slot();
            claims.put(spent, own);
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
                    AtomicFile.write(claim(slot).file(), RecoveryJson.write(wanted.get()));
                } else {
                    delete(slot);
                }
                pending.remove(slot, wanted);
            } catch (IOException | RuntimeException e) {
                // Not even a bug in writing one level may cost the others their copies.
                whole = false;
                if (!told) {
                    told = true;
                    onTrouble.accept(e);
                }
            }
        }
        if (!whole) {
            wake();
        }
        return whole;
    }

    /** Flushes, and leaves what is still unsaved to the next start. */
    synchronized void close() {
        flush();
        closed = true;
        claims.values().forEach(RecoveryLock::release);
    }

    // A change never puts off a write that is due, or a long stroke would put it off for ever.
    private void wake() {
        if (due.compareAndSet(false, true)) {
            soon.execute(() -> {
                due.set(false);
                flush();
            });
        }
    }

    private RecoveryLock claim(Slot slot) throws IOException {
        RecoveryLock claim = claims.get(slot);
        if (claim == null || !claim.stands()) {
            delete(slot);
            claim = folder.claimNew();
            claims.put(slot, claim);
        }
        return claim;
    }

    private void delete(Slot slot) throws IOException {
        RecoveryLock claim = claims.get(slot);
        if (claim != null) {
            claim.discard();
            claims.remove(slot);
        }
    }
}
