package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;

/** A block's pose as its progress runs from 0 to 1. */
@FunctionalInterface
interface Motion {
    Pose at(double progress);

    static Motion glide(XY from, XY to) {
        return p -> Pose.between(from, to, Easing.inOut(p));
    }

    /** Glides while it grows by {@code lift} and back, so that two blocks can pass each other. */
    static Motion pass(XY from, XY to, double lift) {
        return p -> glide(from, to).at(p).scaled(1 + lift * Easing.hump(p));
    }

    /** Travels in a curve, bowed to its left by {@code bow} cells. */
    static Motion arc(XY from, XY to, double bow) {
        double angle = Math.atan2(to.y() - from.y(), to.x() - from.x());
        return p -> {
            double aside = bow * Easing.hump(Easing.inOut(p));
            return glide(from, to).at(p).moved(Math.sin(angle) * aside, -Math.cos(angle) * aside);
        };
    }

    static Motion appear(XY at) {
        return p -> Pose.at(at).scaled(Math.max(0, Easing.overshoot(p)));
    }

    static Motion pop(XY at) {
        return p -> Pose.at(at).scaled(p < 0.3 ? 1 + 0.25 * p / 0.3 : 1.25 * Easing.fadeAfter(0.3, p));
    }

    static Motion pulse(XY at, double by) {
        return p -> Pose.at(at).scaled(1 + by * Easing.hump(p));
    }

    static Motion shake(XY at) {
        return p -> Pose.at(at).moved(0.09 * (1 - p) * Math.sin(6 * Math.PI * p), 0);
    }

    /** Dips into the floor of its cell, then hops once. */
    static Motion land(XY at) {
        return p ->
                Pose.at(at).moved(0, p < 0.35 ? 0.07 * Easing.hump(p / 0.35) : -0.07 * Easing.hump((p - 0.35) / 0.65));
    }
}
