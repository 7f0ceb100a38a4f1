package dev.gemwright.engine.properties;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.List;
import java.util.Map;

/** Small levels that may mix every mechanic, and hold no functions. */
public final class SmallLevels {
    private SmallLevels() {}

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
