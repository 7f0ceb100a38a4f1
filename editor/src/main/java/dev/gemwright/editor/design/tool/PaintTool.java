package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.tools.CellEdge;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Paints the piece in hand on the cells that a stroke covers. */
record PaintTool(Info info, BrushApplier applier, Function<Stroke, CoveredCells> covered) implements Tool {
    @Override
    public List<Ghost> ghosts(Stroke click) {
        return applier.ghosts(click, covered);
    }

    @Override
    public Optional<CellEdge> edge(Stroke stroke) {
        return applier.edge(stroke);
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
