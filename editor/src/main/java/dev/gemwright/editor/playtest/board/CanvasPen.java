package dev.gemwright.editor.playtest.board;

import dev.gemwright.editor.art.vector.Footprint;
import dev.gemwright.editor.canvas.BoardGeometry;
import dev.gemwright.editor.canvas.BoardView;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.presenter.drawing.Pen;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws the presenter's marks and effects over a board view. */
final class CanvasPen implements Pen {
    private final BoardView view;
    private final GraphicsContext graphics;
    private final BoardGeometry geometry;
    private final double cell;

    CanvasPen(BoardView view, GraphicsContext graphics, BoardGeometry geometry) {
        this.view = view;
        this.graphics = graphics;
        this.geometry = geometry;
        cell = geometry.cellSize();
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
    }

    @Override
    public int rgbOf(int color) {
        return view.art().loadedSkin().argb(color) & 0xFFFFFF;
    }

    @Override
    public double cellSize() {
        return cell;
    }

    @Override
    public void ink(int rgb, double opacity) {
        graphics.setFill(color(rgb));
        graphics.setStroke(graphics.getFill());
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
    public void line(double width, double... points) {
        trace(points);
        graphics.setLineWidth(width * cell);
        graphics.stroke();
    }

    @Override
    public void polygon(double... points) {
        trace(points);
        graphics.fill();
    }

    @Override
    public void text(String text, double x, double y, double size, double edge) {
        Point2D at = geometry.center(x, y);
        // Whole sizes keep the glyph cache small while a caption grows.
        graphics.setFont(Font.font(null, FontWeight.BOLD, Math.max(1, Math.rint(size * cell))));
        if (edge > 0) {
            graphics.setStroke(color(DARK));
            graphics.setLineWidth(edge * cell);
            graphics.strokeText(text, at.getX(), at.getY());
            graphics.setStroke(graphics.getFill());
        }
        graphics.fillText(text, at.getX(), at.getY());
    }

    @Override
    public void block(BlockInit block, double x, double y, double scale) {
        Footprint footprint = Footprint.of(block);
        view.drawPiece(
                view.art().block(block), footprint.middleX(x), footprint.middleY(y), scale * footprint.span(), 1);
    }

    private void trace(double[] points) {
        graphics.beginPath();
        for (int i = 0; i < points.length; i += 2) {
            Point2D at = geometry.center(points[i], points[i + 1]);
            // The first point of a path starts it.
            graphics.lineTo(at.getX(), at.getY());
        }
    }

    private static Color color(int rgb) {
        return Color.rgb((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }
}
