package dev.gemwright.engine.journal;

import dev.gemwright.engine.model.Block;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.CellState;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a step changed, stated so that a viewer needs no rule: a whole piece, points, or a goal's progress. Blocks
 * that travel or leave the board are in the steps themselves.
 *
 * <p>More changes will be added, so give every switch over them a default.
 */
public sealed interface Change {
    /** The change's {@code type} in JSON. */
    String type();

    /** A block appeared in a cell, in place of any that was there, or the one with its id changed there. */
    record BlockSet(XY at, Block block) implements Change {
        @Override
        public String type() {
            return "block";
        }
    }

    /** A cell's overlay is now this one, or none. */
    record OverlaySet(XY at, @Nullable OverlayEntry overlay) implements Change {
        @Override
        public String type() {
            return "overlay";
        }
    }

    /** A cell's layers are now these, the top one last. */
    record LayersSet(XY at, List<CellLayer> layers) implements Change {
        @Override
        public String type() {
            return "layers";
        }
    }

    /** Points were scored: by the match whose pivot is {@code at}, or by the whole step if that is null. */
    record Points(@Nullable XY at, long amount) implements Change {
        @Override
        public String type() {
            return "points";
        }
    }

    /** The goal with this id advanced, or fell back if the amount is negative: by what happened in the cell {@code at}, or by the whole step if that is null. */
    record Goal(@Nullable XY at, String id, long amount) implements Change {
        @Override
        public String type() {
            return "goal";
        }
    }

    /** A cell's own fittings, such as a cannon's queue, its walls or its item, are now as in this state. Its layers are not part of the change. */
    record Fittings(XY at, CellState cell) implements Change {
        @Override
        public String type() {
            return "fittings";
        }
    }

    /** A reaction has added time, and this much is now left. */
    record Time(int millisLeft) implements Change {
        @Override
        public String type() {
            return "time";
        }
    }

    /** The moves made and the moves left are now these; {@code movesLeft} is null if there is no limit. */
    record Moves(int moveCount, @Nullable Integer movesLeft) implements Change {
        @Override
        public String type() {
            return "moves";
        }
    }
}
