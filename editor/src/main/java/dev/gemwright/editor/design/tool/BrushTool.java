package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;

/** Paints every cell that the pointer crosses. */
final class BrushTool implements Tool {
    private final Painter painter;

    BrushTool(Painter painter) {
        this.painter = painter;
    }

    @Override
    public Face face() {
        return new Face(
                "brush", "Brush", "Paint the piece in hand; the right button erases", MaterialDesignB.BRUSH, "B");
    }

    @Override
    public List<Ghost> ghosts(XY at) {
        return painter.ghosts(at);
    }

    @Override
    public void drag(Stroke stroke) {
        painter.apply(stroke, stroke.trail());
    }

    @Override
    public boolean paints() {
        return true;
    }
}
