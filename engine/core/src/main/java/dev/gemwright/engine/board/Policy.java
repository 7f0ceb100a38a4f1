package dev.gemwright.engine.board;

import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.Rng;
import java.util.List;

/** How {@link Board#autoplay} chooses its moves. */
@FunctionalInterface
public interface Policy {
    /** The hint. */
    Policy BEST = (moves, board) -> moves.get(0);

    /** The move with the lowest value. */
    Policy WORST = (moves, board) -> moves.get(moves.size() - 1);

    /** Any move, equally likely. It leaves the board's stream alone, and the same position gives the same choice. */
    Policy RANDOM = (moves, board) -> {
        Progress progress = board.state().progress;
        long seed = new Rng(~progress.rng.state()).draw() + new Rng(progress.moveCount).draw();
        return moves.get(new Rng(seed).pick(moves.size()));
    };

    /** Chooses among the legal moves, of which there is at least one, the best first. */
    PredictedMove choose(List<PredictedMove> moves, Board board);
}
