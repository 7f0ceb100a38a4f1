package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.journal.FallMove;
import dev.gemwright.engine.journal.RefillSpawn;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;

/** Falling and refilling. All blocks of a fall share one clock, so they keep their distance as it speeds up. */
final class Falls {
    private static final double CELLS_PER_SECOND = 16;
    private static final double RUN_UP = 0.12;
    private static final double LONGEST = 1.1;
    private static final double LANDING = 0.2;
    private static final double IN_CONDUIT = 0.7;

    private final Script script;

    Falls(Script script) {
        this.script = script;
    }

    void fall(Step.Fall step) {
        double start = script.beat();
        List<Block> blocks = new ArrayList<>();
        List<List<XY>> paths = new ArrayList<>();
        for (FallMove move : step.moves()) {
            blocks.add(script.block(move.from()));
            paths.add(move.path());
            script.put(move.from(), null);
        }
        for (RefillSpawn spawn : step.spawns()) {
            blocks.add(spawn.block());
            // The queue above a spawner is not on the board, whatever cells lie there.
            paths.add(spawn.path().subList(spawn.stack(), spawn.path().size()));
        }
        List<Route> routes = Traffic.schedule(paths, step.moves().size());
        int ticks = routes.stream().mapToInt(Route::end).max().orElse(0);
        Clock clock = new Clock(Math.max(CELLS_PER_SECOND, ticks / LONGEST));
        for (int i = 0; i < blocks.size(); i++) {
            Route route = routes.get(i);
            XY to = paths.get(i).get(paths.get(i).size() - 1);
            double length = clock.seconds(route.end());
            boolean entering =
                    i >= step.moves().size() && script.isOnBoard(paths.get(i).get(0));
            script.put(to, blocks.get(i));
            script.act(blocks.get(i), start, length, p -> pose(route, clock.tick(p * length), entering));
            script.act(blocks.get(i), start + length, LANDING, Motion.land(to));
            route.showJumps(script, tick -> start + clock.seconds(tick));
        }
        script.pause(clock.seconds(ticks) + LANDING / 3);
        script.beat();
    }

    private Pose pose(Route route, double tick, boolean entering) {
        double inside = entering ? Ease.clamp(route.steps(tick)) : 1;
        // With no edge of the board to come from behind, a new block grows out of its spawner's top.
        return squeezed(route.at(tick)).moved(0, (1 - inside) / 2).scaled(inside);
    }

    /** A block shrinks to the width of a pipe as it goes in. */
    private Pose squeezed(Pose pose) {
        double depth = 0;
        for (int y = (int) Math.floor(pose.y()); y < pose.y() + 1; y++) {
            for (int x = (int) Math.floor(pose.x()); x < pose.x() + 1; x++) {
                if (script.isConduit(new XY(x, y))) {
                    depth = Math.max(depth, 1 - Math.max(Math.abs(x - pose.x()), Math.abs(y - pose.y())));
                }
            }
        }
        return pose.scaled(1 - (1 - IN_CONDUIT) * Ease.clamp(2 * depth));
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
