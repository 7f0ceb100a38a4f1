package dev.gemwright.engine.board;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.GoalState;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.OverlayEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that play depends on, as an immutable value: for undo, a saved game or a search. */
@AutoValue
public abstract class BoardSnapshot {
    BoardSnapshot() {}

    /** An empty builder, for code that reads saved games. */
    public static Builder builder() {
        return new AutoValue_BoardSnapshot.Builder().counters(Map.of()).provisional(false);
    }

    /** A digest of the config without its seed and functions. A board restores only snapshots that carry its own. */
    public abstract String configHash();

    /** The number of columns. */
    public abstract int cols();

    /** The number of rows. */
    public abstract int rows();

    /** The cells, row by row. */
    public abstract List<CellState> cells();

    /** The block of each cell, row by row; null where there is none. */
    public abstract List<@Nullable Block> grid();

    /** The overlay of each cell, row by row; null where there is none. */
    public abstract List<@Nullable OverlayEntry> overlays();

    /** The goals' progress. */
    public abstract List<GoalState> goals();

    /** The score. */
    public abstract long score();

    /** The valid moves made. */
    public abstract int moveCount();

    /** The moves left, or null if there is no limit. */
    public abstract @Nullable Integer movesLeft();

    /** The id that the next new block gets. */
    public abstract int nextId();

    /** The state of the random stream, an unsigned 32-bit number. */
    public abstract long rng();

    /** The overlay kinds that were damaged since the last turn tick, in alphabetical order. */
    public abstract List<String> damagedOverlays();

    /** The boosters, each with the uses that it has left. */
    public abstract List<Booster> boosters();

    /** Where the game stands. */
    public abstract Outcome outcome();

    /** Why the game is lost, or null if it is not. */
    public abstract @Nullable LossReason lossReason();

    /** Whether the outcome is a win or loss that no move has brought about, such as a start with no legal move. */
    public abstract boolean provisional();

    /** The milliseconds left, or null if there is no time limit. */
    public abstract @Nullable Integer millisLeft();

    /** The state of drop rules and the like, by name; those at 0 are left out. */
    public abstract Map<String, Integer> counters();

    /** A builder that starts as this snapshot. */
    public abstract Builder toBuilder();

    /** Builds a {@link BoardSnapshot}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder configHash(String configHash);

        public abstract Builder cols(int cols);

        public abstract Builder rows(int rows);

        public abstract Builder cells(List<CellState> cells);

        public abstract Builder grid(List<@Nullable Block> grid);

        public abstract Builder overlays(List<@Nullable OverlayEntry> overlays);

        public abstract Builder goals(List<GoalState> goals);

        public abstract Builder score(long score);

        public abstract Builder moveCount(int moveCount);

        public abstract Builder movesLeft(@Nullable Integer movesLeft);

        public abstract Builder nextId(int nextId);

        public abstract Builder rng(long rng);

        public abstract Builder damagedOverlays(List<String> damagedOverlays);

        public abstract Builder boosters(List<Booster> boosters);

        public abstract Builder outcome(Outcome outcome);

        public abstract Builder lossReason(@Nullable LossReason lossReason);

        public abstract Builder provisional(boolean provisional);

        public abstract Builder millisLeft(@Nullable Integer millisLeft);

        public abstract Builder counters(Map<String, Integer> counters);

        abstract BoardSnapshot autoBuild();

        /** The snapshot. It is checked when a board restores it. */
        public final BoardSnapshot build() {
            BoardSnapshot raw = autoBuild();
            return raw.toBuilder()
                    .cells(List.copyOf(raw.cells()))
                    .grid(Collections.unmodifiableList(new ArrayList<>(raw.grid())))
                    .overlays(Collections.unmodifiableList(new ArrayList<>(raw.overlays())))
                    .goals(List.copyOf(raw.goals()))
                    .damagedOverlays(List.copyOf(raw.damagedOverlays()))
                    .boosters(List.copyOf(raw.boosters()))
                    .counters(Collections.unmodifiableMap(new TreeMap<>(raw.counters())))
                    .autoBuild();
        }
    }
}
