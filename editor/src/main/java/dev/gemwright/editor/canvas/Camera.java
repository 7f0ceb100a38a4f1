package dev.gemwright.editor.canvas;

import dev.gemwright.engine.model.XY;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Which part of the board a view shows, and how large. Some of the board is always in view. */
public final class Camera {
    private static final double MAX_CELL = 256;

    /** A cell's side, and the column and row, from the board's corner, that lie in the middle of the view. */
    public record Aim(double cellSize, double col, double row) {}

    private final Supplier<BoardGeometry> fitted;
    private final Runnable moved;
    private @Nullable Aim aim;

    Camera(Supplier<BoardGeometry> fitted, Runnable moved) {
        this.fitted = fitted;
        this.moved = moved;
    }

    /** Whether the board is larger than would fit. */
    public boolean isZoomedIn() {
        return geometry().cellPixels() > fitted.get().cellPixels();
    }

    /** Shows the whole board, now and when it or the view changes size. */
    public void fit() {
        restore(null);
    }

    /** Where it looks, to come back to later; null while it shows the whole board. */
    public @Nullable Aim aim() {
        return aim;
    }

    /** Looks where it looked before. */
    public void restore(@Nullable Aim earlier) {
        aim = earlier;
        moved.run();
    }

    /** Magnifies about the middle of the view. */
    public void zoom(double factor) {
        Point2D middle = middle(fitted.get());
        zoom(factor, middle.getX(), middle.getY());
    }

    /** Magnifies about a point of the view. Zooming out ends at the whole board. */
    public void zoom(double factor, double x, double y) {
        BoardGeometry now = geometry();
        // Kept unrounded, so that a touchpad's small steps add up.
        double size = Math.min(MAX_CELL, wantedSize(fitted.get()) * factor);
        if (size <= fitted.get().cellSize() * 1.001) {
            fit();
        } else {
            show(now.zoomed(size / now.cellSize(), x, y), size);
        }
    }

    public void pan(double dx, double dy) {
        show(geometry().panned(dx, dy), wantedSize(fitted.get()));
    }

    /** Pans as little as it takes to have a cell within this part of the view. */
    public void reveal(XY at, Rectangle2D within) {
        Rectangle2D cell = geometry().bounds(at);
        double dx = Math.max(0, within.getMinX() - cell.getMinX()) - Math.max(0, cell.getMaxX() - within.getMaxX());
        double dy = Math.max(0, within.getMinY() - cell.getMinY()) - Math.max(0, cell.getMaxY() - within.getMaxY());
        if (aim != null && (dx != 0 || dy != 0)) {
            pan(dx, dy);
        }
    }

    BoardGeometry geometry() {
        BoardGeometry fit = fitted.get();
        if (aim == null) {
            return fit;
        }
        double scale = fit.pixelScale();
        int cell = (int) Math.round(wantedSize(fit) * scale);
        Point2D middle = middle(fit);
        int left = (int) Math.round(middle.getX() * scale - within(aim.col(), fit.cols()) * cell);
        int top = (int) Math.round(middle.getY() * scale - within(aim.row(), fit.rows()) * cell);
        return new BoardGeometry(fit.cols(), fit.rows(), cell, left, top, scale);
    }

    private double wantedSize(BoardGeometry fit) {
        return aim == null ? fit.cellSize() : Math.max(fit.cellSize(), aim.cellSize());
    }

    private void show(BoardGeometry wanted, double size) {
        Point2D middle = middle(fitted.get());
        aim = new Aim(
                size,
                (middle.getX() - wanted.left()) / wanted.cellSize(),
                (middle.getY() - wanted.top()) / wanted.cellSize());
        moved.run();
    }

    private static double within(double value, int limit) {
        return Math.max(0, Math.min(limit, value));
    }

    private static Point2D middle(BoardGeometry fit) {
        return fit.center((fit.cols() - 1) / 2.0, (fit.rows() - 1) / 2.0);
    }
}
