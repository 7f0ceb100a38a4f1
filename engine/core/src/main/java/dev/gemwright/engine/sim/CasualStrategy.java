package dev.gemwright.engine.sim;

import dev.gemwright.engine.rules.eval.MoveEvaluator;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.turn.Game;

/**
 * Plays for the goals without looking ahead. It overlooks moves, misjudges those that it sees, and stays where it last
 * played.
 */
final class CasualStrategy implements Strategy {
    private static final int NO_MOVE = -1;

    /** However many moves a board has, it looks at no more. */
    private static final int MAX_MOVES_SEEN = 32;

    /** The cells from its last move within which a move is near. */
    private static final int NEAR = 2;

    // The percentage of moves that it notices.
    private static final int SEES_STRIKING = 85;
    private static final int SEES_NEAR = 75;
    private static final int SEES_FAR = 50;

    /** It misjudges a move's worth by up to this many percent either way. */
    private static final int MISJUDGES = 30;

    private static final double NEAR_APPEAL = 0.2;

    private final MoveEvaluator evaluator;
    private final Rng botRng;
    private int last = NO_MOVE;

    CasualStrategy(Game game, Rng botRng) {
        evaluator = new MoveEvaluator(game);
        this.botRng = botRng;
    }

    @Override
    public void newGame() {
        last = NO_MOVE;
    }

    @Override
    public int choose(MoveList moves) {
        evaluator.survey();
        int count = moves.size();
        int looks = Math.min(count, MAX_MOVES_SEEN);
        int start = botRng.pick(count);
        // The move that it falls back on if it notices none.
        int best = moves.get(start);
        double bestAppeal = Double.NEGATIVE_INFINITY;
        for (int look = 0; look < looks; look++) {
            int move = moves.get(Shortlist.spread(start, look, looks, count));
            int chance = botRng.pick(100);
            if (chance >= SEES_STRIKING) {
                continue;
            }
            double worth = evaluator.worth(moves, move);
            boolean near = last != NO_MOVE && evaluator.distance(move, last) <= NEAR;
            if (evaluator.isStriking() || chance < (near ? SEES_NEAR : SEES_FAR)) {
                double appeal =
                        worth * (100 - MISJUDGES + botRng.pick(2 * MISJUDGES + 1)) / 100 + (near ? NEAR_APPEAL : 0);
                if (appeal > bestAppeal) {
                    best = move;
                    bestAppeal = appeal;
                }
            }
        }
        last = best;
        return best;
    }
}
