package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A path with the tick at which each cell is reached. A step takes the tick before that; the rest is waiting. */
final class TimedPath {
    private final List<XY> path;
    private final int[] arrivals;

    TimedPath(List<XY> path, int[] arrivals) {
        this.path = path;
        this.arrivals = arrivals;
    }

    /** The path with no waiting. */
    static TimedPath steady(List<XY> path) {
        return new TimedPath(path, IntStream.range(0, path.size()).toArray());
    }

    int end() {
        return arrivals[arrivals.length - 1];
    }

    /** How far along its path the block is, in steps. */
    double steps(double tick) {
        for (int i = 1; i < arrivals.length; i++) {
            if (tick < arrivals[i]) {
                return i - 1 + Easing.clamp(tick - arrivals[i] + 1);
            }
        }
        return arrivals.length - 1;
    }

    Pose at(double tick) {
        double steps = steps(tick);
        int index = (int) steps;
        XY from = path.get(index);
        XY to = path.get(Math.min(index + 1, path.size() - 1));
        double share = steps - index;
        if (!isJump(from, to)) {
            return Pose.between(from, to, share);
        }
        return Pose.at(share < 0.5 ? from : to).scaled(Math.abs(1 - 2 * share));
    }

    /** Rings both ends of each jump; {@code clock} gives the time of a tick. */
    void showJumps(Timeline timeline, IntToDoubleFunction clock) {
        for (int i = 1; i < path.size(); i++) {
            if (isJump(path.get(i - 1), path.get(i))) {
                double time = clock.applyAsDouble(arrivals[i] - 1);
                timeline.show(time, 0.25, VisualEffect.halo(path.get(i - 1)));
                timeline.show(time, 0.25, VisualEffect.halo(path.get(i)));
            }
        }
    }

    private static boolean isJump(XY from, XY to) {
        return Math.abs(to.x() - from.x()) > 1 || Math.abs(to.y() - from.y()) > 1;
    }
}
