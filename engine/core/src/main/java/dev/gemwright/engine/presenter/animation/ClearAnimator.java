package dev.gemwright.engine.presenter.animation;

import static dev.gemwright.engine.presenter.animation.VisualEffect.WHITE;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Blocks that are picked or matched, and that then clear, leave by an exit or gather into a new block. */
final class ClearAnimator {
    private static final double GLOW = 0.09;
    private static final double POP = 0.18;
    private static final double GATHER = 0.14;
    private static final double DEBRIS = 0.5;

    private final Timeline timeline;
    private final ScoreAnimator score;
    private final List<MatchEvent> matches = new ArrayList<>();
    private final Map<Integer, Removal> removals = new HashMap<>();

    ClearAnimator(Timeline timeline, ScoreAnimator score) {
        this.timeline = timeline;
        this.score = score;
    }

    void tap(Step.Tap step) {
        timeline.show(timeline.waitForAll(), 0.3, VisualEffect.ripple(step.at(), WHITE, 0.9));
    }

    void path(Step.Path step) {
        double time = timeline.waitForAll();
        List<XY> cells = step.cells();
        double link = Math.min(0.035, 0.3 / cells.size());
        for (int i = 1; i < cells.size(); i++) {
            int color = timeline.color(cells.get(i));
            timeline.show(
                    time + (i - 1) * link,
                    0.35,
                    VisualEffect.beam(cells.get(i - 1), cells.get(i), color, 0.3, link / 0.35));
        }
        timeline.lastAtLeast(cells.size() * link);
    }

    void startRound(int depth) {
        timeline.waitForAll();
        matches.clear();
        score.startRound(depth);
    }

    void match(Step.Match step) {
        double time = timeline.waitForAll();
        for (MatchEvent match : step.matches()) {
            matches.add(match);
            score.groupPoints(match.pivot(), match.color(), match.cells());
            for (XY at : match.cells()) {
                timeline.move(at, time, GLOW, Motion.pulse(at, -0.12));
                timeline.show(time, 2.5 * GLOW, VisualEffect.flash(at, WHITE));
                timeline.reserve(at, time + GLOW);
            }
        }
        timeline.lastAtLeast(GLOW);
        timeline.waitForAll();
    }

    void clear(Step.Cleared cleared) {
        XY at = cleared.at();
        List<XY> cells = timeline.waitForCells(at, cleared.block());
        double time = timeline.freeAt(at);
        timeline.take(cleared.id());
        removals.put(cleared.id(), new Removal(cleared.block(), at, time));
        timeline.move(cleared.block(), time, POP, Motion.pop(at));
        for (XY cell : cells) {
            timeline.show(
                    time + POP / 4,
                    DEBRIS,
                    VisualEffect.burst(cell, cleared.block().color(), 6));
        }
        timeline.busyUntil(time + POP * 0.8);
    }

    void exit(Step.IngredientExit step) {
        XY at = step.at();
        double time = timeline.freeAt(at);
        timeline.take(step.blockId());
        Motion leave = p -> Pose.at(at)
                .lifted()
                .moved(0, 0.9 * p * p)
                .scaled(1 + 0.3 * Easing.hump(p) - 0.5 * p)
                .faded(Easing.fadeAfter(0.6, p));
        timeline.move(step.block(), time, 0.4, leave);
        timeline.show(time, 0.45, VisualEffect.ripple(at, WHITE, 1));
        timeline.show(time, DEBRIS, VisualEffect.burst(at, WHITE, 10));
        timeline.busyUntil(time + 0.28);
    }

    /** Has the cleared blocks of the match that holds this cell slide into it, in place of popping where they lay. */
    void gatherMatch(XY into) {
        for (MatchEvent match : matches) {
            if (match.cells().contains(into)) {
                match.blocks().forEach(block -> gather(removals.get(block.id()), into));
            }
        }
    }

    /** The block with this id, if this move has cleared it. */
    @Nullable
    Block cleared(int id) {
        Removal removal = removals.get(id);
        return removal == null ? null : removal.block;
    }

    private void gather(@Nullable Removal removal, XY into) {
        if (removal != null && removal.block.special() == null) {
            timeline.move(
                    removal.block,
                    removal.time,
                    GATHER,
                    p -> Pose.between(removal.at, into, p * p).scaled(1 - 0.3 * p));
            timeline.reserve(into, removal.time + GATHER);
        }
    }

    private record Removal(Block block, XY at, double time) {}
}
