package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.util.Lists;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Putting parts on cells and taking them off. Places outside the board are skipped. */
public final class Painting {
    private Painting() {}

    /** Puts the part on each of the cells that can have it. */
    public static Level paint(Level level, Collection<XY> places, Part part) {
        return change(level, places, part::putOn);
    }

    /** Takes the part, or whatever stands in its place, from each cell. */
    public static Level erase(Level level, Collection<XY> places, Part part) {
        return change(level, places, part::takeFrom);
    }

    /**
     * Changes each cell once. What the new ground cannot have goes: the links into it, the walls beside a hole, and the
     * bodies over it. A body that is put down takes the place of the blocks and bodies in its way.
     */
    public static Level change(Level level, Collection<XY> places, UnaryOperator<CellContents> change) {
        return change(level, places, Locks.NONE, change);
    }

    /** The same, around what is locked. */
    static Level change(Level level, Collection<XY> places, Locks locks, UnaryOperator<CellContents> change) {
        List<StringBuilder> layout = Lists.mapped(level.config().layout(), StringBuilder::new);
        List<PlacedCell> cells = new ArrayList<>(level.cells());
        Map<XY, Ground> grounds = new HashMap<>();
        Bodies bodies = new Bodies(level);
        for (XY at : new HashSet<>(places)) {
            if (level.contains(at)) {
                CellContents before = CellContents.of(level, at);
                CellContents after = locks.change(before, change);
                if (after.ground().kind().holdsBlock()
                        || bodies.on(at).stream().map(Body::plane).noneMatch(locks::has)) {
                    layout.get(at.y()).setCharAt(at.x(), after.ground().symbol());
                    cells.add(after.placed());
                    if (after.ground() != before.ground()) {
                        grounds.put(at, after.ground());
                    }
                }
            }
        }
        cells.replaceAll(cell -> withoutLinksInto(grounds, cell));
        BoardConfig config = level.config().toBuilder()
                .layout(Lists.mapped(layout, StringBuilder::toString))
                .build();
        Level changed = BodyRepair.of(
                level, level.toBuilder().config(config).cells(cells).build());
        return WallEdits.without(changed, edge -> grounds.get(edge.other()) == Ground.HOLE);
    }

    /** The level with these cells in place of its own, as they are. */
    static Level withCells(Level level, Collection<PlacedCell> cells) {
        return cells.isEmpty()
                ? level
                : level.toBuilder().cells(Lists.joined(level.cells(), cells)).build();
    }

    private static PlacedCell withoutLinksInto(Map<XY, Ground> grounds, PlacedCell cell) {
        PlacedCell kept = cell;
        for (CellLink link : CellLink.values()) {
            Ground end = grounds.get(link.in(cell));
            kept = end == null || link.canEndOn(end) ? kept : link.set(kept, null);
        }
        return kept;
    }
}
