package dev.gemwright.editor.design.view;

import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.Decoration;
import dev.gemwright.engine.check.analysis.Feed;
import dev.gemwright.engine.check.analysis.FlowMap;
import dev.gemwright.engine.check.analysis.Refilling;
import dev.gemwright.engine.model.XY;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** An arrow for each way that blocks take, faint if it waits; an hourglass or a cross on each cell that gets none. */
record FlowDrawing(boolean spawns, List<Feed> feeds, List<Feed> later, List<XY> waiting, List<XY> neverRefilled)
        implements Decoration {
    static final Color WAITS = Color.web("#f5a623");
    static final Color NEVER = Color.web("#f0483e");
    static final Color EDGE = Color.rgb(10, 14, 24, 0.75);

    /** In smaller cells an arrow has no room for a dark edge. */
    private static final double EDGED_CELL = 20;

    static FlowDrawing of(FlowMap map) {
        List<XY> neverRefilled = map.spawns() ? map.cells(Refilling.NEVER) : List.of();
        return new FlowDrawing(map.spawns(), map.feeds(), map.laterFeeds(), map.cells(Refilling.WAITS), neverRefilled);
    }

    static Color color(Feed.Kind kind) {
        return switch (kind) {
            case SPAWN, FALL -> Color.web("#7ee0ff");
            case SLIDE, COLUMN -> Color.web("#8dff7a");
            case PORTAL -> Color.web("#ee8cff");
            case BELT -> Color.WHITE;
        };
    }

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        graphics.setLineCap(StrokeLineCap.ROUND);
        waiting.forEach(at -> tint(graphics, geometry.bounds(at), WAITS));
        neverRefilled.forEach(at -> tint(graphics, geometry.bounds(at), NEVER));
        later.forEach(feed -> drawWay(graphics, geometry, feed, WAITS));
        feeds.forEach(feed -> drawWay(graphics, geometry, feed, color(feed.kind())));
        double reach = geometry.cellSize() * 0.09;
        waiting.forEach(at -> drawSign(graphics, geometry.center(at), reach, true));
        neverRefilled.forEach(at -> drawSign(graphics, geometry.center(at), reach, false));
    }

    private static void tint(GraphicsContext graphics, Rectangle2D box, Color color) {
        graphics.setFill(color.deriveColor(0, 1, 1, 0.25));
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    /** A cross, which two more lines make an hourglass. */
    private static void drawSign(GraphicsContext graphics, Point2D center, double reach, boolean hourglass) {
        double x = center.getX();
        double y = center.getY();
        graphics.setFill(hourglass ? WAITS : NEVER);
        graphics.fillOval(x - 2.2 * reach, y - 2.2 * reach, 4.4 * reach, 4.4 * reach);
        if (hourglass) {
            graphics.setFill(EDGE);
            graphics.fillPolygon(
                    new double[] {x - reach, x + reach, x - reach, x + reach},
                    new double[] {y - 1.3 * reach, y - 1.3 * reach, y + 1.3 * reach, y + 1.3 * reach},
                    4);
        } else {
            graphics.setStroke(Color.WHITE);
            graphics.setLineWidth(reach / 2);
            graphics.strokeLine(x - reach, y - reach, x + reach, y + reach);
            graphics.strokeLine(x - reach, y + reach, x + reach, y - reach);
        }
    }

    private static void drawWay(GraphicsContext graphics, BoardGeometry geometry, Feed feed, Color color) {
        double cell = geometry.cellSize();
        Point2D from = geometry.center(feed.from());
        Point2D to = geometry.center(feed.to());
        if (feed.kind() == Feed.Kind.SPAWN) {
            from = from.subtract(0, cell * 0.85);
        } else if (feed.kind() == Feed.Kind.PORTAL && !feed.entry().equals(feed.to())) {
            drawArrow(graphics, from, geometry.center(feed.entry()), cell, color);
            from = geometry.center(feed.entry());
        }
        drawArrow(graphics, from, to, cell, color);
    }

    private static void drawArrow(GraphicsContext graphics, Point2D from, Point2D to, double cell, Color color) {
        Point2D step = to.subtract(from).normalize().multiply(cell);
        Point2D tail = from.add(step.multiply(0.26));
        Point2D tip = to.subtract(step.multiply(0.26));
        double width = Math.max(1, cell / 22);
        if (cell >= EDGED_CELL) {
            stroke(graphics, tail, tip, step, EDGE, width + 2.5);
        }
        stroke(graphics, tail, tip, step, color, width);
    }

    private static void stroke(
            GraphicsContext graphics, Point2D tail, Point2D tip, Point2D step, Color color, double width) {
        Point2D neck = tip.subtract(step.multiply(0.13));
        double dx = step.getY() * 0.1;
        double dy = -step.getX() * 0.1;
        graphics.setStroke(color);
        graphics.setLineWidth(width);
        graphics.strokeLine(tail.getX(), tail.getY(), tip.getX(), tip.getY());
        graphics.strokeLine(neck.getX() + dx, neck.getY() + dy, tip.getX(), tip.getY());
        graphics.strokeLine(neck.getX() - dx, neck.getY() - dy, tip.getX(), tip.getY());
    }
}
