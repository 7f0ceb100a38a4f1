package dev.gemwright.editor.art;

/** The board itself, cell by cell: its tiles, and the rounded rim that follows its shape. */
public final class BoardArt {
    /** How far the rim reaches beyond the board's cells, in cells. */
    public static final double RIM = 0.2;

    private static final double RADIUS = 21;
    static final int EVEN_TILE = 0xFF2B3560;
    static final int ODD_TILE = 0xFF323D6D;

    private BoardArt() {}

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
        Sketch sketch = new Sketch();
        Outline edge = new Outline("");
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                edge = edge.and(edges(neighbourhood, x, y));
            }
        }
        if (!edge.data().isBlank()) {
            // Ever narrower faint lines add up to a soft shadow.
            for (int width = 39; width > 24; width -= 3) {
                sketch.stroke(edge, 0x09000018, width);
            }
            sketch.stroke(edge, 0xFF171C38, 24)
                    .stroke(edge, 0xFFA3B4F0, 20)
                    .stroke(edge, 0xFF6C7FCB, 15)
                    .stroke(edge, 0xFF1D2447, 7);
        }
        if (has(neighbourhood, 0, 0)) {
            return sketch.fill(tile(neighbourhood), odd ? ODD_TILE : EVEN_TILE).done();
        }
        Drawing fillet = new Sketch()
                .fill(Outline.path("M-1 -1 L% -1 L% 0 Q0 0 0 % L-1 % Z", RADIUS, RADIUS, RADIUS, RADIUS), EVEN_TILE)
                .done();
        for (int corner = 0; corner < 4; corner++) {
            if (turns(neighbourhood, 0, 0, corner == 1 || corner == 2 ? 1 : -1, corner < 2 ? -1 : 1)) {
                sketch.place(fillet, 50, 50, 1, corner * 90);
            }
        }
        return sketch.done();
    }

    /** The tile's square, rounded where the board's outline turns round it. */
    private static Outline tile(int cells) {
        double a = turns(cells, 0, 0, -1, -1) ? RADIUS : 0;
        double b = turns(cells, 0, 0, 1, -1) ? RADIUS : 0;
        double c = turns(cells, 0, 0, 1, 1) ? RADIUS : 0;
        double d = turns(cells, 0, 0, -1, 1) ? RADIUS : 0;
        return Outline.path(
                "M0 % Q0 0 % 0 L% 0 Q100 0 100 % L100 % Q100 100 % 100 L% 100 Q0 100 0 % Z",
                a, a, 100 - b, b, 100 - c, 100 - c, d, 100 - d);
    }

    /** The stretches of the board's outline that belong to the four quarters of one cell. */
    private static Outline edges(int cells, int x, int y) {
        Outline edge = new Outline("");
        for (int dy = -1; dy <= 1; dy += 2) {
            for (int dx = -1; dx <= 1; dx += 2) {
                if (Math.abs(x + dx) <= 1 && Math.abs(y + dy) <= 1) {
                    edge = edge.and(quarter(cells, x, y, dx, dy));
                }
            }
        }
        return edge;
    }

    private static Outline quarter(int cells, int x, int y, int dx, int dy) {
        double midX = x * 100 + 50;
        double midY = y * 100 + 50;
        double cornerX = midX + dx * 50;
        double cornerY = midY + dy * 50;
        if (turns(cells, x, y, dx, dy)) {
            return Outline.path(
                    "M% % L% % Q% % % % L% %",
                    midX,
                    cornerY,
                    cornerX - dx * RADIUS,
                    cornerY,
                    cornerX,
                    cornerY,
                    cornerX,
                    cornerY - dy * RADIUS,
                    cornerX,
                    midY);
        }
        boolean beside = has(cells, x + dx, y);
        boolean beyond = has(cells, x, y + dy);
        if (!has(cells, x, y) || has(cells, x + dx, y + dy) || beside == beyond) {
            return new Outline("");
        }
        return beside ? Outline.line(midX, cornerY, cornerX, cornerY) : Outline.line(cornerX, midY, cornerX, cornerY);
    }

    /** Whether the outline goes round this corner of a cell. Tiles that touch only at a corner stay apart. */
    private static boolean turns(int cells, int x, int y, int dx, int dy) {
        boolean floor = has(cells, x, y);
        return has(cells, x + dx, y) != floor
                && has(cells, x, y + dy) != floor
                && (floor || has(cells, x + dx, y + dy));
    }

    private static boolean has(int cells, int dx, int dy) {
        return (cells & bit(dx, dy)) != 0;
    }
}
