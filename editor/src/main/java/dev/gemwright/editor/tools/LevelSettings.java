package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.rules.RuleSet;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpawnEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes to a level's settings that carry other data along. Callers keep values within {@link Limits}. */
public final class LevelSettings {
    private LevelSettings() {}

    /** Changes options that carry nothing along. */
    public static Level configure(Level level, UnaryOperator<BoardConfig.Builder> change) {
        return level.toBuilder()
                .config(change.apply(level.config().toBuilder()).build())
                .build();
    }

    /** Changes each cell that the level lists. */
    public static Level changeCells(Level level, UnaryOperator<PlacedCell> change) {
        return level.toBuilder().cells(Lists.mapped(level.cells(), change)).build();
    }

    /** The level without what has no bearing on a game, such as its name and notes. */
    public static Level played(Level level) {
        return Level.builder(level.config())
                .cells(level.cells())
                .boosters(level.boosters())
                .stars(level.stars())
                .build();
    }

    /** Gives the level a rule set. Where one of its actions aims at a cell that this board lacks, the aim is left open. */
    public static Level ruleSet(Level level, RuleSet set) {
        return StoredActions.keptOnBoard(
                level.toBuilder().config(set.applyTo(level.config())).build());
    }

    /** Resizes the board, keeping its top left corner. */
    public static Level resize(Level level, int cols, int rows) {
        return Resizing.resize(level, cols, rows, Anchor.TOP_LEFT);
    }

    /**
     * Brings a colour into the deal, with the middle one of the others' weights, or takes it out. Two colours always stay.
     * The level counts its colours up to the last that is dealt, and those left out before it weigh 0.
     */
    public static Level toggleColor(Level level, int color) {
        List<Double> weights = new ArrayList<>(level.config().spawnWeights());
        List<Double> dealt =
                weights.stream().filter(weight -> weight > 0).sorted().toList();
        while (weights.size() <= color) {
            weights.add(0.0);
        }
        boolean leaves = weights.get(color) > 0;
        if (leaves && dealt.size() <= Limits.MIN_COLORS) {
            return level;
        }
        weights.set(color, leaves ? 0 : dealt.get(dealt.size() / 2));
        while (weights.size() > Limits.MIN_COLORS && weights.get(weights.size() - 1) == 0) {
            weights.remove(weights.size() - 1);
        }
        return configure(level, config -> config.colors(weights.size()).spawnWeights(weights));
    }

    /** Sets the move limit, which takes the place of a time limit. Null removes it. */
    public static Level moveLimit(Level level, @Nullable Integer moves) {
        return configure(level, config -> (moves == null ? config : config.timeLimit(null)).moveLimit(moves));
    }

    /** Sets the time limit, which takes the place of a move limit. Null removes it. */
    public static Level timeLimit(Level level, @Nullable Integer seconds) {
        return configure(level, config -> (seconds == null ? config : config.moveLimit(null)).timeLimit(seconds));
    }

    /** A spawn table that can be drawn from: if only weights of 0 are left, each becomes 1. */
    public static List<SpawnEntry> drawable(List<SpawnEntry> table) {
        return table.stream().anyMatch(entry -> entry.weight() > 0)
                ? table
                : Lists.mapped(table, entry -> SpawnEntry.of(1, Objects.requireNonNull(entry.block())));
    }
}
