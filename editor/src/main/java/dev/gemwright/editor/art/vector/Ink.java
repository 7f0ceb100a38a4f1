package dev.gemwright.editor.art.vector;

import java.util.List;

/** A colour or a gradient. Colours are {@code 0xAARRGGBB}. */
public sealed interface Ink {
    record Solid(int argb) implements Ink {}

    /** Runs through evenly spaced colours from one point to another. */
    record Linear(double x1, double y1, double x2, double y2, List<Integer> colors) implements Ink {}

    /** Runs through evenly spaced colours from a centre outwards. */
    record Radial(double x, double y, double radius, List<Integer> colors) implements Ink {}

    static Ink solid(int argb) {
        return new Solid(argb);
    }

    static Ink linear(double x1, double y1, double x2, double y2, Integer... colors) {
        return new Linear(x1, y1, x2, y2, List.of(colors));
    }

    static Ink down(double top, double bottom, Integer... colors) {
        return linear(0, top, 0, bottom, colors);
    }

    static Ink radial(double x, double y, double radius, Integer... colors) {
        return new Radial(x, y, radius, List.of(colors));
    }
}
