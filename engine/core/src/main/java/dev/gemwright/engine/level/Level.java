package dev.gemwright.engine.level;

import com.google.auto.value.AutoValue;
import dev.gemwright.engine.board.Board;
import dev.gemwright.engine.internal.Internal;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A level: plain data that makes boards. It may be a broken design, which shows when it makes one.
 *
 * <p>Levels that mean the same are equal: cells are kept in row order, blank ones are dropped, and an exit is always in
 * its {@link PlacedCell}, never in the layout.
 */
@AutoValue
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the hidden tag.
public abstract class Level {
    Level() {}

    /** A builder that starts with this config and nothing placed. The config must hold data only, no functions. */
    public static Builder builder(BoardConfig config) {
        return new AutoValue_Level.Builder()
                .name("")
                .notes("")
                .config(config)
                .cells(List.of())
                .boosters(List.of())
                .stars(List.of())
                .design(JsonObject.EMPTY)
                .extras(Extras.NONE);
    }

    /** The name that people see; may be empty. */
    public abstract String name();

    /** The designer's notes; may be empty. */
    public abstract String notes();

    /** The board's options: a file's {@code config} together with its {@code rules}. */
    public abstract BoardConfig config();

    /** The cells on which something is placed, in row order. */
    public abstract List<PlacedCell> cells();

    /** The player's starting tools. */
    public abstract List<Booster> boosters();

    /** The score that each star asks for. */
    public abstract List<Long> stars();

    /** The game's own data, exactly as it was read, or null. */
    public abstract @Nullable Json properties();

    /**
     * The studio's own data, which games can ignore.
     *
     * @hidden
     */
    @Internal
    public abstract JsonObject design();

    /**
     * The file's unknown keys, apart from those inside {@code cells}, which their cells keep.
     *
     * @hidden
     */
    @Internal
    public abstract Extras extras();

    /** A builder that starts as this level. */
    public abstract Builder toBuilder();

    /**
     * Deals a board from the level's own seed.
     *
     * @throws BoardException if the level is out of range or cannot be dealt
     */
    public final Board createBoard() {
        return createBoard(config().seed());
    }

    /**
     * Deals a board from another seed.
     *
     * @throws BoardException if the level is out of range or cannot be dealt
     */
    public final Board createBoard(long seed) {
        Board board = Board.create(config().toBuilder().seed(seed).build(), cells());
        board.setBoosters(boosters());
        return board;
    }

    /** The stars that a game has earned: one for each of {@link #stars} that its score reaches. A win always earns one. */
    public final int starsEarned(long score, Outcome outcome) {
        int reached = (int) stars().stream().filter(needed -> score >= needed).count();
        return outcome == Outcome.WON ? Math.max(1, reached) : reached;
    }

    /** Whether this place is inside the board's rectangle. */
    public final boolean contains(XY at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < config().cols() && at.y() < config().rows();
    }

    /** The ground at this place; a hole outside the layout. */
    public final Ground ground(XY at) {
        List<String> layout = config().layout();
        boolean inside = contains(at)
                && at.y() < layout.size()
                && at.x() < layout.get(at.y()).length();
        Ground ground = inside ? Ground.ofSymbol(layout.get(at.y()).charAt(at.x())) : null;
        return ground == null ? Ground.HOLE : ground;
    }

    /** What is placed here; a blank cell if nothing is. */
    public final PlacedCell cell(XY at) {
        PlacedCell blank = PlacedCell.builder(at).build();
        int index = Collections.binarySearch(cells(), blank, Comparator.comparing(PlacedCell::at));
        return index < 0 ? blank : cells().get(index);
    }

    /** Builds a {@link Level}; each setter is described at its getter. */
    @AutoValue.Builder
    public abstract static class Builder {
        Builder() {}

        public abstract Builder name(String name);

        public abstract Builder notes(String notes);

        public abstract Builder config(BoardConfig config);

        /** Of several cells with one place, the last wins. */
        public abstract Builder cells(List<PlacedCell> cells);

        public abstract Builder boosters(List<Booster> boosters);

        public abstract Builder stars(List<Long> stars);

        public abstract Builder properties(@Nullable Json properties);

        /**
         * Sets the studio's data.
         *
         * @hidden
         */
        @Internal
        public abstract Builder design(JsonObject design);

        /**
         * Sets the unknown keys.
         *
         * @hidden
         */
        @Internal
        public abstract Builder extras(Extras extras);

        abstract Level autoBuild();

        /** The level. */
        public final Level build() {
            Level raw = autoBuild();
            Map<XY, PlacedCell> cells = new TreeMap<>();
            for (PlacedCell cell : raw.cells()) {
                cells.put(cell.at(), cell);
            }
            List<String> layout = new ArrayList<>();
            for (String row : raw.config().layout()) {
                for (int x = row.indexOf(Ground.EXIT_SYMBOL); x >= 0; x = row.indexOf(Ground.EXIT_SYMBOL, x + 1)) {
                    XY at = new XY(x, layout.size());
                    PlacedCell cell = cells.get(at);
                    cells.put(
                            at,
                            (cell == null ? PlacedCell.builder(at) : cell.toBuilder())
                                    .exit(true)
                                    .build());
                }
                layout.add(row.replace(Ground.EXIT_SYMBOL, Ground.FLOOR.symbol()));
            }
            List<PlacedCell> placed = new ArrayList<>(cells.values());
            placed.removeIf(PlacedCell::isBlank);
            return raw.toBuilder()
                    .config(raw.config().toBuilder().layout(layout).build())
                    .cells(List.copyOf(placed))
                    .boosters(List.copyOf(raw.boosters()))
                    .stars(List.copyOf(raw.stars()))
                    .autoBuild();
        }
    }
}
