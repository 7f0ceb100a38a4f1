package dev.gemwright.editor.ui;

import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Runs work in the background, where only the latest counts: earlier work is skipped, or else interrupted and its
 * result dropped. Call it on the UI thread.
 */
public final class LatestWork {
    /** Work that hands on its results as it goes, and ends quietly when it is interrupted. */
    @FunctionalInterface
    public interface Publisher<T> {
        void run(Consumer<T> publish) throws InterruptedException;
    }

    private final Executor worker;
    private final Executor ui;
    private @Nullable FutureTask<?> running;
    private long latest;

    /** Works on a thread of this name, which ends when it has nothing to do. */
    public LatestWork(String threadName) {
        this(Background.serial(threadName), Platform::runLater);
    }

    public LatestWork(Executor worker, Executor ui) {
        this.worker = worker;
        this.ui = ui;
    }

    /** Starts work in place of any other. Its result, or what it throws, comes out on the UI thread. */
    public <T> void start(Supplier<T> work, Consumer<T> onResult) {
        stream(publish -> publish.accept(work.get()), onResult);
    }

    /** As {@link #start}, for work that publishes several results, such as an estimate that improves. */
    public <T> void stream(Publisher<T> work, Consumer<T> onResult) {
        cancel();
        long number = latest;
        Runnable task = () -> {
            try {
                work.run(result -> deliver(number, () -> onResult.accept(result)));
            } catch (InterruptedException cancelled) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error failure) {
                deliver(number, () -> {
                    throw failure;
                });
            }
        };
        running = new FutureTask<>(task, true);
        worker.execute(running);
    }

    /** After this, no result of earlier work is delivered. */
    public void cancel() {
        latest++;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    private void deliver(long number, Runnable callback) {
        ui.execute(() -> {
            if (number == latest) {
                callback.run();
            }
        });
    }
}
