package dev.gemwright.engine.rules.state;

import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardException;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import dev.gemwright.engine.rules.grid.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses pieces and arguments that are out of range, naming the field. */
public final class Checks {
    private Checks() {}

    /** A whole number within bounds, both included. */
    public static void range(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BoardException(field, "must be from " + min + " to " + max + ", not " + value);
        }
    }

    /** A block to be placed or spawned. */
    public static void block(String field, @Nullable BlockInit block) {
        if (block == null) {
            throw new BoardException(field, "must be a block, not null");
        }
        optional(field + ".color", block.color(), BlockInit.COLORLESS, Limits.MAX_COLORS - 1);
        range(field + ".hp", block.hp(), 1, Limits.MAX_HP);
        range(field + ".tier", block.tier(), 0, Limits.MAX_TIER);
        optional(field + ".bombTimer", block.bombTimer(), 0, Limits.MAX_MOVES);
        SpecialDef special = block.special();
        if (special != null) {
            special(field + ".special", special);
        } else if (block.kind() == BlockKind.SPECIAL) {
            throw new BoardException(field + ".special", "a special block needs one");
        }
    }

    /** An overlay, if there is one. */
    public static void overlay(String field, @Nullable OverlayEntry overlay) {
        if (overlay != null) {
            range(field + ".hp", overlay.hp(), 1, Limits.MAX_HP);
        }
    }

    /** One cell's layers. */
    public static void layers(String field, List<CellLayer> layers) {
        range(field + ".length", layers.size(), 0, Limits.MAX_LAYERS);
        for (int i = 0; i < layers.size(); i++) {
            range(field + "[" + i + "].hp", layers.get(i).hp(), 1, Limits.MAX_HP);
        }
    }

    /** A place on the board, if there is one. */
    public static void place(String field, @Nullable XY at, Geometry geometry) {
        if (at != null && geometry.cell(at) == Geometry.NOWHERE) {
            throw new BoardException(field, at + " is off the " + geometry.cols + "x" + geometry.rows + " board");
        }
    }

    /** A cell that can hold pieces. */
    public static void floor(String field, int cell, State state) {
        if (!state.holdsBlocks(cell)) {
            throw new BoardException(
                    field, state.geometry.place(cell) + " is a hole or a conduit, which holds nothing");
        }
    }

    /** A list of boosters. */
    public static void boosters(String field, List<Booster> boosters) {
        for (int i = 0; i < boosters.size(); i++) {
            action(field + "[" + i + "].action", boosters.get(i).action());
            range(field + "[" + i + "].count", boosters.get(i).count(), 0, Limits.MAX_MOVES);
        }
    }

    static void placedCell(String field, PlacedCell cell, Geometry geometry) {
        place(field, cell.at(), geometry);
        if (cell.block() != null) {
            block(field + ".block", cell.block());
        }
        overlay(field + ".overlay", cell.overlay());
        layers(field + ".layers", cell.layers());
        place(field + ".portal", cell.portal(), geometry);
    }

    static void special(String field, SpecialDef special) {
        range(field + ".radius", special.radius(), 0, Limits.MAX_RADIUS);
        Action action = special.action();
        if (action != null) {
            action(field + ".action", action);
        } else if (special.kind() == SpecialKind.CUSTOM) {
            throw new BoardException(field + ".action", "a custom special needs one");
        }
    }

    public static void actions(String field, List<Action> actions) {
        for (int i = 0; i < actions.size(); i++) {
            action(field + "[" + i + "]", actions.get(i));
        }
    }

    public static void action(String field, Action action) {
        range(field + ".color", ActionAims.color(action, 0), 0, Limits.MAX_COLORS - 1);
        if (action instanceof Action.Blast blast) {
            range(field + ".radius", blast.radius(), 0, Limits.MAX_RADIUS);
        } else if (action instanceof Action.Splat splat) {
            range(field + ".radius", splat.radius(), 0, Limits.MAX_RADIUS);
            range(field + ".count", splat.count(), 0, Limits.MAX_CELLS);
        } else if (action instanceof Action.RandomClear random) {
            range(field + ".count", random.count(), 0, Limits.MAX_CELLS);
        } else if (action instanceof Action.ConvertAndFire convert) {
            special(field + ".special", convert.special());
        }
    }

    static void optional(String field, @Nullable Integer value, long min, long max) {
        if (value != null) {
            range(field, value, min, max);
        }
    }
}
