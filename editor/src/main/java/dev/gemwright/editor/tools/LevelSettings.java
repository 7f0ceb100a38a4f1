package dev.gemwright.editor.tools;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Changes to a level's settings that carry other data along. Callers keep values within {@link Limits}. */
public final class LevelSettings {
    private LevelSettings() {}

    /** Changes options that carry nothing along. */
    public static Level configure(Level level, UnaryOperator<BoardConfig.Builder> change) {
        return level.toBuilder()
                .config(change.apply(level.config().toBuilder()).build())
                .build();
    }

    /**
     * Keeps the top left corner. New cells are floor; cells cut off go, and so do the portals and the fixed aims of
     * actions that led to them.
     */
    public static Level resize(Level level, int cols, int rows) {
        List<String> layout = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < cols; x++) {
                XY at = new XY(x, y);
                row.append((level.contains(at) ? level.ground(at) : Ground.FLOOR).symbol());
            }
            layout.add(row.toString());
        }
        Predicate<XY> inside = at -> at.x() < cols && at.y() < rows;
        List<PlacedCell> cells = new ArrayList<>();
        for (PlacedCell cell : level.cells()) {
            XY portal = cell.portal();
            if (inside.test(cell.at())) {
                cells.add(
                        portal == null || inside.test(portal)
                                ? cell
                                : cell.toBuilder().portal(null).build());
            }
        }
        BoardConfig config =
                level.config().toBuilder().cols(cols).rows(rows).layout(layout).build();
        return StoredActions.keepOnBoard(
                level.toBuilder().config(config).cells(cells).build());
    }

    /** Colours that stay keep their spawn weights; new ones weigh 1, and so do all if only weights of 0 would stay. */
    public static Level colors(Level level, int colors) {
        List<Double> old = level.config().spawnWeights();
        List<Double> weights = IntStream.range(0, colors)
                .mapToObj(i -> i < old.size() ? old.get(i) : 1.0)
                .toList();
        boolean dealable = weights.stream().anyMatch(weight -> weight > 0);
        return configure(
                level,
                config -> config.colors(colors).spawnWeights(dealable ? weights : Collections.nCopies(colors, 1.0)));
    }

    /** Removes a goal with its unknown keys. */
    public static Level removeGoal(Level level, int index) {
        List<GoalDef> goals = new ArrayList<>(level.config().goals());
        goals.remove(index);
        return level.toBuilder()
                .config(level.config().toBuilder().goals(goals).build())
                .extras(level.extras().withoutItem(List.of("config", "goals"), index))
                .build();
    }
}
