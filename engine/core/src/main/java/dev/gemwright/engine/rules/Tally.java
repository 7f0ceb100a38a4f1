package dev.gemwright.engine.rules;

import dev.gemwright.engine.journal.GoalDelta;
import dev.gemwright.engine.journal.Totals;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.BlockInit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts a move's totals and its goals' progress for the journal. */
final class Tally {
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

    Tally(Progress progress, List<String> goalIds) {
        this.progress = progress;
        this.goalIds = goalIds;
        scoreBefore = progress.score;
        remainingBefore = new long[goalIds.size()];
        for (int goal = 0; goal < remainingBefore.length; goal++) {
            remainingBefore[goal] = progress.remaining(goal);
        }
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
            long remaining = progress.remaining(goal);
            if (remaining < remainingBefore[goal]) {
                deltas.add(
                        new GoalDelta(goalIds.get(goal), remainingBefore[goal] - remaining, remaining, remaining == 0));
            }
        }
        return deltas;
    }
}
