package dev.gemwright.engine.check;

import dev.gemwright.engine.check.analysis.Places;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Large blocks that leave the board, or lie on a hole, a conduit or another block. */
final class BodyRoom {
    private BodyRoom() {}

    static void check(Level level, Problems problems) {
        Set<XY> taken = new HashSet<>();
        List<XY> cramped = new ArrayList<>();
        for (PlacedCell cell : level.cells()) {
            BlockInit block = cell.block();
            if (block == null || !block.isLarge() || !holdsBlock(level, cell.at())) {
                continue;
            }
            List<XY> cells = Places.covered(cell.at(), block.width(), block.height());
            if (cells.stream()
                    .skip(1)
                    .allMatch(at -> holdsBlock(level, at) && level.cell(at).block() == null && !taken.contains(at))) {
                taken.addAll(cells);
            } else {
                cramped.add(cell.at());
            }
        }
        if (!cramped.isEmpty()) {
            String message = Places.count(cramped.size(), "large piece overlaps", "large pieces overlap")
                    + " another block, a hole or the edge of the board.";
            problems.add(Problem.error(
                    "no-room", message, cramped, Fix.ofCells("Remove them", cramped, cell -> cell.block(null))));
        }
    }

    private static boolean holdsBlock(Level level, XY at) {
        return level.contains(at) && level.ground(at).kind().holdsBlock();
    }
}
