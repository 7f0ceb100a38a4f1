package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The tools, and the one in use. */
public final class Toolbox {
    private final List<Tool> tools;
    private final Tool picker;
    private final ReadOnlyObjectWrapper<Tool> current;
    private Tool lastPainting;

    public Toolbox(DesignModel model) {
        Painter painter = new Painter(model);
        picker = new PickerTool(model);
        tools = List.of(new BrushTool(painter), new EraserTool(model), picker);
        lastPainting = tools.get(0);
        current = new ReadOnlyObjectWrapper<>(lastPainting);
        model.hand().onTake(() -> use(lastPainting));
    }

    public List<Tool> tools() {
        return tools;
    }

    public ReadOnlyObjectProperty<Tool> currentProperty() {
        return current.getReadOnlyProperty();
    }

    /** The tool that a press would use; Alt borrows the eyedropper. */
    public Tool active(boolean altDown) {
        return altDown ? picker : current.get();
    }

    public void use(Tool tool) {
        if (tool.paints()) {
            lastPainting = tool;
        }
        current.set(tool);
    }
}
