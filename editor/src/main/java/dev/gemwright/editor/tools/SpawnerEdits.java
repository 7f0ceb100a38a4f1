package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.GatePart;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnerRule;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps the cells that spawn without a mark in step with the marked ones. */
public final class SpawnerEdits {
    private SpawnerEdits() {}

    /** The cells that spawn by the level's rule, marked or not. */
    public static List<XY> byRule(Level level) {
        BoardConfig config = level.config();
        if (config.spawners() == SpawnerRule.MARKED && hasMarks(level)) {
            return List.of();
        }
        boolean belowHoles = config.spawners() == SpawnerRule.COLUMN_TOPS || config.fallThroughHoles();
        return IntStream.range(0, config.cols())
                .mapToObj(x -> new Box(x, 0, 1, belowHoles ? config.rows() : 1).cells())
                .flatMap(column -> column.stream()
                        .filter(at -> level.ground(at) != Ground.HOLE)
                        .limit(1))
                .toList();
    }

    /** The same game with a mark on every cell that spawns, so that one of them can be erased or turned. */
    public static Level marked(Level level) {
        return withRule(Painting.paint(level, byRule(level), GatePart.SPAWNER), SpawnerRule.MARKED);
    }

    /** After painting or erasing: the first mark leaves the top row spawning, and the last one takes that setting along. */
    static Level keepingTopRow(Level before, Level after) {
        SpawnerRule rule = before.config().spawners();
        if (rule == SpawnerRule.COLUMN_TOPS || hasMarks(before) == hasMarks(after)) {
            return after;
        }
        return withRule(after, hasMarks(after) ? SpawnerRule.TOP_ROW : SpawnerRule.MARKED);
    }

    /** The same game with no marks, if the top row would spawn just so without them. */
    static Level unmarkedIfPossible(Level level) {
        List<XY> marks = level.cells().stream()
                .filter(PlacedCell::spawner)
                .map(PlacedCell::at)
                .toList();
        Level plain = Painting.erase(level, marks, GatePart.SPAWNER);
        return marked(plain).equals(level) ? plain : level;
    }

    private static boolean hasMarks(Level level) {
        return level.cells().stream().anyMatch(PlacedCell::spawner);
    }

    private static Level withRule(Level level, SpawnerRule rule) {
        return LevelSettings.configure(level, config -> config.spawners(rule));
    }
}
