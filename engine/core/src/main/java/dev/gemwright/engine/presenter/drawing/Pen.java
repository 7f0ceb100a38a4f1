package dev.gemwright.engine.presenter.drawing;

import dev.gemwright.engine.model.BlockInit;

/** Draws over the board. Each viewer has one. Lines have round ends and joints. */
public interface Pen {
    /** The colour of the edges that keep marks and words readable on any piece. */
    int DARK = 0x141028;

    /** The colour that the viewer's art gives to blocks of this colour, as {@code 0xRRGGBB}. */
    int rgbOf(int color);

    /** The side of a cell in the viewer's own units, by which marks keep a readable size. */
    double cellSize();

    /** Sets the colour, as {@code 0xRRGGBB}, and the opacity of what is drawn next. */
    void ink(int rgb, double opacity);

    void disc(double x, double y, double radius);

    void ring(double x, double y, double radius, double width);

    /** A line through points, given as x and y in turn. */
    void line(double width, double... points);

    /** A filled shape with these corners, given as x and y in turn. */
    void polygon(double... points);

    /** Bold, centred text, with a {@link #DARK} edge of this width. */
    void text(String text, double x, double y, double size, double edge);

    /** A block's picture, which fills a cell at scale 1. */
    void block(BlockInit block, double x, double y, double scale);

    /** Takes a pale shade of a block colour as the ink; white for {@link BlockInit#COLORLESS}. */
    default void tint(int color, double opacity) {
        tint(color, 0.25, opacity);
    }

    /** As {@link #tint(int, double)}, with this share of white mixed in. */
    default void tint(int color, double white, double opacity) {
        int rgb = color == BlockInit.COLORLESS ? 0xFFFFFF : rgbOf(color);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int part = (rgb >> shift) & 0xFF;
            mixed |= (part + (int) ((0xFF - part) * white)) << shift;
        }
        ink(mixed, opacity);
    }
}
