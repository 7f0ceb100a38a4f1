package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.model.XY;

/**
 * How a block is drawn at one moment.
 *
 * @param turn in degrees, clockwise
 * @param aloft whether it flies over the board, where covers and holes do not hide it
 */
public record Pose(double x, double y, double scale, double turn, double opacity, boolean aloft) {
    static Pose at(XY cell) {
        return new Pose(cell.x(), cell.y(), 1, 0, 1, false);
    }

    static Pose between(XY from, XY to, double share) {
        return at(from).moved((to.x() - from.x()) * share, (to.y() - from.y()) * share);
    }

    Pose moved(double dx, double dy) {
        return new Pose(x + dx, y + dy, scale, turn, opacity, aloft);
    }

    Pose scaled(double factor) {
        return new Pose(x, y, scale * factor, turn, opacity, aloft);
    }

    Pose turned(double degrees) {
        return new Pose(x, y, scale, turn + degrees, opacity, aloft);
    }

    Pose faded(double share) {
        return new Pose(x, y, scale, turn, opacity * Ease.clamp(share), aloft);
    }

    Pose lifted() {
        return new Pose(x, y, scale, turn, opacity, true);
    }
}
