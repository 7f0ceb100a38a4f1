package dev.gemwright.editor.playtest;

import dev.gemwright.editor.playtest.session.PlaySession;
import dev.gemwright.editor.playtest.session.Turn;
import dev.gemwright.engine.model.Move;
import org.jspecify.annotations.Nullable;

/** Plays the hint each time, with a breath between moves. */
final class Autoplay {
    private static final double BREATH = 0.35;

    private boolean on;
    private double waited;

    boolean isOn() {
        return on;
    }

    void set(boolean wanted) {
        on = wanted;
        waited = 0;
    }

    /** Lets time pass on a settled board, and says whether the next move is due. */
    boolean isDueAfter(double seconds) {
        waited += seconds;
        return on && waited >= BREATH;
    }

    /** The hint; or the end of the turn, where a move has been made and turns do not end by themselves. */
    static @Nullable Move next(PlaySession session) {
        Turn last = session.lastTurn();
        boolean moved = last != null && !(last.move() instanceof Move.EndTurn);
        return moved && !session.level().config().autoTick() ? new Move.EndTurn() : session.hint();
    }
}
