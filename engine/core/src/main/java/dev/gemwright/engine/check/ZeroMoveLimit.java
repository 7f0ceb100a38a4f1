package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.GoalDef;
import java.util.List;
import java.util.Objects;

/** A move limit of 0. */
final class ZeroMoveLimit {
    private static final int USUAL_LIMIT = 20;

    private ZeroMoveLimit() {}

    static List<Problem> check(LevelAnalysis analysis) {
        List<GoalDef> goals = analysis.config.goals();
        boolean won = !goals.isEmpty() && goals.stream().allMatch(goal -> EmptyGoal.isMet(analysis, goal));
        if (won || !Objects.equals(analysis.config.moveLimit(), 0)) {
            return List.of();
        }
        return List.of(Problem.error(
                "zero-move-limit",
                "The move limit is 0, so the level is lost at once.",
                List.of(),
                new Fix(
                        "Allow " + USUAL_LIMIT + " moves",
                        old -> Repairs.config(old, config -> config.moveLimit(USUAL_LIMIT))),
                new Fix("Remove the limit", old -> Repairs.config(old, config -> config.moveLimit(null)))));
    }
}
