package dev.gemwright.engine.properties;

import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Small levels that may mix every mechanic, and hold no functions. */
public final class SmallLevels {
    private SmallLevels() {}

    /** Writes this many levels that can be played into a folder, for the tests that compare runtimes. */
    public static void main(String[] arguments) throws IOException {
        for (int seed = 0, left = Integer.parseInt(arguments[1]); left > 0; seed++) {
            Level level = of(seed);
            String text = LevelFormat.write(level);
            if (level.createBoard().outcome() == Outcome.PLAYING && isReadable(text)) {
                Files.writeString(Path.of(arguments[0], "random-" + seed + ".level.json"), text);
                left--;
            }
        }
    }

    /** Code may aim an action off the board, which a file may not. */
    private static boolean isReadable(String text) {
        try {
            LevelFormat.parse(text.getBytes(StandardCharsets.UTF_8), "random");
            return true;
        } catch (FormatException refused) {
            return false;
        }
    }

    /** Whether play changes a cell's fittings, which copies the list of cells a few times in a game. */
    public static boolean changesFittings(List<PlacedCell> cells) {
        return cells.stream()
                .anyMatch(
                        cell -> (cell.cannon() != null && !cell.cannon().queue().isEmpty())
                                || cell.wallRight() != null
                                || cell.wallBelow() != null
                                || cell.item() != null);
    }

    /** A random level as data, with one small goal so that it is often won. */
    public static Level of(int seed) {
        Dice dice = new Dice(seed);
        RandomLevel random = RandomLevel.next(dice);
        while (random.config().cols() * random.config().rows() > 50) {
            random = RandomLevel.next(dice);
        }
        RandomPieces pieces = random.pieces();
        BoardConfig config = random.config();
        List<SpawnEntry> table = config.spawnTable().stream()
                .map(entry -> entry.factory() == null
                        ? entry
                        : SpawnEntry.of(entry.weight(), entry.factory().get()))
                .toList();
        List<GoalDef> goals = config.goals().stream()
                .limit(1)
                .map(goal -> goal.withCount(dice.between(1, dice.percent(70) ? 3 : 12)))
                .toList();
        return Level.builder(config.toBuilder()
                        .spawnTable(table)
                        .comboMatrix(Map.of())
                        .scorer(null)
                        .goals(goals.isEmpty() ? List.of(GoalDef.ingredients(1)) : goals)
                        .moveLimit(dice.percent(90) ? null : config.moveLimit())
                        .build())
                .cells(random.cells())
                .boosters(dice.listOf(0, 1, () -> Booster.of(pieces.action(0), 2)))
                .build();
    }
}
