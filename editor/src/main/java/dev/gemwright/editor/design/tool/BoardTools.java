package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** What the tools need of the board's view besides strokes: their marks and Shift. */
public final class BoardTools {
    private BoardTools() {}

    /** The pointer gives the cell that it is over; {@code endStroke} lets go of a drag that is under way. */
    public static void attach(Toolbox toolbox, BoardView view, Supplier<Optional<XY>> pointer, Runnable endStroke) {
        ToolState state = toolbox.state();
        state.endStroke = endStroke;
        view.addDecoration(new ToolMarks(toolbox, view, pointer));
        Changes.on(view::redrawDecorations, state.mirror, state.hint, state.model.selectionProperty());
        state.model.lockedPlanes().addListener((InvalidationListener) changed -> {
            state.hint.set("");
            view.redrawDecorations();
        });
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
    }
}
