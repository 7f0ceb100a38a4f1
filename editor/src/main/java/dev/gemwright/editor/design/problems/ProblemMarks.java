package dev.gemwright.editor.design.problems;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.model.XY;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Outlines each area of cells that has a problem, and puts an icon on its corner. The art inside stays clear. */
final class ProblemMarks implements Decoration {
    private static final Color ERROR = Color.web("#ff5a50");
    static final Color WARNING = Color.web("#ffc233");
    private static final Color EDGE = Color.rgb(10, 14, 24, 0.8);

    /** Smaller cells have no room for a sign. */
    private static final double SIGNED_CELL = 16;

    private OutlinedCells errors = OutlinedCells.NONE;
    private OutlinedCells warnings = OutlinedCells.NONE;
    private OutlinedCells chosen = OutlinedCells.NONE;
    private Color chosenColor = ERROR;

    void show(List<Problem> problems, @Nullable Problem highlighted) {
        errors = OutlinedCells.of(cells(problems, true));
        Set<XY> doubted = cells(problems, false);
        doubted.removeAll(errors.cells());
        warnings = OutlinedCells.of(doubted);
        chosen = highlighted == null ? OutlinedCells.NONE : OutlinedCells.of(new HashSet<>(highlighted.cells()));
        chosenColor = highlighted == null || highlighted.isError() ? ERROR : WARNING;
    }

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        double width = Math.max(1, Math.min(2, geometry.cellSize() / 14));
        outline(graphics, geometry, warnings, WARNING, width);
        outline(graphics, geometry, errors, ERROR, width);
        graphics.setFill(chosenColor.deriveColor(0, 1, 1, 0.22));
        for (XY at : chosen.cells()) {
            Rectangle2D box = geometry.bounds(at);
            graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        }
        outline(graphics, geometry, chosen, Color.WHITE, width + 1);
        if (geometry.cellSize() >= SIGNED_CELL) {
            warnings.corners().forEach(at -> sign(graphics, geometry.bounds(at), false));
            errors.corners().forEach(at -> sign(graphics, geometry.bounds(at), true));
        }
    }

    private static Set<XY> cells(List<Problem> problems, boolean error) {
        return problems.stream()
                .filter(problem -> problem.isError() == error)
                .flatMap(problem -> problem.cells().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static void outline(
            GraphicsContext graphics, BoardGeometry geometry, OutlinedCells area, Color color, double width) {
        rim(graphics, geometry, area, EDGE, width + 2);
        rim(graphics, geometry, area, color, width);
    }

    // Rectangles are much cheaper than strokes where there is no graphics card.
    private static void rim(
            GraphicsContext graphics, BoardGeometry geometry, OutlinedCells area, Color color, double width) {
        graphics.setFill(color);
        double size = geometry.cellSize();
        for (OutlinedCells.Side side : area.sides()) {
            double left = geometry.left() + side.x() * size - width / 2;
            double top = geometry.top() + side.y() * size - width / 2;
            graphics.fillRect(left, top, width + (side.upright() ? 0 : size), width + (side.upright() ? size : 0));
        }
    }

    /** A disc for an error and a triangle for a warning, as in the list. */
    private static void sign(GraphicsContext graphics, Rectangle2D box, boolean error) {
        double radius = Math.max(5, Math.min(10, box.getWidth() / 7));
        double x = box.getMinX() + radius / 2;
        double y = box.getMinY() + radius / 2;
        graphics.setStroke(EDGE);
        graphics.setLineWidth(2);
        graphics.setFill(error ? ERROR : WARNING);
        if (error) {
            graphics.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
            graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
        } else {
            double[] xs = {x, x + 1.2 * radius, x - 1.2 * radius};
            double[] ys = {y - 1.25 * radius, y + 0.85 * radius, y + 0.85 * radius};
            graphics.strokePolygon(xs, ys, 3);
            graphics.fillPolygon(xs, ys, 3);
        }
        double pen = radius / 3.5;
        graphics.setFill(error ? Color.WHITE : Color.BLACK);
        graphics.fillRect(x - pen / 2, y - 0.55 * radius, pen, 0.7 * radius);
        graphics.fillRect(x - pen / 2, y + 0.35 * radius, pen, pen);
    }
}
