package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.editor.tools.Regrid.Axis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Wall;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Changes to a board's size. New cells are floor. Links, walls and the fixed aims of actions move with their cells, and
 * go when those do. A body keeps its size, and goes only if that leaves it no room. Callers keep sizes within {@link Limits}.
 */
public final class Resizing {
    private Resizing() {}

    public static Level resize(Level level, int cols, int rows, Anchor anchor) {
        // Halves round towards zero, so that growing and shrinking back about the centre changes nothing.
        int dx = (cols - level.config().cols()) * anchor.col() / 2;
        int dy = (rows - level.config().rows()) * anchor.row() / 2;
        return regrid(level, Axis.shifted(cols, dx), Axis.shifted(rows, dy));
    }

    /** Adds a row that will have this index. */
    public static Level insertRow(Level level, int row) {
        return regrid(level, sameCols(level), Axis.with(level.config().rows(), row));
    }

    public static Level deleteRow(Level level, int row) {
        return regrid(level, sameCols(level), Axis.without(level.config().rows(), row));
    }

    /** Adds a column that will have this index. */
    public static Level insertColumn(Level level, int col) {
        return regrid(level, Axis.with(level.config().cols(), col), sameRows(level));
    }

    public static Level deleteColumn(Level level, int col) {
        return regrid(level, Axis.without(level.config().cols(), col), sameRows(level));
    }

    static Axis sameCols(Level level) {
        return Axis.shifted(level.config().cols(), 0);
    }

    static Axis sameRows(Level level) {
        return Axis.shifted(level.config().rows(), 0);
    }

    private static Level regrid(Level level, Axis cols, Axis rows) {
        Regrid grid = new Regrid(cols, rows);
        List<PlacedCell> cells = new ArrayList<>();
        for (PlacedCell cell : level.cells()) {
            XY at = grid.moved(cell.at());
            if (at != null) {
                cells.add(CellLink.changeAll(WallEdits.bare(Body.without(cell)), grid::moved).toBuilder()
                        .at(at)
                        .build());
            }
        }
        BoardConfig config = level.config().toBuilder()
                .cols(cols.size())
                .rows(rows.size())
                .layout(layout(level, grid))
                .build();
        Level resized = withBodies(level.toBuilder().config(config).cells(cells).build(), level, grid);
        return StoredActions.moved(WallEdits.with(resized, walls(level, grid)), grid);
    }

    /** A wall stays beside whichever of its two cells is left. */
    private static Map<CellEdge, Wall> walls(Level level, Regrid grid) {
        Map<CellEdge, Wall> walls = new HashMap<>();
        WallEdits.of(level).forEach((edge, wall) -> {
            XY holder = grid.moved(edge.at());
            XY other = grid.moved(edge.other());
            if (holder != null) {
                walls.put(new CellEdge(holder, edge.side()), wall);
            } else if (other != null) {
                walls.putIfAbsent(
                        new CellEdge(other.plus(-edge.side().dx(), -edge.side().dy()), edge.side()), wall);
            }
        });
        return walls;
    }

    /** Puts the bodies back. Those that lost no cell come first, and the others take what room is left. */
    private static Level withBodies(Level resized, Level level, Regrid grid) {
        Map<XY, PlacedCell> holders = new HashMap<>();
        Map<Plane, Set<XY>> taken = new EnumMap<>(Plane.class);
        List<Body> bodies = new ArrayList<>(new Bodies(level).all());
        bodies.sort(Comparator.comparing(body -> !isIntact(body, grid)));
        for (Body old : bodies) {
            Set<XY> used = taken.computeIfAbsent(old.plane(), plane -> new HashSet<>());
            Predicate<XY> free = at -> !used.contains(at)
                    && (old.plane() != Plane.BLOCKS || resized.cell(at).block() == null);
            Predicate<Body> fits = body -> isIntact(old, grid)
                    || (body.hasGroundIn(resized) && body.cells().stream().allMatch(free));
            landings(old, grid).filter(fits).findFirst().ifPresent(body -> {
                used.addAll(body.cells());
                PlacedCell holder = holders.getOrDefault(body.at(), resized.cell(body.at()));
                holders.put(body.at(), body.carried(level.cell(old.at()), holder));
            });
        }
        return Painting.withCells(resized, holders.values());
    }

    private static boolean isIntact(Body body, Regrid grid) {
        return body.cells().stream().allMatch(at -> grid.moved(at) != null);
    }

    /** Where a body may lie now: from the first of its cells that is left, or up to the last. */
    private static Stream<Body> landings(Body body, Regrid grid) {
        List<XY> left = body.cells().stream()
                .flatMap(at -> Stream.ofNullable(grid.moved(at)))
                .toList();
        if (left.isEmpty()) {
            return Stream.empty();
        }
        Box box = Box.around(left);
        return Stream.of(
                        box.first(),
                        box.last().plus(1 - body.part().width(), 1 - body.part().height()))
                .map(at -> new Body(at, body.part()));
    }

    private static List<String> layout(Level level, Regrid grid) {
        String floor = String.valueOf(Ground.FLOOR.symbol()).repeat(grid.cols().size());
        List<StringBuilder> layout = Stream.generate(() -> new StringBuilder(floor))
                .limit(grid.rows().size())
                .toList();
        for (int y = 0; y < level.config().rows(); y++) {
            for (int x = 0; x < level.config().cols(); x++) {
                XY from = new XY(x, y);
                XY to = grid.moved(from);
                if (to != null) {
                    layout.get(to.y()).setCharAt(to.x(), level.ground(from).symbol());
                }
            }
        }
        return layout.stream().map(StringBuilder::toString).toList();
    }
}
