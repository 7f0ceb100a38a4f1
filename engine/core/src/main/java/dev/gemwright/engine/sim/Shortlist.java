package dev.gemwright.engine.sim;

import dev.gemwright.engine.rules.eval.MoveEvaluator;
import dev.gemwright.engine.rules.match.MoveList;

/** The moves that have the highest estimated worth, the best first: those that are worth playing out. */
final class Shortlist {
    /** Far swaps on a large board come by the hundred thousand, so only this many are weighed. */
    private static final int LOOKS = 512;

    final int[] moves;
    final double[] worths;
    int size;

    private final MoveEvaluator evaluator;

    Shortlist(MoveEvaluator evaluator, int capacity) {
        this.evaluator = evaluator;
        moves = new int[capacity];
        worths = new double[capacity];
    }

    /** The index of one of several samples that are spread evenly over a list, wrapping round from a start. */
    static int spread(int start, int look, int looks, int count) {
        int index = start + (looks == count ? look : (int) ((long) look * count / looks));
        return index < count ? index : index - count;
    }

    /** Fills the list from the legal moves of the evaluator's board. Of equals, the first from {@code start} wins. */
    void fill(MoveList legal, int start) {
        evaluator.survey();
        size = 0;
        int looks = Math.min(legal.size(), LOOKS);
        for (int look = 0; look < looks; look++) {
            int move = legal.get(spread(start, look, looks, legal.size()));
            double worth = evaluator.worth(legal, move);
            if (size == moves.length && worth <= worths[size - 1]) {
                continue;
            }
            size = Math.min(size + 1, moves.length);
            moves[size - 1] = move;
            worths[size - 1] = worth;
            for (int at = size - 1; at > 0 && worths[at - 1] < worth; at--) {
                promote(at);
            }
        }
    }

    /** Lets a move change places with the one before it. */
    void promote(int at) {
        int move = moves[at];
        double worth = worths[at];
        moves[at] = moves[at - 1];
        worths[at] = worths[at - 1];
        moves[at - 1] = move;
        worths[at - 1] = worth;
    }
}
