package dev.gemwright.editor.design.pieces;

import org.jspecify.annotations.Nullable;

/** Keeps a bug in background work from passing unseen. */
final class BackgroundErrors {
    private BackgroundErrors() {}

    static @Nullable Void rethrow(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        return null;
    }
}
