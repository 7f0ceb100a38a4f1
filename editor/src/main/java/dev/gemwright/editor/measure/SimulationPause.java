package dev.gemwright.editor.measure;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Pauses the bots between two games, while the window needs every core. No game is lost. */
public final class SimulationPause {
    private volatile long until = System.nanoTime();

    /** Pauses them from now on for this long. */
    public void pauseFor(long millis) {
        until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    }

    /** Returns when it is over, or when the thread is interrupted, which it stays. */
    void await() {
        while (until - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(this, until - System.nanoTime());
        }
    }
}
