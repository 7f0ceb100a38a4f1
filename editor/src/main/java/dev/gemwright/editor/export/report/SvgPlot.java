package dev.gemwright.editor.export.report;

import dev.gemwright.editor.export.svg.Tag;
import dev.gemwright.editor.util.RoundSteps;
import java.util.function.LongFunction;

/** Builds a chart as inline SVG. It takes the data's own units; y starts at 0. */
final class SvgPlot {
    private static final int LEFT = 42;
    private static final int RIGHT = 20;
    private static final int TOP = 10;
    private static final int BOTTOM = 24;

    /** The least room for a label on the x axis. */
    private static final int LABEL_WIDTH = 44;

    private final int width;
    private final int height;
    private final double from;
    private final double to;
    private final double top;
    private final StringBuilder marks = new StringBuilder();

    /** Starts with the grid of a y axis that is in per cent. */
    SvgPlot(int width, int height, double from, double to, double highest) {
        this.width = width;
        this.height = height;
        this.from = from;
        this.to = to;
        long percent = (long) Math.ceil(Math.max(1, highest * 100));
        long step = percent > 80 ? 25 : RoundSteps.atLeast(percent / 4.0);
        long lines = (percent + step - 1) / step;
        top = (double) (lines * step) / 100;
        for (long line = 0; line <= lines; line++) {
            double share = (double) (line * step) / 100;
            add(line("grid", from, share, to, share).empty());
            add(label("y", LEFT - 6, y(share) + 4, line * step + "%"));
        }
    }

    void labelX(LongFunction<String> text) {
        long step = RoundSteps.atLeast((to - from) * LABEL_WIDTH / (width - LEFT - RIGHT));
        for (long at = (long) Math.ceil(from / (double) step) * step; (double) at <= to; at += step) {
            add(label("x", x((double) at), height - 6, text.apply(at)));
        }
    }

    void add(String markup) {
        marks.append(markup);
    }

    Tag line(String style, double x1, double y1, double x2, double y2) {
        return styled("line", style)
                .with("x1", x(x1))
                .with("y1", y(y1))
                .with("x2", x(x2))
                .with("y2", y(y2));
    }

    Tag box(String style, double left, double low, double right, double high) {
        return styled("rect", style)
                .with("x", x(left))
                .with("y", y(high))
                .with("width", x(right) - x(left))
                .with("height", Math.max(1, y(low) - y(high)));
    }

    Tag dot(String style, double x, double y, double radius) {
        return styled("circle", style).with("cx", x(x)).with("cy", y(y)).with("r", radius);
    }

    /** One of the points of a polyline or polygon. */
    String point(double x, double y) {
        return x(x) + "," + y(y) + " ";
    }

    String svg(String description) {
        return new Tag("svg")
                .with("viewBox", "0 0 " + width + " " + height)
                .with("role", "img")
                .with("aria-label", description)
                .around(marks.toString());
    }

    static Tag styled(String name, String style) {
        return new Tag(name).with("class", style);
    }

    private static String label(String axis, double x, double y, String text) {
        return styled("text", axis).with("x", x).with("y", y).text(text);
    }

    private double x(double value) {
        return tenths(LEFT + (value - from) / (to - from) * (width - LEFT - RIGHT));
    }

    private double y(double value) {
        return tenths(height - BOTTOM - value / top * (height - BOTTOM - TOP));
    }

    private static double tenths(double value) {
        return Math.rint(value * 10) / 10;
    }
}
