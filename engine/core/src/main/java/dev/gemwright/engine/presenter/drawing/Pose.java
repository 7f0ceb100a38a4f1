package dev.gemwright.engine.presenter.drawing;

import dev.gemwright.engine.model.XY;

/**
 * How a block is drawn at one moment.
 *
 * @param turn in degrees, clockwise
 * @param aloft whether it flies over the board, where covers and holes do not hide it
 */
public record Pose(double x, double y, double scale, double turn, double opacity, boolean aloft) {
    public static Pose at(XY cell) {
        return new Pose(cell.x(), cell.y(), 1, 0, 1, false);
    }

    public static Pose between(XY from, XY to, double share) {
        return at(from).moved((to.x() - from.x()) * share, (to.y() - from.y()) * share);
    }

    public Pose moved(double dx, double dy) {
        return new Pose(x + dx, y + dy, scale, turn, opacity, aloft);
    }

    public Pose scaled(double factor) {
        return new Pose(x, y, scale * factor, turn, opacity, aloft);
    }

    public Pose turned(double degrees) {
        return new Pose(x, y, scale, turn + degrees, opacity, aloft);
    }

    public Pose faded(double share) {
        return new Pose(x, y, scale, turn, opacity * share, aloft);
    }

    public Pose lifted() {
        return new Pose(x, y, scale, turn, opacity, true);
    }
}
