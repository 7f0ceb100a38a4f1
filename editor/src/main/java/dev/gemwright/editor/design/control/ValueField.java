package dev.gemwright.editor.design.control;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.gemwright.editor.design.control.slot.Slot;
import dev.gemwright.editor.ui.Nodes;
import java.text.ParseException;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A text field whose value takes effect as it is typed, and is kept on Enter or on leaving. A bad value leaves the old
 * one in force and shows its reason; Escape goes back.
 */
public final class ValueField<T> extends CustomTextField {
    private final Slot<T> slot;
    private final Syntax<T> syntax;
    private final StringProperty problem = new SimpleStringProperty("");
    private @Nullable T beforeEdit;
    private boolean writing;

    public ValueField(String id, Slot<T> slot, Syntax<T> syntax) {
        this.slot = slot;
        this.syntax = syntax;
        setId(id);
        getStyleClass().add("field");
        if (syntax.stepper().isPresent()) {
            setRight(new StepArrows(id, this::step));
        }
        refresh();
        textProperty().addListener((property, before, text) -> typed(text));
        problem.addListener((property, before, now) -> pseudoClassStateChanged(Styles.STATE_DANGER, !now.isEmpty()));
        focusedProperty().addListener((property, before, focused) -> focusChanged(focused));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** A label that shows why the text is refused, and takes no room otherwise. */
    public Label reasonLabel() {
        Label label = Nodes.named(getId() + "-reason", Nodes.label("", "reason"));
        label.setMinHeight(USE_PREF_SIZE);
        label.textProperty().bind(problem);
        Nodes.shownWhen(problem.isNotEmpty(), label);
        return label;
    }

    /** Shows the slot's value, after something else may have changed it. */
    public void refresh() {
        if (!writing) {
            beforeEdit = null;
            show(slot.get());
        }
    }

    private void typed(String text) {
        if (!writing) {
            try {
                preview(syntax.parse(text));
                problem.set("");
            } catch (ParseException refusal) {
                revert();
                problem.set(refusal.getMessage());
            }
        }
    }

    private void step(int by) {
        requestFocus();
        syntax.stepper().ifPresent(stepper -> preview(stepper.apply(slot.get(), by)));
        show(slot.get());
    }

    private void preview(T value) {
        beforeEdit = Objects.requireNonNullElseGet(beforeEdit, slot::get);
        quietly(() -> slot.preview(value));
    }

    private void revert() {
        T before = Objects.requireNonNullElseGet(beforeEdit, slot::get);
        beforeEdit = before;
        quietly(() -> slot.revert(before));
    }

    private void commit() {
        if (beforeEdit != null) {
            slot.commit();
        }
        refresh();
    }

    private void show(T value) {
        String text = slot.isMixed() ? "" : syntax.format(value);
        if (!text.equals(getText())) {
            quietly(() -> setText(text));
            end();
        }
        problem.set("");
    }

    private void quietly(Runnable change) {
        writing = true;
        try {
            change.run();
        } finally {
            writing = false;
        }
    }

    private void focusChanged(boolean focused) {
        if (!focused) {
            commit();
        } else if (syntax.stepper().isPresent()) {
            // Later, because the click that brought the focus is about to place the caret.
            Platform.runLater(() -> {
                if (isFocused() && beforeEdit == null) {
                    selectAll();
                }
            });
        }
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ENTER) {
            if (problem.get().isEmpty()) {
                commit();
            }
            selectAll();
        } else if (code == KeyCode.ESCAPE && beforeEdit != null) {
            revert();
            commit();
        } else if ((code == KeyCode.UP || code == KeyCode.DOWN)
                && syntax.stepper().isPresent()) {
            step((code == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
        } else if (event.isShortcutDown() && (code == KeyCode.Z || code == KeyCode.Y)) {
            // The level's history covers this field, so the window's undo is the only one.
            commit();
            getParent().fireEvent(event);
        } else {
            return;
        }
        event.consume();
    }
}
