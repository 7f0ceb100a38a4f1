package dev.gemwright.engine.check;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;

/** Pieces where there is no ground to hold them. */
final class PieceOnHole {
    private PieceOnHole() {}

    static List<Problem> check(Level level) {
        List<XY> cells = level.cells().stream()
                .map(PlacedCell::at)
                .filter(at -> level.ground(at) == Ground.HOLE)
                .toList();
        Fix remove = new Fix(
                "Remove the pieces",
                old -> old.toBuilder()
                        .cells(old.cells().stream()
                                .filter(cell -> !cells.contains(cell.at()))
                                .toList())
                        .build());
        return cells.isEmpty()
                ? List.of()
                : List.of(Problem.warning("piece-on-hole", "Pieces on holes are left out of the game.", cells, remove));
    }
}
