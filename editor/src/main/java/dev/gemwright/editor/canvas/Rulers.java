package dev.gemwright.editor.canvas;

import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.engine.model.XY;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Numbers the columns and rows, and lights up the cursor's. The numbers stay at the view's edge if the board passes it. */
public final class Rulers implements Decoration {
    /** Reads on the dark theme and on the light one. */
    public static final Color INK = Color.web("#7d8590");

    public static final Color CURSOR = Color.web("#3d9bff");

    private static final Color BAND = Color.rgb(22, 27, 34, 0.88);
    private static final Color ON_BAND = Color.web("#c9d1d9");

    /** From the middle of a ruler to its edge. */
    private static final double HALF = 11;

    private static final double NUMBER_ROOM = 20;

    private final BoardView view;
    private final Supplier<Optional<XY>> cursor;
    private final Font font = Font.font(11);

    public Rulers(BoardView view, Supplier<Optional<XY>> cursor) {
        this.view = view;
        this.cursor = cursor;
    }

    /** The column whose number is at this point of the view, if any is. */
    public Optional<Integer> columnAt(double x, double y) {
        BoardGeometry geometry = view.geometry();
        return Optional.of(geometry.placeAt(x, y).x())
                .filter(col -> col >= 0
                        && col < geometry.cols()
                        && Math.abs(y - line(geometry).getY()) <= HALF);
    }

    /** The row whose number is at this point of the view, if any is. */
    public Optional<Integer> rowAt(double x, double y) {
        BoardGeometry geometry = view.geometry();
        return Optional.of(geometry.placeAt(x, y).y())
                .filter(row -> row >= 0
                        && row < geometry.rows()
                        && Math.abs(x - line(geometry).getX()) <= HALF);
    }

    @Override
    public void draw(GraphicsContext graphics, BoardGeometry geometry) {
        Point2D line = line(geometry);
        boolean topPinned = geometry.top() - gap(geometry) < HALF / 2;
        boolean leftPinned = geometry.left() - gap(geometry) < HALF / 2;
        graphics.setFill(BAND);
        graphics.fillRect(0, 0, view.getWidth(), topPinned ? 2 * HALF : 0);
        graphics.fillRect(0, 0, leftPinned ? 2 * HALF : 0, view.getHeight());
        graphics.setFont(font);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        int every = geometry.cellSize() >= NUMBER_ROOM ? 1 : 5;
        graphics.setFill(topPinned ? ON_BAND : INK);
        for (int x = 0; x < geometry.cols(); x += every) {
            double middle = geometry.center(x, 0).getX();
            if (!leftPinned || middle > 2 * HALF) {
                graphics.fillText(Integer.toString(x), middle, line.getY());
            }
        }
        graphics.setFill(leftPinned ? ON_BAND : INK);
        for (int y = 0; y < geometry.rows(); y += every) {
            double middle = geometry.center(0, y).getY();
            if (!topPinned || middle > 2 * HALF) {
                graphics.fillText(Integer.toString(y), line.getX(), middle);
            }
        }
        cursor.get().ifPresent(at -> {
            lightUp(graphics, at.x(), geometry.center(at).getX(), line.getY());
            lightUp(graphics, at.y(), line.getX(), geometry.center(at).getY());
        });
    }

    private static void lightUp(GraphicsContext graphics, int number, double x, double y) {
        graphics.setFill(CURSOR.darker());
        graphics.fillRoundRect(x - 9, y - 8, 18, 16, 8, 8);
        graphics.setFill(Color.WHITE);
        graphics.fillText(Integer.toString(number), x, y);
    }

    /** Where the rulers cross. */
    private static Point2D line(BoardGeometry geometry) {
        return new Point2D(
                Math.max(HALF, geometry.left() - gap(geometry)), Math.max(HALF, geometry.top() - gap(geometry)));
    }

    private static double gap(BoardGeometry geometry) {
        return geometry.cellSize() * BoardArt.RIM + HALF;
    }
}
