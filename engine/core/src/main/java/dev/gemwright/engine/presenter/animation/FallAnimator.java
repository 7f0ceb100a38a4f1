package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.ArrayList;
import java.util.List;

/** Falling and refilling. All blocks of a fall share one clock, so they keep their distance as it speeds up. */
record FallAnimator(Timeline timeline) {
    private static final double CELLS_PER_SECOND = 16;
    private static final double RUN_UP = 0.12;
    private static final double LONGEST = 1.1;
    private static final double LANDING = 0.2;
    private static final double IN_CONDUIT = 0.7;

    void fall(Step.Fall step) {
        double start = timeline.waitForAll();
        List<Block> blocks = new ArrayList<>();
        List<List<XY>> paths = new ArrayList<>();
        for (FallMove move : step.moves()) {
            Block block = timeline.take(move.blockId());
            if (block != null) {
                blocks.add(block);
                paths.add(move.path());
            }
        }
        int falling = blocks.size();
        for (RefillSpawn spawn : step.spawns()) {
            blocks.add(spawn.block());
            // The queue above a spawner is not on the board, whatever cells lie there.
            paths.add(spawn.path().subList(spawn.stack(), spawn.path().size()));
        }
        List<TimedPath> routes = FallScheduler.schedule(paths, falling);
        int ticks = routes.stream().mapToInt(TimedPath::end).max().orElse(0);
        Clock clock = new Clock(Math.max(CELLS_PER_SECOND, ticks / LONGEST));
        for (int i = 0; i < blocks.size(); i++) {
            TimedPath route = routes.get(i);
            XY to = paths.get(i).get(paths.get(i).size() - 1);
            double length = clock.seconds(route.end());
            boolean entering = i >= falling && timeline.kind(paths.get(i).get(0)) != CellKind.BLOCKED;
            timeline.put(to, blocks.get(i));
            timeline.move(blocks.get(i), start, length, p -> pose(route, clock.tick(p * length), entering));
            timeline.move(blocks.get(i), start + length, LANDING, Motion.land(to));
            route.showJumps(timeline, tick -> start + clock.seconds(tick));
        }
        timeline.lastAtLeast(clock.seconds(ticks) + LANDING / 3);
        timeline.waitForAll();
    }

    private Pose pose(TimedPath route, double tick, boolean entering) {
        double inside = entering ? Easing.clamp(route.steps(tick)) : 1;
        // With no edge of the board to come from behind, a new block grows out of its spawner's top.
        return squeezed(route.at(tick)).moved(0, (1 - inside) / 2).scaled(inside);
    }

    /** A block shrinks to the width of a pipe as it goes in. */
    private Pose squeezed(Pose pose) {
        double depth = 0;
        for (int y = (int) Math.floor(pose.y()); y < pose.y() + 1; y++) {
            for (int x = (int) Math.floor(pose.x()); x < pose.x() + 1; x++) {
                if (timeline.kind(new XY(x, y)) == CellKind.CONDUIT) {
                    depth = Math.max(depth, 1 - Math.max(Math.abs(x - pose.x()), Math.abs(y - pose.y())));
                }
            }
        }
        return pose.scaled(1 - (1 - IN_CONDUIT) * Easing.clamp(2 * depth));
    }

    private record Clock(double speed) {
        double tick(double seconds) {
            return speed * (seconds < RUN_UP ? seconds * seconds / (2 * RUN_UP) : seconds - RUN_UP / 2);
        }

        double seconds(double tick) {
            return tick < tick(RUN_UP) ? Math.sqrt(2 * RUN_UP * tick / speed) : tick / speed + RUN_UP / 2;
        }
    }
}
