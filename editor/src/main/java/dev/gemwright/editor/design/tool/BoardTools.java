package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.ui.Changes;
import dev.gemwright.editor.ui.InputEvents;
import dev.gemwright.editor.ui.Workspace.Gesture;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** What the tools need of the board's view besides strokes: their marks, Shift and other keys. */
public final class BoardTools {
    /** The gestures of the tools that no menu shows. */
    public static final List<Gesture> GESTURES = List.of(
            new Gesture("Right-click", "Erase"),
            new Gesture("Alt+click", "Take the piece under the pointer"),
            new Gesture("Shift+wheel", "Change the HP of the piece in hand"),
            new Gesture("1 to 9, 0", "Take a colour in hand"),
            new Gesture("Shift+drag", "Outline a rectangle, or add to the selection"),
            new Gesture("Esc", "Drop the drag, the paste or the selection"));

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

    /** Handles the keys that no menu holds: Escape drops the paste or the selection, and the digits take the colours. */
    public static void attachKeys(Toolbox toolbox, Node workspace) {
        DesignModel model = toolbox.state().model;
        workspace.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
                return;
            }
            if (event.getCode() == KeyCode.ESCAPE) {
                toolbox.state().hint.set("");
                toolbox.paste().ifPresentOrElse(paste -> paste.done().accept(false), () -> model.select(Set.of()));
            }
            InputEvents.digit(event).ifPresent(digit -> {
                Part color = new BlockPart(BlockInit.ofColor(Math.floorMod(digit - 1, Limits.MAX_COLORS)));
                model.hand().take(model.catalogue().identify(color));
            });
        });
    }
}
