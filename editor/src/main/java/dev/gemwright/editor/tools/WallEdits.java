package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A level's walls by their edges. Edits take them off, move the cells, and put them back. */
final class WallEdits {
    private WallEdits() {}

    /** A map that the caller may change. */
    static Map<CellEdge, Wall> of(Level level) {
        Map<CellEdge, Wall> walls = new LinkedHashMap<>();
        for (PlacedCell cell : level.cells()) {
            new CellContents(Ground.FLOOR, cell)
                    .walls()
                    .forEach(part -> walls.put(new CellEdge(cell.at(), part.side()), part.wall()));
        }
        return walls;
    }

    /** The level with these walls and no others. A new one is left out unless it parts two cells. */
    static Level with(Level level, Map<CellEdge, Wall> walls) {
        Map<CellEdge, Wall> old = of(level);
        Map<CellEdge, Wall> kept = new HashMap<>(walls);
        kept.keySet().removeIf(edge -> !old.containsKey(edge) && !edge.partsCellsOf(level));
        Stream<CellEdge> edges = Stream.concat(old.keySet().stream(), kept.keySet().stream());
        Function<CellEdge, PlacedCell> walled = edge -> level.cell(edge.at()).toBuilder()
                .wallRight(kept.get(new CellEdge(edge.at(), Dir.RIGHT)))
                .wallBelow(kept.get(new CellEdge(edge.at(), Dir.DOWN)))
                .build();
        return Painting.withCells(level, edges.map(walled).toList());
    }

    /** The level without the walls on the edges that pass a test. */
    static Level without(Level level, Predicate<CellEdge> goes) {
        Map<CellEdge, Wall> walls = of(level);
        return walls.keySet().removeIf(goes) ? with(level, walls) : level;
    }

    /** A cell without the walls that it holds. */
    static PlacedCell bare(PlacedCell cell) {
        return cell.toBuilder().wallRight(null).wallBelow(null).build();
    }
}
