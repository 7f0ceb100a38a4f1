package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import java.util.List;
import java.util.stream.IntStream;

/** A goal that asks for none. */
final class EmptyGoal {
    private EmptyGoal() {}

    static List<Problem> check(Level level) {
        List<GoalDef> goals = level.config().goals();
        String result = goals.stream().allMatch(goal -> goal.count() == 0) ? "the level is won" : "it is met";
        return IntStream.range(0, goals.size())
                .filter(index -> goals.get(index).count() == 0)
                .mapToObj(index -> Problem.warning(
                        "empty-goal",
                        "A goal asks for " + GoalPieces.asked(goals.get(index)) + ", so " + result
                                + " before the first move.",
                        List.of(),
                        Repairs.lowerGoal(index, 0)))
                .toList();
    }
}
