package dev.gemwright.engine.presenter.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.model.GoalState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers that the player sees. */
public record Counters(long score, int moveCount, @Nullable Integer movesLeft, List<GoalState> goals) {
    public static Counters of(BoardSnapshot board) {
        return new Counters(board.score(), board.moveCount(), board.movesLeft(), board.goals());
    }

    Counters plusPoints(long points) {
        return new Counters(score + points, moveCount, movesLeft, goals);
    }

    Counters withMoves(Change.Moves moves) {
        return new Counters(score, moves.moveCount(), moves.movesLeft(), goals);
    }

    Counters plusProgress(String id, long amount) {
        List<GoalState> next = new ArrayList<>(goals);
        next.replaceAll(goal -> goal.id().equals(id) ? GoalState.of(id, goal.def(), goal.remaining() - amount) : goal);
        return new Counters(score, moveCount, movesLeft, next);
    }
}
