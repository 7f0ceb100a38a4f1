package dev.gemwright.editor.design.control;

/** Tells a control's own changes, made to show a value, from the designer's. */
final class UpdateGuard {
    private boolean muted;

    void mute(Runnable show) {
        boolean before = muted;
        muted = true;
        try {
            show.run();
        } finally {
            muted = before;
        }
    }

    void unlessMuted(Runnable edit) {
        if (!muted) {
            edit.run();
        }
    }
}
