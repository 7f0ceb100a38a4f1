package dev.gemwright.editor.check;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.engine.check.Problem;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.tree.MessageParts;
import java.util.List;
import java.util.stream.IntStream;

/** Goals that ask for all of their pieces, but whose stored count is not the number on the board. */
public final class StaleCounts {
    private StaleCounts() {}

    /** Takes the level as its file has it. */
    public static List<Problem> check(Level stored) {
        List<GoalDef> goals = stored.config().goals();
        List<GoalDef> counted = GoalCounts.recount(stored).config().goals();
        List<String> ids = GoalDef.idsOf(goals);
        return IntStream.range(0, goals.size())
                .filter(i -> goals.get(i).count() != counted.get(i).count())
                .mapToObj(i -> Problem.warning(
                        "stale-count",
                        "The goal " + MessageParts.quote(ids.get(i)) + " asks for all of them, which is "
                                + counted.get(i).count() + ", but the file says "
                                + goals.get(i).count()
                                + ". Saving the level or \"gemwright format\" mends the file."))
                .toList();
    }
}
