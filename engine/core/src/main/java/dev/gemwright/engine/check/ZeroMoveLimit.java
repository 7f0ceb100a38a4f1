package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.GoalDef;
import java.util.List;
import java.util.Objects;

/** A move limit of 0. */
final class ZeroMoveLimit {
    private static final int USUAL_LIMIT = 20;

    private ZeroMoveLimit() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<GoalDef> goals = analysis.config.goals();
        boolean won = !goals.isEmpty() && goals.stream().allMatch(goal -> EmptyGoal.isMet(analysis, goal));
        if (!won && Objects.equals(analysis.config.moveLimit(), 0)) {
            problems.error(
                    "zero-move-limit",
                    "The move limit is 0, so the level is lost at once.",
                    Fix.ofConfig("Allow " + USUAL_LIMIT + " moves", config -> config.moveLimit(USUAL_LIMIT)),
                    Fix.ofConfig("Remove the limit", config -> config.moveLimit(null)));
        }
    }
}
