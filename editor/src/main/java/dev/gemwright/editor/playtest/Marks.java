package dev.gemwright.editor.playtest;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Rotation;
import dev.gemwright.engine.model.XY;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** Draws the picked cells and the hint over the board. */
record Marks(GraphicsContext graphics, BoardGeometry geometry) {
    private static final Color HINT = Color.web("#ffe066");

    void picked(XY at) {
        frame(at, at, Color.WHITE);
    }

    void hint(Move move) {
        if (move instanceof Move.Swap swap) {
            if (geometry.center(swap.a()).distance(geometry.center(swap.b())) < 1.1 * geometry.cellSize()) {
                frame(swap.a(), swap.b(), HINT);
            } else {
                frame(swap.a(), swap.a(), HINT);
                frame(swap.b(), swap.b(), HINT);
            }
            arrow(swap.a(), swap.b());
            arrow(swap.b(), swap.a());
        } else if (move instanceof Move.Tap tap) {
            frame(tap.at(), tap.at(), HINT);
        } else if (move instanceof Move.Path path) {
            path.cells().forEach(at -> frame(at, at, HINT));
            IntStream.range(1, path.cells().size())
                    .forEach(i -> arrow(path.cells().get(i - 1), path.cells().get(i)));
        } else if (move instanceof Move.Rotate rotate) {
            XY at = rotate.at();
            frame(at, at.plus(1, 1), HINT);
            arrow(at, at.plus(rotate.dir() == Rotation.CW ? Dir.RIGHT : Dir.DOWN));
            arrow(at.plus(1, 1), at.plus(rotate.dir() == Rotation.CW ? Dir.DOWN : Dir.RIGHT));
        } else if (move instanceof Move.ShiftRow shift) {
            slide(new XY(0, shift.row()), new XY(geometry.cols() - 1, shift.row()), shift.by(), 0);
        } else if (move instanceof Move.ShiftColumn shift) {
            slide(new XY(shift.col(), 0), new XY(shift.col(), geometry.rows() - 1), 0, shift.by());
        }
    }

    private void slide(XY first, XY last, int dx, int dy) {
        frame(first, last, HINT);
        XY from = dx + dy > 0 ? first : last;
        arrow(from, from.plus(dx, dy));
    }

    private void frame(XY a, XY b, Color color) {
        Rectangle2D first = geometry.bounds(new XY(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())));
        Rectangle2D last = geometry.bounds(new XY(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())));
        double width = last.getMaxX() - first.getMinX();
        double height = last.getMaxY() - first.getMinY();
        double arc = geometry.cellSize() * 0.35;
        graphics.setFill(color.deriveColor(0, 1, 1, 0.16));
        graphics.fillRoundRect(first.getMinX(), first.getMinY(), width, height, arc, arc);
        edged(color, () -> graphics.strokeRoundRect(first.getMinX(), first.getMinY(), width, height, arc, arc));
    }

    private void arrow(XY a, XY b) {
        Point2D from = geometry.center(a);
        Point2D to = geometry.center(b);
        Point2D step = to.subtract(from).normalize().multiply(geometry.cellSize() * 0.12);
        Point2D tail = from.add(step.multiply(4.2));
        Point2D tip = to.subtract(step.multiply(2));
        Point2D neck = tip.subtract(step);
        edged(HINT, () -> {
            graphics.beginPath();
            graphics.moveTo(tail.getX(), tail.getY());
            graphics.lineTo(tip.getX(), tip.getY());
            graphics.moveTo(neck.getX() - step.getY(), neck.getY() + step.getX());
            graphics.lineTo(tip.getX(), tip.getY());
            graphics.lineTo(neck.getX() + step.getY(), neck.getY() - step.getX());
            graphics.stroke();
        });
    }

    /** Strokes with a dark edge, which shows on any piece. */
    private void edged(Color color, Runnable stroke) {
        double width = Math.max(1.5, geometry.cellSize() * 0.055);
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setStroke(CanvasPen.EDGE);
        graphics.setLineWidth(width * 1.9);
        stroke.run();
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        stroke.run();
    }
}
