package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.ui.Workspace.Gesture;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that no menu holds: Escape drops the paste or the selection, and the digits take the ten colours. */
public final class ToolKeys {
    /** The gestures of the tools that no menu shows. */
    public static final List<Gesture> GESTURES = List.of(
            new Gesture("Right-click", "Erase"),
            new Gesture("Alt+click", "Take the piece under the pointer"),
            new Gesture("Shift+wheel", "Change the HP of the piece in hand"),
            new Gesture("1 to 9, 0", "Take a colour in hand"),
            new Gesture("Shift+drag", "Outline a rectangle, or add to the selection"),
            new Gesture("Esc", "Drop the drag, the paste or the selection"));

    private ToolKeys() {}

    /** Handles the keys that nothing within the workspace has used. */
    public static void attach(Toolbox toolbox, Node workspace) {
        DesignModel model = toolbox.state().model;
        workspace.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() instanceof TextInputControl || event.isShortcutDown() || event.isAltDown()) {
                return;
            }
            if (event.getCode() == KeyCode.ESCAPE) {
                toolbox.state().hint.set("");
                toolbox.paste().ifPresentOrElse(paste -> paste.done().accept(false), () -> model.select(Set.of()));
            } else if (event.getCode().isDigitKey()) {
                String name = event.getCode().getName();
                int digit = name.charAt(name.length() - 1) - '0';
                Part color = new BlockPart(BlockInit.ofColor(Math.floorMod(digit - 1, Limits.MAX_COLORS)));
                model.hand().take(model.catalogue().identify(color));
            }
        });
    }
}
