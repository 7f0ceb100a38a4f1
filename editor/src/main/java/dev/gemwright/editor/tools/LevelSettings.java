package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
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

    /** Gives the level a rule set. Where one of its actions aims at a cell that this board lacks, the aim is left open. */
    public static Level ruleSet(Level level, RuleSet set) {
        BoardConfig config = set.applyTo(level.config());
        Regrid same = new Regrid(Regrid.Axis.shifted(config.cols(), 0), Regrid.Axis.shifted(config.rows(), 0));
        return StoredActions.moved(level.toBuilder().config(config).build(), same);
    }

    /** Resizes the board, keeping its top left corner. */
    public static Level resize(Level level, int cols, int rows) {
        return Resizing.resize(level, cols, rows, Anchor.TOP_LEFT);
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

    /** A spawn table that can be drawn from: if only weights of 0 are left, each becomes 1. */
    public static List<SpawnEntry> drawable(List<SpawnEntry> table) {
        return table.stream().anyMatch(entry -> entry.weight() > 0)
                ? table
                : table.stream()
                        .map(entry -> SpawnEntry.of(1, Objects.requireNonNull(entry.block())))
                        .toList();
    }
}
