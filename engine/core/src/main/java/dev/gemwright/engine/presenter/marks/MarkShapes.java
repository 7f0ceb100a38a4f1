package dev.gemwright.engine.presenter.marks;

import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The frames, lines and badges that marks are made of, on a board this many columns wide. Colours are RGB. */
record MarkShapes(Pen pen, int cols) {
    static final int WHITE = 0xFFFFFF;
    static final int GOLD = 0xFFE066;

    private static final double CORNER = 0.175;
    private static final int CORNER_SEGMENTS = 4;

    /** A tinted, rounded rectangle round these two cells and all between them. */
    void frame(XY a, XY b, int color) {
        double inset = 0.5 - CORNER;
        List<Point> outline = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Point centre = new Point(
                    corner < 2 ? Math.max(a.x(), b.x()) + inset : Math.min(a.x(), b.x()) - inset,
                    corner % 3 == 0 ? Math.min(a.y(), b.y()) - inset : Math.max(a.y(), b.y()) + inset);
            for (int i = 0; i <= CORNER_SEGMENTS; i++) {
                outline.add(centre.around(CORNER, Math.PI / 2 * (corner + (double) i / CORNER_SEGMENTS)));
            }
        }
        outline.add(outline.get(0));
        pen.ink(color, 0.16);
        pen.polygon(coordinates(outline));
        lines(List.of(outline), color, 1);
    }

    /** Tints some cells, and draws one outline round them all. */
    void area(Set<XY> cells, int color, double tint) {
        List<List<Point>> edges = new ArrayList<>();
        pen.ink(color, tint);
        for (XY at : cells) {
            fill(at);
            for (Dir side : List.of(Dir.UP, Dir.RIGHT, Dir.DOWN, Dir.LEFT)) {
                if (!cells.contains(at.plus(side))) {
                    double dx = side.dx() / 2.0;
                    double dy = side.dy() / 2.0;
                    edges.add(List.of(
                            Point.of(at).plus(dx - dy, dy - dx), Point.of(at).plus(dx + dy, dy + dx)));
                }
            }
        }
        lines(edges, color, 0.8);
    }

    /** Covers a cell with the pen's ink. */
    void fill(XY at) {
        double left = at.x() - 0.5;
        double top = at.y() - 0.5;
        pen.polygon(left, top, left + 1, top, left + 1, top + 1, left, top + 1);
    }

    /** A line through two or more points, with a head at the last. */
    void arrow(List<Point> points, int color) {
        Point tip = points.get(points.size() - 1);
        Point neck = tip.towards(points.get(points.size() - 2), 0.12);
        double dx = tip.x() - neck.x();
        double dy = tip.y() - neck.y();
        lines(List.of(points, List.of(neck.plus(-dy, dx), tip, neck.plus(dy, -dx))), color, 1);
    }

    /** Lines this many times as thick as a frame's, with one dark edge, which shows on any piece. */
    void lines(List<List<Point>> lines, int color, double weight) {
        double width = Math.max(1.5 / pen.cellSize(), 0.055);
        pen.ink(Pen.DARK, 1);
        lines.forEach(line -> pen.line(width * (weight + 0.9), coordinates(line)));
        pen.ink(color, 1);
        lines.forEach(line -> pen.line(width * weight, coordinates(line)));
    }

    /** A word or a number on a pill, which is moved aside or down if it would stick out of the board. */
    void badge(String text, Point at, int color) {
        double unit = 1 / pen.cellSize();
        double size = Math.max(11 * unit, Math.min(16 * unit, 0.24));
        double height = size * 1.5;
        double half = Math.max(0, size * (0.66 * text.length() + 0.7) - height) / 2;
        double margin = half + height / 2 - 0.65;
        double x = Math.max(margin, Math.min(cols - 1 - margin, at.x()));
        double y = Math.max(height / 2 - 0.65, at.y());
        // Never of no length, as a canvas would leave such a line out.
        double[] ends = {x - half - unit / 10, y, x + half + unit / 10, y};
        pen.ink(Pen.DARK, 1);
        pen.line(height + 1.5 * unit, ends);
        pen.ink(color, 1);
        pen.line(height - 1.5 * unit, ends);
        pen.ink(Pen.DARK, 1);
        pen.text(text, x, y, size, 0);
    }

    private static double[] coordinates(List<Point> points) {
        double[] coordinates = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            coordinates[2 * i] = points.get(i).x();
            coordinates[2 * i + 1] = points.get(i).y();
        }
        return coordinates;
    }
}
