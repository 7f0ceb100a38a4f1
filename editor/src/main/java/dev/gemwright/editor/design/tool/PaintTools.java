package dev.gemwright.editor.design.tool;

import dev.gemwright.editor.document.parts.WallPart;
import dev.gemwright.editor.tools.Box;
import dev.gemwright.editor.tools.Regions;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.function.Function;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The tools that paint the piece in hand. They differ only in the cells that a stroke covers. */
record PaintTools(ToolState state, BrushApplier applier) {

    Tool brush() {
        Tool.Info info = new Tool.Info(
                "brush", "Brush", "Paint the piece in hand; the right button erases", MaterialDesignB.BRUSH, "B");
        return new PaintTool(info, applier, stroke -> new CoveredCells(stroke.trail(), CoveredCells.Course.ALONG));
    }

    Tool line() {
        Tool.Info info = new Tool.Info("line", "Line", "Drag a straight line", MaterialDesignV.VECTOR_LINE, "L");
        return new PaintTool(
                info,
                applier,
                stroke -> new CoveredCells(Regions.line(stroke.first(), stroke.last()), CoveredCells.Course.SLANTED));
    }

    Tool rectangle() {
        String tooltip = "Drag a rectangle; hold Shift for its outline";
        Tool.Info info = new Tool.Info("rectangle", "Rectangle", tooltip, MaterialDesignR.RECTANGLE_OUTLINE, "R");
        return new PaintTool(info, applier, this::rectangleOf);
    }

    Tool fill() {
        Tool.Info info = new Tool.Info(
                "fill", "Fill", "Paint all joined cells that look alike", MaterialDesignF.FORMAT_COLOR_FILL, "F");
        Function<Stroke, CoveredCells> flood = stroke -> new CoveredCells(
                Regions.flood(state.model.committed(), stroke.first(), state.locks()), CoveredCells.Course.AS_HELD);
        return new PaintTool(info, applier, flood);
    }

    private CoveredCells rectangleOf(Stroke stroke) {
        if (state.misses(stroke)) {
            return new CoveredCells(List.of(), CoveredCells.Course.AS_HELD);
        }
        List<XY> corners = state.corners(stroke);
        return state.shiftDown.get() && !(state.model.hand().part() instanceof WallPart)
                ? new CoveredCells(Regions.outline(corners.get(0), corners.get(1)), CoveredCells.Course.ALONG)
                : new CoveredCells(Box.around(corners).cells(), CoveredCells.Course.AS_HELD);
    }
}
