package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Refill;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** Spawners in a level that makes no new blocks. */
final class IdleSpawner {
    private IdleSpawner() {}

    static void check(Level level, Problems problems) {
        List<XY> cells = Places.where(
                level.cells(),
                cell -> (cell.spawner() || cell.cannon() != null) && level.ground(cell.at()) != Ground.HOLE);
        if (level.config().refill() == Refill.NONE) {
            String message =
                    Places.count(cells.size(), "spawner makes", "spawners make") + " nothing, because refill is off.";
            Fix refill = Fix.ofConfig("Turn refill on", config -> config.refill(Refill.TOP));
            Fix remove = Fix.ofCells(
                    "Remove the spawners", cells, cell -> cell.spawner(false).cannon(null));
            problems.warnAt(cells, "idle-spawner", message, refill, remove);
        }
    }
}
