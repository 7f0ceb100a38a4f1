package dev.gemwright.editor.tools.settings;

import dev.gemwright.editor.document.GoalCounts;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.check.Fix;
import dev.gemwright.engine.check.analysis.GoalPieces;
import dev.gemwright.engine.check.analysis.LevelAnalysis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.Limits;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Edits of a level's goals. Each keeps track of which goals count themselves. */
public final class Goals {
    private Goals() {}

    /** Adds a goal. One for a piece that is painted and never spawned asks for all of them, now and later. */
    public static Level add(Level level, GoalDef goal) {
        boolean painted = held(level, goal).isPresent() && !GoalCounts.isSpawned(level, goal);
        return GoalCounts.withGoals(
                level,
                Lists.added(level.config().goals(), goal.withCount(firstCount(level, goal))),
                Lists.added(GoalCounts.following(level), painted));
    }

    /** Removes a goal with its unknown keys. */
    public static Level remove(Level level, int index) {
        List<GoalDef> goals = Lists.removed(level.config().goals(), index);
        return GoalCounts.withGoals(level, goals, Lists.removed(GoalCounts.following(level), index)).toBuilder()
                .extras(level.extras().withoutItem(List.of("config", "goals"), index))
                .build();
    }

    /**
     * Applies a fix. The engine knows nothing of goals that count themselves, so a goal it removes is taken off that
     * list here.
     */
    public static Level repair(Level level, Fix fix) {
        Level fixed = fix.apply(level);
        List<GoalDef> before = level.config().goals();
        List<GoalDef> after = fixed.config().goals();
        for (int gone = 0; gone < before.size(); gone++) {
            if (Lists.removed(before, gone).equals(after)) {
                return GoalCounts.withGoals(fixed, after, Lists.removed(GoalCounts.following(level), gone));
            }
        }
        return fixed;
    }

    /** The goal with its id and count, but about something else. One that leaves none has no count. */
    public static GoalDef about(GoalDef goal, GoalDef subject) {
        return subject.withId(goal.id())
                .withCount(subject.type() == GoalType.CLEAR_ALL ? 0 : Math.max(1, goal.count()));
    }

    /** Puts another goal in its place, which counts itself if the old one did. */
    public static Level replace(Level level, int index, GoalDef goal) {
        return GoalCounts.withGoals(
                level, Lists.replaced(level.config().goals(), index, goal), GoalCounts.following(level));
    }

    /** Gives a goal a fixed count. */
    public static Level setCount(Level level, int index, long count) {
        return count(level, index, count, false);
    }

    /** Lets a goal follow the board, or fixes it at its present count, and at least 1. */
    public static Level countAll(Level level, int index, boolean all) {
        return count(level, index, Math.max(1, level.config().goals().get(index).count()), all);
    }

    /** Whether a goal may take this id: none of the others has it, and so none is renamed by it. */
    public static boolean isFreeId(Level level, int index, String id) {
        List<GoalDef> goals = level.config().goals();
        return index >= goals.size()
                || !Lists.removed(GoalDef.idsOf(goals), index).contains(id);
    }

    /** What a goal counts, without its id and count. */
    public static GoalDef subject(GoalDef goal) {
        return goal.withId(null).withCount(0);
    }

    /** How many of the goal's pieces are placed; empty for what play itself supplies: points, colours and specials. */
    public static OptionalLong held(Level level, GoalDef goal) {
        return GoalCounts.held(level, goal);
    }

    /** What can happen in the level; empty while an error keeps its board from being built. */
    public static Optional<LevelAnalysis> analysis(Level level) {
        try {
            return Optional.of(new LevelAnalysis(level));
        } catch (BoardException unbuildable) {
            return Optional.empty();
        }
    }

    private static Level count(Level level, int index, long count, boolean all) {
        List<GoalDef> goals = level.config().goals();
        return GoalCounts.withGoals(
                level,
                Lists.replaced(goals, index, goals.get(index).withCount(count)),
                Lists.replaced(GoalCounts.following(level), index, all));
    }

    /** A usual count, or all that the level has to cover or to yield, and never more than it can give. */
    private static long firstCount(Level level, GoalDef goal) {
        long usual = usualCount(goal.type());
        long most = analysis(level)
                .map(analysis -> {
                    GoalPieces pieces = GoalPieces.of(analysis, goal);
                    return pieces.endless() ? 0 : pieces.most(analysis);
                })
                .orElse(0L);
        if (most == 0) {
            return usual;
        }
        return goal.type() == GoalType.COVER_CELLS || goal.type() == GoalType.COLLECT
                ? Math.min(most, Limits.MAX_COUNT)
                : Math.min(usual, most);
    }

    private static long usualCount(GoalType type) {
        return switch (type) {
            case SCORE -> 5_000;
            case CLEAR_COLOR -> 30;
            case COLLECT, COVER_CELLS -> 20;
            case UNCOVER_ITEMS, FIRE_COMBO -> 1;
            case CLEAR_ALL -> 0;
            case FIRE_SPECIAL, EXIT_TAGGED -> 3;
            case FIRE_SPECIALS, CLEAR_TAGGED, CLEAR_LAYER, CLEAR_OVERLAY, INGREDIENTS -> 5;
        };
    }
}
