package dev.gemwright.editor.balance.model;

import dev.gemwright.editor.ui.Command;
import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.model.BoardException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One piece of long work at a time, in the background, and the result of the last. For the UI thread. */
public final class Jobs {
    /** A job's result, and the commands that are offered with it. */
    public record Message(String text, boolean trouble, List<Command> offers) {
        static Message done(String text, Command... offers) {
            return new Message(text, false, List.of(offers));
        }

        static Message trouble(String text) {
            return new Message(text, true, List.of());
        }
    }

    /** Work under way; its progress is from 0 to 1, or negative if unknown. */
    public record Running(String text, DoubleSupplier progress) {}

    private final LatestWork work = new LatestWork("balance");
    private final ObjectProperty<Optional<Running>> running = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> message = new SimpleObjectProperty<>(Optional.empty());

    public ObservableValue<Optional<Running>> running() {
        return running;
    }

    public ObservableValue<Optional<Message>> message() {
        return message;
    }

    /** The job runs off the UI thread, and hands over what is to be done on it. The last of these must call {@link #finish}. */
    public void start(String text, DoubleSupplier progress, LatestWork.Publisher<Runnable> job) {
        message.set(Optional.empty());
        running.set(Optional.of(new Running(text, progress)));
        work.<Runnable>stream(onUi -> run(job, onUi), Runnable::run);
    }

    private void run(LatestWork.Publisher<Runnable> job, Consumer<Runnable> onUi) throws InterruptedException {
        try {
            job.run(onUi);
        } catch (BoardException e) {
            onUi.accept(() -> finish(Message.trouble("The level cannot be dealt: " + e.reason() + ".")));
        } catch (RuntimeException e) {
            onUi.accept(this::clear);
            throw e;
        }
    }

    void finish(Message outcome) {
        running.set(Optional.empty());
        message.set(Optional.of(outcome));
    }

    /** Stops the work, if there is any, and says why. Nothing more of it reaches the UI thread. */
    void stop(String why) {
        if (running.get().isPresent()) {
            work.cancel();
            finish(Message.trouble(why));
        }
    }

    /** Stops the work and clears the message. */
    public void clear() {
        work.cancel();
        running.set(Optional.empty());
        message.set(Optional.empty());
    }
}
