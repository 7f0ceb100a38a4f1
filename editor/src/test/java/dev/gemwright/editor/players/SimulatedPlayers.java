package dev.gemwright.editor.players;

import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.sim.Trial;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Stands in for people, whom we have no results of. Each simulated player has a skill of its own, sees the moves low on the board more
 * often, and likes long matches. No bot plays like that, and the calibration sees only their wins.
 */
public final class SimulatedPlayers {
    private SimulatedPlayers() {}

    /** {@code ability} is the share of its moves in which an average player minds the goals. */
    public static Rate play(Level level, double ability, int attempts) {
        long wins = IntStream.range(0, attempts)
                .parallel()
                .filter(attempt -> wins(level, ability, new SplittableRandom(attempt)))
                .count();
        return new Rate(wins, attempts);
    }

    private static boolean wins(Level level, double ability, SplittableRandom random) {
        Board board = level.createBoard(random.nextInt(Integer.MAX_VALUE));
        double skill = ability + random.nextDouble(-0.3, 0.3);
        while (board.outcome() == Outcome.PLAYING && board.moveCount() < Trial.OPEN_LIMIT) {
            List<PredictedMove> legal = board.findMoves();
            List<PredictedMove> seen =
                    Lists.filtered(legal, move -> random.nextDouble() < 0.45 + 0.5 * rowOf(move.move()) / board.rows());
            PredictedMove chosen = seen.isEmpty()
                    ? legal.get(random.nextInt(legal.size()))
                    : random.nextDouble() < skill
                            ? seen.get(0)
                            : Collections.max(
                                    seen, Comparator.comparingInt(move -> 100 * move.length() + rowOf(move.move())));
            board.play(chosen.move());
            board.elapse(random.nextInt(2_000, 5_000));
            if (!level.config().autoTick() && board.outcome() == Outcome.PLAYING) {
                board.endTurn();
            }
        }
        return board.outcome() == Outcome.WON;
    }

    private static int rowOf(Move move) {
        return move instanceof Move.Swap swap
                ? swap.a().y()
                : move instanceof Move.Tap tap ? tap.at().y() : 4;
    }
}
