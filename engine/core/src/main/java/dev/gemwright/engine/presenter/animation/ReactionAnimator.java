package dev.gemwright.engine.presenter.animation;

import static dev.gemwright.engine.presenter.animation.VisualEffect.WHITE;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.presenter.drawing.Pose;
import java.util.List;

/** Shows which piece reacts, and leads the eye from it to what it works on. What it does follows as changes and steps. */
record ReactionAnimator(Timeline timeline) {
    private static final double PULSE = 0.25;
    private static final double FLIGHT = 0.35;
    /** With more cells than this, the trails would hide the board. */
    private static final int MOST_TRAILS = 12;

    void react(Step.React step) {
        XY at = step.at();
        int color = step.piece() instanceof BlockInit block && block.color() != null ? block.color() : WHITE;
        // Of pieces that act as one, the step names the first, which may be far from where they act.
        if (step.reaction().together()) {
            step.cells().forEach(cell -> reachFromKind(cell, step.piece().name()));
            return;
        }
        double time = timeline.freeAt(at);
        timeline.show(time, 2 * PULSE, VisualEffect.ripple(at, color, 0.9));
        if (step.piece() instanceof BlockInit block && isStillAt(at, block)) {
            timeline.move(at, time, PULSE, Motion.pulse(at, 0.2));
        }
        String gain = gain(step.reaction());
        if (!gain.isEmpty()) {
            timeline.caption(gain, at.plus(0, 1), 0.42, color, time);
        }
        for (XY cell : step.cells()) {
            if (!cell.equals(at)) {
                if (step.cells().size() <= MOST_TRAILS) {
                    timeline.show(time, FLIGHT, VisualEffect.trail(timeline.flight(at, cell, 0.5), color));
                }
                timeline.reserve(cell, time + FLIGHT);
            }
        }
    }

    private void reachFromKind(XY cell, String name) {
        for (Dir side : List.of(Dir.UP, Dir.LEFT, Dir.RIGHT, Dir.DOWN)) {
            XY from = cell.plus(side);
            Block block = timeline.block(from);
            if (block != null && block.init().isCalled(name)) {
                double time = Math.max(timeline.freeAt(from), timeline.freeAt(cell));
                timeline.move(block, time, PULSE, p -> Pose.between(from, cell, 0.3 * Easing.hump(p)));
                timeline.reserve(cell, time + PULSE / 2);
                return;
            }
        }
    }

    private boolean isStillAt(XY at, BlockInit block) {
        Block there = timeline.block(at);
        return there != null && there.init().tags().equals(block.tags());
    }

    private static String gain(Reaction reaction) {
        int amount = reaction.amount();
        return switch (reaction.effect()) {
            case COUNT -> "+" + amount + " " + reaction.kind();
            case ADD_MOVES -> "+" + amount + (amount == 1 ? " move" : " moves");
            case ADD_SECONDS -> "+" + amount + " s";
            default -> "";
        };
    }
}
