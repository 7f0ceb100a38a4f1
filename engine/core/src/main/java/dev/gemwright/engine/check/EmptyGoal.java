package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.List;
import java.util.stream.IntStream;

/** A goal that is met from the start. */
final class EmptyGoal {
    private EmptyGoal() {}

    static List<Problem> check(LevelAnalysis analysis) {
        List<GoalDef> goals = analysis.config.goals();
        boolean allMet = goals.stream().allMatch(goal -> isMet(analysis, goal));
        String result = allMet ? "the level is won" : "it is met";
        return IntStream.range(0, goals.size())
                .filter(index ->
                        isMet(analysis, goals.get(index)) && (allMet || !opensLater(analysis, goals.get(index))))
                .mapToObj(index -> Problem.warning(
                        "empty-goal",
                        "A goal asks for " + GoalPieces.asked(goals.get(index)) + ", so " + result
                                + " before the first move.",
                        Repairs.lowerGoal(index, 0)))
                .toList();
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
