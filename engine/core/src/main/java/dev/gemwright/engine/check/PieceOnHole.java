package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** Pieces and markers where there is no ground to hold them. */
final class PieceOnHole {
    private PieceOnHole() {}

    static void check(Level level, Problems problems) {
        List<XY> cells =
                Places.where(level.cells(), cell -> !kept(level, cell).build().equals(cell));
        String message = Places.count(cells.size(), "hole or conduit has", "holes or conduits have")
                + " pieces or markers that the game leaves out.";
        problems.warnAt(
                cells,
                "piece-on-hole",
                message,
                new Fix("Remove them", old -> Repairs.cells(old, cells, cell -> kept(old, cell))));
    }

    private static PlacedCell.Builder kept(Level level, PlacedCell cell) {
        Ground ground = level.ground(cell.at());
        if (ground.kind().holdsBlock()) {
            return cell.toBuilder();
        }
        PlacedCell.Builder bare = cell.toBuilder().block(null).overlay(null).layers(List.of());
        return bare.portal(null).exit(false).spawner(cell.spawner() && ground == Ground.CONDUIT);
    }
}
