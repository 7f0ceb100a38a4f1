package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times the journal's points, goal progress and moves, and floats the points over the cells that earned them. */
final class ScoreAnimator {
    private static final List<String> PRAISE = List.of("Nice!", "Great!", "Brilliant!");
    private static final int ROUNDS_PER_PRAISE = 3;
    private static final double COUNT_UP_SECONDS = 0.9;
    private static final int COUNT_UP_PARTS = 10;

    private final Timeline timeline;
    private final List<PointsLabel> labels = new ArrayList<>();
    private final Map<XY, PointsLabel> labelOfCell = new HashMap<>();

    ScoreAnimator(Timeline timeline) {
        this.timeline = timeline;
    }

    void startRound(int depth) {
        labelOfCell.clear();
        int praise = depth / ROUNDS_PER_PRAISE - 1;
        if (depth % ROUNDS_PER_PRAISE == 0 && praise >= 0 && praise < PRAISE.size()) {
            timeline.announce(PRAISE.get(praise));
        }
    }

    /** Has the points that these cells earn in this round float up as one number. */
    void groupPoints(XY at, int color, List<XY> cells) {
        PointsLabel label = newLabel(at, color);
        cells.forEach(cell -> labelOfCell.put(cell, label));
    }

    void winBonus(Step.WinBonus bonus) {
        timeline.startBonus();
        timeline.announce(bonus.points() > 0 ? "Bonus " + gain(bonus.points()) : "Bonus!");
        timeline.lastAtLeast(0.4);
    }

    /** Takes a change of the step that has just been added, which began at {@code start}. */
    void add(Change change, double start) {
        if (change instanceof Change.Moves moves) {
            timeline.count(start, counters -> counters.withMoves(moves));
        } else if (change instanceof Change.Time time) {
            timeline.count(start, counters -> counters.withTime(time));
        } else if (change instanceof Change.Goal goal) {
            share(
                    goal.at(),
                    goal.amount(),
                    (at, time, part) -> timeline.count(time, counters -> counters.plusProgress(goal.id(), part)));
        } else if (change instanceof Change.Points points) {
            share(points.at(), points.amount(), this::score);
        }
    }

    /** Floats the points; call it after the last step. */
    void showLabels() {
        Map<XY, PointsLabel> latest = new HashMap<>();
        for (PointsLabel label : labels) {
            // Numbers side by side at one time would hide each other.
            PointsLabel under = IntStream.of(0, -1, 1)
                    .mapToObj(dx -> latest.get(label.at.plus(dx, 0)))
                    .filter(other -> other != null && Math.abs(label.time - other.time) < 0.3)
                    .findFirst()
                    .orElse(null);
            if (under != null) {
                under.points += label.points;
                label.points = 0;
            } else {
                latest.put(label.at, label);
            }
        }
        for (PointsLabel label : labels) {
            if (label.points > 0) {
                double size = Math.min(0.7, 0.22 + 0.13 * Math.log10((double) label.points));
                timeline.caption(gain(label.points), label.at, size, label.color, label.time);
            }
        }
    }

    /**
     * Gives an amount its moments. That of a whole step is shared among the cells that the step changed, so that the
     * numbers follow a beam; with no such cell it is counted up.
     */
    private void share(@Nullable XY at, long amount, Share receiver) {
        List<XY> cells = at != null ? List.of(at) : timeline.changedInStep();
        int parts = cells.isEmpty() ? COUNT_UP_PARTS : cells.size();
        for (int i = 0; i < parts; i++) {
            XY cell = cells.isEmpty() ? null : cells.get(i);
            double time = cell != null ? timeline.freeAt(cell) : timeline.now() + COUNT_UP_SECONDS * i / parts;
            receiver.take(cell, time, amount / parts + (i == 0 ? amount % parts : 0));
        }
        if (cells.isEmpty()) {
            timeline.lastAtLeast(COUNT_UP_SECONDS);
        }
    }

    private void score(@Nullable XY at, double time, long points) {
        timeline.count(time, counters -> counters.plusPoints(points));
        if (at != null) {
            PointsLabel label = labelOfCell.computeIfAbsent(at, alone -> newLabel(at, VisualEffect.WHITE));
            label.points += points;
            label.time = Math.max(label.time, time);
        }
    }

    private PointsLabel newLabel(XY at, int color) {
        PointsLabel label = new PointsLabel(at, color, timeline.freeAt(at));
        labels.add(label);
        return label;
    }

    /** Such as "+1,200". A number format would add its locale tables to the JavaScript. */
    private static String gain(long points) {
        StringBuilder text = new StringBuilder("+" + points);
        for (int i = text.length() - 3; i > 1; i -= 3) {
            text.insert(i, ',');
        }
        return text.toString();
    }

    private interface Share {
        void take(@Nullable XY at, double time, long amount);
    }

    /** The points that float up as one number. */
    private static final class PointsLabel {
        final XY at;
        final int color;
        double time;
        long points;

        PointsLabel(XY at, int color, double time) {
            this.at = at;
            this.color = color;
            this.time = time;
        }
    }
}
