package dev.gemwright.editor.app.recovery;

import java.io.IOException;

/** Unsaved work of a studio that is no longer running. No other studio is offered it until it is released. */
public final class AbandonedWork {
    final RecoveryLock lock;
    private final UnsavedLevel unsaved;

    AbandonedWork(RecoveryLock lock, UnsavedLevel unsaved) {
        this.lock = lock;
        this.unsaved = unsaved;
    }

    public UnsavedLevel unsaved() {
        return unsaved;
    }

    /** Keeps it for a later start. */
    public void release() {
        lock.release();
    }

    public void discard() throws IOException {
        lock.discard();
    }
}
