package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Function;

/** Paints the piece in hand on the cells that a stroke's figure covers. */
record PaintTool(Face face, BrushApplier painter, Function<Stroke, CoveredCells> figure) implements Tool {
    @Override
    public List<Ghost> ghosts(XY at) {
        return painter.ghosts(at, figure);
    }

    @Override
    public void drag(Stroke stroke) {
        painter.apply(stroke, figure.apply(stroke));
    }

    @Override
    public boolean paints() {
        return true;
    }
}
