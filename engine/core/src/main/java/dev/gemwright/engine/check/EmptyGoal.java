package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.List;

/** A goal that is met from the start. */
final class EmptyGoal {
    private EmptyGoal() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        List<GoalDef> goals = analysis.config.goals();
        boolean allMet = goals.stream().allMatch(goal -> isMet(analysis, goal));
        String result = allMet ? "the level is won" : "it is met";
        for (int index = 0; index < goals.size(); index++) {
            GoalDef goal = goals.get(index);
            if (isMet(analysis, goal) && (allMet || !opensLater(analysis, goal))) {
                String message =
                        "A goal asks for " + GoalPieces.asked(goal) + ", so " + result + " before the first move.";
                problems.warn("empty-goal", message, Repairs.lowerGoal(index, 0));
            }
        }
    }

    /** Whether play brings what the goal wants none of, as a bush does grass. */
    private static boolean opensLater(LevelAnalysis analysis, GoalDef goal) {
        return goal.type() == GoalType.CLEAR_ALL
                && analysis.possiblePieces.all().anyMatch(piece -> piece.isCalled(goal.label()));
    }

    static boolean isMet(LevelAnalysis analysis, GoalDef goal) {
        if (goal.type() != GoalType.CLEAR_ALL) {
            return goal.count() == 0;
        }
        GoalPieces pieces = GoalPieces.of(analysis, goal);
        return pieces.placed().isEmpty() && !pieces.drawn();
    }
}
