package dev.gemwright.editor.design.view;

import dev.gemwright.engine.model.BoardException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** Asks the engine something off the UI thread. Only the last question counts: earlier ones are skipped or dropped. */
final class Backstage<T> {
    private final ReadOnlyObjectWrapper<Optional<T>> answer = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper refusal = new ReadOnlyStringWrapper("");
    private final AtomicLong asked = new AtomicLong();
    private final Executor worker;
    private final Executor ui;

    Backstage(String threadName) {
        this(idleThread(threadName), Platform::runLater);
    }

    Backstage(Executor worker, Executor ui) {
        this.worker = worker;
        this.ui = ui;
    }

    /** The last answer; it stands until the next is in. */
    ReadOnlyObjectProperty<Optional<T>> answer() {
        return answer.getReadOnlyProperty();
    }

    /** Why the engine gave no answer; empty if it did. */
    ReadOnlyStringProperty refusal() {
        return refusal.getReadOnlyProperty();
    }

    void ask(Supplier<T> question) {
        long number = asked.incrementAndGet();
        worker.execute(() -> {
            if (number == asked.get()) {
                try {
                    deliver(number, Optional.of(question.get()), "");
                } catch (BoardException refused) {
                    boolean plain = Set.of("deal", "layout").contains(refused.field());
                    deliver(number, Optional.empty(), (plain ? "" : refused.field() + ": ") + refused.reason());
                }
            }
        });
    }

    /** Drops the answer, and any that is on its way. */
    void forget() {
        asked.incrementAndGet();
        answer.set(Optional.empty());
        refusal.set("");
    }

    private void deliver(long number, Optional<T> value, String reason) {
        ui.execute(() -> {
            if (number == asked.get()) {
                answer.set(value);
                refusal.set(reason);
            }
        });
    }

    /** One thread, which ends when it has nothing to do. */
    private static Executor idleThread(String name) {
        return new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
