package dev.gemwright.engine.rules.record;

import dev.gemwright.engine.journal.Change;
import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.state.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts a move's totals and its goals' progress for the journal. */
final class TotalsCounter {
    int matches;
    int chainDepth;
    int specialsMade;
    int specialsFired;

    private final Progress progress;
    private final List<String> goalIds;
    private final long scoreBefore;
    private final long[] remainingBefore;
    private final Map<Integer, Integer> byColor = new TreeMap<>();
    private final Map<String, Integer> byTag = new TreeMap<>();
    private int blocksCleared;

    // The numbers as they were last reported.
    private long score;
    private int moveCount;
    private int movesLeft;
    private int millisLeft;
    private final long[] remaining;

    TotalsCounter(Progress progress, List<String> goalIds) {
        this.progress = progress;
        this.goalIds = goalIds;
        scoreBefore = progress.score;
        remainingBefore = new long[goalIds.size()];
        for (int goal = 0; goal < remainingBefore.length; goal++) {
            remainingBefore[goal] = progress.remaining(goal);
        }
        score = progress.score;
        moveCount = progress.moveCount;
        movesLeft = progress.movesLeft;
        millisLeft = progress.millisLeft;
        remaining = remainingBefore.clone();
    }

    void cleared(Block block) {
        blocksCleared++;
        if (block.color() != BlockInit.COLORLESS) {
            byColor.merge(block.color(), 1, Integer::sum);
        }
        for (String tag : new HashSet<>(block.tags())) {
            byTag.merge(tag, 1, Integer::sum);
        }
    }

    /** Reports how the numbers have changed since the last call. */
    void reportProgress(@Nullable XY at, Consumer<Change> report) {
        if (progress.millisLeft != millisLeft) {
            millisLeft = progress.millisLeft;
            report.accept(new Change.Time(millisLeft));
        }
        if (progress.moveCount != moveCount || progress.movesLeft != movesLeft) {
            movesLeft = progress.movesLeft;
            moveCount = progress.moveCount;
            report.accept(
                    new Change.Moves(moveCount, progress.movesLeft == Progress.UNLIMITED ? null : progress.movesLeft));
        }
        if (progress.score != score) {
            report.accept(new Change.Points(at, progress.score - score));
            score = progress.score;
        }
        for (int goal = 0; goal < remaining.length; goal++) {
            if (progress.remaining(goal) != remaining[goal]) {
                report.accept(new Change.Goal(at, goalIds.get(goal), remaining[goal] - progress.remaining(goal)));
                remaining[goal] = progress.remaining(goal);
            }
        }
    }

    Totals totals() {
        return Totals.builder()
                .matches(matches)
                .blocksCleared(blocksCleared)
                .chainDepth(chainDepth)
                .specialsMade(specialsMade)
                .specialsFired(specialsFired)
                .score(progress.score - scoreBefore)
                .clearedByColor(Collections.unmodifiableMap(byColor))
                .clearedByTag(Collections.unmodifiableMap(byTag))
                .build();
    }

    List<GoalDelta> goalsDelta() {
        List<GoalDelta> deltas = new ArrayList<>();
        for (int goal = 0; goal < remainingBefore.length; goal++) {
            long left = progress.remaining(goal);
            if (left != remainingBefore[goal]) {
                deltas.add(new GoalDelta(goalIds.get(goal), remainingBefore[goal] - left, left, left == 0));
            }
        }
        return deltas;
    }
}
