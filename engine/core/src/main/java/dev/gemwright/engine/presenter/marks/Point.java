package dev.gemwright.engine.presenter.marks;

import dev.gemwright.engine.model.XY;

/** A place on the board, or a step across it, in cells. */
record Point(double x, double y) {
    static Point of(XY cell) {
        return new Point(cell.x(), cell.y());
    }

    Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    double distanceTo(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** The point this far from here, on the way to another. */
    Point towards(Point other, double distance) {
        double share = distance / distanceTo(other);
        return plus((other.x - x) * share, (other.y - y) * share);
    }

    Point midpoint(Point other) {
        return new Point((x + other.x) / 2, (y + other.y) / 2);
    }

    /** The point this far from here, at an angle in radians clockwise from straight up. */
    Point around(double radius, double angle) {
        return plus(radius * Math.sin(angle), -radius * Math.cos(angle));
    }
}
