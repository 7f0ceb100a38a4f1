package dev.gemwright.engine.presenter.animation;

import static dev.gemwright.engine.presenter.animation.VisualEffect.WHITE;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows a piece that appears or changes. The look follows from how it differs from the piece that was there. */
record PieceAnimator(Timeline timeline) {
    private static final double APPEAR = 0.22;
    private static final double ITEM_IN_SIGHT = 0.4;
    private static final int URGENT_COUNTDOWN = 3;

    void add(Change change) {
        if (change instanceof Change.BlockSet set) {
            block(set.at(), set.block());
        } else if (change instanceof Change.OverlaySet set) {
            overlay(set.at(), set.overlay());
        } else if (change instanceof Change.LayersSet set) {
            double time = timeline.set(set.at(), timeline.cell(set.at()).withLayers(set.layers()));
            timeline.show(time, 0.35, VisualEffect.ripple(set.at(), WHITE, 0.65));
        } else if (change instanceof Change.Fittings set) {
            timeline.set(set.at(), timeline.cell(set.at()).withFittings(set.cell()));
        }
    }

    void crackWall(Step.WallHit hit) {
        XY other = hit.at().plus(hit.side());
        double time = Math.max(timeline.freeAt(hit.at()), timeline.freeAt(other));
        timeline.reserve(hit.at(), time);
        timeline.show(time, 0.3, VisualEffect.edgeFlash(hit.at(), other));
        timeline.show(time, 0.5, VisualEffect.burst(hit.at(), WHITE, hit.remainingHp() == 0 ? 8 : 4));
    }

    /** Leaves the item in sight for a moment, and then has it go in sparks. */
    void uncover(Step.Uncover step) {
        List<XY> cells =
                Timeline.rectangle(step.at(), step.item().width(), step.item().height());
        double time = timeline.waitForAll();
        for (XY at : cells) {
            timeline.show(time, ITEM_IN_SIGHT, VisualEffect.halo(at));
            timeline.reserve(at, time + ITEM_IN_SIGHT);
            crack(at, time + ITEM_IN_SIGHT, 6);
        }
    }

    private void block(XY at, Block block) {
        Block old = timeline.block(at);
        List<XY> cells = timeline.waitForCells(at, block);
        double time = timeline.put(at, block);
        Integer countdown = block.bombTimer();
        if (old == null || old.id() != block.id() || !Objects.equals(old.special(), block.special())) {
            timeline.move(block, time, APPEAR, p -> Pose.at(at).scaled(0.6 + 0.4 * p + 0.5 * Easing.hump(p)));
            timeline.show(time, 0.4, VisualEffect.ripple(at, WHITE, 1));
            timeline.reserve(at, time + APPEAR);
        } else if (block.hp() < old.hp()) {
            timeline.move(block, time, 0.25, Motion.shake(at));
            cells.forEach(cell -> crack(cell, time, 4));
        } else if (countdown != null && !countdown.equals(old.bombTimer())) {
            timeline.move(block, time, APPEAR, Motion.pulse(at, 0.25));
            if (countdown <= URGENT_COUNTDOWN) {
                timeline.show(time, 0.5, VisualEffect.ripple(at, WHITE, 1));
            }
        } else {
            timeline.move(block, time, APPEAR, Motion.pulse(at, 0.25));
            boolean painted = block.color() != old.color();
            timeline.show(
                    time,
                    0.4,
                    painted ? VisualEffect.burst(at, block.color(), 8) : VisualEffect.ripple(at, WHITE, 0.7));
            timeline.reserve(at, time + APPEAR);
        }
    }

    private void overlay(XY at, @Nullable OverlayEntry overlay) {
        boolean grows = overlay != null && timeline.cell(at).overlay() == null;
        if (overlay != null && grows) {
            reachFromNeighbour(at, overlay.kind());
        }
        double time = timeline.set(at, timeline.cell(at).withOverlay(overlay));
        if (grows) {
            timeline.show(time, 0.4, VisualEffect.ripple(at, WHITE, 0.8));
        } else {
            crack(at, time, overlay == null ? 8 : 4);
        }
    }

    private void reachFromNeighbour(XY at, String kind) {
        for (Dir side : List.of(Dir.UP, Dir.LEFT, Dir.RIGHT, Dir.DOWN)) {
            XY from = at.plus(side);
            OverlayEntry overlay = timeline.contains(from) ? timeline.cell(from).overlay() : null;
            if (overlay != null && overlay.kind().equals(kind)) {
                double time = Math.max(timeline.freeAt(from), timeline.freeAt(at));
                timeline.show(time, 0.35, VisualEffect.beam(from, at, WHITE, 0.25, 0.5));
                timeline.reserve(at, time + 0.18);
                return;
            }
        }
    }

    private void crack(XY at, double time, int splinters) {
        timeline.show(time, 0.2, VisualEffect.flash(at, WHITE));
        timeline.show(time, 0.5, VisualEffect.burst(at, WHITE, splinters));
        timeline.busyUntil(time + 0.15);
    }
}
