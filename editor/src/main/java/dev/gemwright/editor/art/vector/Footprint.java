package dev.gemwright.editor.art.vector;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The cells that a piece covers. Its drawing is a square all the same, as wide as the longer side, with the piece's
 * rectangle in the middle. So it serves as an icon as it is, and a board shows it at {@link #span} times the size.
 */
public record Footprint(int width, int height) {
    public static final Footprint CELL = new Footprint(1, 1);

    private static final double MIDDLE = Drawing.SIZE / 2.0;

    public static Footprint of(BlockInit block) {
        return block.isLarge() ? new Footprint(block.width(), block.height()) : CELL;
    }

    public static Footprint of(HiddenItem item) {
        return new Footprint(item.width(), item.height());
    }

    /** The side of the drawing, in cells. */
    public int span() {
        return Math.max(width, height);
    }

    public int shortSide() {
        return Math.min(width, height);
    }

    /** The column of the piece's middle, if this is that of its first cell. */
    public double middleX(double x) {
        return x + (width - 1) / 2.0;
    }

    /** The row of the piece's middle, if this is that of its first cell. */
    public double middleY(double y) {
        return y + (height - 1) / 2.0;
    }

    /** The rectangle for {@link #lifeSize}, less a margin and with round corners. */
    public Outline box(double margin, double radius) {
        return Outline.box(
                margin, margin, width * Drawing.SIZE - 2 * margin, height * Drawing.SIZE - 2 * margin, radius);
    }

    /** The squares of these cells of the piece, in its drawing. */
    public Outline cells(List<XY> cells) {
        double side = (double) Drawing.SIZE / span();
        return new Outline(cells.stream()
                .map(cell -> {
                    double left = MIDDLE + (cell.x() - width / 2.0) * side;
                    double top = MIDDLE + (cell.y() - height / 2.0) * side;
                    return Outline.polygon(left, top, left + side, top, left + side, top + side, left, top + side)
                            .data();
                })
                .collect(Collectors.joining(" ")));
    }

    /** Fits in what is drawn in hundredths of a cell from the rectangle's top left corner. */
    public Drawing lifeSize(Drawing drawing) {
        return inCell(drawing, 0, 0);
    }

    /** Puts the drawing of one cell on this cell of the piece. Its badges stay badges. */
    public Drawing inCell(Drawing drawing, int col, int row) {
        double cell = (double) Drawing.SIZE / span();
        return put(drawing, MIDDLE + (col - middleX(0)) * cell, MIDDLE + (row - middleY(0)) * cell, 1.0 / span());
    }

    /** Puts a drawing in the middle, this many cells wide. */
    public Drawing centred(Drawing drawing, double cells) {
        return put(drawing, MIDDLE, MIDDLE, cells / span());
    }

    /** A picture as large as the rectangle allows. */
    public Drawing fit(Bitmap bitmap) {
        double aspect = bitmap.aspect();
        return centred(
                new DrawingBuilder().image(bitmap, Drawing.EMPTY).done(),
                aspect >= 1 ? Math.min(width, height * aspect) : Math.min(height, width / aspect));
    }

    private static Drawing put(Drawing drawing, double x, double y, double scale) {
        if (drawing.isEmpty() || (scale == 1 && x == MIDDLE && y == MIDDLE)) {
            return drawing;
        }
        return Drawing.stack(
                drawing.body().isEmpty()
                        ? Drawing.EMPTY
                        : new DrawingBuilder()
                                .place(drawing.body(), x, y, scale)
                                .done(),
                drawing.badges().isEmpty()
                        ? Drawing.EMPTY
                        : new DrawingBuilder()
                                .place(drawing.badges(), x, y, scale)
                                .badge());
    }
}
