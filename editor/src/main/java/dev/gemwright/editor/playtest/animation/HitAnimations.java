package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a round does to pieces: matches light up, and pieces crack, clear or leave. */
final class HitAnimations {
    private static final double GLOW = 0.09;
    private static final double POP = 0.18;
    private static final double DEBRIS = 0.5;

    private final Script script;
    private final ScoreAnimations score;
    private final List<MatchEvent> matches = new ArrayList<>();
    private final Map<Integer, Gone> gone = new HashMap<>();

    HitAnimations(Script script, ScoreAnimations score) {
        this.script = script;
        this.score = score;
    }

    void tap(Step.Tap step) {
        script.show(script.beat(), 0.3, Effect.ripple(step.at(), Pen.WHITE, 0.9));
    }

    void path(Step.Path step) {
        double time = script.beat();
        List<XY> cells = step.cells();
        double link = Math.min(0.035, 0.3 / cells.size());
        for (int i = 1; i < cells.size(); i++) {
            int color = script.block(cells.get(i)).color();
            script.show(
                    time + (i - 1) * link, 0.35, Effect.beam(cells.get(i - 1), cells.get(i), color, 0.3, link / 0.35));
        }
        script.pause(cells.size() * link);
    }

    void startRound(int depth) {
        script.beat();
        matches.clear();
        score.startRound(depth);
    }

    void match(Step.Match step) {
        double time = script.beat();
        for (MatchEvent match : step.matches()) {
            matches.add(match);
            score.match(match, time + GLOW);
            for (XY at : match.cells()) {
                script.act(script.block(at), time, GLOW, Motion.pulse(at, -0.12));
                script.show(time, 2.5 * GLOW, Effect.flash(at, Pen.WHITE));
                script.hold(at, time + GLOW);
            }
        }
        script.pause(GLOW);
        script.beat();
    }

    void crackOverlay(Step.CoverHit hit) {
        double time = script.change(hit.at(), tile -> tile.withOverlayHp(hit.remainingHp()));
        crack(hit.at(), time, hit.remainingHp() == 0 ? 8 : 4);
        if (hit.remainingHp() == 0) {
            score.removed(GoalType.CLEAR_OVERLAY, hit.kind(), time);
        }
    }

    void crackLayer(Step.CoverHit hit) {
        double time = script.change(hit.at(), tile -> tile.withLayerHp(hit.remainingHp()));
        script.show(time, 0.35, Effect.ripple(hit.at(), Pen.WHITE, 0.65));
        if (hit.remainingHp() == 0) {
            score.removed(GoalType.CLEAR_LAYER, hit.kind(), time);
        }
    }

    void crackBlock(Step.BlockHit hit) {
        Block was = script.block(hit.at());
        Block block =
                Block.of(was.id(), was.init().toBuilder().hp(hit.remainingHp()).build());
        double time = script.put(hit.at(), block);
        script.act(block, time, 0.25, Motion.shake(hit.at()));
        crack(hit.at(), time, 4);
    }

    void clear(Step.Cleared cleared) {
        XY at = cleared.at();
        double time = script.put(at, null);
        gone.put(cleared.id(), new Gone(cleared.block(), at, time));
        script.act(cleared.block(), time, POP, Motion.pop(at));
        script.show(time + POP / 4, DEBRIS, Effect.burst(at, cleared.block().color(), 6));
        script.linger(time + POP * 0.8);
        score.cleared(cleared, time);
    }

    void exit(Step.IngredientExit step) {
        XY at = step.at();
        double time = script.put(at, null);
        script.act(
                step.block(),
                time,
                0.4,
                p -> Pose.at(at)
                        .lifted()
                        .moved(0, 0.9 * p * p)
                        .scaled(1 + 0.3 * Ease.hump(p) - 0.5 * p)
                        .faded(Ease.fadeAfter(0.6, p)));
        script.show(time, 0.45, Effect.ripple(at, Pen.WHITE, 1));
        script.show(time, DEBRIS, Effect.burst(at, Pen.WHITE, 10));
        script.linger(time + 0.28);
        score.removed(GoalType.INGREDIENTS, "", time);
    }

    /** The block with this id, if this move has cleared it. */
    @Nullable
    Gone gone(int id) {
        return gone.get(id);
    }

    /** The ids of this round's match that holds this cell. */
    List<Integer> matchedWith(XY at) {
        return matches.stream()
                .filter(match -> match.cells().contains(at))
                .flatMap(match -> match.blocks().stream())
                .map(Block::id)
                .toList();
    }

    private void crack(XY at, double time, int splinters) {
        script.show(time, 0.2, Effect.flash(at, Pen.WHITE));
        script.show(time, DEBRIS, Effect.burst(at, Pen.WHITE, splinters));
        script.linger(time + POP * 0.8);
    }

    /** A cleared block, with the place and time of its clearing. */
    record Gone(Block block, XY at, double time) {}
}
