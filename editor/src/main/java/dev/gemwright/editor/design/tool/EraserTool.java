package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.design.model.DesignModel;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Takes the topmost part from every cell that the pointer crosses, once per stroke. */
final class EraserTool implements Tool {
    private final DesignModel model;

    EraserTool(DesignModel model) {
        this.model = model;
    }

    @Override
    public Face face() {
        return new Face("eraser", "Eraser", "Take the top piece off each cell", MaterialDesignE.ERASER, "E");
    }

    @Override
    public List<Ghost> ghosts(XY at) {
        return List.of(new Ghost(at, Ghost.Effect.ERASE, null));
    }

    @Override
    public void drag(Stroke stroke) {
        model.preview("Erase", level -> Painting.peel(level, stroke.trail()));
    }
}
