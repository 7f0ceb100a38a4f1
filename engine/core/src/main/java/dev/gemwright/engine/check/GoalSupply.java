package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.ArrayList;
import java.util.List;

/** A goal that asks for more than the level holds or can make. */
final class GoalSupply {
    private static final String CODE = "goal-supply";

    private GoalSupply() {}

    static List<Problem> check(LevelAnalysis analysis) {
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < analysis.config.goals().size(); index++) {
            GoalDef goal = analysis.config.goals().get(index);
            GoalPieces pieces = GoalPieces.of(analysis, goal);
            long most = pieces.most(analysis);
            long held = pieces.endless() ? goal.count() : held(analysis, goal, most);
            if (goal.count() <= held) {
                continue;
            }
            // A special or a merged block keeps its match's colour, and counts again.
            boolean regrows =
                    goal.type() == GoalType.CLEAR_COLOR && analysis.possiblePieces.matchesLeaveBlocks && most > 0;
            String asks = "A goal asks for " + GoalPieces.asked(goal) + ", but ";
            Fix lower = Repairs.lowerGoal(index, held);
            if (goal.count() > most && !regrows) {
                String has = most == 0
                        ? "none and makes none"
                        : (held < most ? "at most " : "only ") + most + " and makes no more";
                problems.add(Problem.error(CODE, asks + "the level has " + has + ".", pieces.placed(), lower));
            } else {
                String has = "the deal from this seed has " + (held == 0 ? "none" : "only " + held);
                problems.add(Problem.warning(CODE, asks + has + ", and none spawn.", pieces.placed(), lower));
            }
        }
        return problems;
    }

    /** How many the level's own deal holds. */
    private static long held(LevelAnalysis analysis, GoalDef goal, long most) {
        Board board = analysis.deal().board();
        if (board == null || goal.type() == GoalType.CLEAR_LAYER || goal.type() == GoalType.CLEAR_OVERLAY) {
            return most;
        }
        return Places.all(analysis.level)
                .map(at -> board.block(at.x(), at.y()))
                .filter(block -> block != null && GoalPieces.counts(analysis, goal, block.init()))
                .count();
    }
}
