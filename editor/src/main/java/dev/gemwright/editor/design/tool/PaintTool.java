package dev.gemwright.editor.design.tool;

import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Function;

/** Paints the piece in hand on the cells that a stroke covers. */
record PaintTool(Info info, BrushApplier applier, Function<Stroke, CoveredCells> covered) implements Tool {
    @Override
    public List<Ghost> ghosts(XY at) {
        return applier.ghosts(at, covered);
    }

    @Override
    public void drag(Stroke stroke) {
        applier.apply(stroke, covered.apply(stroke));
    }

    @Override
    public boolean paints() {
        return true;
    }
}
