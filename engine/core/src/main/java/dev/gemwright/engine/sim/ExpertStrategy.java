package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.eval.BoardEvaluator;
import dev.gemwright.engine.rules.eval.MoveEvaluator;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.State;
import dev.gemwright.engine.rules.turn.Game;
import java.util.Arrays;

/**
 * Plays the likeliest moves on a copy of the board, with random refills of its own, and takes the one that leaves the
 * best board and the best next move. After each round the worse half drops out, so the close calls get the most tries.
 */
final class ExpertStrategy implements Strategy {
    private static final int CANDIDATES = 8;

    /** The cells of all candidates' boards together, as one move on a huge board can cascade for hundreds of rounds. */
    private static final int CELLS = 4096;

    /** The share of the next move's worth that counts, as that move is not yet made. */
    private static final double NEXT_MOVE_WEIGHT = 0.6;

    /** The weight of a move's estimated worth, which counts because it does not depend on the refills. */
    private static final double ESTIMATE_WEIGHT = 0.2;

    /** With more moves than this, a good next one is always there, and slow to find. */
    private static final int MANY_MOVES = 64;

    private final State real;
    private final Rng botRng;
    private final Shortlist candidates;
    private final Game copy;
    private final BoardEvaluator boardEvaluator;
    private final Shortlist nextMove;
    private final boolean endsTurns;
    private final boolean listsQuickly;
    private final double[] totals = new double[CANDIDATES];

    ExpertStrategy(Game game, Rng botRng) {
        this.botRng = botRng;
        real = game.state;
        candidates =
                new Shortlist(new MoveEvaluator(game), Math.max(2, Math.min(CANDIDATES, CELLS / real.geometry.size())));
        copy = new Game(real.copy(), RulesListener.SILENT);
        boardEvaluator = new BoardEvaluator(copy);
        nextMove = new Shortlist(MoveEvaluator.netOfSpecials(copy), 1);
        BoardConfig config = real.config;
        endsTurns = !config.autoTick();
        listsQuickly = !config.swapAnywhere();
    }

    @Override
    public int choose(MoveList moves) {
        candidates.fill(moves, botRng.pick(moves.size()));
        boolean looksAhead = listsQuickly && moves.size() <= MANY_MOVES;
        Arrays.fill(totals, 0);
        for (int left = candidates.size; left > 1; left = (left + 1) / 2) {
            int tries = left == candidates.size ? 1 : 2;
            for (int attempt = 0; attempt < tries; attempt++) {
                // All get the same refills, so that less of the difference is luck.
                long refills = botRng.draw();
                for (int i = 0; i < left; i++) {
                    totals[i] += tryOut(moves, candidates.moves[i], refills, looksAhead)
                            + ESTIMATE_WEIGHT * candidates.worths[i];
                }
            }
            rank(left);
        }
        return candidates.moves[0];
    }

    private double tryOut(MoveList moves, int move, long refills, boolean looksAhead) {
        Progress progress = copy.state.progress;
        copy.state.copyFrom(real);
        progress.rng.seed(refills);
        progress.movesLeft = Progress.UNLIMITED;
        progress.millisLeft = Progress.UNLIMITED;
        copy.play(moves, move);
        if (endsTurns && progress.outcome == Outcome.PLAYING) {
            copy.endTurn();
        }
        double worth = boardEvaluator.worth();
        if (looksAhead && progress.outcome == Outcome.PLAYING) {
            nextMove.fill(copy.legalMoves(), 0);
            worth += NEXT_MOVE_WEIGHT * Math.max(0, nextMove.worths[0]);
        }
        return worth;
    }

    /** Sorts the first candidates by their totals, the best first. */
    private void rank(int count) {
        for (int i = 1; i < count; i++) {
            for (int at = i; at > 0 && totals[at] > totals[at - 1]; at--) {
                double total = totals[at];
                totals[at] = totals[at - 1];
                totals[at - 1] = total;
                candidates.promote(at);
            }
        }
    }
}
