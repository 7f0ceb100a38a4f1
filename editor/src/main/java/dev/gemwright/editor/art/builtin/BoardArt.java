package dev.gemwright.editor.art.builtin;

import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.art.vector.DrawingBuilder;
import dev.gemwright.editor.art.vector.Outline;

/** The board itself, cell by cell: its tiles, and the rounded rim that follows its shape. */
public final class BoardArt {
    /** How far the rim reaches beyond the board's cells, in cells. */
    public static final double RIM = 0.2;

    private static final double RADIUS = 21;
    public static final int EVEN_TILE = 0xFF2B3560;
    public static final int ODD_TILE = 0xFF323D6D;

    /** Which places are part of a board. */
    public interface Shape {
        boolean has(int x, int y);
    }

    private BoardArt() {}

    /** The whole pixels that the rim needs round cells of this size. */
    public static int rim(int cellPixels) {
        return (int) Math.ceil(cellPixels * RIM);
    }

    /** The bit of a neighbourhood that says that the cell at this offset, each from -1 to 1, is part of the board. */
    public static int bit(int dx, int dy) {
        return 1 << ((dy + 1) * 3 + dx + 1);
    }

    /**
     * What lies at the back of a cell. A hole next to the board has its share of the rim.
     *
     * @param neighbourhood the {@link #bit}s of the cell and the eight around it
     * @param odd which of the chequerboard's two shades it has
     */
    public static Drawing backdrop(int neighbourhood, boolean odd) {
        if (neighbourhood == 0) {
            return Drawing.EMPTY;
        }
        Shape shape = (x, y) -> (neighbourhood & bit(x, y)) != 0;
        Outline edge = new Outline("");
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                edge = edge.and(edges(shape, x, y, 1));
            }
        }
        DrawingBuilder drawing = rimAlong(edge);
        if (shape.has(0, 0)) {
            drawing.fill(tile(shape, 0, 0), odd ? ODD_TILE : EVEN_TILE);
        } else {
            addFillets(drawing, shape, 0, 0);
        }
        return drawing.done();
    }

    /**
     * Every cell's {@link #backdrop} in one drawing, which reaches beyond its square. Unlike cells that are put side
     * by side, it shows no seams at any scale.
     */
    public static Drawing whole(int cols, int rows, Shape shape) {
        StringBuilder edge = new StringBuilder();
        StringBuilder tiles = new StringBuilder();
        StringBuilder oddTiles = new StringBuilder();
        DrawingBuilder fillets = new DrawingBuilder();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                edge.append(edges(shape, x, y, Integer.MAX_VALUE).data());
                if (shape.has(x, y)) {
                    String tile = tile(shape, x, y).data();
                    tiles.append(tile);
                    oddTiles.append((x + y) % 2 == 1 ? tile : "");
                } else {
                    addFillets(fillets, shape, x, y);
                }
            }
        }
        return rimAlong(new Outline(edge.toString()))
                .fill(tiles.toString(), EVEN_TILE)
                .draw(fillets.done())
                .fill(oddTiles.toString(), ODD_TILE)
                .done();
    }

    private static DrawingBuilder rimAlong(Outline edge) {
        DrawingBuilder drawing = new DrawingBuilder();
        if (!edge.data().isBlank()) {
            // Ever narrower faint lines add up to a soft shadow.
            for (int width = 39; width > 24; width -= 3) {
                drawing.stroke(edge, 0x09000018, width);
            }
            drawing.stroke(edge, 0xFF171C38, 24)
                    .stroke(edge, 0xFFA3B4F0, 20)
                    .stroke(edge, 0xFF6C7FCB, 15)
                    .stroke(edge, 0xFF1D2447, 7);
        }
        return drawing;
    }

    /** Fills the corners of a hole that the outline goes round. */
    private static void addFillets(DrawingBuilder drawing, Shape cells, int x, int y) {
        Drawing fillet = new DrawingBuilder()
                .fill(Outline.path("M-1 -1 L% -1 L% 0 Q0 0 0 % L-1 % Z", RADIUS, RADIUS, RADIUS, RADIUS), EVEN_TILE)
                .done();
        for (int corner = 0; corner < 4; corner++) {
            if (turns(cells, x, y, corner == 1 || corner == 2 ? 1 : -1, corner < 2 ? -1 : 1)) {
                drawing.place(fillet, x * 100 + 50, y * 100 + 50, 1, corner * 90);
            }
        }
    }

    /** The tile's square, rounded where the board's outline turns round it. */
    private static Outline tile(Shape cells, int x, int y) {
        StringBuilder data = new StringBuilder();
        for (int corner = 0; corner < 4; corner++) {
            int dx = corner == 1 || corner == 2 ? 1 : -1;
            int dy = corner < 2 ? -1 : 1;
            double cornerX = x * 100 + 50 + dx * 50;
            double cornerY = y * 100 + 50 + dy * 50;
            double backX = cornerX - dx * RADIUS;
            double backY = cornerY - dy * RADIUS;
            String to = corner == 0 ? "M% % " : "L% % ";
            Outline part;
            if (!turns(cells, x, y, dx, dy)) {
                part = Outline.path(to, cornerX, cornerY);
            } else if (dx == dy) {
                part = Outline.path(to + "Q% % % % ", cornerX, backY, cornerX, cornerY, backX, cornerY);
            } else {
                part = Outline.path(to + "Q% % % % ", backX, cornerY, cornerX, cornerY, cornerX, backY);
            }
            data.append(part.data());
        }
        return new Outline(data + "Z");
    }

    /** The stretches of the board's outline that belong to a cell, whose shape is known so far from the origin. */
    private static Outline edges(Shape cells, int x, int y, int known) {
        Outline edge = new Outline("");
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                if (Math.abs(x + dx) <= known && Math.abs(y + dy) <= known) {
                    edge = edge.and(quarter(cells, x, y, dx, dy));
                }
            }
        }
        return edge;
    }

    private static Outline quarter(Shape cells, int x, int y, int dx, int dy) {
        double midX = x * 100 + 50;
        double midY = y * 100 + 50;
        double cornerX = midX + dx * 50;
        double cornerY = midY + dy * 50;
        if (turns(cells, x, y, dx, dy)) {
            return Outline.line(midX, cornerY, cornerX - dx * RADIUS, cornerY)
                    .and(Outline.path(
                            "Q% % % % L% %", cornerX, cornerY, cornerX, cornerY - dy * RADIUS, cornerX, midY));
        }
        boolean beside = cells.has(x + dx, y);
        boolean beyond = cells.has(x, y + dy);
        if (!cells.has(x, y) || cells.has(x + dx, y + dy) || beside == beyond) {
            return new Outline("");
        }
        return beside ? Outline.line(midX, cornerY, cornerX, cornerY) : Outline.line(cornerX, midY, cornerX, cornerY);
    }

    /** Whether the outline goes round this corner of a cell. Tiles that touch only at a corner stay apart. */
    private static boolean turns(Shape cells, int x, int y, int dx, int dy) {
        boolean floor = cells.has(x, y);
        return cells.has(x + dx, y) != floor && cells.has(x, y + dy) != floor && (floor || cells.has(x + dx, y + dy));
    }
}
