package dev.gemwright.engine.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An effect on the board, fired by a booster, a custom special or a combo.
 *
 * <p>A null place or colour is left open: it means where the effect fires or where the player aims. More actions will
 * be added.
 */
public sealed interface Action {
    /** The action's {@code type} in files. */
    String type();

    /**
     * This action with what it leaves open filled in.
     *
     * @param at the aimed cell
     * @param color the aimed colour, or -1 to leave the colour open
     */
    Action aimedAt(XY at, int color);

    /** A beam hit on every cell of a row. */
    record ClearRow(@Nullable Integer row) implements Action {
        @Override
        public String type() {
            return "clearRow";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return row == null ? new ClearRow(at.y()) : this;
        }
    }

    /** A beam hit on every cell of a column. */
    record ClearColumn(@Nullable Integer col) implements Action {
        @Override
        public String type() {
            return "clearColumn";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return col == null ? new ClearColumn(at.x()) : this;
        }
    }

    /** A blast hit on the square around a cell; radius 1 covers 3x3 cells. */
    record Blast(@Nullable XY at, int radius) implements Action {
        @Override
        public String type() {
            return "blast";
        }

        @Override
        public Action aimedAt(XY aim, int color) {
            return at == null ? new Blast(aim, radius) : this;
        }
    }

    /** A blast hit on every matchable block of a colour. */
    record ClearColor(@Nullable Integer color) implements Action {
        @Override
        public String type() {
            return "clearColor";
        }

        @Override
        public Action aimedAt(XY at, int aimed) {
            return new ClearColor(filled(color, aimed));
        }
    }

    /** Gives one coloured block another colour. */
    record Paint(@Nullable XY at, @Nullable Integer color) implements Action {
        @Override
        public String type() {
            return "paint";
        }

        @Override
        public Action aimedAt(XY aim, int aimed) {
            return new Paint(at == null ? aim : at, filled(color, aimed));
        }
    }

    /** A tool hit on one cell. */
    record Hammer(@Nullable XY at) implements Action {
        @Override
        public String type() {
            return "hammer";
        }

        @Override
        public Action aimedAt(XY aim, int color) {
            return at == null ? new Hammer(aim) : this;
        }
    }

    /** A tool hit on {@code count} different random blocks in the square around a cell. */
    record Splat(@Nullable XY at, int radius, int count) implements Action {
        @Override
        public String type() {
            return "splat";
        }

        @Override
        public Action aimedAt(XY aim, int color) {
            return at == null ? new Splat(aim, radius, count) : this;
        }
    }

    /** A tool hit on {@code count} different random blocks. */
    record RandomClear(int count) implements Action {
        @Override
        public String type() {
            return "randomClear";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return this;
        }
    }

    /** Rearranges the movable normal blocks. */
    record Shuffle() implements Action {
        @Override
        public String type() {
            return "shuffle";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return this;
        }
    }

    /** Swaps two adjacent movable blocks, match or no match. Aiming fills in {@code a} only. */
    record FreeSwap(@Nullable XY a, @Nullable XY b) implements Action {
        @Override
        public String type() {
            return "freeSwap";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return a == null ? new FreeSwap(at, b) : this;
        }
    }

    /** Turns every normal block of a colour into this special, and fires them all. */
    record ConvertAndFire(@Nullable Integer color, SpecialDef special) implements Action {
        @Override
        public String type() {
            return "convertAndFire";
        }

        @Override
        public Action aimedAt(XY at, int aimed) {
            return new ConvertAndFire(filled(color, aimed), special);
        }
    }

    /** A blast hit on the cells at these offsets from {@code at}; those off the board are skipped. */
    record Custom(@Nullable XY at, List<XY> offsets) implements Action {
        /** Copies the offsets. */
        public Custom {
            offsets = List.copyOf(offsets);
        }

        @Override
        public String type() {
            return "custom";
        }

        @Override
        public Action aimedAt(XY aim, int color) {
            return at == null ? new Custom(aim, offsets) : this;
        }
    }

    /** A blast hit on the cells that a function names. Being code, it cannot be stored in a file. */
    record CustomCells(CellPicker cells) implements Action {
        @Override
        public String type() {
            return "custom";
        }

        @Override
        public Action aimedAt(XY at, int color) {
            return this;
        }
    }

    /** Names the cells of a {@link CustomCells} action. */
    @FunctionalInterface
    interface CellPicker {
        /** The cells to hit on a board of this size; those off the board are skipped. */
        List<XY> pick(int cols, int rows);
    }

    private static @Nullable Integer filled(@Nullable Integer color, int aimed) {
        return color == null && aimed >= 0 ? Integer.valueOf(aimed) : color;
    }
}
