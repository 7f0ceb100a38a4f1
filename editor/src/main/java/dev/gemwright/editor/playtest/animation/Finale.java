package dev.gemwright.editor.playtest.animation;

import dev.gemwright.editor.playtest.session.PlayedMove;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.XY;

/** Marks the end of a game on the board, where the player is looking. */
final class Finale {
    private static final double WAVE = 0.6;

    private Finale() {}

    static void write(Script script, PlayedMove turn) {
        Outcome outcome = turn.after().outcome();
        if (outcome == turn.before().outcome() || outcome == Outcome.PLAYING) {
            return;
        }
        double time = script.beat();
        script.announce(outcome == Outcome.WON ? "Level won!" : "Level lost", time);
        if (outcome == Outcome.WON) {
            cheer(script, turn.after(), time);
        }
    }

    /** A wave of hops and confetti crosses the board. */
    private static void cheer(Script script, BoardSnapshot board, double time) {
        for (int i = 0; i < board.grid().size(); i++) {
            XY at = new XY(i % board.cols(), i / board.cols());
            Block block = script.tile(at).block();
            if (block != null) {
                double start = time + WAVE * (at.x() + at.y()) / (board.cols() + board.rows());
                script.act(block, start, 0.3, Motion.pulse(at, 0.3));
                script.show(start, 0.7, Effect.burst(at, block.color(), 3));
            }
        }
    }
}
