package dev.gemwright.editor.tools;

import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ways in which a cell names another. An edit that moves or removes that one must mend them. */
enum CellLink {
    PORTAL,
    BELT;

    /** The cell with each of its links changed; null removes one. */
    static PlacedCell changeAll(PlacedCell cell, Function<XY, @Nullable XY> change) {
        PlacedCell changed = cell;
        for (CellLink link : values()) {
            XY to = link.in(cell);
            changed = to == null ? changed : link.set(changed, change.apply(to));
        }
        return changed;
    }

    @Nullable
    XY in(PlacedCell cell) {
        return this == PORTAL ? cell.portal() : cell.beltTo();
    }

    PlacedCell set(PlacedCell cell, @Nullable XY to) {
        return (this == PORTAL ? cell.toBuilder().portal(to) : cell.toBuilder().beltTo(to)).build();
    }

    /** Whether it can lead to this ground. */
    boolean canEndOn(Ground ground) {
        return this == PORTAL ? ground.kind().holdsBlock() : ground.belt() != null;
    }
}
