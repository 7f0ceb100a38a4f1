package dev.gemwright.engine.check;

import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.check.analysis.ColorNames;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A goal that asks for more than the level holds or can make. */
final class GoalSupply {
    private static final String CODE = "goal-supply";

    private GoalSupply() {}

    static void check(LevelAnalysis analysis, Problems problems) {
        for (int index = 0; index < analysis.config.goals().size(); index++) {
            GoalDef goal = analysis.config.goals().get(index);
            GoalPieces pieces = GoalPieces.of(analysis, goal);
            long most = pieces.most(analysis);
            long held = pieces.endless() ? goal.count() : Math.min(most, held(analysis, goal, most) + pieces.dropped());
            if (goal.count() <= held) {
                continue;
            }
            // A special or a merged block keeps its match's colour, and counts again.
            boolean regrows =
                    goal.type() == GoalType.CLEAR_COLOR && analysis.possiblePieces.matchesLeaveBlocks && most > 0;
            String asks = "A goal asks for " + GoalPieces.asked(goal) + ", but ";
            Fix lower = Repairs.lowerGoal(index, held);
            if (goal.type() == GoalType.CLEAR_COLOR
                    && most == 0
                    && analysis.config.spawnTable().isEmpty()) {
                Fix deal = new Fix(
                        "Add the colour",
                        level -> Repairs.config(level, config -> withColor(config, level.config(), goal.color())));
                problems.error(
                        CODE, asks + ColorNames.of(goal.color()) + " is not one of the level's colours.", lower, deal);
            } else if (goal.count() > most && !regrows && pieces.dropped() > 0 && goal.type() != GoalType.COLLECT) {
                boolean drops = !GoalPieces.dropsFor(analysis, goal).isEmpty();
                String has = "the level has " + (most - pieces.dropped()) + " and its " + (drops ? "drops" : "pieces")
                        + " can give only "
                        + pieces.dropped()
                        + (analysis.config.moveLimit() == null || !drops
                                ? "."
                                : " in " + Places.count(analysis.config.moveLimit(), "move.", "moves."));
                problems.add(Problem.error(CODE, asks + has, pieces.placed(), lower));
            } else if (goal.count() > most && !regrows) {
                String has = most == 0
                        ? "none and makes none"
                        : (held < most ? "at most " : "only ") + most + " and makes no more";
                problems.add(Problem.error(CODE, asks + "the level has " + has + ".", pieces.placed(), lower));
            } else {
                String has = "the deal from this seed has " + (held == 0 ? "none" : "only " + held);
                problems.add(Problem.warning(
                        CODE,
                        asks + has + (pieces.dropped() > 0 ? " with its drops." : ", and none spawn."),
                        pieces.placed(),
                        lower));
            }
        }
    }

    private static BoardConfig.Builder withColor(BoardConfig.Builder builder, BoardConfig config, int color) {
        List<Double> weights = new ArrayList<>(config.spawnWeights());
        while (weights.size() <= color) {
            weights.add(0.0);
        }
        weights.set(color, Collections.max(weights));
        return builder.colors(weights.size()).spawnWeights(weights);
    }

    /** How many the level's own deal holds. */
    private static long held(LevelAnalysis analysis, GoalDef goal, long most) {
        Board board = analysis.deal().board();
        if (board == null || !GoalPieces.countsBlocks(goal)) {
            return most;
        }
        return Places.all(analysis.level)
                .map(at -> board.block(at.x(), at.y()))
                .filter(block -> block != null && GoalPieces.counts(analysis, goal, block.init()))
                .count();
    }
}
