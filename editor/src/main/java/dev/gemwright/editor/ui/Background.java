package dev.gemwright.editor.ui;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** The threads on which the studio does slow work. What such work throws goes to the uncaught exception handler. */
public final class Background {
    private static final int IDLE_SECONDS = 1;

    private Background() {}

    /** Runs tasks in order on one thread, which ends when it is idle and does not delay the program's exit. */
    public static Executor serial(String threadName) {
        return serial(threadName, true);
    }

    /** As {@link #serial(String)}, but the program does not exit until the tasks are done. */
    public static Executor serialUntilDone(String threadName) {
        return serial(threadName, false);
    }

    /** Runs short work on a shared thread, and passes its result to the UI thread. */
    public static <T> void run(Supplier<T> work, Consumer<T> onResult) {
        ForkJoinPool.commonPool().execute(() -> {
            T result = work.get();
            Platform.runLater(() -> onResult.accept(result));
        });
    }

    private static Executor serial(String threadName, boolean daemon) {
        return new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, threadName);
            thread.setDaemon(daemon);
            return thread;
        });
    }
}
