package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pen;
import dev.gemwright.engine.presenter.drawing.Pose;

/** Something drawn over the board while its progress runs from 0 to 1. Its colours are those of blocks. */
@FunctionalInterface
interface VisualEffect {
    int WHITE = BlockInit.COLORLESS;

    void draw(Pen pen, double progress);

    /** Splinters that fly out and fall. */
    static VisualEffect burst(XY at, int color, int count) {
        return (pen, p) -> {
            pen.tint(color, Easing.fadeAfter(0.6, p));
            for (int i = 0; i < count; i++) {
                double random = noise(at.x() * 131 + at.y() * 17 + i);
                double angle = 2 * Math.PI * (i + random) / count;
                double reach = (0.5 + 0.6 * random) * Easing.out(p) + 0.15;
                double x = at.x() + Math.cos(angle) * reach;
                double y = at.y() + Math.sin(angle) * reach + 0.7 * p * p;
                double size = (0.08 + 0.07 * random) * (1 - 0.5 * p);
                double dx = Math.cos(angle + 7 * p) * size;
                double dy = Math.sin(angle + 7 * p) * size;
                pen.polygon(x + dx, y + dy, x - 0.6 * dy, y + 0.6 * dx, x - dx, y - dy, x + 0.6 * dy, y - 0.6 * dx);
            }
        };
    }

    static VisualEffect flash(XY at, int color) {
        return (pen, p) -> {
            pen.tint(color, 0.55 * (1 - p));
            pen.disc(at.x(), at.y(), 0.3 + 0.25 * Easing.out(p));
        };
    }

    /** Lights the edge between two neighbours. */
    static VisualEffect edgeFlash(XY a, XY b) {
        double x = (a.x() + b.x()) / 2.0;
        double y = (a.y() + b.y()) / 2.0;
        double dx = (b.y() - a.y()) / 2.0;
        double dy = (b.x() - a.x()) / 2.0;
        return (pen, p) -> {
            pen.tint(WHITE, 1 - p);
            pen.line(0.15 + 0.2 * p, x - dx, y - dy, x + dx, y + dy);
        };
    }

    static VisualEffect ripple(XY at, int color, double radius) {
        return (pen, p) -> {
            pen.tint(color, 1 - p);
            pen.ring(at.x(), at.y(), 0.25 + (radius - 0.25) * Easing.out(p), 0.03 + 0.12 * (1 - p));
        };
    }

    /** A faint ring round a cell, which leaves its block in plain sight. */
    static VisualEffect halo(XY at) {
        return (pen, p) -> {
            pen.tint(WHITE, 0.45 * Easing.hump(p));
            pen.ring(at.x(), at.y(), 0.5 - 0.08 * p, 0.05);
        };
    }

    static VisualEffect shockwave(XY at, int color, double radius) {
        return (pen, p) -> {
            double reach = radius * Easing.out(p);
            // A wide wave is thinner, so that the board shows through it.
            double density = Math.min(1, 2.5 / radius);
            pen.tint(color, 0.5 * density * (1 - p));
            pen.disc(at.x(), at.y(), reach);
            pen.tint(WHITE, 0.9 * density * (1 - p) * (1 - p));
            pen.disc(at.x(), at.y(), reach * 0.55);
            pen.tint(WHITE, Easing.fadeAfter(0.3, p));
            pen.ring(at.x(), at.y(), reach, 0.04 + 0.22 * (1 - p));
        };
    }

    /** A glowing line whose tip arrives at the progress {@code arrival}, and which then thins out. */
    static VisualEffect beam(XY from, XY to, int color, double width, double arrival) {
        return (pen, p) -> {
            Pose tip = Pose.between(from, to, Easing.clamp(p / arrival));
            double left = Easing.fadeAfter(arrival, p);
            pen.tint(color, 0.6 * left);
            pen.line(width * left, from.x(), from.y(), tip.x(), tip.y());
            pen.tint(WHITE, left);
            pen.line(0.35 * width * left, from.x(), from.y(), tip.x(), tip.y());
            pen.disc(tip.x(), tip.y(), (0.08 + 0.35 * width) * left);
        };
    }

    /** Sparks along the way that a motion has just come. */
    static VisualEffect trail(Motion motion, int color) {
        return (pen, p) -> {
            for (int i = 1; i <= 7 && p > i * 0.035; i++) {
                Pose spark = motion.at(p - i * 0.035);
                pen.tint(i % 2 == 0 ? color : WHITE, 0.8 - 0.1 * i);
                pen.disc(spark.x(), spark.y(), 0.15 - 0.014 * i);
            }
        };
    }

    /** Words that pop up, rise and fade. */
    static VisualEffect caption(String text, double x, double y, double size, int color) {
        return (pen, p) -> {
            double shown = size * Easing.overshoot(Easing.clamp(0.06 + p * 4));
            // Paler than the blocks that it floats over.
            pen.tint(color, 0.66, Easing.fadeAfter(0.7, p));
            pen.text(text, x, y - 0.45 * Easing.out(p), shown, shown / 5);
        };
    }

    /** From 0 to 1, and the same for every frame that asks. */
    private static double noise(int key) {
        double wave = Math.sin(key * 12.9898) * 43758.5453;
        return wave - Math.floor(wave);
    }
}
