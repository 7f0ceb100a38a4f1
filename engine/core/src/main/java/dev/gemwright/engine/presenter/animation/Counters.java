package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.model.GoalState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers that the player sees. */
public record Counters(
        long score,
        int moveCount,
        @Nullable Integer movesLeft,
        @Nullable Integer millisLeft,
        List<GoalState> goals) {
    public static Counters of(BoardSnapshot board) {
        return new Counters(board.score(), board.moveCount(), board.movesLeft(), board.millisLeft(), board.goals());
    }

    Counters plusPoints(long points) {
        return new Counters(score + points, moveCount, movesLeft, millisLeft, goals);
    }

    Counters withMoves(Change.Moves moves) {
        return new Counters(score, moves.moveCount(), moves.movesLeft(), millisLeft, goals);
    }

    Counters withTime(Change.Time time) {
        return new Counters(score, moveCount, movesLeft, time.millisLeft(), goals);
    }

    Counters plusProgress(String id, long amount) {
        List<GoalState> next = new ArrayList<>(goals);
        next.replaceAll(goal -> goal.id().equals(id) ? GoalState.of(id, goal.def(), goal.remaining() - amount) : goal);
        return new Counters(score, moveCount, movesLeft, millisLeft, next);
    }
}
