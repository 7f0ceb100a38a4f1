package dev.gemwright.web;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.presenter.drawing.Pen;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Passes a {@link Pen}'s calls to a pen in JavaScript. */
record ScriptPen(Target target) implements Pen {
    /** As {@code gemwright.d.ts} declares it. */
    public interface Target extends JSObject {
        @JSProperty
        double getCellSize();

        int rgbOf(int color);

        void ink(int rgb, double opacity);

        void disc(double x, double y, double radius);

        void ring(double x, double y, double radius, double width);

        void line(double width, double[] points);

        void polygon(double[] points);

        void text(String text, double x, double y, double size, double edge);

        void block(JSObject block, double x, double y, double scale);
    }

    @Override
    public int rgbOf(int color) {
        return target.rgbOf(color);
    }

    @Override
    public double cellSize() {
        return target.getCellSize();
    }

    @Override
    public void ink(int rgb, double opacity) {
        target.ink(rgb, opacity);
    }

    @Override
    public void disc(double x, double y, double radius) {
        target.disc(x, y, radius);
    }

    @Override
    public void ring(double x, double y, double radius, double width) {
        target.ring(x, y, radius, width);
    }

    @Override
    public void line(double width, double... points) {
        target.line(width, points);
    }

    @Override
    public void polygon(double... points) {
        target.polygon(points);
    }

    @Override
    public void text(String text, double x, double y, double size, double edge) {
        target.text(text, x, y, size, edge);
    }

    @Override
    public void block(BlockInit block, double x, double y, double scale) {
        target.block(ScriptPieces.of(block), x, y, scale);
    }
}
