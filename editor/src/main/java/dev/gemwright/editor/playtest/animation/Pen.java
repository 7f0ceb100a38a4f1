package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.model.BlockInit;

/** Draws effects. Sizes are in cells, and a colour is a block's colour or {@link #WHITE}. */
public interface Pen {
    int WHITE = BlockInit.COLORLESS;

    /** Sets the colour and opacity of what is drawn next. */
    void ink(int color, double opacity);

    void disc(double x, double y, double radius);

    void ring(double x, double y, double radius, double width);

    void line(double fromX, double fromY, double toX, double toY, double width);

    /** A splinter, turned by an angle in radians. */
    void shard(double x, double y, double size, double angle);

    /** Centred text with a dark edge. */
    void text(String text, double x, double y, double size);
}
