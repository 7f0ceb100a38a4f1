package dev.gemwright.engine.presenter.session;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.board.PathCheck;
import dev.gemwright.engine.journal.MoveResult;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.PredictedMove;
import dev.gemwright.engine.model.XY;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers questions about the board of a session, and leaves it as it was. */
public final class Lookahead {
    private final Board board;
    private final BoardSnapshot state;

    /** Kept, because a drag asks about the same move in every frame. */
    private final Map<Move, Trial> trials = new HashMap<>();

    private @Nullable List<PredictedMove> ranked;

    private record Trial(boolean movesBlocks, @Nullable Forecast forecast) {}

    Lookahead(Board board, BoardSnapshot state) {
        this.board = board;
        this.state = state;
    }

    /** Every legal move, the best first. */
    public List<PredictedMove> moves() {
        if (ranked == null) {
            ranked = board.findMoves();
        }
        return ranked;
    }

    public PathCheck pathAt(List<XY> cells) {
        return board.pathAt(cells);
    }

    /** Whether the blocks would move, even if only to bounce back. */
    public boolean movesBlocks(Move move) {
        return trials.computeIfAbsent(move, this::tryOut).movesBlocks;
    }

    /** Whether the action is valid and would change a piece or the score. */
    public boolean wouldChange(Action action) {
        return board.wouldChange(action);
    }

    /** What the move is sure to do; null if it is not legal. */
    public @Nullable Forecast forecast(Move move) {
        return trials.computeIfAbsent(move, this::tryOut).forecast;
    }

    private Trial tryOut(Move move) {
        MoveResult result = board.play(move);
        Forecast forecast =
                result.valid() ? ForecastReader.read(result, board.stepsBeforeRandomPick(), state.goals()) : null;
        board.restore(state);
        return new Trial(!result.steps().isEmpty(), forecast);
    }
}
