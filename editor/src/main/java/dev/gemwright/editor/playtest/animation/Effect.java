package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.model.XY;

/** Something drawn over the board while its progress runs from 0 to 1. */
@FunctionalInterface
interface Effect {
    void draw(Pen pen, double progress);

    /** Splinters that fly out and fall. */
    static Effect burst(XY at, int color, int count) {
        return (pen, p) -> {
            pen.ink(color, Ease.fadeAfter(0.6, p));
            for (int i = 0; i < count; i++) {
                double luck = noise(at.x() * 131 + at.y() * 17 + i);
                double angle = 2 * Math.PI * (i + luck) / count;
                double reach = (0.5 + 0.6 * luck) * Ease.out(p) + 0.15;
                double x = at.x() + Math.cos(angle) * reach;
                double y = at.y() + Math.sin(angle) * reach + 0.7 * p * p;
                pen.shard(x, y, (0.08 + 0.07 * luck) * (1 - 0.5 * p), angle + 7 * p);
            }
        };
    }

    static Effect flash(XY at, int color) {
        return (pen, p) -> {
            pen.ink(color, 0.55 * (1 - p));
            pen.disc(at.x(), at.y(), 0.3 + 0.25 * Ease.out(p));
        };
    }

    static Effect ripple(XY at, int color, double radius) {
        return (pen, p) -> {
            pen.ink(color, 1 - p);
            pen.ring(at.x(), at.y(), 0.25 + (radius - 0.25) * Ease.out(p), 0.03 + 0.12 * (1 - p));
        };
    }

    /** A faint ring round a cell, which leaves its block in plain sight. */
    static Effect halo(XY at) {
        return (pen, p) -> {
            pen.ink(Pen.WHITE, 0.45 * Ease.hump(p));
            pen.ring(at.x(), at.y(), 0.5 - 0.08 * p, 0.05);
        };
    }

    static Effect shockwave(XY at, int color, double radius) {
        return (pen, p) -> {
            double reach = radius * Ease.out(p);
            // A wide wave is thinner, so that the board shows through it.
            double density = Math.min(1, 2.5 / radius);
            pen.ink(color, 0.5 * density * (1 - p));
            pen.disc(at.x(), at.y(), reach);
            pen.ink(Pen.WHITE, 0.9 * density * (1 - p) * (1 - p));
            pen.disc(at.x(), at.y(), reach * 0.55);
            pen.ink(Pen.WHITE, Ease.fadeAfter(0.3, p));
            pen.ring(at.x(), at.y(), reach, 0.04 + 0.22 * (1 - p));
        };
    }

    /** A glowing line whose tip arrives at the progress {@code arrival}, and which then thins out. */
    static Effect beam(XY from, XY to, int color, double width, double arrival) {
        return (pen, p) -> {
            Pose tip = Pose.between(from, to, Ease.clamp(p / arrival));
            double left = Ease.fadeAfter(arrival, p);
            pen.ink(color, 0.6 * left);
            pen.line(from.x(), from.y(), tip.x(), tip.y(), width * left);
            pen.ink(Pen.WHITE, left);
            pen.line(from.x(), from.y(), tip.x(), tip.y(), 0.35 * width * left);
            pen.disc(tip.x(), tip.y(), (0.08 + 0.35 * width) * left);
        };
    }

    /** Sparks along the way that a motion has just come. */
    static Effect trail(Motion motion, int color) {
        return (pen, p) -> {
            for (int i = 1; i <= 7 && p > i * 0.035; i++) {
                Pose spark = motion.at(p - i * 0.035);
                pen.ink(i % 2 == 0 ? color : Pen.WHITE, 0.8 - 0.1 * i);
                pen.disc(spark.x(), spark.y(), 0.15 - 0.014 * i);
            }
        };
    }

    /** Words that pop up, rise and fade. */
    static Effect caption(String text, double x, double y, double size, int color) {
        return (pen, p) -> {
            pen.ink(color, Ease.fadeAfter(0.7, p));
            pen.text(text, x, y - 0.45 * Ease.out(p), size * Ease.overshoot(Ease.clamp(0.06 + p * 4)));
        };
    }

    /** From 0 to 1, and the same for every frame that asks. */
    private static double noise(int key) {
        double wave = Math.sin(key * 12.9898) * 43758.5453;
        return wave - Math.floor(wave);
    }
}
