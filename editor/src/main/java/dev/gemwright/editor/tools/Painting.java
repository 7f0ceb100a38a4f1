package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    /** Changes each cell once. Portals into a cell that can no longer hold a block go. */
    public static Level change(Level level, Collection<XY> places, UnaryOperator<CellContents> change) {
        List<StringBuilder> layout =
                level.config().layout().stream().map(StringBuilder::new).toList();
        List<PlacedCell> cells = new ArrayList<>(level.cells());
        Set<XY> closed = new HashSet<>();
        for (XY at : new HashSet<>(places)) {
            if (level.contains(at)) {
                CellContents before = CellContents.of(level, at);
                CellContents after = change.apply(before);
                layout.get(at.y()).setCharAt(at.x(), after.ground().symbol());
                cells.add(after.placed());
                if (after.ground() != before.ground() && !after.ground().kind().holdsBlock()) {
                    closed.add(at);
                }
            }
        }
        cells.replaceAll(cell ->
                closed.contains(cell.portal()) ? cell.toBuilder().portal(null).build() : cell);
        BoardConfig config = level.config().toBuilder()
                .layout(layout.stream().map(StringBuilder::toString).toList())
                .build();
        return level.toBuilder().config(config).cells(cells).build();
    }
}
