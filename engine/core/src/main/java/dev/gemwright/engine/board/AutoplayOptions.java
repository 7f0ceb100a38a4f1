package dev.gemwright.engine.board;

import dev.gemwright.engine.fields.type.WholeType;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PredictedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** How {@link Board#autoplay} plays. */
public final class AutoplayOptions {
    /** The best move each time, for at most 100 moves. */
    public static final AutoplayOptions DEFAULT = new AutoplayOptions(Policy.BEST, 100, (result, move) -> {});

    private final Policy policy;
    private final int maxMoves;
    private final BiConsumer<MoveResult, PredictedMove> onMove;

    private AutoplayOptions(Policy policy, int maxMoves, BiConsumer<MoveResult, PredictedMove> onMove) {
        this.policy = policy;
        this.maxMoves = maxMoves;
        this.onMove = onMove;
    }

    /** A copy that chooses its moves this way. */
    public AutoplayOptions withPolicy(Policy policy) {
        return new AutoplayOptions(policy, maxMoves, onMove);
    }

    /** A copy that stops after this many moves. */
    public AutoplayOptions withMaxMoves(int maxMoves) {
        WholeType.require("maxMoves", maxMoves, 0, Integer.MAX_VALUE);
        return new AutoplayOptions(policy, maxMoves, onMove);
    }

    /** A copy that reports each move once it is played. */
    public AutoplayOptions withOnMove(BiConsumer<MoveResult, PredictedMove> onMove) {
        return new AutoplayOptions(policy, maxMoves, onMove);
    }

    List<MoveResult> playOn(Board board) {
        List<MoveResult> results = new ArrayList<>();
        while (results.size() < maxMoves && board.outcome() == Outcome.PLAYING) {
            PredictedMove move = policy.choose(board.findMoves(), board);
            MoveResult result = board.play(move.move());
            results.add(result);
            onMove.accept(result, move);
        }
        return List.copyOf(results);
    }
}
