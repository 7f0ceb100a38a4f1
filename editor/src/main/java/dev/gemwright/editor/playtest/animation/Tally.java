package dev.gemwright.editor.playtest.animation;

import dev.gemwright.engine.board.BoardSnapshot;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.GoalType;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The numbers that the player sees. */
public record Tally(long score, int moveCount, @Nullable Integer movesLeft, List<GoalState> goals) {
    static Tally of(BoardSnapshot board) {
        return new Tally(board.score(), board.moveCount(), board.movesLeft(), board.goals());
    }

    /** A copy with more points, which score goals count too. */
    Tally scored(long points) {
        return new Tally(score + points, moveCount, movesLeft, goals)
                .counted(goal -> goal.type() == GoalType.SCORE, points);
    }

    Tally counted(Predicate<GoalDef> counts, long amount) {
        List<GoalState> next = goals.stream()
                .map(goal -> counts.test(goal.def())
                        ? GoalState.of(goal.id(), goal.def(), Math.max(0, goal.remaining() - amount))
                        : goal)
                .toList();
        return new Tally(score, moveCount, movesLeft, next);
    }
}
