package dev.gemwright.editor.app.recovery;

import java.io.IOException;

/** Unsaved work of a studio that is gone. No other studio is offered it until it is released. */
public final class AbandonedWork {
    final RecoveryLock claim;
    private final UnsavedLevel unsaved;

    AbandonedWork(RecoveryLock claim, UnsavedLevel unsaved) {
        this.claim = claim;
        this.unsaved = unsaved;
    }

    public UnsavedLevel unsaved() {
        return unsaved;
    }

    /** Keeps it for a later start. */
    public void release() {
        claim.release();
    }

    public void discard() throws IOException {
        claim.discard();
    }
}
