package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.engine.model.XY;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * Where a board lies in a view, in the view's own coordinates. Cells start and end on whole screen pixels, so that
 * their art is never resampled.
 *
 * @param cellPixels a cell's side in screen pixels
 * @param leftPixels the left edge of column 0 in screen pixels
 * @param topPixels the top edge of row 0 in screen pixels
 * @param pixelScale screen pixels to one unit of the view: 2 on most HiDPI screens
 */
public record BoardGeometry(int cols, int rows, int cellPixels, int leftPixels, int topPixels, double pixelScale) {
    /** A small board in a big window stops growing here. */
    private static final double MAX_FITTED_CELL = 128;

    /** The largest board that fits, with its rim, in the middle of a view. */
    public static BoardGeometry fit(int cols, int rows, double width, double height, double pixelScale) {
        double rim = 2 * BoardArt.RIM;
        double fitted = Math.min(MAX_FITTED_CELL, Math.min(width / (cols + rim), height / (rows + rim)));
        int cell = Math.max(1, (int) (fitted * pixelScale));
        int left = (int) Math.round((width * pixelScale - (double) cols * cell) / 2);
        int top = (int) Math.round((height * pixelScale - (double) rows * cell) / 2);
        return new BoardGeometry(cols, rows, cell, left, top, pixelScale);
    }

    /** This board magnified, with whatever is at a point of the view staying there. */
    public BoardGeometry zoomed(double factor, double x, double y) {
        int cell = Math.max(1, (int) Math.round(cellPixels * factor));
        int left = (int) Math.round(x * pixelScale - (x - left()) / cellSize() * cell);
        int top = (int) Math.round(y * pixelScale - (y - top()) / cellSize() * cell);
        return new BoardGeometry(cols, rows, cell, left, top, pixelScale);
    }

    /** This board moved across the view. */
    public BoardGeometry panned(double dx, double dy) {
        int left = leftPixels + (int) Math.round(dx * pixelScale);
        int top = topPixels + (int) Math.round(dy * pixelScale);
        return new BoardGeometry(cols, rows, cellPixels, left, top, pixelScale);
    }

    public double cellSize() {
        return cellPixels / pixelScale;
    }

    public double left() {
        return leftPixels / pixelScale;
    }

    public double top() {
        return topPixels / pixelScale;
    }

    /** The cell under a point, hole or not; null outside the board's rectangle. */
    public @Nullable XY cellAt(double x, double y) {
        XY at = placeAt(x, y);
        return at.x() >= 0 && at.y() >= 0 && at.x() < cols && at.y() < rows ? at : null;
    }

    /** The place under a point, as if the grid went on for ever. */
    public XY placeAt(double x, double y) {
        return new XY((int) Math.floor((x - left()) / cellSize()), (int) Math.floor((y - top()) / cellSize()));
    }

    /** A point in cells from the board's top left corner. */
    public Point2D inCells(double x, double y) {
        return new Point2D((x - left()) / cellSize(), (y - top()) / cellSize());
    }

    public Point2D center(XY at) {
        return center(at.x(), at.y());
    }

    /** The centre of something at a fractional column and row, such as a sprite. */
    public Point2D center(double col, double row) {
        return new Point2D(left() + (col + 0.5) * cellSize(), top() + (row + 0.5) * cellSize());
    }

    public Rectangle2D bounds(XY at) {
        return new Rectangle2D(left() + at.x() * cellSize(), top() + at.y() * cellSize(), cellSize(), cellSize());
    }
}
