package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** What the tools need of the board's view besides strokes: their marks, Shift and Escape. */
public final class BoardTools {
    private BoardTools() {}

    /** Call it after the view has its own handlers, so that Escape first cancels a stroke. */
    public static void attach(Toolbox toolbox, BoardView view, Supplier<Optional<XY>> pointer) {
        ToolState state = toolbox.state();
        view.addDecoration(new ToolMarks(toolbox, view, pointer));
        InvalidationListener redraw = changed -> view.redrawDecorations();
        Stream.of(state.mirror, state.hint, state.model.selectionProperty())
                .forEach(value -> value.addListener((property, before, now) -> view.redrawDecorations()));
        state.model.lockedPlanes().addListener(redraw);
        state.model.lockedPlanes().addListener((InvalidationListener) changed -> state.hint.set(""));
        state.model.levelProperty().addListener((property, before, now) -> state.hint.set(""));
        // Escape must reach the board after a paste from the menu.
        toolbox.currentProperty()
                .addListener((property, before, now) -> toolbox.paste().ifPresent(paste -> view.requestFocus()));

        view.addEventFilter(MouseEvent.ANY, event -> state.shiftDown.set(event.isShiftDown()));
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> state.hint.set(""));
        view.addEventFilter(KeyEvent.ANY, event -> {
            boolean isShift = event.getCode() == KeyCode.SHIFT;
            state.shiftDown.set(isShift ? event.getEventType().equals(KeyEvent.KEY_PRESSED) : event.isShiftDown());
        });
        view.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && !event.isConsumed()) {
                state.hint.set("");
                toolbox.paste()
                        .ifPresentOrElse(paste -> paste.done().accept(false), () -> state.model.select(Set.of()));
            }
        });
    }
}
