package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.GoalDef;
import java.util.List;

/** A level that cannot be won because it asks for nothing. It may be meant to be played for points. */
final class NoGoal {
    private static final long USUAL_SCORE = 1000;

    private NoGoal() {}

    static void check(Level level, Problems problems) {
        if (!level.config().goals().isEmpty()) {
            return;
        }
        GoalDef score = GoalDef.score(
                level.stars().stream().filter(star -> star > 0).findFirst().orElse(USUAL_SCORE));
        Fix add = Fix.ofConfig("Add a score goal", config -> config.goals(List.of(score)));
        problems.warn("no-goal", "The level has no goal, so it can be played for points but never won.", add);
    }
}
