package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.LoadedSkin;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.playtest.animation.Pen;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws effects over a board view. */
final class CanvasPen implements Pen {
    static final Color EDGE = Color.rgb(20, 16, 40);

    private final LoadedSkin loadedSkin;

    private final GraphicsContext graphics;
    private final BoardGeometry geometry;
    private final double cell;
    private Color tint = Color.WHITE;

    CanvasPen(GraphicsContext graphics, BoardGeometry geometry, LoadedSkin loadedSkin) {
        this.loadedSkin = loadedSkin;
        this.graphics = graphics;
        this.geometry = geometry;
        cell = geometry.cellSize();
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
    }

    @Override
    public void ink(int color, double opacity) {
        tint = color == WHITE ? Color.WHITE : lightened(loadedSkin.argb(color));
        graphics.setFill(tint);
        graphics.setStroke(tint);
        graphics.setGlobalAlpha(opacity);
    }

    @Override
    public void disc(double x, double y, double radius) {
        Point2D corner = geometry.center(x - radius, y - radius);
        graphics.fillOval(corner.getX(), corner.getY(), 2 * radius * cell, 2 * radius * cell);
    }

    @Override
    public void ring(double x, double y, double radius, double width) {
        Point2D corner = geometry.center(x - radius, y - radius);
        graphics.setLineWidth(width * cell);
        graphics.strokeOval(corner.getX(), corner.getY(), 2 * radius * cell, 2 * radius * cell);
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, double width) {
        Point2D from = geometry.center(fromX, fromY);
        Point2D to = geometry.center(toX, toY);
        graphics.setLineWidth(width * cell);
        graphics.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    @Override
    public void shard(double x, double y, double size, double angle) {
        Point2D at = geometry.center(x, y);
        double dx = Math.cos(angle) * size * cell;
        double dy = Math.sin(angle) * size * cell;
        double[] xs = {at.getX() + dx, at.getX() - dy * 0.6, at.getX() - dx, at.getX() + dy * 0.6};
        double[] ys = {at.getY() + dy, at.getY() + dx * 0.6, at.getY() - dy, at.getY() - dx * 0.6};
        graphics.fillPolygon(xs, ys, xs.length);
    }

    @Override
    public void text(String text, double x, double y, double size) {
        Point2D at = geometry.center(x, y);
        // Whole sizes keep the glyph cache small while a caption grows.
        double points = Math.max(1, Math.rint(size * cell));
        graphics.setFont(Font.font(null, FontWeight.BOLD, points));
        graphics.setStroke(EDGE);
        graphics.setLineWidth(points / 5);
        graphics.strokeText(text, at.getX(), at.getY());
        // Paler than the gems that it floats over.
        graphics.setFill(tint.interpolate(Color.WHITE, 0.55));
        graphics.fillText(text, at.getX(), at.getY());
    }

    private static Color lightened(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF).interpolate(Color.WHITE, 0.25);
    }
}
