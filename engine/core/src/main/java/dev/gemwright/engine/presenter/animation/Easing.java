package dev.gemwright.engine.presenter.animation;

/** Curves over a progress from 0 to 1. */
final class Easing {
    private Easing() {}

    static double clamp(double p) {
        return Math.max(0, Math.min(1, p));
    }

    static double out(double p) {
        return 1 - Math.pow(1 - p, 3);
    }

    static double inOut(double p) {
        return p * p * (3 - 2 * p);
    }

    /** Passes 1 and comes back to it. */
    static double overshoot(double p) {
        return 1 + 3.2 * Math.pow(p - 1, 3) + 2.2 * Math.pow(p - 1, 2);
    }

    /** Rises from 0 to 1 and falls back to 0. */
    static double hump(double p) {
        return Math.sin(Math.PI * p);
    }

    /** Stays at 1 until {@code from}, then falls to 0. */
    static double fadeAfter(double from, double p) {
        return clamp((1 - p) / (1 - from));
    }
}
