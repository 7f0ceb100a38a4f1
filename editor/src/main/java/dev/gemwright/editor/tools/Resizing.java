package dev.gemwright.editor.tools;

import dev.gemwright.editor.tools.Regrid.Axis;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Changes to a board's size. New cells are floor. Portals and the fixed aims of actions move with their cells, and go
 * when those do. Callers keep sizes within {@link Limits}.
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

    private static Axis sameCols(Level level) {
        return Axis.shifted(level.config().cols(), 0);
    }

    private static Axis sameRows(Level level) {
        return Axis.shifted(level.config().rows(), 0);
    }

    private static Level regrid(Level level, Axis cols, Axis rows) {
        Regrid grid = new Regrid(cols, rows);
        List<PlacedCell> cells = new ArrayList<>();
        for (PlacedCell cell : level.cells()) {
            XY at = grid.moved(cell.at());
            if (at != null) {
                cells.add(cell.toBuilder()
                        .at(at)
                        .portal(grid.moved(cell.portal()))
                        .build());
            }
        }
        BoardConfig config = level.config().toBuilder()
                .cols(cols.size())
                .rows(rows.size())
                .layout(layout(level, grid))
                .build();
        return StoredActions.moved(level.toBuilder().config(config).cells(cells).build(), grid);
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
