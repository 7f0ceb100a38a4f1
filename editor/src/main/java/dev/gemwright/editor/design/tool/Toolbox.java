package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Patch;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The tools, and the one in use. */
public final class Toolbox {
    private final ToolState state;
    private final List<Tool> tools;
    private final Tool picker;
    private final Tool select;
    private final ReadOnlyObjectWrapper<Tool> current;
    private Tool lastPainting;
    private Tool lastChosen;

    public Toolbox(DesignModel model) {
        state = new ToolState(model);
        PaintTools paint = new PaintTools(state, new BrushApplier(state, model));
        picker = new PickerTool(state);
        select = new SelectTool(state);
        tools = List.of(
                paint.brush(), paint.line(), paint.rectangle(), paint.fill(), new EraserTool(state), picker, select);
        lastPainting = tools.get(0);
        lastChosen = lastPainting;
        current = new ReadOnlyObjectWrapper<>(lastPainting);
        model.hand().onTake(() -> use(lastPainting));
        model.documentProperty().addListener((property, before, now) -> state.hint.set(""));
    }

    public List<Tool> tools() {
        return tools;
    }

    public ReadOnlyObjectProperty<Tool> currentProperty() {
        return current.getReadOnlyProperty();
    }

    /** Whether Shift is held, which changes what some strokes do. */
    public ReadOnlyBooleanProperty shiftDownProperty() {
        return state.shiftDown;
    }

    /** The tool that a press would use; Alt borrows the eyedropper. */
    public Tool active(boolean altDown) {
        return altDown ? picker : current.get();
    }

    public void use(Tool tool) {
        if (tool.paints()) {
            lastPainting = tool;
        }
        if (tools.contains(tool)) {
            lastChosen = tool;
        }
        state.hint.set("");
        current.set(tool);
    }

    ToolState state() {
        return state;
    }

    /** Takes cells in hand until they are put down or dropped. */
    void startPaste(Patch patch) {
        use(new PasteTool(state, patch, putDown -> use(putDown ? select : lastChosen)));
    }

    Optional<PasteTool> paste() {
        return current.get() instanceof PasteTool paste ? Optional.of(paste) : Optional.empty();
    }
}
