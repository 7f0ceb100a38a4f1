package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Pieces that appear or become something else: specials, merges, paint, spreading overlays and fuses. */
final class Changes {
    private static final double GATHER = 0.14;
    private static final double APPEAR = 0.22;

    private final Script script;
    private final HitAnimations hits;

    Changes(Script script, HitAnimations hits) {
        this.script = script;
        this.hits = hits;
    }

    void special(Step.SpecialSpawn step) {
        gather(step.fromShape() == null ? List.of() : hits.matchedWith(step.at()), step.at());
        appear(step.block(), step.at());
    }

    void merge(Step.Merge step) {
        gather(step.from().stream().map(Step.Source::blockId).toList(), step.at());
        appear(step.block(), step.at());
    }

    void raise(Step.TierHit hit) {
        double time = alter(hit.at(), block -> block.tier(hit.tier()));
        script.show(time, 0.35, Effect.ripple(hit.at(), Pen.WHITE, 0.7));
        script.hold(hit.at(), time + APPEAR);
    }

    void paint(Step.Paint step) {
        double time = alter(step.at(), block -> block.color(step.color()));
        script.show(time, 0.45, Effect.burst(step.at(), step.color(), 8));
        script.hold(step.at(), time + APPEAR);
    }

    void tick(Step.BombTick step) {
        script.beat();
        for (Step.FuseTick tick : step.ticks()) {
            double time = alter(tick.at(), block -> block.bombTimer(tick.remaining()));
            if (tick.remaining() <= 3) {
                script.show(time, 0.5, Effect.ripple(tick.at(), Pen.WHITE, 1));
            }
        }
    }

    void spread(Step.Spread step) {
        double time = script.beat();
        for (Step.Growth growth : step.growth()) {
            XY at = growth.at();
            XY parent = parent(growth);
            OverlayEntry copy =
                    Objects.requireNonNull(script.tile(parent).overlay()).withHp(growth.hp());
            script.show(time, 0.35, Effect.beam(parent, at, Pen.WHITE, 0.25, 0.5));
            script.hold(at, time + 0.18);
            script.show(script.change(at, tile -> tile.withOverlay(copy)), 0.4, Effect.ripple(at, Pen.WHITE, 0.8));
        }
    }

    /** The journal names only a growth's kind and hp; its other traits are those of the neighbour that it grew from. */
    private XY parent(Step.Growth growth) {
        return Stream.of(Dir.UP, Dir.LEFT, Dir.RIGHT, Dir.DOWN)
                .map(growth.at()::plus)
                .filter(script::contains)
                .filter(at -> {
                    OverlayEntry overlay = script.tile(at).overlay();
                    return overlay != null
                            && overlay.spreads()
                            && overlay.kind().equals(growth.kind());
                })
                .findFirst()
                .orElseThrow();
    }

    /** Has cleared blocks slide into a cell, in place of popping where they lay. */
    private void gather(List<Integer> ids, XY into) {
        for (int id : ids) {
            HitAnimations.Gone gone = hits.gone(id);
            if (gone != null && gone.block().special() == null) {
                script.act(
                        gone.block(),
                        gone.time(),
                        GATHER,
                        p -> Pose.between(gone.at(), into, p * p).scaled(1 - 0.3 * p));
                script.hold(into, gone.time() + GATHER);
            }
        }
    }

    private void appear(Block block, XY at) {
        double time = script.put(at, block);
        script.act(block, time, APPEAR, p -> Pose.at(at).scaled(0.6 + 0.4 * p + 0.5 * Ease.hump(p)));
        script.show(time, 0.4, Effect.ripple(at, Pen.WHITE, 1));
        script.hold(at, time + APPEAR);
    }

    private double alter(XY at, UnaryOperator<BlockInit.Builder> change) {
        Block was = script.block(at);
        Block block = Block.of(was.id(), change.apply(was.init().toBuilder()).build());
        double time = script.put(at, block);
        script.act(block, time, APPEAR, Motion.pulse(at, 0.25));
        return time;
    }
}
