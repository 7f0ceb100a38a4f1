package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes the topmost part from every cell that the pointer crosses, once per stroke. */
final class EraserTool implements Tool {
    private final ToolState state;

    EraserTool(ToolState state) {
        this.state = state;
    }

    @Override
    public Info info() {
        return new Info("eraser", "Eraser", "Take the top piece off each cell", MaterialDesignE.ERASER, "E");
    }

    @Override
    public List<Ghost> ghosts(XY at) {
        return Ghost.all(state.mirror.get().places(state.model.level(), List.of(at)), Ghost.Effect.ERASE);
    }

    @Override
    public void drag(Stroke stroke) {
        state.model.preview("Erase", level -> state.brush().peel(level, stroke.trail()));
    }
}
