package dev.gemwright.editor.design.view;

import dev.gemwright.editor.ui.LatestWork;
import dev.gemwright.engine.model.BoardException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** Asks the engine something off the UI thread. Only the last question counts: earlier ones are skipped or dropped. */
final class BackgroundQuery<T> {
    private final ReadOnlyObjectWrapper<Optional<T>> answer = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper refusal = new ReadOnlyStringWrapper("");
    private final LatestWork work;

    BackgroundQuery(String threadName) {
        this(new LatestWork(threadName));
    }

    BackgroundQuery(LatestWork work) {
        this.work = work;
    }

    /** The last answer; it stays until the next is in. */
    ReadOnlyObjectProperty<Optional<T>> answer() {
        return answer.getReadOnlyProperty();
    }

    /** Why the engine gave no answer; empty if it did. */
    ReadOnlyStringProperty refusal() {
        return refusal.getReadOnlyProperty();
    }

    void ask(Supplier<T> question) {
        work.start(() -> reply(question), reply -> show(reply.value(), reply.refusal()));
    }

    /** Drops the answer, and any that is on its way. */
    void forget() {
        work.cancel();
        show(Optional.empty(), "");
    }

    private void show(Optional<T> value, String reason) {
        answer.set(value);
        refusal.set(reason);
    }

    private Reply<T> reply(Supplier<T> question) {
        try {
            return new Reply<>(Optional.of(question.get()), "");
        } catch (BoardException refused) {
            boolean plain = Set.of("deal", "layout").contains(refused.field());
            return new Reply<>(Optional.empty(), (plain ? "" : refused.field() + ": ") + refused.reason());
        }
    }

    private record Reply<T>(Optional<T> value, String refusal) {}
}
