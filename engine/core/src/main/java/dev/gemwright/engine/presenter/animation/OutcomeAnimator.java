package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.presenter.session.PlayedMove;
import java.util.Objects;

/** Marks the end of a game on the board, where the player is looking. */
final class OutcomeAnimator {
    private static final double WAVE = 0.6;
    private static final double CAUSE = 0.7;

    private OutcomeAnimator() {}

    /** Shows why the game is lost: the countdowns that ran out, or that no move is left. */
    static void showCause(Timeline timeline, LossReason reason) {
        double time = timeline.waitForAll();
        if (reason == LossReason.NO_MOVES) {
            timeline.announce("No moves");
        }
        timeline.blocks().forEach((at, block) -> {
            if (Objects.equals(block.bombTimer(), 0)) {
                timeline.show(time, CAUSE, VisualEffect.shockwave(at, block.color(), 3));
                timeline.move(block, time, CAUSE, Motion.shake(at));
            }
        });
        timeline.lastAtLeast(CAUSE);
    }

    /** Says so if the move ended the game. At a win, a wave of hops and confetti crosses the board. */
    static void announce(Timeline timeline, PlayedMove played) {
        Outcome outcome = played.after().outcome();
        if (outcome == played.before().outcome() || outcome == Outcome.PLAYING) {
            return;
        }
        boolean late = played.after().lossReason() == LossReason.OUT_OF_TIME;
        timeline.announce(outcome == Outcome.WON ? "Level won!" : late ? "Time's up" : "Level lost");
        if (outcome == Outcome.WON) {
            timeline.blocks().forEach((at, block) -> {
                double start = timeline.now() + WAVE * timeline.diagonalShare(at);
                timeline.move(block, start, 0.3, Motion.pulse(at, 0.3));
                timeline.show(start, 0.7, VisualEffect.burst(at, block.color(), 3));
            });
        }
    }
}
