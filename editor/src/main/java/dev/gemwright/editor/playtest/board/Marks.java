package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** The frames, lines and badges that are drawn over the board. */
record Marks(GraphicsContext graphics, BoardGeometry geometry) {
    void frame(XY a, XY b, Color color) {
        Rectangle2D first = geometry.bounds(new XY(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())));
        Rectangle2D last = geometry.bounds(new XY(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())));
        double width = last.getMaxX() - first.getMinX();
        double height = last.getMaxY() - first.getMinY();
        double arc = geometry.cellSize() * 0.35;
        graphics.setFill(color.deriveColor(0, 1, 1, 0.16));
        graphics.fillRoundRect(first.getMinX(), first.getMinY(), width, height, arc, arc);
        edged(color, 1, () -> graphics.strokeRoundRect(first.getMinX(), first.getMinY(), width, height, arc, arc));
    }

    /** Tints some cells, and draws one outline round them all. */
    void area(Set<XY> cells, Color color, double tint) {
        graphics.setFill(color.deriveColor(0, 1, 1, tint));
        graphics.beginPath();
        for (XY at : cells) {
            Rectangle2D box = geometry.bounds(at);
            graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
            for (Dir side : List.of(Dir.UP, Dir.RIGHT, Dir.DOWN, Dir.LEFT)) {
                if (!cells.contains(at.plus(side))) {
                    double x = at.x() + side.dx() / 2.0;
                    double y = at.y() + side.dy() / 2.0;
                    trace(List.of(
                            geometry.center(x - side.dy() / 2.0, y - side.dx() / 2.0),
                            geometry.center(x + side.dy() / 2.0, y + side.dx() / 2.0)));
                }
            }
        }
        edged(color, 0.8, graphics::stroke);
    }

    /** A line through these points, this many times as thick as a frame. */
    void line(List<Point2D> points, Color color, double weight) {
        graphics.beginPath();
        trace(points);
        edged(color, weight, graphics::stroke);
    }

    /** A line through two or more points, with a head at the last. */
    void arrow(List<Point2D> points, Color color) {
        Point2D tip = points.get(points.size() - 1);
        Point2D step = tip.subtract(points.get(points.size() - 2)).normalize().multiply(geometry.cellSize() * 0.12);
        Point2D neck = tip.subtract(step);
        graphics.beginPath();
        trace(points);
        trace(List.of(neck.add(-step.getY(), step.getX()), tip, neck.add(step.getY(), -step.getX())));
        edged(color, 1, graphics::stroke);
    }

    /** A word or a number on a pill. */
    void badge(String text, Point2D at, Color color) {
        double size = Math.rint(Math.max(9, Math.min(16, geometry.cellSize() * 0.24)));
        double height = size * 1.5;
        double width = Math.max(height, size * (0.66 * text.length() + 0.7));
        double left = at.getX() - width / 2;
        double top = at.getY() - height / 2;
        graphics.setFill(color);
        graphics.fillRoundRect(left, top, width, height, height, height);
        graphics.setStroke(CanvasPen.EDGE);
        graphics.setLineWidth(1.5);
        graphics.strokeRoundRect(left, top, width, height, height, height);
        graphics.setFont(Font.font(null, FontWeight.BOLD, size));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(CanvasPen.EDGE);
        graphics.fillText(text, at.getX(), at.getY());
    }

    private void trace(List<Point2D> points) {
        graphics.moveTo(points.get(0).getX(), points.get(0).getY());
        points.forEach(point -> graphics.lineTo(point.getX(), point.getY()));
    }

    /** Strokes with a dark edge, which shows on any piece. */
    private void edged(Color color, double weight, Runnable stroke) {
        double width = Math.max(1.5, geometry.cellSize() * 0.055);
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setStroke(CanvasPen.EDGE);
        graphics.setLineWidth(width * (weight + 0.9));
        stroke.run();
        graphics.setStroke(color);
        graphics.setLineWidth(width * weight);
        stroke.run();
    }
}
