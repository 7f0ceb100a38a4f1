package dev.gemwright.editor.ui;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Following several values at once. */
public final class Changes {
    private Changes() {}

    /** Runs an action whenever one of these values becomes another. */
    public static Subscription on(Runnable action, ObservableValue<?>... values) {
        return Stream.of(values)
                .map(value -> value.subscribe((before, now) -> action.run()))
                .reduce(Subscription.EMPTY, Subscription::and);
    }
}
