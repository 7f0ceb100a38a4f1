package dev.gemwright.editor.tools;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.GoalType;
import dev.gemwright.engine.model.PlacedCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Edits of a level's goals, and what the level holds for them. */
public final class Goals {
    private Goals() {}

    /** Adds a goal that asks for all that the level holds, or for a usual number if it holds none. */
    public static Level add(Level level, GoalDef goal) {
        long held = held(level, goal).orElse(0);
        List<GoalDef> goals = new ArrayList<>(level.config().goals());
        goals.add(goal.withCount(held > 0 ? held : usualCount(goal.type())));
        return LevelSettings.configure(level, config -> config.goals(goals));
    }

    public static Level setCount(Level level, int index, long count) {
        List<GoalDef> goals = new ArrayList<>(level.config().goals());
        goals.set(index, goals.get(index).withCount(count));
        return LevelSettings.configure(level, config -> config.goals(goals));
    }

    /** What a goal counts, without its id and count. */
    public static GoalDef subject(GoalDef goal) {
        return goal.withId(null).withCount(0);
    }

    /** How many of the goal's pieces are placed; empty for what play itself supplies: points, colours and specials. */
    public static OptionalLong held(Level level, GoalDef goal) {
        Stream<PlacedCell> cells = level.cells().stream();
        String label = goal.label();
        return switch (goal.type()) {
            case CLEAR_TAGGED ->
                count(cells.map(PlacedCell::block), block -> block.tags().contains(label));
            case INGREDIENTS -> count(cells.map(PlacedCell::block), block -> block.kind() == BlockKind.INGREDIENT);
            case CLEAR_OVERLAY ->
                count(cells.map(PlacedCell::overlay), overlay -> overlay.kind().equals(label));
            case CLEAR_LAYER ->
                count(
                        cells.flatMap(cell -> cell.layers().stream()),
                        layer -> layer.kind().equals(label));
            case SCORE, CLEAR_COLOR, FIRE_SPECIALS -> OptionalLong.empty();
        };
    }

    private static <T> OptionalLong count(Stream<T> things, Predicate<T> counts) {
        return OptionalLong.of(things.filter(Objects::nonNull).filter(counts).count());
    }

    private static long usualCount(GoalType type) {
        return switch (type) {
            case SCORE -> 5_000;
            case CLEAR_COLOR -> 30;
            case FIRE_SPECIALS -> 5;
            case CLEAR_TAGGED, CLEAR_LAYER, CLEAR_OVERLAY, INGREDIENTS -> 1;
        };
    }
}
