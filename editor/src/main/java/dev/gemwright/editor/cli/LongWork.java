package dev.gemwright.editor.cli;

import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command that takes a while: it shows a line of progress on a terminal, and Ctrl+C stops it in good order. */
final class LongWork {
    /** What a shell reports of a program that Ctrl+C ended. */
    static final int STOPPED = 130;

    private static final int REFRESH_MILLIS = 200;
    private static final int STOP_WAIT_SECONDS = 3;

    private final PrintWriter err;
    private final CountDownLatch done = new CountDownLatch(1);
    private @Nullable Supplier<String> progress;
    private int shown;

    /** The work, which returns the exit code. */
    @FunctionalInterface
    interface Body {
        int run(LongWork work) throws InterruptedException;
    }

    private LongWork(PrintWriter err) {
        this.err = err;
    }

    static int run(PrintWriter err, Body body) {
        LongWork work = new LongWork(err);
        Thread worker = Thread.currentThread();
        Thread onCtrlC = new Thread(() -> work.stop(worker), "stop");
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        if (err instanceof Terminal) {
            Thread refresher = new Thread(work::refreshUntilDone, "progress");
            refresher.setDaemon(true);
            refresher.start();
        }
        try {
            return body.run(work);
        } catch (InterruptedException e) {
            work.hide();
            err.println("gemwright: stopped");
            return STOPPED;
        } finally {
            work.hide();
            work.done.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(onCtrlC);
            } catch (IllegalStateException ignored) {
                // The hook is running already.
            }
        }
    }

    /** Keeps showing this short line, which another thread asks for. */
    synchronized void show(Supplier<String> line) {
        progress = line;
    }

    /** Erases the line, which must be done before anything is printed. */
    synchronized void hide() {
        progress = null;
        if (shown > 0) {
            err.print("\r" + " ".repeat(shown) + "\r");
            err.flush();
            shown = 0;
        }
    }

    private synchronized void refresh() {
        if (progress != null) {
            String line = progress.get();
            err.print("\r" + line + " ".repeat(Math.max(0, shown - line.length())));
            err.flush();
            shown = Math.max(shown, line.length());
        }
    }

    private void refreshUntilDone() {
        try {
            while (!done.await(REFRESH_MILLIS, TimeUnit.MILLISECONDS)) {
                refresh();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void stop(Thread worker) {
        worker.interrupt();
        try {
            if (!done.await(STOP_WAIT_SECONDS, TimeUnit.SECONDS)) {
                hide();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
