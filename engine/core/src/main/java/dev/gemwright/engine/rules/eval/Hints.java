package dev.gemwright.engine.rules.eval;

import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.rules.grid.Topology;
import dev.gemwright.engine.rules.match.MoveList;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ranks a game's legal moves by what they do for the goals. */
public final class Hints {
    /** A hit on a piece that a goal counts, on the scale of {@link PredictedMove#value}. */
    private static final int VALUE_OF_HIT = 100;

    /** The JavaScript build adds in another order, and its last bit must not decide a value. */
    private static final double SLACK = 1e-6;

    private final Game game;
    private @Nullable MoveEvaluator evaluator;
    private @Nullable Topology evaluated;

    public Hints(Game game) {
        this.game = game;
    }

    /** The legal moves with their predictions, the best first. */
    public List<PredictedMove> ranked() {
        // An evaluator works out the ways to the exits once, and a game may change the cells.
        if (evaluator == null || evaluated != game.state.grid.topology) {
            evaluator = new MoveEvaluator(game);
            evaluated = game.state.grid.topology;
        }
        MoveEvaluator current = evaluator;
        MoveList legal = game.legalMoves();
        current.survey();
        return game.predictor.rank(legal, move -> (int) (VALUE_OF_HIT * current.worth(legal, move) + SLACK));
    }
}
