package dev.gemwright.editor.app;

import dev.gemwright.editor.document.LevelDocument;
import java.util.Optional;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Holds the level that is being worked on. Every other part of the window follows it. */
final class Desk {
    private final ReadOnlyObjectWrapper<LevelDocument> current = new ReadOnlyObjectWrapper<>();
    private final BooleanBinding hasLevel = current.isNotNull();
    private final Runnable commitField;

    /** A desk that runs {@code commitField} to get a half-typed value into the level. */
    Desk(Runnable commitField) {
        this.commitField = commitField;
    }

    /** Holds null while no level is open. */
    ObservableValue<LevelDocument> currentProperty() {
        return current.getReadOnlyProperty();
    }

    Optional<LevelDocument> current() {
        return Optional.ofNullable(current.get());
    }

    BooleanBinding hasLevel() {
        return hasLevel;
    }

    /** The current level, once any typing and any stroke have become steps of its history. */
    Optional<LevelDocument> settle() {
        commitField.run();
        current().ifPresent(LevelDocument::endGesture);
        return current();
    }

    /** Replaces the current level without asking; null leaves none. */
    void show(@Nullable LevelDocument document) {
        current.set(document);
    }
}
